"""Pig's rules and position."""

from attrs import field, frozen

from pvzpig.core.checks import between
from pvzpig.core.values import Rules, State


@frozen
class PigRules(Rules):
    target: int = field(validator=between(2, 1000))


@frozen(slots=False)
class PigState(State):
    rules: PigRules
    scores: tuple[int, ...]  # grand totals, by seat
    turn_total: int = 0
    rolls: int = 0  # those in effect, which makes it the number of the next draw
    turns: int = 0  # those finished, by all seats together

    @property
    def own(self) -> int:
        """The mover's grand total."""
        return self.scores[self.mover - 1]

    @property
    def rival(self) -> int:
        """The best grand total among the others."""
        return max(self.scores[: self.mover - 1] + self.scores[self.mover :])

    @property
    def holding_wins(self) -> bool:
        return self.own + self.turn_total >= self.rules.target
