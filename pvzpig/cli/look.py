"""The commands that only look: at a position, or at the rules."""

import click

from pvzpig.cli import console, options, screen
from pvzpig.cli.session import Session
from pvzpig.core.header import Header, Seat
from pvzpig.core.ink import Ink
from pvzpig.core.layout import paragraphs, table
from pvzpig.core.log import Log
from pvzpig.core.words import printable
from pvzpig.games import find_game
from pvzpig.store.convert import unstructure
from pvzpig.store.documents import state_document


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
