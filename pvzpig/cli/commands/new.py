"""The command that starts a game."""

from pathlib import Path

import click
from click.core import ParameterSource

from pvzpig import new_game
from pvzpig.cli.commands import options, scenarios
from pvzpig.cli.commands.dates import read_due
from pvzpig.cli.completion import candidates
from pvzpig.cli.output import console, greeting
from pvzpig.cli.output.report import report
from pvzpig.cli.output.whereabouts import mention_saves_above
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.game import AnyGame
from pvzpig.core.header import Header, Seat
from pvzpig.core.words import squash
from pvzpig.games import find_game
from pvzpig.session import Session
from pvzpig.store.rulesfile import custom_rules


@click.command()
@options.game_argument
@click.option("--name", help="Your name, first and last. Default: Player.")
@click.option(
    "--role",
    metavar="homeowner|zombies",
    shell_complete=candidates.roles,
    help="Your side in PvZ. Default: homeowner.",
)
@click.option(
    "--ai",
    metavar="LEVEL",
    shell_complete=candidates.levels,
    help="easy, normal (default) or hard. PvZ also has level-1 to level-10, master, and "
    "grandmaster (the default with --abilities). Pig has keep-pace and hold-at-N.",
)
@click.option(
    "--player",
    "players",
    multiple=True,
    metavar="NAME|ai:LEVEL",
    shell_complete=candidates.seats,
    help="One for each seat, in order, instead of --name, --role and --ai.",
)
@click.option(
    "--seed",
    envvar="PVZPIG_SEED",
    # Specification C1 - Fixed Seed
    default="400",
    metavar="N|random",
    help="Fixes the dice. Default: PVZPIG_SEED, else 400.",
)
@options.rules
@scenarios.choice
@click.option(
    "--save", metavar="SAVE", help="Default: PVZPIG_SAVE, else the next free pig-N or pvz-N."
)
@click.option("--force", is_flag=True, help="Replace the save if it is already there.")
@options.due
@options.no_reply
@options.quiet
@options.as_json
@click.pass_obj
def new(
    session: Session,
    /,
    game: str,
    seed: str,
    rules_files: tuple[Path, ...],
    settings: tuple[str, ...],
    save: str | None,
    force: bool,
    due: str | None,
    no_reply: bool,
    as_json: bool,
    players: tuple[str, ...],
    abilities: bool,
    **against: str | None,
) -> None:
    """Start a game, and make it the current one.

    \b
      pvzpig new pig --name "Ada Lovelace" --seed random
      pvzpig new pvz --abilities --role zombies
      pvzpig new pvz --lawn first-shoots --stars 2
      pvzpig new pvz --lawn daily --abilities
      pvzpig new pig --player Ada --player Grace --player ai:easy
    """
    chosen = find_game(game)
    due_date = greeting.usual_due(chosen) if due is None else read_due(due)
    if scenario := scenarios.chosen(session, chosen):
        # A day is the same game for everyone, so only --seed itself, and no variable, changes that.
        source = click.get_current_context().get_parameter_source("seed")
        if scenario.seed is None or source is ParameterSource.COMMANDLINE:
            number = new_game.read_seed(seed)
        else:
            number = scenario.seed
        name = "Player" if against["name"] is None else against["name"]
        header = scenario.header(name, number)
    else:
        base = chosen.base(abilities=abilities)
        seats = _seats(chosen, players, base.level, **against)
        rules = custom_rules(
            chosen, rules_files, settings, base.rules(), session.drive, console.warn
        )
        header = Header(new_game.read_seed(seed), seats, rules)
    log = new_game.begin(chosen, header, session.cache, reply=not no_reply)
    if save is None and not console.is_silenced():
        mention_saves_above(session)
    file = session.create(log, session.pinned if save is None else save, force=force)
    lead = greeting.welcome(log.title, due_date)
    is_random = squash(seed) == "random"
    if is_random:
        session.has_drawn_a_seed = True
    lead += greeting.introduction(log, file, fresh_dice=is_random)
    report(session, file, log, 0, as_json=as_json, lead=lead)


def _seats(
    game: AnyGame,
    players: tuple[str, ...],
    usual: str,
    name: str | None,
    role: str | None,
    ai: str | None,
) -> tuple[Seat, ...]:
    if not players:
        name, ai = "Player" if name is None else name, usual if ai is None else ai
        return new_game.against_computer(game, name, role, ai)
    if (name, role, ai) != (None, None, None):
        raise NotUnderstood(
            "--player can't be used with --name, --role or --ai",
            "List every seat instead: --player Ada --player ai:normal",
        )
    return new_game.listed_seats(game, players)
