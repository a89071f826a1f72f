"""Pig's computer players."""

from abc import abstractmethod
from typing import ClassVar

from pvzpig.core.cache import Cache
from pvzpig.core.dice import Dice
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Move
from pvzpig.pig.ai.solution import Solution
from pvzpig.pig.engine.events import Hold, Roll
from pvzpig.pig.engine.state import PigState


class PigStrategy(Strategy[PigState]):
    """A rule for when to hold, stated as a chance so that match-ups can be worked out exactly."""

    _ROLL: ClassVar[Move] = Roll()  # made once: the arena asks for millions
    _HOLD: ClassVar[Move] = Hold()

    def choose(self, state: PigState) -> Move:
        return self._HOLD if self.hold_chance(state) else self._ROLL

    @abstractmethod
    def hold_chance(self, state: PigState) -> float: ...


class Whim(PigStrategy):
    """Rolls a private die for each decision: 1-3 hold, 4-6 roll."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def choose(self, state: PigState) -> Move:
        die = self._dice.branch(f"{state.turns}.{state.rolls}").d6()
        return self._HOLD if die <= 3 else self._ROLL

    def hold_chance(self, state: PigState) -> float:
        return 0.5


class HoldAt(PigStrategy):
    def __init__(self, turn_total: int) -> None:
        self._turn_total = turn_total

    def hold_chance(self, state: PigState) -> float:
        return state.turn_total >= self._turn_total or state.holding_wins


class KeepPace(PigStrategy):
    """Neller and Presser's "keep pace and end race", with their numbers."""

    RACE_FROM: ClassVar[int] = 29  # once anybody is this near the target, roll for the win
    LEVEL_HOLD: ClassVar[int] = 21  # the turn total to hold at when the scores are level
    PACE: ClassVar[int] = 8  # and one more for each this many points behind

    def hold_chance(self, state: PigState) -> float:
        if state.holding_wins:
            return True
        if max(state.scores) >= state.rules.target - self.RACE_FROM:
            return False
        extra = (state.rival - state.own + self.PACE // 2) // self.PACE  # a half rounds up
        return state.turn_total >= max(self.LEVEL_HOLD + extra, 1)


class Perfect(PigStrategy):
    """The best play where the game is solved, and keep-pace elsewhere."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._solution: Solution | None = None

    def hold_chance(self, state: PigState) -> float:
        if not Solution.covers(state):
            return KeepPace().hold_chance(state)
        if self._solution is None or self._solution.target != state.rules.target:
            self._solution = Solution(state.rules.target, self._cache)
        return self._solution.holds(state.own, state.rival, state.turn_total)
