"""Pig's rules and position."""

from attrs import field, frozen

from pvzpig.core.checks import between
from pvzpig.core.values import Rules, State


@frozen(slots=False)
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
        assert self.to_move is not None
        return self.scores[self.to_move - 1]

    @property
    def rival(self) -> int:
        """The best grand total among the others."""
        assert self.to_move is not None
        if len(self.scores) == 2:
            return self.scores[2 - self.to_move]
        return max(self.scores[: self.to_move - 1] + self.scores[self.to_move :])

    @property
    def holding_wins(self) -> bool:
        return self.own + self.turn_total >= self.rules.target
