"""Playing a game out against its real opponent, to find a line that wins.

A level depends only on the position and its own dice, so one line says exactly what will happen.
Lines are tried in an order that depends on nothing but their turns. The rest of a winning line is
therefore found again from any position on it, which is what lets a hint promise it.
"""

from collections.abc import Iterator
from functools import reduce
from heapq import heappop, heappush
from typing import ClassVar, NamedTuple

from pvzpig.core.values import Effects
from pvzpig.pvz.ai.levels import PvzLevel
from pvzpig.pvz.ai.master.player import Master
from pvzpig.pvz.ai.planner import Plan, Planner
from pvzpig.pvz.coach.candidates import Candidates, Way
from pvzpig.pvz.coach.effort import Effort, has_choice, work_of_a_line, work_of_a_turn
from pvzpig.pvz.engine.reducers import end_turn, place, take_turn
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.settled import is_broke, sure_winner
from pvzpig.pvz.engine.state import PvzState, Side


class Line(NamedTuple):
    """Both sides' turns, one after the other, and the position that they lead to."""

    plans: tuple[Plan, ...]
    end: PvzState

    def continued(self, plan: Plan) -> "Line":
        return Line((*self.plans, plan), take_turn(self.end, plan))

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
    level: PvzLevel


class _Fork(NamedTuple):
    """A turn that is still to be tried, after the turns `before`."""

    cost: int
    ranks: tuple[int, ...]  # of the searcher's turns so far, and of this one
    before: tuple[Plan, ...]
    state: PvzState
    tried: frozenset[frozenset[object]]  # the turns that have been tried from this position


class LineFinder:
    """For one seat. It remembers every turn that it has worked out."""

    # To leave the first turn of a position costs as much as to try so many more after that. So
    # lines that differ in one place come before those that differ in two.
    _COST_OF_DIFFERING: ClassVar[int] = 3

    def __init__(
        self, seat: int, rules: PvzRules, opponent: Opponent | None, master: type[Master] = Master
    ) -> None:
        """With no opponent that can be played, only a side that can buy nothing is played out."""
        self.seat = seat
        self.is_known = opponent is not None
        self.work = 0  # in all its searches, less what it remembered
        self._opponent = opponent
        self._slowness = opponent.level.slowness_on(rules) if opponent else 0
        starts_with_master = _starts_with_master(rules, opponent)
        self._candidates = Candidates(master, starts_with_master=starts_with_master)
        self._turns: dict[tuple[PvzState, int], Plan] = {}
        self._answers: dict[PvzState, Plan] = {}

    def budget(self, state: PvzState) -> int:
        """It never shrinks as the game goes on. A line that could not be ended is not begun."""
        if not self._opponent and not is_broke(state, Side.other(self.seat)):
            return 0
        if self.can_end_a_line(state):
            return Effort.HINT
        if self.seat == Side.ARMY:  # only the army can win before the last round
            return Effort.EARLY_WIN
        return 0

    def can_end_a_line(self, state: PvzState) -> bool:
        """Within the time of a hint."""
        return self.length(state) <= Effort.HINT

    def length(self, state: PvzState) -> int:
        """The work of a line to the last round."""
        return work_of_a_line(state, self.seat, self._slowness)

    def best(self, state: PvzState) -> Plan:
        """`grandmaster`'s turn, for where no line is found."""
        return self._turn(state, Candidates.GRANDMASTERS)

    def quick(self, state: PvzState) -> Plan:
        return self._turn(state, Candidates.FIRST)

    def rivals(self, state: PvzState) -> tuple[Plan, Plan]:
        """The turns that are most often better than `best`."""
        if self.seat == Side.HOMEOWNER:
            return self.quick(state), ()
        # Not a pass, since the estimate thinks too well of an army that saves its coins.
        return self.quick(state), self._turn(state, Candidates.OTHER_NETS)

    def answer(self, state: PvzState) -> Plan:
        """The opponent's turn, which is the only one that it has."""
        if state not in self._answers:
            self.work += self._work_of_answer(state)
            self._answers[state] = self._opponent.player.plan(state) if self._opponent else ()
        return self._answers[state]

    def usual_turn(self, state: PvzState) -> Plan:
        """Of whichever side is to move."""
        return self.quick(state) if state.mover == self.seat else self.answer(state)

    def work_of_usual_turn(self, state: PvzState) -> int:
        if state.mover == self.seat:
            return self._candidates.work(state, Candidates.FIRST)
        return self._work_of_answer(state)

    def search(self, state: PvzState, budget: int) -> Outcome:
        """Quick turns first, and then lines that differ from them ever more, and early on."""
        forks = [_Fork(0, (Candidates.FIRST,), (), state, frozenset())]
        lost: list[Line] = []
        while forks and budget > 0:
            fork = heappop(forks)
            rank = fork.ranks[-1]
            budget -= self._candidates.work(fork.state, rank)
            plan = self._turn(fork.state, rank)
            if rank < Candidates.LAST and has_choice(fork.state):
                heappush(forks, self._next_try(fork, plan, first_round=state.round))
            if frozenset(plan) in fork.tried:
                continue

            line = Line((*fork.before, plan), take_turn(fork.state, plan))
            if not sure_winner(line.end):
                budget -= self._work_of_answer(line.end)
                line = line.continued(self.answer(line.end))
            winner = sure_winner(line.end)
            if winner == self.seat:
                return Outcome(self._finished(line), lost)
            if winner:
                lost.append(line)
            else:
                ranks = (*fork.ranks, Candidates.FIRST)
                heappush(forks, _Fork(fork.cost, ranks, line.plans, line.end, frozenset()))
        return Outcome(None, lost)

    def _next_try(self, fork: _Fork, plan: Plan, first_round: int) -> _Fork:
        """From the same position. The cost doubles with each round, so early ones go first."""
        *earlier, rank = fork.ranks
        extra = 2 ** (fork.state.round - first_round)
        if rank == Candidates.FIRST:
            extra *= self._COST_OF_DIFFERING
        tried = fork.tried | {frozenset(plan)}
        return _Fork(fork.cost + extra, (*earlier, rank + 1), fork.before, fork.state, tried)

    def _finished(self, line: Line) -> Line:
        while not line.end.over:
            line = line.continued(self.usual_turn(line.end))
        return line

    def _work_of_answer(self, state: PvzState) -> int:
        return work_of_a_turn(state) * self._slowness if has_choice(state) else 1

    def _turn(self, state: PvzState, rank: int) -> Plan:
        if (state, rank) not in self._turns:
            self.work += self._candidates.work(state, rank)
            self._turns[state, rank] = self._new_turn(state, rank)
        return self._turns[state, rank]

    def _new_turn(self, state: PvzState, rank: int) -> Plan:
        way = self._candidates.way_of(rank)
        if way is Way.PASS or not has_choice(state) or sure_winner(state):
            return ()
        if way is Way.SHORTER:
            return self.quick(state)[:-1]
        return self._candidates.turn(state, rank)


def _starts_with_master(rules: PvzRules, opponent: Opponent | None) -> bool:
    if opponent is None or any(kind.abilities for kind in rules.kinds):
        return False
    return opponent.level.is_beaten_by_its_own_turns
