"""Options and arguments that several commands share."""

from collections.abc import Callable
from contextlib import redirect_stdout
from math import inf
from pathlib import Path
from typing import Any, TypeVar

import click

from pvzpig.cli.completion import candidates
from pvzpig.core.words import quote, whole_number

F = TypeVar("F", bound=Callable[..., Any])


class Whole(click.ParamType):  # type: ignore[type-arg]  # not generic before click 8.4
    """A number in plain digits, within bounds."""

    name = "N"

    def __init__(self, lowest: int = 0, highest: int | None = None) -> None:
        self._lowest = lowest
        self._highest = highest

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        number = whole_number(str(value))
        if number is None or not self._lowest <= number <= (self._highest or inf):
            span = f"to {self._highest:,}" if self._highest else "up"
            self.fail(f"{quote(str(value))} is not a whole number from {self._lowest} {span}")
        return number


class Amount(click.FloatRange):
    def __init__(self, unit: str, most: float, *, may_be_zero: bool = False) -> None:
        super().__init__(0, most, min_open=not may_be_zero)
        self.name = unit

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        # A range lets NaN through, since it is neither below nor above anything.
        if "nan" in str(value).lower():
            self.fail(f"{quote(value)} is not a number of {self.name}")
        return super().convert(value, param, ctx)


class FileName(click.Path):
    """A path, but not the next option, which click would take for one that was left out."""

    def __init__(self) -> None:
        super().__init__(path_type=Path, readable=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if isinstance(value, str) and (value.startswith("--") or value == "-h"):
            self.fail(f"it needs a path, and {quote(value)} looks like an option")
        return super().convert(value, param, ctx)


class InputFile(FileName):
    """A file to read, which a batch file may keep beside itself."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = super().convert(value, param, ctx)
        return ctx.obj.find(path) if ctx and ctx.obj else path


def as_json(command: F) -> F:
    return click.option("--json", "as_json", is_flag=True, help="Print JSON.")(command)


def save(command: F) -> F:
    return click.option(
        "--save",
        metavar="SAVE",
        shell_complete=candidates.saves,
        help="A save's name or path. Default: PVZPIG_SAVE, else the current game.",
    )(command)


def save_argument(command: F) -> F:
    """A save given as `show SAVE` or as `show --save SAVE`."""
    named = click.argument(
        "named", metavar="[SAVE]", required=False, shell_complete=candidates.saves
    )
    return named(save(command))


def game_argument(command: F) -> F:
    return click.argument("game", metavar="pig|pvz", shell_complete=candidates.games)(command)


def expect(command: F) -> F:
    return click.option("--expect", type=Whole(), help="Refuse unless the last event is N.")(
        command
    )


def quiet(command: F) -> F:
    def silence(context: click.Context, _: click.Parameter, is_quiet: bool) -> None:
        if is_quiet and not context.resilient_parsing:
            # Held by the group's context, which is closed even if a later option is refused.
            context.find_root().with_resource(redirect_stdout(None))

    return click.option(
        "--quiet", is_flag=True, expose_value=False, callback=silence, help="Print errors only."
    )(command)


def until_over(command: F) -> F:
    purpose = "Skip moves left over once the game has ended."
    return click.option("--until-over", is_flag=True, help=purpose)(command)


def no_reply(command: F) -> F:
    return click.option("--no-reply", is_flag=True, help="Leave the computer's answer to `step`.")(
        command
    )


def seed_of_new_games(command: F) -> F:
    return click.option(
        "--seed",
        envvar="PVZPIG_SEED",
        default="random",
        metavar="N|random",
        help="Fixes the dice of new games. Default: PVZPIG_SEED, else random.",
    )(command)


def path(name: str, metavar: str, purpose: str) -> Callable[[F], F]:
    return click.option(name, type=FileName(), metavar=metavar, help=purpose)


def force_export(command: F) -> F:
    purpose = "Let an export replace any file but a save."
    return click.option("--force", is_flag=True, help=purpose)(command)


def rules(command: F) -> F:
    file = click.option(
        "--rules",
        "rules_files",
        multiple=True,
        type=InputFile(),
        metavar="FILE",
        help="A TOML file of changes to the rules. Several are laid in order.",
    )
    settings = click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="KEY=VALUE",
        help="Change one thing, such as Pig's target=50 or PvZ's plants.TP=false. May be repeated.",
    )
    abilities = click.option(
        "--abilities",
        is_flag=True,
        help="Start from the full game of PvZ, or play a day's second lawn.",
    )
    return abilities(file(settings(command)))


def due(command: F) -> F:
    return click.option(
        "--due",
        envvar="PVZPIG_DUE",
        metavar="DATE",
        help="The due date in the greeting, or none. Default: PVZPIG_DUE, else 2026-12-25 in Pig.",
    )(command)
