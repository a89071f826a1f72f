"""The loop that trains a net: play some games, learn from recent ones, and repeat."""

import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import ClassVar

import numpy as np

from pvzpig.compiled.arrays import Tables, as_record, compiled_search, tables_of, weights_of
from pvzpig.pvz.ai.master.convert import board_of, numbers_of
from pvzpig.pvz.ai.master.habits import HabitsOf
from pvzpig.pvz.engine.reducers import start as opening
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.trainer.curriculum import draw_lesson
from pvzpig.trainer.learner import Learner
from pvzpig.trainer.selfplay import Examples, Lesson, play_lesson


class _Batch:
    LESSONS: ClassVar[int] = 16  # played on one copy of the weights
    STEPS: ClassVar[int] = 22  # of learning meanwhile, which meets each position a few times


def train(seed: int, games: int, start: bytes, rate: float) -> Iterator[tuple[int, bytes]]:
    """From the weights `start`. Gives the games played and the weights so far, again and again."""
    chance, learner, played = Random(seed), Learner(seed, tables_of(start)), 0
    # The first is played in this thread, where Ctrl-C can stop a compile.
    learner.remember(examples_of(*draw_lesson(chance, 0), learner.tables()))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        while played < games:
            done, tables = played / games, learner.tables()
            lessons = [draw_lesson(chance, done) for _ in range(_Batch.LESSONS)]
            jobs = [pool.submit(examples_of, *each, tables) for each in lessons]
            # These games are played on a copy of the weights, while the net learns from the last.
            if played > min(games // 12, 4000):  # a memory of a few games would mislead
                for _ in range(_Batch.STEPS):
                    learner.step(rate * (1.02 - done))
            for job in jobs:
                learner.remember(job.result())
            played += sum(lesson.games for _, lesson in lessons)
            yield played, weights_of(learner.tables())


def mean_of(nets: list[bytes]) -> bytes:
    """Each stage has quirks of its own, and their mean has fewer."""
    layers = zip(*map(tables_of, nets), strict=True)
    return weights_of([np.rint(np.mean(each, axis=0)) for each in layers])


def examples_of(rules: PvzRules, lesson: Lesson, tables: Tables) -> Examples:
    search = compiled_search(numbers_of(rules), tables, HabitsOf.QUICK._replace(depth=lesson.depth))
    start, board = (as_record(board_of(opening(rules))) for _ in range(2))
    examples: Examples = play_lesson(start, board, search, lesson)
    return examples
