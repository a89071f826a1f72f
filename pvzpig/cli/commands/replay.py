"""The command that retells a game: as text, as JSON, in place, as a page or as a table."""

import sys
import time
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

import click

from pvzpig.cli.commands import options
from pvzpig.cli.output import console
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.log import AnyLog
from pvzpig.core.words import printable
from pvzpig.games import shell_view, transcript_of
from pvzpig.session import Session
from pvzpig.store.documents import Documents
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs

T = TypeVar("T")


@click.command()
@options.save_argument
@click.option("--from", "first", type=options.Whole(), default=0, help="Start at event N.")
@click.option("--to", "last", type=options.Whole(), help="Stop after event N.")
@click.option(
    "--delay",
    type=options.Amount("seconds", 3600, may_be_zero=True),
    help="Pause after each event.",
)
@options.path("--html", "FILE|-", "Write a page that plays the game in a browser.")
@options.path("--csv", "FILE|-", "Write a row for each event, with the figures after it.")
@click.option("--script", is_flag=True, help="Print a batch file that makes this save again.")
@options.force_export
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
    csv: Path | None,
    script: bool,
    force: bool,
    as_json: bool,
) -> None:
    """Retell a game, event by event.

    \b
      pvzpig replay
      pvzpig replay pvz-1 --from 20 --delay 0.5
      pvzpig replay --html game.html
      pvzpig replay --script > again.txt
    """
    log = session.open_to_read(named, save).read()
    last = log.last if last is None else last
    log.require_event(max(first, last))
    if first > last:
        raise NotUnderstood(f"--from {first} is after --to {last}", "Swap them.")
    if script and (html or csv or first > 1 or last < log.last):
        raise NotUnderstood(
            "--script prints the whole game, and takes no --html, --csv, --from or --to",
            "Leave those out.",
        )
    if script:
        _print_script(session, log, as_json=as_json)
    elif html or csv:
        _write_files(session, log, first, last, html, csv, force=force, as_json=as_json)
    else:
        _retell(log, first, last, delay, as_json=as_json)


def _retell(log: AnyLog, first: int, last: int, delay: float | None, *, as_json: bool) -> None:
    if as_json:
        for frame in _paced(Documents(log).rows(first, last), delay):
            if not console.say_json([frame]):
                break
    elif delay and last and console.can_redraw(sys.stdout):
        _animate(log, first, last, delay)
    else:
        for part in _paced(transcript_of(log).replay(first, last), delay):
            if not console.say(part):
                break


def _print_script(session: Session, log: AnyLog, *, as_json: bool) -> None:
    from pvzpig.cli.batch.script import script_of

    lines = script_of(log, session.cache)
    if as_json:
        console.say_json([{"script": lines}])
    else:
        console.write_file("".join(f"{line}\n" for line in lines))


def _paced(parts: Iterable[T], delay: float | None) -> Iterator[T]:
    for number, part in enumerate(parts):
        if delay and number:
            time.sleep(delay)
        yield part


def _write_files(
    session: Session,
    log: AnyLog,
    first: int,
    last: int,
    html: Path | None,
    csv: Path | None,
    *,
    force: bool,
    as_json: bool,
) -> None:
    from pvzpig.cli.output.exports import Export, check_all, say_beside
    from pvzpig.store.csv_export import game_csv, is_game_csv
    from pvzpig.store.export import ExportFile
    from pvzpig.web.page import page_seal, replay_page

    if html and (first > 1 or last < log.last):
        raise NotUnderstood(
            "--html writes the whole game, so it takes no --from or --to",
            "To open the page at an event, add #e42 to its address.",
        )
    exports = {}
    if html:
        file = ExportFile(html, page_seal().is_intact, force=force, drive=session.drive)
        exports["html"] = Export("--html", file)
    if csv:
        is_unedited = partial(is_game_csv, log, first, last)
        exports["csv"] = Export(
            "--csv", ExportFile(csv, is_unedited, force=force, drive=session.drive)
        )
    check_all(list(exports.values()), as_json=as_json)

    for kind, export in exports.items():
        if kind == "html":
            export.write(replay_page(log, session.cache).encode())
            use = "a browser, or send it to a friend"
        else:
            export.write_csv(game_csv(log, first, last))
            use = "a spreadsheet"
        if not as_json and not export.is_stdout:
            told = f"Wrote {printable(str(export.path))}. Open it in {use}."
            say_beside(exports.values(), [told])
    if as_json:
        console.say_json([{kind: str(export.path) for kind, export in exports.items()}])


def _animate(log: AnyLog, first: int, last: int, delay: float) -> None:
    """Redraws the position in place, with the latest events under it."""
    from shutil import get_terminal_size

    view = shell_view(log)
    told: Lines = []
    for step, lines in _paced(view.transcript.told(first, last), delay):
        position = [Ink.BOLD(f"Event {step.n} of {log.last}"), *view.glance(step.n)]
        room = max(get_terminal_size().lines - len(position) - 2, 3)
        told = [*told, *lines][-room:]
        if not console.write("\x1b[H\x1b[2J" + "\n".join(paragraphs(position, told)) + "\n"):
            return
