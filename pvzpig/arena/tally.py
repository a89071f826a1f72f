"""The count of one pairing's games. Its size doesn't depend on how many there were."""

from collections import Counter
from typing import ClassVar

from attrs import Factory, define

from pvzpig.coach import Grade, Lapse


@define
class Marks:
    """One seat's grades, in whole billionths, so that the order of adding them can't matter."""

    ONE: ClassVar[int] = 10**9

    games: int = 0
    total: int = 0
    squares: int = 0
    decisions: int = 0
    unplayed: int = 0  # games that ended before its first decision
    lapses: Counter[str] = Factory(Counter)  # by kind
    costs: Counter[str] = Factory(Counter)
    worst: dict[str, Lapse] = Factory(dict)

    def count(self, grade: Grade) -> None:
        rating = round(grade.rating * self.ONE)
        self.add(Marks(1, rating, rating**2, grade.decisions, int(not grade.decisions)))
        for lapse in grade.lapses:
            self.lapses[lapse.kind] += 1
            self.costs[lapse.kind] += round(lapse.cost * self.ONE)
            self._compare(lapse)

    def add(self, other: "Marks") -> None:
        self.games += other.games
        self.total += other.total
        self.squares += other.squares
        self.decisions += other.decisions
        self.unplayed += other.unplayed
        self.lapses.update(other.lapses)
        self.costs.update(other.costs)
        for lapse in other.worst.values():
            self._compare(lapse)

    def _compare(self, lapse: Lapse) -> None:
        self.worst[lapse.kind] = max(lapse, self.worst.get(lapse.kind, lapse))


@define
class Tally:
    MOST_ERRORS: ClassVar[int] = 2**18  # bytes of a bot's standard error

    games: int = 0
    spared: int = 0  # games that were planned, and turned out not to be needed
    wins: Counter[int] = Factory(Counter)  # by seat
    draws: int = 0
    forfeits: Counter[tuple[int, str]] = Factory(Counter)  # by seat and cause
    examples: dict[tuple[int, str], str] = Factory(dict)  # the first detail of each
    marks: Marks = Factory(Marks)  # of the seat that is being rated, if one is
    errors: dict[int, bytes] = Factory(dict)  # each seat's standard error, if it is to be kept

    def count_forfeit(self, seat: int, cause: str, detail: str) -> None:
        self.forfeits[seat, cause] += 1
        if detail:
            self.examples.setdefault((seat, cause), detail)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.spared += other.spared
        self.wins.update(other.wins)
        self.draws += other.draws
        self.forfeits.update(other.forfeits)
        self.examples = other.examples | self.examples
        self.marks.add(other.marks)
        for seat, errors in other.errors.items():
            self.errors[seat] = (self.errors.get(seat, b"") + errors)[: self.MOST_ERRORS]
