"""The coach's thinking: chances, best turns, costly turns, and a way to save a lost game."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import ClassVar, NamedTuple

from pvzpig.coach import Rescue
from pvzpig.core.cache import Cache, Progress
from pvzpig.core.dice import Dice, computer_dice
from pvzpig.core.log import Log, Step
from pvzpig.core.turns import play_while
from pvzpig.pvz.ai.ladder.handicap import Handicap, Handicaps, Ladder, only_for
from pvzpig.pvz.ai.ladder.net import NetEvaluator
from pvzpig.pvz.ai.ladder.net_player import Adviser, NetPlayer
from pvzpig.pvz.ai.planner import Plan, Planner
from pvzpig.pvz.engine.forecast import certain_loser
from pvzpig.pvz.engine.reducers import take_turn
from pvzpig.pvz.engine.state import PvzState, Side


class CostlyTurn(NamedTuple):
    first: Step[PvzState]
    last: Step[PvzState]
    better: Plan
    cost: float  # in its own player's chance to win


class Analyst:
    """Takes each computer for what it is, and assumes that the coach plays on for each human."""

    # The ladder's nearest likeness of each older level, as the homeowner and as the army.
    LIKENESSES: ClassVar[dict[str, Handicaps]] = {
        "easy": (Handicap(35, withholds=False), Handicap(25)),
        "normal": (Handicap(75, withholds=False), Handicap(70, withholds=False)),
        "hard": (Handicap(90, withholds=False), Handicap(95, withholds=False)),
    }
    SLIGHT: ClassVar[float] = 0.03  # a cost within the estimate's own noise
    HOPES: ClassVar[tuple[float, ...]] = (
        0.1,
        0.3,
        0.5,
        0.7,
        0.9,
    )  # the chances of a rescue's tries

    def __init__(self, log: Log[PvzState]) -> None:
        self._log = log
        self._handicaps = self._handicap_of(Side.HOMEOWNER), self._handicap_of(Side.ARMY)
        self.estimates = not log.has_custom_rules  # the net knows no other rules

    def adviser(self, seat: int) -> Planner:
        """Whose turns the hints are. The same position always gets the same advice."""
        if self.estimates:
            return Adviser(Dice(0), self._against(seat))
        from pvzpig.pvz.ai.classic.search import HardPlayer

        return HardPlayer(Dice(0, "hint"))

    def chance_after(self, state: PvzState, plan: Plan) -> float:
        """The mover's, if it follows the hints from then on."""
        chance = NetEvaluator(self._against(state.mover)).chance(take_turn(state, plan))
        return _for(state.mover, chance)

    def chance(self, state: PvzState) -> float:
        """The homeowner's, at the start of a turn."""
        if loser := certain_loser(state):
            return float(loser == Side.ARMY)
        return NetEvaluator(self._handicaps).chance(state)

    def costly_turns(self, progress: Progress) -> list[CostlyTurn]:
        """Of the turns in effect, worst first."""
        turns, costly = list(self._turns()) if self.estimates else [], []
        for done, (first, last) in enumerate(turns, 1):
            state, seat = first.before, first.before.mover
            better = NetPlayer(Dice(0), self._handicaps, varied=False).plan(state)
            best, got = self.chance(take_turn(state, better)), self.chance(last.after)
            if (cost := _for(seat, best) - _for(seat, got)) >= self.SLIGHT:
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
            if seat == trial.state.winner or certain_loser(trial.state) == winner:
                return Rescue(seat, step.n - 1, step.before.round)
            progress(done / len(tries))
        return None

    def _tries(self, seat: int) -> list[Step[PvzState]]:
        """The turns to play out from, latest first. They are few, since each takes a second."""
        starts = [first for first, _ in self._turns() if first.before.to_move == seat][::-1]
        starts = [each for each in starts if certain_loser(each.before) != seat]
        if not self.estimates:
            return [starts[back] for back in (1, 3, 7) if back < len(starts) - 1] + starts[-1:]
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

    def _against(self, seat: int) -> Handicaps:
        other = Side.other(seat)
        return only_for(other, self._handicaps[other - 1])

    def _handicap_of(self, seat: int) -> Handicap:
        label = self._log.header.seat(seat).ai
        if rank := self._log.game.ladder_rank(label):
            return Ladder.handicap(rank, seat)
        return self.LIKENESSES[label][seat - 1] if label in self.LIKENESSES else Handicap()


def _for(seat: int, homeowners: float) -> float:
    return homeowners if seat == Side.HOMEOWNER else 1 - homeowners


def _undecided(log: Log[PvzState]) -> Callable[[], bool]:
    return lambda: certain_loser(log.state) is None
