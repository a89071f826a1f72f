"""The loop that trains `master`: play some games, learn from recent ones, and repeat."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random

from pvzpig.pvz.ai.master.convert import board_of, numbers_of
from pvzpig.pvz.engine.reducers import start as opening
from pvzpig.trainer.compiled import as_arrays, compiled_search, tables_of
from pvzpig.trainer.curriculum import draw_lesson
from pvzpig.trainer.learner import Learner
from pvzpig.trainer.selfplay import play_lesson


def train(seed: int, games: int) -> Iterator[tuple[int, bytes]]:
    """Gives the number of games played and the weights so far, again and again.

    Looking ahead makes a game three times as slow, so only a last tenth more are played that way.
    """
    played, weights = 0, b""
    for played, weights in run_stage(seed, games, start=None):
        yield played, weights
    for more, later in run_stage(seed + 1, max(games // 10, 1), start=weights):
        yield played + more, later


def run_stage(seed: int, games: int, start: bytes | None) -> Iterator[tuple[int, bytes]]:
    """From nothing, or else from the weights `start`, gently and looking ahead."""
    chance, learner = Random(seed), Learner(seed, tables_of(start) if start else None)
    rate, unlearned = (0.0004, games // 12) if start else (0.0015, 0)
    played = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        while played < games:
            done, tables = played / games, tables_of(learner.weights_file())
            jobs, has_enough = [], played > unlearned  # a memory of a few games would mislead
            for _ in range(16):
                rules, lesson = draw_lesson(chance, 1 if start else done, looks_ahead=bool(start))
                search = compiled_search(numbers_of(rules), tables)
                board = as_arrays(board_of(opening(rules)))
                jobs.append(pool.submit(play_lesson, board, search, lesson))
                played += lesson.games
            # These games are played on a copy of the weights, while the net learns from the last.
            for _ in range(32 if has_enough else 0):
                learner.step(rate * (1.02 - done))
            for job in jobs:
                learner.remember(job.result())
            yield played, learner.weights_file()
