"""Playing a game out against its real opponent, to find a line that wins.

A level depends only on the position and its own dice, so one line says exactly what will happen.
Lines are tried in an order that depends on nothing but their turns. The rest of a winning line is
therefore found again from any position on it, which is what lets a hint promise it.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import reduce
from heapq import heappop, heappush
from typing import ClassVar, NamedTuple

from pvzpig.core.dice import Dice
from pvzpig.core.values import Effects
from pvzpig.pvz.ai.master.player import Master
from pvzpig.pvz.ai.master.search import Luck
from pvzpig.pvz.ai.planner import Plan, Planner
from pvzpig.pvz.engine.choices import affordable
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.reducers import end_turn, place, take_turn
from pvzpig.pvz.engine.settled import is_broke, sure_winner
from pvzpig.pvz.engine.state import PvzState, Side


class Line(NamedTuple):
    """Both sides' turns, one after the other, and the position that they lead to."""

    plans: tuple[Plan, ...]
    end: PvzState

    def turns_from(self, state: PvzState) -> Iterator[tuple[PvzState, PvzState, Effects]]:
        """The positions before and after each turn, and the effects of its end."""
        for plan in self.plans:
            after, effects = end_turn(reduce(place, plan, state))
            yield state, after, effects
            state = after


class Outcome(NamedTuple):
    win: Line | None  # to the very end of the game
    lost: list[Line]  # each as far as its defeat is sure


class Opponent(NamedTuple):
    player: Planner
    level: str
    slowness: int  # how many times as long as `master` it thinks


class _Rank(IntEnum):
    """The turns that are tried from a position, in order. Turns with luck follow these."""

    QUICK = 0
    PASS = 1
    SHORTER = 2
    BEST = 3
    MASTERS = 4


class _Fork(NamedTuple):
    """A turn that is still to be tried, after the turns `before`."""

    cost: int
    ranks: tuple[int, ...]  # of the searcher's turns so far, and of this one
    before: tuple[Plan, ...]
    state: PvzState
    tried: frozenset[frozenset[object]]  # the turns that have been tried from this position


