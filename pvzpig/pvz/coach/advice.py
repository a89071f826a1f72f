"""The turn that a hint advises, and what is known of where it leads."""

from typing import NamedTuple

from pvzpig.core.cache import Cache
from pvzpig.core.dice import computer_dice
from pvzpig.core.log import Log
from pvzpig.core.values import Rules
from pvzpig.pvz.ai.master.player import Master
from pvzpig.pvz.ai.planner import Plan, Planner, opening_of
from pvzpig.pvz.coach.chances import Estimator
from pvzpig.pvz.coach.lines import Line, LineFinder, Opponent
from pvzpig.pvz.engine.reducers import place, take_turn
from pvzpig.pvz.engine.rules import default_rules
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
            line = line and Line((rest, *line.plans[1:]), line.end)
            advice = self._rated(at, rest, line, advice.losses)
        return advice

    def afresh(self, state: PvzState) -> Advice:
        finder = self.finder
        win, lost = finder.search(state, finder.budget(state))
        if win:
            return self._rated(state, win.plans[0], win, 0)
        plan, firsts = finder.best(state), {line.plans[0] for line in lost}
        # A result stands in for the estimates only if both of them have one.
        return self._rated(state, plan, None, len(lost) * ({plan, ()} <= firsts))

    def follow(self, state: PvzState, most_work: int = 10**9) -> Line:
        """Both sides play on, until the game is settled or that much more work is done."""
        finder, plans = self.finder, list[Plan]()
        limit = finder.work + most_work
        while sure_winner(state) in (None, finder.seat) and not state.over and finder.work < limit:
            if state.mover != finder.seat:
                plans.append(finder.answer(state))
            elif (advice := self.afresh(state)).line:
                return Line((*plans, *advice.line.plans), advice.line.end)
            else:
                plans.append(advice.plan)
            state = take_turn(state, plans[-1])
        return Line(tuple(plans), state)

    def _rated(self, state: PvzState, plan: Plan, line: Line | None, losses: int) -> Advice:
        if losses:
            return Advice(plan, 0.0, 0.0, None, losses)
        after, passing = (
            self._estimator.chance(take_turn(state, each), state.mover) for each in (plan, ())
        )
        if line:
            return Advice(plan, 1.0, passing if plan else 1.0, line)
        return Advice(plan, after, passing) if after >= passing else Advice((), passing, passing)


def levels_of(log: Log[PvzState]) -> tuple[str | None, str | None]:
    """None for a person or a bot."""
    names = {level.name for level in log.game.levels}
    first, second = (seat.ai if seat.ai in names else None for seat in log.header.players)
    return first, second


def slowness(level: str, rules: Rules) -> int:
    """On other rules than its own, the ladder thinks as `hard` does."""
    if level == "hard" or (level.startswith("level-") and rules != default_rules()):
        return 3
    return 2 if level == "grandmaster" else 1


def adviser_for(
    log: Log[PvzState], seat: int, cache: Cache, master: type[Master] = Master
) -> Adviser:
    levels, other, opponent = levels_of(log), Side.other(seat), None
    if level := levels[other - 1]:
        dice = computer_dice(log.header.seed, other)
        is_net = level in Master.HABITS
        player = master(dice, level) if is_net else log.game.strategy(level, dice, cache)
        assert isinstance(player, Planner)
        opponent = Opponent(player, level, slowness(level, log.header.rules))
    return Adviser(LineFinder(seat, opponent, master), Estimator(levels))
