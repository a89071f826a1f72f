"""The trainer's commands. docs/training.md says how they made what ships."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, BinaryIO

import attrs
import click

from pvzpig.compiled.extra import require_extra
from pvzpig.core.errors import AlreadyThere, NotUnderstood, PvzpigError, inside
from pvzpig.core.values import Document
from pvzpig.store.export import ExportFile
from pvzpig.store.files.text import TextFile, read_file


class _Tasks(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no task named, the task is to train."""
        is_named = not args or args[0] in (*self.commands, "--help")
        return super().parse_args(ctx, args if is_named else ["train", *args])

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except PvzpigError as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(error.exit_code)


@click.group(cls=_Tasks)
def main() -> None:
    """Train the level grandmaster, or make the data of the days, the puzzles and the coach."""
    require_extra("the trainer")


def _task(function: Callable[..., None]) -> click.Command:
    """A command that writes to OUT."""
    out = click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
    force = click.option("--force", is_flag=True, help="Replace OUT, unless it is a save.")
    return main.command()(out(force(function)))


def _seed(function: Callable[..., None]) -> Any:
    return click.option("--seed", type=click.IntRange(0), default=1, show_default=True)(function)


def _claim(out: Path, *, force: bool) -> ExportFile:
    """Refuses before the long work. From then on the file is this task's, to write as it goes."""
    file = ExportFile(out, force=force)
    try:
        file.check()
    except AlreadyThere as error:
        raise AlreadyThere(
            f"{out} is already there", "Choose another name, or add --force."
        ) from error
    return attrs.evolve(file, force=True)


@_task
@_seed
@click.option("--games", type=click.IntRange(1), default=300_000, show_default=True)
@click.option("--rate", type=click.FloatRange(0, 1), default=0.001, show_default=True)
@click.option("--start", type=click.File("rb"), help="Weights to go on from. Default: master's.")
def train(
    out: Path, force: bool, seed: int, games: int, rate: float, start: BinaryIO | None
) -> None:
    """Train a net for grandmaster, and write its weights to OUT as it goes."""
    file = _claim(out, force=force)
    from pvzpig.pvz.ai.master.player import shipped_weights
    from pvzpig.trainer import training

    first = start.read() if start else shipped_weights("master")
    for played, weights in training.train(seed, games, first, rate):
        file.write(weights)
        if played % 6400 == 0:
            click.echo(f"{played:,} games")


@_task
@click.argument("nets", type=click.File("rb"), nargs=-1, required=True)
def mean(out: Path, force: bool, nets: tuple[BinaryIO, ...]) -> None:
    """Write to OUT the mean of NETS, which are stages of one training."""
    file = _claim(out, force=force)
    from pvzpig.trainer.training import mean_of

    file.write(mean_of([net.read() for net in nets]))


@_task
@_seed
@click.option("--each", type=click.IntRange(1), default=9, show_default=True)
def puzzles(out: Path, force: bool, seed: int, each: int) -> None:
    """Find EACH puzzles for every side and ability, and write them to OUT."""
    file = _claim(out, force=force)
    from pvzpig.lawnmaker.puzzles import make_puzzles

    file.write(_as_lines(make_puzzles(seed, each)))


@_task
@_seed
@click.option("--days", "number", type=click.IntRange(1), default=182, show_default=True)
@click.option("--resume", is_flag=True, help="Go on after the days that OUT holds.")
def days(out: Path, force: bool, seed: int, number: int, resume: bool) -> None:
    """Make daily lawns with abilities, from a Monday on, and write them to OUT as it goes."""
    made = _days_in(out) if resume else []
    file = _claim(out, force=force or resume)
    from pvzpig.lawnmaker.days import make_days

    for day in make_days(seed, number, tuple(made)):
        made.append(day)
        file.write(_as_lines(made))
        click.echo(f"{len(made)} of {number} days")


@_task
@_seed
@click.option("--games", type=click.IntRange(6), default=300, show_default=True)
@click.option("--only", type=click.Choice(["ladder", "master", "grandmaster", "equals"]))
def curves(out: Path, force: bool, seed: int, games: int, only: str | None) -> None:
    """Fit the coach's estimates to played games, and write them to OUT."""
    file = _claim(out, force=force)
    from pvzpig.trainer.curves import fit_curves

    fitted = fit_curves(seed, games, only)
    lines = [f'  "{name}": {list(curve)}' for name, curve in fitted.items()]
    file.write(("{\n" + ",\n".join(lines) + "\n}\n").encode())


def _as_lines(tables: Iterable[Document]) -> bytes:
    return "".join(json.dumps(table, separators=(",", ":")) + "\n" for table in tables).encode()


def _days_in(path: Path) -> list[Document]:
    with inside(str(path)):
        lines = TextFile.decode(read_file(path)).text.splitlines()
        refusal = NotUnderstood("it holds something other than days", "Check the path.")
        try:
            tables = [json.loads(line) for line in lines]
        except ValueError as error:
            raise refusal from error
        if not all(isinstance(table, dict) and "odds" in table for table in tables):
            raise refusal
        return tables


if __name__ == "__main__":
    main()
