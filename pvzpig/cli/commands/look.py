"""The commands that only look: at a position, or at the rules."""

import click

from pvzpig.cli.commands import options
from pvzpig.cli.output import console
from pvzpig.cli.output.report import next_commands
from pvzpig.cli.output.suggestions import ShellVoice
from pvzpig.core.header import Header, Seat
from pvzpig.core.log import Log
from pvzpig.core.words import printable
from pvzpig.games import find_game, shell_view
from pvzpig.session import Session
from pvzpig.store.convert import unstructure
from pvzpig.store.documents import Documents
from pvzpig.text.ink import Ink
from pvzpig.text.layout import paragraphs, table


@click.command()
@options.save_argument
@click.option("--at", type=options.Whole(), help="The position after event N; 0 is the start.")
@click.option("--full", is_flag=True, help="Everything: the forecast, the shop's table, all turns.")
@options.as_json
@click.pass_obj
def show(
    session: Session, named: str | None, save: str | None, at: int | None, full: bool, as_json: bool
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
        console.say_json([Documents(log).state(n)])
        return
    view = shell_view(log)
    position = view.position(n) + view.reason(n) if full else view.glance(n)
    where = f"event {n}" + f" of {log.last}" * (n < log.last) + ", practice" * log.is_practice(n)
    title = f"{Ink.BOLD(log.game.title)} ({printable(session.folder.name_of(file.path))}, {where})"
    console.say(paragraphs([title], position, next_commands(ShellVoice(session, file), log, n)))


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
        view = shell_view(Log(chosen, Header(0, (Seat("One"), Seat("Two")), defaults)))
        rows = [(level.name, level.how) for level in chosen.levels]
        levels = ["The computer's levels:", *table(rows, "<<", heading=False)]
        console.say(paragraphs([Ink.BOLD(chosen.title)], view.manual(), levels))
