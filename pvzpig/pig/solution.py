"""Exact answers about any position of a solved game."""

from functools import partial
from math import fsum
from typing import ClassVar

from pvzpig.core.cache import Cache
from pvzpig.pig.solver import solve
from pvzpig.pig.state import PigState


class Solution:
    """Keeps the start-of-turn chances only; those within a turn follow from them in one pass."""

    LARGEST_TARGET: ClassVar[int] = 200

    def __init__(self, target: int, cache: Cache) -> None:
        self.target = target
        self._starts = cache.table(f"pig-to-{target}", partial(solve, target))
        self._totals = (-1, -1)
        self._holding: list[float] = []
        self._rolling: list[float] = []

    @classmethod
    def covers(cls, state: PigState) -> bool:
        return len(state.scores) == 2 and state.rules.target <= cls.LARGEST_TARGET

    def holds(self, own: int, other: int, turn: int) -> bool:
        self._work_out(own, other)
        return own + turn >= self.target or self._holding[turn] > self._rolling[turn]

    def best(self, own: int, other: int, turn: int) -> float:
        return max(self.hold(own, other, turn), self.roll(own, other, turn))

    def hold(self, own: int, other: int, turn: int) -> float:
        """The mover's win chance on holding now, with best play by both after that."""
        if own + turn >= self.target:
            return 1.0
        return 1 - self._starts[other * self.target + own + turn]

    def roll(self, own: int, other: int, turn: int) -> float:
        """The mover's win chance on rolling now, with best play by both after that."""
        self._work_out(own, other)
        return self._rolling[min(turn, self.target - own)]

    def _work_out(self, own: int, other: int) -> None:
        """The chances at every turn total, kept until the grand totals change."""
        if self._totals == (own, other):
            return
        needed, row = self.target - own, other * self.target
        holding = [1 - chance for chance in self._starts[row + own : row + self.target]] + [1.0]
        best, rolling = [1.0] * (needed + 7), [0.0] * (needed + 1)
        for turn in reversed(range(needed + 1)):
            rolling[turn] = roll = (holding[0] + fsum(best[turn + 2 : turn + 7])) / 6
            best[turn] = roll if roll > holding[turn] else holding[turn]
        self._totals, self._holding, self._rolling = (own, other), holding, rolling
