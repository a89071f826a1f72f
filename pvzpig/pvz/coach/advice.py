"""The turn that a hint advises, and what is known of where it leads."""

from typing import NamedTuple

from pvzpig.core.dice import computer_dice
from pvzpig.core.log import Log
from pvzpig.pvz.ai.levels import Method, PvzLevel, all_levels
from pvzpig.pvz.ai.master.player import Master
from pvzpig.pvz.ai.planner import Plan, Planner, opening_of
from pvzpig.pvz.coach.chances import Estimator, Levels
from pvzpig.pvz.coach.lines import Line, LineFinder, Opponent
from pvzpig.pvz.coach.look_ahead import LookAhead
from pvzpig.pvz.engine.reducers import place, take_turn
from pvzpig.pvz.engine.settled import sure_winner
from pvzpig.pvz.engine.state import PvzState, Side


class Advice(NamedTuple):
    plan: Plan
    after: float  # the mover's chance
    passing: float
    line: Line | None = None  # that following the hints will make, and that wins
    losses: int = 0  # the lines that were played out, if none of them won


class Adviser:
    def __init__(self, finder: LineFinder, estimator: Estimator) -> None:
        self.finder = finder
        self._estimator = estimator
        self._look_ahead = LookAhead(finder, estimator)

    def advise(self, state: PvzState) -> Advice:
        """Advice stands while it is being followed, so it is worked out from the turn's start."""
        at = opening_of(state)
        advice = self.afresh(at)
        if not self.finder.budget(at) and not set(state.placed) <= set(advice.plan):
            return self.afresh(state)
        for unit in state.placed:
            at = place(at, unit)
            if unit not in advice.plan:
                advice = self.afresh(at)
                continue
            rest, line = tuple(each for each in advice.plan if each != unit), advice.line
            if line:
                line = Line((rest, *line.plans[1:]), line.end)
            advice = self._rated(at, rest, line, advice.losses)
        return advice

    def afresh(self, state: PvzState) -> Advice:
        finder = self.finder
        win, lost = finder.search(state, finder.budget(state))
        if win:
            return self._rated(state, win.plans[0], win, 0)
        plan, firsts = finder.best(state), {line.plans[0] for line in lost}
        # A result stands in for the estimates only if both this turn and passing have one.
        if plan in firsts and () in firsts:
            return self._rated(state, plan, None, len(lost))
        plan = self._cut_at_its_best(state, plan)
        if self._look_ahead.is_worth_it(state, self._chance_after(state, plan)):
            rivals = [self._cut_at_its_best(state, rival) for rival in finder.rivals(state)]
            plan = self._look_ahead.best_of(state, [plan, *rivals])
        return self._rated(state, plan, None, 0)

    def chance(self, state: PvzState) -> float:
        """The estimate, for its own seat."""
        return self._estimator.chance(state, self.finder.seat)

    def follow(self, state: PvzState) -> Line:
        """Both sides play on, until the game is won or is sure to be lost."""
        line = Line((), state)
        while not line.end.over and sure_winner(line.end) in (None, self.finder.seat):
            if line.end.mover == self.finder.seat:
                line = followed(line, self.afresh(line.end))
            else:
                line = line.continued(self.finder.answer(line.end))
        return line

    def _cut_at_its_best(self, state: PvzState, plan: Plan) -> Plan:
        """So that at no point of the turn is the rest of it rated below passing."""
        longest_first = [plan[:length] for length in range(len(plan), -1, -1)]
        return max(longest_first, key=lambda each: self._chance_after(state, each))

    def _chance_after(self, state: PvzState, plan: Plan) -> float:
        return self._estimator.chance(take_turn(state, plan), state.mover)

    def _rated(self, state: PvzState, plan: Plan, line: Line | None, losses: int) -> Advice:
        if losses:
            return Advice(plan, 0.0, 0.0, None, losses)
        passing = self._chance_after(state, ())
        if line:
            return Advice(plan, 1.0, passing if plan else 1.0, line)
        return Advice(plan, self._chance_after(state, plan), passing)


def followed(line: Line, advice: Advice) -> Line:
    """One turn longer, or to the end of the game if the advice has a line that wins."""
    if advice.line:
        return Line((*line.plans, *advice.line.plans), advice.line.end)
    return line.continued(advice.plan)


def levels_of(log: Log[PvzState]) -> Levels:
    first, second = (all_levels().get(seat.ai or "") for seat in log.header.players)
    return first, second


def opponent_at(level: PvzLevel, seat: int, seed: int, master: type[Master]) -> Opponent:
    """`master` is the class that plays the nets, which may be a compiled one."""
    dice = computer_dice(seed, seat)
    player = master(dice, level.name) if level.method is Method.MASTER_NET else level.player(dice)
    assert isinstance(player, Planner)
    return Opponent(player, level)


def adviser_for(log: Log[PvzState], seat: int, master: type[Master] = Master) -> Adviser:
    levels, other, opponent = levels_of(log), Side.other(seat), None
    if level := levels[other - 1]:
        opponent = opponent_at(level, other, log.header.seed, master)
    return Adviser(LineFinder(seat, log.state.rules, opponent, master), Estimator(levels))
