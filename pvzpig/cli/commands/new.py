"""The command that starts a game."""

import re
from datetime import date
from pathlib import Path

import click
from click.core import ParameterSource

from pvzpig import new_game
from pvzpig.cli.commands import options
from pvzpig.cli.commands.dates import read_date, read_due
from pvzpig.cli.completion import candidates
from pvzpig.cli.output import greeting
from pvzpig.cli.output.report import report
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
    help="easy, normal (default) or hard. PvZ also has level-1 to level-10 and master, "
    "and Pig keep-pace and hold-at-N.",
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
@click.option(
    "--lawn",
    metavar="NAME|daily|DATE",
    shell_complete=candidates.lawns,
    help="Play one of the lawns that `pvzpig lawns` lists, or the lawn of a day.",
)
@click.option(
    "--stars", type=options.Whole(1, 3), help="How hard a lawn is, from 1 to 3. Default: 1."
)
@click.option("--puzzle", metavar="N|next", help="Play a puzzle.")
@click.option(
    "--save", metavar="SAVE", help="Default: PVZPIG_SAVE, else the next free pig-N or pvz-N."
)
@click.option("--force", is_flag=True, help="Replace the save if it is already there.")
@options.due
@options.no_reply
@options.as_json
@click.pass_obj
def new(
    session: Session,
    /,
    game: str,
    seed: str,
    rules_file: Path | None,
    settings: tuple[str, ...],
    save: str | None,
    force: bool,
    due: str,
    no_reply: bool,
    as_json: bool,
    players: tuple[str, ...],
    lawn: str | None,
    stars: int | None,
    puzzle: str | None,
    **against: str | None,
) -> None:
    """Start a game, and make it the current one.

    \b
      pvzpig new pig --name "Ada Lovelace" --seed random
      pvzpig new pvz --role zombies --ai level-3
      pvzpig new pvz --lawn first-shoots --stars 2
      pvzpig new pig --player Ada --player Grace --player ai:easy
    """
    chosen, due_date = find_game(game), read_due(due)
    if (lawn, stars, puzzle) == (None, None, None):
        seats = _seats(chosen, players, **against)
        header = Header(new_game.read_seed(seed), seats, custom_rules(chosen, rules_file, settings))
    else:
        _check_challenge(chosen, lawn, stars, puzzle)
        header = _challenge(session, lawn, stars or 1, puzzle, against["name"], seed)
    log = new_game.begin(chosen, header, session.cache, reply=not no_reply)
    file = session.create(log, session.pinned if save is None else save, force=force)
    lead = greeting.welcome(log.title, due_date)
    lead += greeting.introduction(log, file, fresh_dice=squash(seed) == "random")
    report(session, file, log, 0, as_json=as_json, lead=lead)


def _check_challenge(
    game: AnyGame, lawn: str | None, stars: int | None, puzzle: str | None
) -> None:
    if game.name != "pvz":
        raise NotUnderstood(f"{game.title} has no lawns or puzzles", "Try: pvzpig new pvz --lawn 1")
    if lawn is not None and puzzle is not None:
        raise NotUnderstood("--lawn and --puzzle can't be used together", "Leave one out.")
    if lawn is None and stars is not None:
        raise NotUnderstood("only a lawn has --stars", "Add --lawn NAME, or leave --stars out.")
    context = click.get_current_context()
    for option in context.command.params:
        is_fixed = option.name in ("role", "ai", "players", "rules_file", "settings")
        if is_fixed and context.params[str(option.name)]:
            raise NotUnderstood(
                f"a lawn or a puzzle has its own sides and rules, so it takes no {option.opts[0]}",
                "To change one, start it, and print its rules with: pvzpig show --toml --at 0",
            )


def _challenge(
    session: Session, lawn: str | None, stars: int, puzzle: str | None, name: str | None, seed: str
) -> Header:
    from pvzpig.challenges import library
    from pvzpig.challenges.progress import Achievements

    if lawn is None:
        is_next = squash(puzzle or "") == "next"
        scenario = (
            Achievements(session.entries()).next_puzzle()
            if is_next
            else library.puzzle(puzzle or "")
        )
    elif squash(lawn) in ("daily", "today"):
        scenario = library.day(date.today(), stars)
    elif re.search(r"\d{4}", lawn):
        scenario = library.day(read_date(lawn, "the lawn's date"), stars)
    else:
        scenario = library.lawn(lawn, stars)
    # A day is the same game for everyone, so only --seed itself, and no variable, changes its seed.
    is_typed = (
        click.get_current_context().get_parameter_source("seed") is ParameterSource.COMMANDLINE
    )
    number = new_game.read_seed(seed) if is_typed or scenario.seed is None else scenario.seed
    return scenario.header("Player" if name is None else name, number)


def _seats(
    game: AnyGame, players: tuple[str, ...], name: str | None, role: str | None, ai: str | None
) -> tuple[Seat, ...]:
    if not players:
        name, ai = "Player" if name is None else name, game.default_level if ai is None else ai
        return new_game.against_computer(game, name, role, ai)
    if (name, role, ai) != (None, None, None):
        raise NotUnderstood(
            "--player can't be used with --name, --role or --ai",
            "List every seat instead: --player Ada --player ai:normal",
        )
    return new_game.listed_seats(game, players)
