"""Exact answers about any position of a solved game."""

from array import array
from collections.abc import Sequence
from functools import partial
from math import fsum
from typing import ClassVar

from pvzpig.core.cache import Cache
from pvzpig.pig.ai.solver import solve
from pvzpig.pig.engine.state import PigState


class Solution:
    """Keeps the start-of-turn chances only; those within a turn follow from them in one pass."""

    LARGEST_TARGET: ClassVar[int] = 200
    MOST_TURNS: ClassVar[int] = 100 * 100  # kept worked out: all those of a game to 100

    def __init__(self, target: int, cache: Cache) -> None:
        self.target = target
        self._starts = cache.table(f"pig-to-{target}", partial(solve, target))
        self._turns: dict[tuple[int, int], Sequence[float]]
        self._turns = cache.in_memory(f"pig-to-{target}-turns", dict)

    @classmethod
    def covers(cls, state: PigState) -> bool:
        return len(state.scores) == 2 and state.rules.target <= cls.LARGEST_TARGET

    def holds(self, own: int, other: int, turn: int) -> bool:
        if own + turn >= self.target:
            return True
        return self.hold(own, other, turn) > self.roll(own, other, turn)

    def best(self, own: int, other: int, turn: int) -> float:
        return max(self.hold(own, other, turn), self.roll(own, other, turn))

    def hold(self, own: int, other: int, turn: int) -> float:
        """The mover's win chance on holding now, with best play by both after that."""
        if own + turn >= self.target:
            return 1.0
        return 1 - self._starts[other * self.target + own + turn]

    def roll(self, own: int, other: int, turn: int) -> float:
        """The mover's win chance on rolling now, with best play by both after that."""
        rolling = self._turns.get((own, other)) or self._work_out(own, other)
        return rolling[min(turn, self.target - own)]

    def _work_out(self, own: int, other: int) -> Sequence[float]:
        """The chance on rolling at every turn total. A tournament asks for it again and again."""
        needed, row = self.target - own, other * self.target
        holding = [1 - chance for chance in self._starts[row + own : row + self.target]] + [1.0]
        best, rolling = [1.0] * (needed + 7), [0.0] * (needed + 1)
        for turn in reversed(range(needed + 1)):
            rolling[turn] = roll = (holding[0] + fsum(best[turn + 2 : turn + 7])) / 6
            best[turn] = roll if roll > holding[turn] else holding[turn]
        if len(self._turns) >= self.MOST_TURNS:
            self._turns.clear()
        self._turns[own, other] = array("d", rolling)
        return rolling
