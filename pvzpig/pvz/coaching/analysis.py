"""The coach's thinking: chances, best turns, costly turns, and a way to save a lost game."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import ClassVar, NamedTuple

from pvzpig.coach import Rescue
from pvzpig.core.cache import Cache, Progress
from pvzpig.core.dice import computer_dice
from pvzpig.core.log import Log, Step
from pvzpig.core.turns import play_while
from pvzpig.core.values import Resigned
from pvzpig.pvz.ai.planner import Plan
from pvzpig.pvz.coaching.adviser import Adviser
from pvzpig.pvz.coaching.weakness import homeowners_chance_with, weakness_of
from pvzpig.pvz.engine.reducers import take_turn
from pvzpig.pvz.engine.settled import certain_loser, is_broke
from pvzpig.pvz.engine.state import PvzState, Side


class CostlyTurn(NamedTuple):
    first: Step[PvzState]
    last: Step[PvzState]
    better: Plan
    cost: float  # in its own player's chance to win


class Analyst:
    """Allows for each level's weakness, and assumes that the coach plays on for each human."""

    SLIGHT: ClassVar[float] = 0.03  # a cost within the estimate's own noise
    HOPES: ClassVar[tuple[float, ...]] = (0.1, 0.3, 0.5, 0.7, 0.9)  # at which to try a rescue

    def __init__(self, log: Log[PvzState]) -> None:
        self._log = log
        self._weaknesses = {seat: weakness_of(log, seat) for seat in (Side.HOMEOWNER, Side.ARMY)}

    def adviser(self, seat: int) -> Adviser:
        return Adviser(self._weaknesses[Side.other(seat)])

    def chance(self, state: PvzState) -> float:
        """The homeowner's, at the start of a turn."""
        if not state.over and any(is_broke(state, side) for side in self._weaknesses):
            adviser = self.adviser(state.mover)
            return _for(state.mover, adviser.chance_after(state, adviser.plan(state)))
        return homeowners_chance_with(state, self._weaknesses)

    def costly_turns(self, progress: Progress) -> list[CostlyTurn]:
        """Of the turns in effect, worst first."""
        turns, costly = list(self._turns()), []
        for done, (first, last) in enumerate(turns, 1):
            state, seat = first.before, first.before.mover
            adviser = self.adviser(seat)
            better = adviser.plan(state)
            got = (
                0.0
                if isinstance(last.event, Resigned)
                else adviser.chance_after(state, last.before.placed)
            )
            cost = adviser.chance_after(state, better) - got
            # A turn that loses for certain, when another would not, counts however poor the odds.
            is_fatal = _has_lost(last.after, seat) and not _has_lost(take_turn(state, better), seat)
            if cost >= self.SLIGHT or (is_fatal and cost >= 0.01):
                costly.append(CostlyTurn(first, last, better, cost))
            progress(done / len(turns))
        return sorted(costly, key=lambda turn: -turn.cost)

    def beaten_by(self) -> str | None:
        """The level to which a human lost this game. No other opponent can be played again."""
        log, winner = self._log, self._log.state.winner
        if winner is None or not log.header.seat(Side.other(winner)).human:
            return None
        label = log.header.seat(winner).ai
        return next((level.name for level in log.game.levels if level.name == label), None)

    def rescue(self, cache: Cache, progress: Progress) -> Rescue | None:
        """The latest of a few turns from which following the hints wins."""
        log, winner, level = self._log, self._log.state.winner, self.beaten_by()
        if winner is None or level is None:
            return None
        seat = Side.other(winner)
        tries = self._tries(seat)
        for done, step in enumerate(tries, 1):
            opponent = log.game.strategy(level, computer_dice(log.header.seed, winner), cache)
            trial = log.copy(up_to=step.n - 1)
            play_while(trial, {seat: self.adviser(seat), winner: opponent}, _undecided(trial))
            if _has_lost(trial.state, winner):
                return Rescue(seat, step.n - 1, step.before.round)
            progress(done / len(tries))
        return None

    def _tries(self, seat: int) -> list[Step[PvzState]]:
        """The turns to play out from, latest first. They are few, since each takes a second."""
        starts = [first for first, _ in self._turns() if first.before.to_move == seat][::-1]
        starts = [each for each in starts if certain_loser(each.before) != seat]
        chances = {each.n: _for(seat, self.chance(each.before)) for each in starts}
        tries: list[Step[PvzState]] = []
        for hope in self.HOPES:
            earlier = (each for each in starts if not tries or each.n < tries[-1].n)
            tries += [each for each in earlier if chances[each.n] >= hope][:1]
        untried = [each for each in starts if each not in tries]
        return tries + sorted(untried, key=lambda each: -chances[each.n])[: 8 - len(tries)]

    def _turns(self) -> Iterator[tuple[Step[PvzState], Step[PvzState]]]:
        """The first and last step of each finished turn in effect."""
        steps = self._log.in_effect(self._log.last)
        for seat, turn in groupby(steps, key=lambda step: step.before.to_move):
            first, *rest = turn
            if (last := rest[-1] if rest else first).after.to_move != seat:
                yield first, last


def _for(seat: int, homeowners: float) -> float:
    return homeowners if seat == Side.HOMEOWNER else 1 - homeowners


def _has_lost(state: PvzState, seat: int) -> bool:
    return state.winner == Side.other(seat) or certain_loser(state) == seat


def _undecided(log: Log[PvzState]) -> Callable[[], bool]:
    return lambda: certain_loser(log.state) is None
