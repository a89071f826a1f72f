"""Pig's rules and position."""

from attrs import field, frozen

from pvzpig.core.checks import between
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.values import Format, Rules, State
from pvzpig.core.words import count


@frozen(slots=False)
class PigStart:
    scores: tuple[int, ...] = ()  # grand totals, by seat; with none, all start at 0
    to_move: int = field(default=1, validator=between(1, 10))
    turn_total: int = field(default=0, validator=between(0))


@frozen(slots=False)
class PigRules(Rules):
    target: int = field(validator=between(2, 1000))
    start: PigStart = PigStart()

    def __attrs_post_init__(self) -> None:
        for score in self.start.scores:
            if not 0 <= score < self.target:
                raise NotUnderstood(
                    f"start.scores: a score of {score} "
                    + ("is below 0" if score < 0 else f"has already won a game to {self.target}"),
                    f"Give scores from 0 to {self.target - 1}.",
                )

    @property
    def format(self) -> Format:
        if self.start != PigStart(self.start.scores):
            return Format.EXTENDED
        return Format.SETUP if self.start.scores else Format.PLAIN

    @property
    def seats(self) -> int:
        return max(len(self.start.scores), self.start.to_move, 2)

    def scores_for(self, seats: int) -> tuple[int, ...]:
        scores = self.start.scores or (0,) * seats
        if len(scores) != seats:
            raise NotUnderstood(
                f"start.scores has {count(len(scores), 'score')}, but there are {seats} players",
                "Give one for each seat.",
            )
        if self.start.to_move > seats:
            raise NotUnderstood(
                f"start.to_move is seat {self.start.to_move}, but there are {seats} players",
                f"Give a seat from 1 to {seats}.",
            )
        return scores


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
