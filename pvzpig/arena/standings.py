"""Win rates, and how far they can be trusted."""

from collections.abc import Mapping
from math import sqrt

from attrs import Factory, define

from pvzpig.arena.tally import Tally
from pvzpig.arena.tournament import Pairing, Tournament


@define
class Standing:
    """One entrant's record. A draw counts as half a win."""

    place_in_list: int
    name: str
    wins: int = 0
    losses: int = 0
    draws: int = 0
    forfeits: dict[str, tuple[int, str]] = Factory(dict)  # by cause: how many, and an example

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def win_rate(self) -> float:
        return (self.wins + self.draws / 2) / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.win_rate, self.games)

    @property
    def forfeited(self) -> int:
        return sum(number for number, _ in self.forfeits.values())

    def is_within_noise_of(self, lower: "Standing") -> bool:
        return self.interval[0] <= lower.interval[1]

    def add(self, tally: Tally, seat: int) -> None:
        self.wins += tally.first_wins if seat == 1 else tally.second_wins
        self.losses += tally.second_wins if seat == 1 else tally.first_wins
        self.draws += tally.draws
        for (culprit, cause), number in tally.forfeits.items():
            if culprit == seat:
                before, example = self.forfeits.get(cause, (0, tally.examples[seat, cause]))
                self.forfeits[cause] = before + number, example


def rank(tournament: Tournament, tallies: Mapping[Pairing, Tally]) -> list[Standing]:
    standings = [Standing(place, each.name) for place, each in enumerate(tournament.entrants)]
    for pairing, tally in tallies.items():
        standings[pairing.first].add(tally, seat=1)
        standings[pairing.second].add(tally, seat=2)
    return sorted(standings, key=lambda standing: -standing.win_rate)


def wilson_interval(rate: float, games: int) -> tuple[float, float]:
    """The 95% interval. Unlike the normal one, it stays honest at 0%, 100% and few games."""
    if not games:
        return 0.0, 1.0
    spread = 1.959964**2 / games
    centre = (rate + spread / 2) / (1 + spread)
    half = sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return max(min(centre - half, rate), 0.0), min(max(centre + half, rate), 1.0)
