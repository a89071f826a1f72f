"""The trainer's commands. docs/training.md says how they made what ships."""

import json
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

import click

from pvzpig.compiled.extra import require_extra
from pvzpig.core.errors import PvzpigError


class _Tasks(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no task named, the task is to train."""
        is_named = not args or args[0] in (*self.commands, "--help")
        return super().parse_args(ctx, args if is_named else ["train", *args])


@click.group(cls=_Tasks)
def main() -> None:
    """Train the level grandmaster, or make the data of the lawns, days and puzzles."""
    try:
        require_extra("the trainer")
    except PvzpigError as error:
        raise click.ClickException(str(error)) from error


def _task(function: Callable[..., None]) -> click.Command:
    seeded: Any = click.option("--seed", type=click.IntRange(0), default=1, show_default=True)(
        function
    )
    out = click.argument("out", type=click.Path(dir_okay=False, writable=True, path_type=Path))
    return main.command()(out(seeded))


@_task
@click.option("--games", type=click.IntRange(1), default=300_000, show_default=True)
@click.option("--rate", type=click.FloatRange(0, 1), default=0.001, show_default=True)
@click.option("--start", type=click.File("rb"), help="Weights to go on from. Default: master's.")
def train(out: Path, seed: int, games: int, rate: float, start: BinaryIO | None) -> None:
    """Train a net for grandmaster, and write its weights to OUT as it goes."""
    from pvzpig.pvz.ai.master.player import shipped_weights
    from pvzpig.trainer import training

    first = start.read() if start else shipped_weights("master")
    for played, weights in training.train(seed, games, first, rate):
        out.write_bytes(weights)
        if played % 6400 == 0:
            click.echo(f"{played:,} games")


@main.command()
@click.argument("out", type=click.Path(dir_okay=False, writable=True, path_type=Path))
@click.argument("nets", type=click.File("rb"), nargs=-1, required=True)
def mean(out: Path, nets: tuple[BinaryIO, ...]) -> None:
    """Write to OUT the mean of NETS, which are stages of one training."""
    from pvzpig.trainer.training import mean_of

    out.write_bytes(mean_of([net.read() for net in nets]))


@_task
@click.option("--each", type=click.IntRange(1), default=9, show_default=True)
def puzzles(out: Path, seed: int, each: int) -> None:
    """Find EACH puzzles for every side and ability, and write them to OUT."""
    from pvzpig.lawnmaker.puzzles import make_puzzles

    _write_lines(out, make_puzzles(seed, each))


@_task
@click.option("--days", "number", type=click.IntRange(1), default=371, show_default=True)
def days(out: Path, seed: int, number: int) -> None:
    """Make daily lawns, and write them to OUT."""
    from pvzpig.lawnmaker.days import make_days

    _write_lines(out, islice(make_days(seed), number))


@_task
@click.option("--games", type=click.IntRange(6), default=300, show_default=True)
def curves(out: Path, seed: int, games: int) -> None:
    """Fit the coach's estimates to played games, and write them to OUT."""
    from pvzpig.trainer.curves import fit_curves

    lines = (f'  "{name}": {list(curve)}' for name, curve in fit_curves(seed, games).items())
    out.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")


@main.command()
@click.argument("rules", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--role", type=click.Choice(["homeowner", "zombies"]), default="homeowner")
@click.option("--beginner", type=click.FloatRange(0, 1), default=0.7, show_default=True)
def odds(rules: Path, role: str, beginner: float) -> None:
    """Print the money of a new lawn for each star. A beginner wins that share for one star."""
    from pvzpig.balance.stars import Purses, lawn_odds
    from pvzpig.compiled.trials import Trial
    from pvzpig.core.dice import Dice
    from pvzpig.games import find_game
    from pvzpig.new_game import read_role
    from pvzpig.pvz.engine.rules import PvzRules
    from pvzpig.store.rulesfile import custom_rules

    game = find_game("pvz")
    try:
        setup, side = custom_rules(game, rules, ()), read_role(game, role)
    except PvzpigError as error:
        raise click.ClickException(str(error)) from error
    assert isinstance(setup, PvzRules)
    for each in lawn_odds(Purses(Trial(setup, side), Dice(1)), 40, beginner):
        click.echo(f"{{ {', '.join(f'{k} = {v}' for k, v in each.money.items())} }},")


def _write_lines(out: Path, tables: Iterable[object]) -> None:
    lines = [json.dumps(table, separators=(",", ":")) + "\n" for table in tables]
    out.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
