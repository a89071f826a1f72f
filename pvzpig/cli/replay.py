"""The command that retells a game: as text, as JSON, in place, or as a page."""

import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import click

from pvzpig.cli import console, options
from pvzpig.cli.session import Session
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.ink import Ink
from pvzpig.core.layout import Lines, paragraphs
from pvzpig.core.log import AnyLog
from pvzpig.core.words import printable
from pvzpig.store.documents import replay_document

T = TypeVar("T")


@click.command()
@options.save_argument
@click.option("--from", "first", type=options.Whole(), default=0, help="Start at event N.")
@click.option("--to", "last", type=options.Whole(), help="Stop after event N.")
@click.option("--delay", type=options.Seconds(0, 3600), help="Pause after each event.")
@click.option(
    "--html",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Write a page that plays the game in a browser.",
)
@options.as_json
@click.pass_obj
def replay(
    session: Session,
    named: str | None,
    save: str | None,
    first: int,
    last: int | None,
    delay: float | None,
    html: Path | None,
    as_json: bool,
) -> None:
    """Retell a game, event by event.

    \b
      pvzpig replay
      pvzpig replay pvz-1 --from 20 --delay 0.5
      pvzpig replay --html game.html
    """
    log = session.open(named, save).read()
    last = log.last if last is None else last
    log.require_event(max(first, last))
    if first > last:
        raise NotUnderstood(f"--from {first} is after --to {last}", "Swap them.")
    if html:
        _write_page(session, log, html, as_json=as_json, whole=first <= 1 and last == log.last)
    elif as_json:
        for n in _paced(range(first, last + 1), delay):
            if not console.say_json([replay_document(log, n)]):
                break
    elif delay and last and console.can_redraw(sys.stdout):
        _animate(log, first, last, delay)
    else:
        for part in _paced(log.game.view(log).replay(first, last), delay):
            if not console.say(part):
                break


def _paced(parts: Iterable[T], delay: float | None) -> Iterator[T]:
    for number, part in enumerate(parts):
        if delay and number:
            time.sleep(delay)
        yield part


def _write_page(session: Session, log: AnyLog, path: Path, *, as_json: bool, whole: bool) -> None:
    from pvzpig.store.export import export
    from pvzpig.web.page import page

    if not whole:
        raise NotUnderstood(
            "--html writes the whole game, so it takes no --from or --to",
            "To open the page at an event, add #e42 to its address.",
        )
    export(path, page(log, session.cache).encode())
    if as_json:
        console.say_json([{"html": str(path)}])
    else:
        console.say(
            [f"Wrote {printable(str(path))}. Open it in a browser, or send it to a friend."]
        )


def _animate(log: AnyLog, first: int, last: int, delay: float) -> None:
    """Redraws the position in place, with the latest events under it."""
    from shutil import get_terminal_size

    view = log.game.view(log)
    told: Lines = []
    for step, lines in _paced(view.frames(first, last), delay):
        position = [Ink.BOLD(f"Event {step.n} of {log.last}"), *view.position(step.n, brief=True)]
        room = max(get_terminal_size().lines - len(position) - 2, 3)
        told = [*told, *lines][-room:]
        if not console.write("\x1b[H\x1b[2J" + "\n".join(paragraphs(position, told)) + "\n"):
            return
