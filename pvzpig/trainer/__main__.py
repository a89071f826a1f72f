"""The training command. Its defaults made the weights that ship."""

import os
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from functools import partial
from pathlib import Path

import click


@click.command()
@click.argument("out", type=click.Path(dir_okay=False, writable=True, path_type=Path))
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option("--games", type=click.IntRange(1), default=520_000, show_default=True)
def train(out: Path, seed: int, games: int) -> None:
    """Teach a net Plants vs. Zombies from nothing, and write its weights to OUT."""
    # The tables are too small for more threads to help, and one always adds in the same order.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    try:
        import numpy as np

        from pvzpig.trainer.curriculum import Curriculum
        from pvzpig.trainer.learner import Learner
        from pvzpig.trainer.rules import table_of
        from pvzpig.trainer.selfplay import play
    except ModuleNotFoundError as error:
        hint = 'In a clone, run: pip install ".[train]"'
        raise click.ClickException(f"training needs {error.name}. {hint}") from error
    from pvzpig.pvz.engine.rules import default_rules

    chance, numbers, at_once = np.random.default_rng(seed), table_of(default_rules()), 32
    learner, curriculum = Learner(numbers, chance), Curriculum(chance)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for played in range(0, games, at_once):
            done = played / games
            setups = [curriculum.draw(done) for _ in range(at_once)]
            # The next games are played on a copy while the net learns from the last.
            layers = deepcopy(learner.layers)
            results = pool.map(partial(play, numbers=numbers, layers=layers), setups)
            for _ in range(20 if played else 0):
                learner.step(rate=0.0012 * (1.01 - done))
            for setup, (positions, targets, won) in zip(setups, results, strict=True):
                learner.remember(positions, targets)
                curriculum.note(setup, homeowner_won=won)
            if played % (250 * at_once) == 0:
                click.echo(f"{played:,} games: {curriculum}")
                out.write_bytes(learner.weights_file())
    out.write_bytes(learner.weights_file())


if __name__ == "__main__":
    train()
