"""The commands that only look: at a position, at a whole game, at the rules."""

import sys
import time
from pathlib import Path

import click

from pvzpig.cli import console, options, screen
from pvzpig.cli.session import Session
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.header import Header, Seat
from pvzpig.core.ink import Ink
from pvzpig.core.layout import Lines, paragraphs, table
from pvzpig.core.log import AnyLog, Log
from pvzpig.core.words import printable
from pvzpig.games import find_game
from pvzpig.store.convert import unstructure
from pvzpig.store.documents import replay_document, state_document


@click.command()
@options.save_argument
@click.option("--at", type=options.Whole(), help="The position after event N; 0 is the start.")
@options.as_json
@click.pass_obj
def show(
    session: Session, named: str | None, save: str | None, at: int | None, as_json: bool
) -> None:
    """Show the position, and what can be done next.

    \b
      pvzpig show
      pvzpig show pig-1 --at 12
    """
    file = session.open(named, save)
    log = file.read()
    n = log.last if at is None else at
    if as_json:
        console.say_json([state_document(log, n)])
        return
    position = log.game.view(log).position(n)
    where = f"event {n}" + f" of {log.last}" * (n < log.last) + ", practice" * log.is_practice(n)
    title = f"{Ink.BOLD(log.game.title)} ({printable(session.folder.name_of(file.path))}, {where})"
    console.say(paragraphs([title], position, screen.next_commands(session, file, log, n)))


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
    log.state_at(first), log.state_at(last)  # both must be in the game
    if first > last:
        raise NotUnderstood(f"--from {first} is after --to {last}", "Swap them.")
    if html:
        _write_page(session, log, html, as_json=as_json, whole=first <= 1 and last == log.last)
    elif as_json:
        console.say_json(replay_document(log, n) for n in range(first, last + 1))
    elif delay and console.can_redraw(sys.stdout):
        _animate(log, first, last, delay)
    else:
        console.say(log.game.view(log).replay(first, last))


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
    for step, lines in view.frames(first, last):
        position = [Ink.BOLD(f"Event {step.n} of {log.last}"), *view.position(step.n, brief=True)]
        room = max(get_terminal_size().lines - len(position) - 2, 3)
        told = [*told, *lines][-room:]
        if not console.write("\x1b[H\x1b[2J" + "\n".join(paragraphs(position, told)) + "\n"):
            return
        time.sleep(delay if step.n < last else 0)
    if not told:
        console.say(view.replay(first, last))


@click.command()
@options.game_argument
@click.option("--toml", is_flag=True, help="Print the default numbers as a rules file.")
@options.as_json
def rules(game: str, toml: bool, as_json: bool) -> None:
    """Explain a game, with its default numbers.

    \b
      pvzpig rules pvz
      pvzpig rules pvz --toml > my-rules.toml
    """
    from pvzpig.store.rulesfile import dump_rules

    chosen = find_game(game)
    defaults = chosen.default_rules()
    if as_json:
        console.say_json([unstructure(defaults)])
    elif toml:
        console.write(dump_rules(defaults))
    else:
        view = chosen.view(Log(chosen, Header(0, (Seat("One"), Seat("Two")), defaults)))
        levels = ["The computer's levels:", *table(chosen.levels, "<<", heading=False)]
        console.say(paragraphs([Ink.BOLD(chosen.title)], view.manual(), levels))
