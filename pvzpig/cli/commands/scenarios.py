"""The options that choose a lawn or a puzzle."""

import json
import os
import re
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pvzpig.cli.commands.dates import read_date
from pvzpig.cli.commands.options import F, Whole
from pvzpig.cli.completion import candidates
from pvzpig.core.challenge import ChallengeKind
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

    options: dict[str, dict[str, Any]] = {
        "--grade": {"type": Whole(1, 5), "help": "Keeps --puzzle next to one grade, from 1 to 5."},
        "--puzzle": {"metavar": "N|next", "help": "A puzzle."},
        "--stars": {"type": Whole(1, 3), "help": "How hard a lawn is, from 1 to 3. Default: 1."},
        "--lawn": {
            "metavar": "NAME|daily|DATE|FILE",
            "shell_complete": candidates.lawns,
            "help": "One of the lawns that `pvzpig lawns` lists, a day's, or a file.",
        },
    }
    for name, settings in options.items():
        command = click.option(name, expose_value=False, callback=keep, **settings)(command)
    return command


def chosen(session: Session, game: AnyGame) -> "Scenario | None":
    context = click.get_current_context()
    keys = "lawn", "stars", "puzzle", "grade"
    lawn, stars, puzzle, grade = (context.meta[f"scenario.{key}"] for key in keys)
    if grade is not None and squash(puzzle or "") != "next":
        raise NotUnderstood("--grade goes with --puzzle next", "Add that, or leave --grade out.")
    if (lawn, stars, puzzle) == (None, None, None):
        return None
    _check(context, game, lawn, stars, puzzle)
    scenario = _puzzle(session, puzzle, grade) if lawn is None else _lawn(session, lawn, stars or 1)
    return _with_abilities(scenario) if context.params["abilities"] else scenario


def _with_abilities(scenario: "Scenario") -> "Scenario":
    from pvzpig.challenges import library

    challenge = scenario.challenge
    if not challenge.is_daily:
        raise NotUnderstood(
            "only the daily lawn takes --abilities, since any other has its own rules",
            "Leave it out, or try: pvzpig new pvz --lawn daily --abilities",
        )
    return library.built_in(ChallengeKind.DAY_WITH_ABILITIES, challenge.name, challenge.stars)


def _puzzle(session: Session, typed: str, grade: int | None) -> "Scenario":
    from pvzpig.challenges import library
    from pvzpig.challenges.progress import Achievements

    if squash(typed) != "next":
        return library.puzzle(typed)
    if following := Achievements(session.entries()).next_puzzle(grade):
        return following
    which = f" of grade {grade}" if grade else ""
    raise NotUnderstood(f"every puzzle{which} is solved", "To play one again, give its number.")


def _lawn(session: Session, typed: str, stars: int) -> "Scenario":
    from pvzpig.challenges import library

    if typed.lower().endswith(".toml") or "/" in typed or (os.sep in typed and typed[0] != "{"):
        return library.lawn_file(session.find(Path(typed)), session.drive, stars)
    if typed.startswith("{"):  # the whole lawn, as `replay --script` writes it
        try:
            return library.own_lawn(json.loads(typed), stars)
        except (ValueError, RecursionError) as error:
            raise NotUnderstood(f"--lawn is not JSON: {error}", "Give a lawn file.") from error
    if squash(typed) in ("daily", "today"):
        return library.day(date.today(), stars)
    if re.search(r"\d{4}", typed):
        return library.day(read_date(typed, "the lawn's date"), stars)
    return library.lawn(typed, stars)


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
        is_fixed = option.name in ("role", "ai", "players", "rules_files", "settings")
        if is_fixed and context.params[str(option.name)]:
            raise NotUnderstood(
                f"a lawn or a puzzle has its own sides and rules, so it takes no {option.opts[0]}",
                "To change one, print it as a file with `pvzpig rules pvz` and --toml.",
            )
