"""The loop that trains `master`: play some games, learn from recent ones, and repeat."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random

from pvzpig.pvz.ai.master.convert import board_of, numbers_of
from pvzpig.pvz.engine.reducers import start
from pvzpig.trainer.compiled import as_arrays, compiled_search, tables_of
from pvzpig.trainer.curriculum import draw_lesson
from pvzpig.trainer.learner import Learner
from pvzpig.trainer.selfplay import play_lesson


def train(seed: int, games: int) -> Iterator[tuple[int, bytes]]:
    """Gives the number of games played and the weights so far, again and again."""
    chance, learner = Random(seed), Learner(seed)
    played = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        while played < games:
            done, tables = played / games, tables_of(learner.weights_file())
            jobs = []
            for _ in range(16):
                rules, lesson = draw_lesson(chance, done)
                search = compiled_search(numbers_of(rules), tables)
                board = as_arrays(board_of(start(rules)))
                jobs.append(pool.submit(play_lesson, board, search, lesson))
                played += lesson.games
            # These games are played on a copy of the weights, while the net learns from the last.
            for _ in range(32 if done else 0):
                learner.step(0.0015 * (1.02 - done))
            for job in jobs:
                learner.remember(job.result())
            yield played, learner.weights_file()