class LineFinder:
    """For one seat. Work is counted in units of under a millisecond, and never by the clock."""

    BUDGET: ClassVar[int] = 3600
    RANKS: ClassVar[int] = 60  # the most turns to try from one position

    def __init__(self, seat: int, opponent: Opponent | None, master: type[Master] = Master) -> None:
        """With no opponent that can be played, only a side that can buy nothing is played out."""
        self.seat = seat
        self.is_known = opponent is not None
        self.work = 0  # in all its searches, less what it remembered
        self._opponent = opponent
        self._master = master
        self._plans: dict[tuple[PvzState, int], Plan] = {}

    def budget(self, state: PvzState) -> int:
        """It never shrinks as the game goes on. A line that could not be ended is not begun."""
        if not self._opponent and not is_broke(state, Side.other(self.seat)):
            return 0
        if self.length(state) <= self.BUDGET:
            return self.BUDGET
        return self.BUDGET // 6 * (self.seat == Side.ARMY)  # which alone can win early

    def length(self, state: PvzState) -> int:
        """The work of a line to the last round, with two units bought in each turn."""
        slowness = self._opponent.slowness if self._opponent else 0
        turns = (not is_broke(state, self.seat)) + slowness * (
            not is_broke(state, Side.other(self.seat))
        )
        return state.rounds_left * turns * 2 * _breadth(state)

    def best(self, state: PvzState) -> Plan:
        """`grandmaster`'s turn, for where no line is found."""
        return self._turn(state, _Rank.BEST)

    def quick(self, state: PvzState) -> Plan:
        return self._turn(state, _Rank.QUICK)

    def answer(self, state: PvzState) -> Plan:
        """The opponent's turn, which is the only one that it has."""
        return self._turn(state, 0)

    def search(self, state: PvzState, budget: int) -> Outcome:
        """Quick turns first, and then lines that differ from them ever more, and early on."""
        forks, lost = [_Fork(0, (0,), (), state, frozenset())], list[Line]()
        first_round = state.round
        while forks and budget > 0:
            cost, ranks, plans, state, tried = heappop(forks)
            budget -= self._effort(state, ranks[-1])
            plan = self._turn(state, ranks[-1])
            step = 2 ** (state.round - first_round)
            if ranks[-1] < self.RANKS and _has_choice(state):
                more = (*ranks[:-1], ranks[-1] + 1)
                extra = step * (1 if ranks[-1] else 3)  # to differ twice costs more than once
                heappush(forks, _Fork(cost + extra, more, plans, state, tried | {frozenset(plan)}))
            if frozenset(plan) in tried:
                continue
            plans, state = (*plans, plan), take_turn(state, plan)
            if not sure_winner(state):
                budget -= self._effort(state, 0)
                plans = *plans, self.answer(state)
                state = take_turn(state, plans[-1])
            if (winner := sure_winner(state)) == self.seat:
                return Outcome(self._finished(Line(plans, state)), lost)
            if winner:
                lost.append(Line(plans, state))
            else:
                heappush(forks, _Fork(cost, (*ranks, 0), plans, state, frozenset()))
        return Outcome(None, lost)

    def _finished(self, line: Line) -> Line:
        plans, state = line
        while not state.over:
            plans = *plans, self._turn(state, 0)
            state = take_turn(state, plans[-1])
        return Line(plans, state)

    def _effort(self, state: PvzState, rank: int) -> int:
        if not _has_choice(state) or rank in (_Rank.PASS, _Rank.SHORTER):
            return 1
        units = min(state.purse // state.stock[0].cost, 20)
        effort = _breadth(state) * (2 + units) // 2
        if state.mover != self.seat:
            return effort * (self._opponent.slowness if self._opponent else 0)
        return 1 + (effort // 3 if rank > _Rank.MASTERS else effort * (1 + (rank == _Rank.BEST)))

    def _turn(self, state: PvzState, rank: int) -> Plan:
        if (state, rank) not in self._plans:
            self.work += self._effort(state, rank)
            self._plans[state, rank] = self._new_turn(state, rank)
        return self._plans[state, rank]

    def _new_turn(self, state: PvzState, rank: int) -> Plan:
        if state.mover != self.seat:
            return self._opponent.player.plan(state) if self._opponent else ()
        if rank == _Rank.PASS or not _has_choice(state) or sure_winner(state):
            return ()
        if rank == _Rank.SHORTER:
            return self.quick(state)[:-1]
        if rank <= _Rank.MASTERS:
            if self._leads_with_master(state) and rank != _Rank.BEST:
                rank = _Rank.MASTERS if rank == _Rank.QUICK else _Rank.QUICK
            level = "master" if rank == _Rank.MASTERS else "grandmaster"
            habits = Master.QUICK if rank == _Rank.QUICK else None
            return _trimmed(state, self._master(Dice(0), level, Luck.NONE, habits).plan(state))
        # Then one kind and any kinds take turns, each time with other luck.
        kinds = affordable(state.stock, state.purse)
        only = kinds[rank // 2 % len(kinds)] if rank % 2 else None
        return self._master(Dice(rank), luck=Luck.MASTER * 3 ** (1 + rank // 2 % 5)).draft(
            state, only
        )

    def _leads_with_master(self, state: PvzState) -> bool:
        """The odds of the first course and of the days were set so that its own turns beat it."""
        is_master = self._opponent is not None and self._opponent.level == "master"
        return is_master and not any(kind.abilities for kind in state.rules.kinds)


def _has_choice(state: PvzState) -> bool:
    return bool(state.stock) and state.stock[0].cost <= state.purse


def _breadth(state: PvzState) -> int:
    """The open lanes, times the kinds of the sides that can still buy."""
    rules = state.rules
    lanes = sum(any((r, c) not in rules.closed_cells for c in Grid.COLUMNS) for r in Grid.ROWS)
    sides = {Side.HOMEOWNER: rules.plants, Side.ARMY: rules.zombies}
    return lanes * sum(len(kinds) for side, kinds in sides.items() if not is_broke(state, side))


def _trimmed(state: PvzState, plan: Plan) -> Plan:
    """Without the last placements, if the game is surely won and ends the same without them."""

    def ending(units: Plan) -> tuple[int | None, int]:
        return sure_winner(take_turn(state, units)), Forecast(reduce(place, units, state)).end.hp

    if not plan or sure_winner(take_turn(state, plan)) != state.mover:
        return plan
    whole = ending(plan)
    return next(plan[:n] for n in range(len(plan) + 1) if ending(plan[:n]) == whole)
