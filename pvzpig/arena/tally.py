"""The count of one pairing's games. Its size doesn't depend on how many there were."""

from collections import Counter

from attrs import Factory, define


@define
class Tally:
    first_wins: int = 0
    second_wins: int = 0
    draws: int = 0
    forfeits: Counter[tuple[int, str]] = Factory(Counter)  # by seat and cause
    examples: dict[tuple[int, str], str] = Factory(dict)  # the first detail of each

    @property
    def games(self) -> int:
        return self.first_wins + self.second_wins + self.draws

    def count_result(self, winner: int | None) -> None:
        self.first_wins += winner == 1
        self.second_wins += winner == 2
        self.draws += winner is None

    def count_forfeit(self, seat: int, cause: str, detail: str) -> None:
        self.forfeits[seat, cause] += 1
        self.examples.setdefault((seat, cause), detail)

    def add(self, other: "Tally") -> None:
        self.first_wins += other.first_wins
        self.second_wins += other.second_wins
        self.draws += other.draws
        self.forfeits.update(other.forfeits)
        self.examples = other.examples | self.examples
