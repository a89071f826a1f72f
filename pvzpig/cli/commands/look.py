"""The commands that only look: at a position, or at the rules."""

from pathlib import Path

import click

from pvzpig.cli.commands import options, scenarios
from pvzpig.cli.output import console
from pvzpig.cli.output.report import next_commands
from pvzpig.cli.output.suggestions import ShellVoice
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.header import Header, Seat
from pvzpig.core.log import AnyLog, Log
from pvzpig.core.words import printable
from pvzpig.games import find_game, shell_view
from pvzpig.session import Session
from pvzpig.store.convert import unstructure
from pvzpig.store.documents import Documents
from pvzpig.store.savefile import SaveInMemory
from pvzpig.text.ink import Ink
from pvzpig.text.layout import paragraphs, table, wrap


@click.command()
@options.save_argument
@click.option("--at", type=options.Whole(), help="The position after event N; 0 is the start.")
@click.option("--full", is_flag=True, help="Everything: the forecast, the shop's table, all turns.")
@click.option(
    "--toml", is_flag=True, help="Print the position as a rules file that starts from it."
)
@options.as_json
@click.pass_obj
def show(
    session: Session,
    named: str | None,
    save: str | None,
    at: int | None,
    full: bool,
    toml: bool,
    as_json: bool,
) -> None:
    """Show the position, and what can be done next.

    \b
      pvzpig show
      pvzpig show pig-1 --at 12
      pvzpig show --toml > position.toml
    """
    file = session.open_to_read(named, save)
    log = file.read()
    n = log.last if at is None else at
    if as_json:
        console.say_json([{"toml": _as_setup(log, n)} if toml else Documents(log).state(n)])
        return
    if toml:
        console.write_file(_as_setup(log, n))
        return
    view = shell_view(log)
    position = view.position(n) + view.reason(n) if full else view.glance(n)
    where = f"event {n} of {log.last}" if n < log.last else f"event {n}"
    if log.is_practice(n):
        where += ", practice"
    name = "piped" if isinstance(file, SaveInMemory) else session.folder.name_of(file.path)
    challenge = log.header.challenge
    title = [f"{Ink.BOLD(log.title)} ({printable(name)}, {where})"]
    title += wrap(challenge.sentence) if challenge else []
    console.say(paragraphs(title, position, next_commands(ShellVoice(session, file), log, n)))


def _as_setup(log: AnyLog, n: int) -> str:
    from pvzpig.store.rulesfile import dump_rules

    if (state := log.state_at(n)).over:
        raise NotUnderstood(
            "the game is over in that position, so none can start from it",
            "Choose an earlier one with --at N.",
        )
    return dump_rules(log.game, log.game.as_setup(state))


@click.command()
@options.game_argument
@options.rules
@scenarios.choice
@click.option("--toml", is_flag=True, help="Print all the numbers as a rules file.")
@options.as_json
@click.pass_obj
def rules(
    session: Session,
    game: str,
    abilities: bool,
    rules_files: tuple[Path, ...],
    settings: tuple[str, ...],
    toml: bool,
    as_json: bool,
) -> None:
    """Explain a game, or a variant of it.

    \b
      pvzpig rules pvz --abilities
      pvzpig rules pvz --lawn pool
      pvzpig rules pvz --toml > my-rules.toml
      pvzpig rules pvz --rules my-rules.toml
    """
    from pvzpig.store.rulesfile import custom_rules, dump_rules

    chosen = find_game(game)
    base, scenario = chosen.base(abilities=abilities), scenarios.chosen(session, chosen)
    numbers = scenario.rules if scenario else base.rules()
    numbers = custom_rules(chosen, rules_files, settings, numbers, session.drive, console.warn)
    if as_json:
        console.say_json([unstructure(numbers)])
    elif toml:
        console.write_file(scenario.lawn.as_file() if scenario else dump_rules(chosen, numbers))
    else:
        view = shell_view(Log(chosen, Header(0, (Seat("Player"),) * numbers.seats, numbers)))
        rows = [(level.name, level.how) for level in chosen.levels]
        levels = ["The computer's levels:", *table(rows, "<<", heading=False)]
        title = [Ink.BOLD(base.title)]
        if scenario:
            challenge, levels = scenario.challenge, []
            title = [Ink.BOLD(challenge.heading), *wrap(challenge.sentence)]
        console.say(paragraphs(title, view.manual(), levels))
