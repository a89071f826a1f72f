"""The options that choose a lawn or a puzzle."""

import re
from datetime import date
from typing import TYPE_CHECKING

import click

from pvzpig.cli.commands.dates import read_date
from pvzpig.cli.commands.options import F, Whole
from pvzpig.cli.completion import candidates
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.game import AnyGame
from pvzpig.core.words import squash
from pvzpig.session import Session

if TYPE_CHECKING:
    from pvzpig.challenges.library import Scenario


def choice(command: F) -> F:
    """Their values are left out of the command's arguments, for `chosen` to read."""

    def keep(context: click.Context, option: click.Parameter, value: object) -> None:
        context.meta[f"scenario.{option.name}"] = value

    for name, settings in {
        "--puzzle": {"metavar": "N|next", "help": "A puzzle."},
        "--stars": {"type": Whole(1, 3), "help": "How hard a lawn is, from 1 to 3. Default: 1."},
        "--lawn": {
            "metavar": "NAME|daily|DATE",
            "shell_complete": candidates.lawns,
            "help": "One of the lawns that `pvzpig lawns` lists, or the lawn of a day.",
        },
    }.items():
        command = click.option(name, expose_value=False, callback=keep, **settings)(command)
    return command


def chosen(session: Session, game: AnyGame) -> "Scenario | None":
    context = click.get_current_context()
    lawn, stars, puzzle = (context.meta[f"scenario.{key}"] for key in ("lawn", "stars", "puzzle"))
    if (lawn, stars, puzzle) == (None, None, None):
        return None
    _check(context, game, lawn, stars, puzzle)
    from pvzpig.challenges import library
    from pvzpig.challenges.progress import Achievements

    if lawn is None:
        if squash(puzzle) != "next":
            return library.puzzle(puzzle)
        if following := Achievements(session.entries()).next_puzzle():
            return following
        raise NotUnderstood("every puzzle is solved", "To play one again, give its number.")
    if squash(lawn) in ("daily", "today"):
        return library.day(date.today(), stars or 1)
    if re.search(r"\d{4}", lawn):
        return library.day(read_date(lawn, "the lawn's date"), stars or 1)
    return library.lawn(lawn, stars or 1)


def _check(
    context: click.Context, game: AnyGame, lawn: str | None, stars: int | None, puzzle: str | None
) -> None:
    if game.name != "pvz":
        raise NotUnderstood(f"{game.title} has no lawns or puzzles", "Try: pvzpig new pvz --lawn 1")
    if lawn is not None and puzzle is not None:
        raise NotUnderstood("--lawn and --puzzle can't be used together", "Leave one out.")
    if lawn is None and stars is not None:
        raise NotUnderstood("only a lawn has --stars", "Add --lawn NAME, or leave --stars out.")
    for option in context.command.params:
        is_fixed = option.name in ("role", "ai", "players", "abilities", "rules_file", "settings")
        if is_fixed and context.params[str(option.name)]:
            raise NotUnderstood(
                f"a lawn or a puzzle has its own sides and rules, so it takes no {option.opts[0]}",
                "To change one, print it as a file with `pvzpig rules pvz` and --toml.",
            )
