"""Choosing a turn early in a long game, where no line can be played to the end."""

from collections.abc import Sequence
from math import log
from typing import ClassVar

from pvzpig.pvz.ai.planner import Plan
from pvzpig.pvz.coach.chances import Estimator
from pvzpig.pvz.coach.effort import Effort
from pvzpig.pvz.coach.lines import LineFinder
from pvzpig.pvz.engine.reducers import take_turn
from pvzpig.pvz.engine.settled import sure_winner
from pvzpig.pvz.engine.state import PvzState


class LookAhead:
    """Plays a few turns on against the real opponent, and compares where they lead."""

    # Outside these chances another turn seldom changes the result, so the time is saved.
    LEAST_CHANCE: ClassVar[float] = 0.03
    MOST_CHANCE: ClassVar[float] = 0.9
    # The logit by which another turn must beat the first, since the estimates are noisy.
    MARGIN: ClassVar[float] = 0.3
    SETTLED: ClassVar[float] = 100  # the logit of a sure win

    def __init__(self, finder: LineFinder, estimator: Estimator) -> None:
        self._finder = finder
        self._estimator = estimator

    def is_worth_it(self, state: PvzState, chance: float) -> bool:
        """Once a turn at most, so that a hint after a player's own placements is still quick."""
        if state.placed or not self._finder.is_known or self._finder.can_end_a_line(state):
            return False
        return self.LEAST_CHANCE < chance < self.MOST_CHANCE

    def best_of(self, state: PvzState, plans: Sequence[Plan]) -> Plan:
        """The first is the one to beat."""
        different = [plan for place, plan in enumerate(plans) if _is_new(plan, plans[:place])]
        if len(different) == 1:
            return different[0]
        ends = self._played_on([take_turn(state, plan) for plan in different])
        worths = [self._logit(end) for end in ends]
        worths[0] += self.MARGIN
        return different[worths.index(max(worths))]

    def _played_on(self, ends: list[PvzState]) -> list[PvzState]:
        """All of them equally far. Each starts with the answer, and stops just after one."""
        budget, is_own_turn = Effort.HINT, False
        while budget > 0 or not is_own_turn:
            still_open = [place for place, end in enumerate(ends) if not sure_winner(end)]
            if not still_open:
                break
            for place in still_open:
                budget -= self._finder.work_of_usual_turn(ends[place])
                ends[place] = take_turn(ends[place], self._finder.usual_turn(ends[place]))
            is_own_turn = not is_own_turn
        return ends

    def _logit(self, state: PvzState) -> float:
        if winner := sure_winner(state):
            return self.SETTLED if winner == self._finder.seat else -self.SETTLED
        chance = self._estimator.chance(state, self._finder.seat)
        return log(chance / (1 - chance))


def _is_new(plan: Plan, earlier: Sequence[Plan]) -> bool:
    return all(set(plan) != set(other) for other in earlier)
