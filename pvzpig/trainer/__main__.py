"""The training command."""

from pathlib import Path

import click

from pvzpig.core.errors import PvzpigError
from pvzpig.trainer.extra import require_extra


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, writable=True, path_type=Path))
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option("--games", type=click.IntRange(1), default=480_000, show_default=True)
@click.option("--rate", type=click.FloatRange(0), default=0.0015, show_default=True)
@click.option("--start", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(out: Path, seed: int, games: int, rate: float, start: Path | None) -> None:
    """Train the level master, from nothing or from the weights START, and write them to OUT."""
    try:
        require_extra("training")
    except PvzpigError as error:
        raise click.ClickException(str(error)) from error
    from pvzpig.trainer.training import train

    for played, weights in train(seed, games, rate, start.read_bytes() if start else None):
        if played % 6400 == 0 or played >= games:
            out.write_bytes(weights)
            click.echo(f"{played:,} games")


if __name__ == "__main__":
    main()
