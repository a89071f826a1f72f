"""Splitting a two-seat game's result into what the dice did and what the decisions cost."""

from attrs import frozen

from pvzpig.core.log import Log, Step
from pvzpig.pig.ai.solution import Solution
from pvzpig.pig.engine.events import Held, Rolled
from pvzpig.pig.engine.state import PigState


@frozen
class Verdict:
    """One decision. `cost` and `luck` are changes in its own player's win chance."""

    step: Step[PigState]
    played: str
    best: str
    cost: float
    luck: float
    chance: float  # seat 1's, after it

    @property
    def player(self) -> int:
        return self.step.before.mover


@frozen
class Account:
    """One player's game: `start + luck + skill == end`."""

    start: float
    luck: float
    skill: float
    end: float
    decisions: int
    mistakes: tuple[Verdict, ...]  # worst first

    @property
    def best_share(self) -> float | None:
        return 1 - len(self.mistakes) / self.decisions if self.decisions else None


class Evaluator:
    """Weighs any one position or decision, whatever came before it."""

    def __init__(self, solution: Solution) -> None:
        self._solution = solution

    def chance(self, state: PigState, seat: int) -> float:
        if state.over:
            return float(state.winner == seat)
        chance = self._solution.best(state.own, state.rival, state.turn_total)
        return chance if state.to_move == seat else 1 - chance

    def is_best(self, step: Step[PigState]) -> bool:
        """Far quicker than a whole verdict."""
        before = step.before
        holds = self._solution.holds(before.own, before.rival, before.turn_total)
        return isinstance(step.event, Held if holds else Rolled)

    def verdict(self, step: Step[PigState]) -> Verdict:
        before = step.before
        position = before.own, before.rival, before.turn_total
        worth = {"roll": self._solution.roll(*position), "hold": self._solution.hold(*position)}
        best = "hold" if self._solution.holds(*position) else "roll"
        played = {Rolled.type: "roll", Held.type: "hold"}.get(step.event.type, "resign")
        expected = worth.get(played, 0.0)
        luck = self.chance(step.after, before.mover) - expected
        return Verdict(step, played, best, worth[best] - expected, luck, self.chance(step.after, 1))


class Analysis:
    def __init__(self, log: Log[PigState], solution: Solution) -> None:
        self._evaluator = Evaluator(solution)
        self.start = self._evaluator.chance(log.state_at(0), seat=1)
        self.verdicts = [self._evaluator.verdict(step) for step in log.in_effect(log.last)]
        self.accounts = [self._account(log, seat) for seat in (1, 2)]

    def _account(self, log: Log[PigState], seat: int) -> Account:
        own = [verdict for verdict in self.verdicts if verdict.player == seat]
        others = [verdict for verdict in self.verdicts if verdict.player != seat]
        mistakes = (verdict for verdict in own if verdict.cost > 0)
        return Account(
            start=self._evaluator.chance(log.state_at(0), seat),
            luck=sum(each.luck for each in own) - sum(each.luck for each in others),
            skill=sum(each.cost for each in others) - sum(each.cost for each in own),
            end=self._evaluator.chance(log.state, seat),
            decisions=len(own),
            mistakes=tuple(sorted(mistakes, key=lambda verdict: -verdict.cost)),
        )
