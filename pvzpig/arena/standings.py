"""Win rates and ratings, and how far they can be trusted."""

from collections.abc import Mapping
from math import sqrt
from statistics import fmean
from typing import ClassVar, NamedTuple

from attrs import Factory, define, frozen

from pvzpig.arena.tally import Marks, Tally
from pvzpig.arena.tournament import Pairing, Tournament
from pvzpig.core.intervals import wilson_interval, z_of_95_per_cent
from pvzpig.games import find_game


class _LeastGames:
    # A few games may all miss a bot's rare blunder, and so look steadier than they are.
    TO_BE_SURE: ClassVar[int] = 100
    TO_GIVE_UP: ClassVar[int] = 20


class Estimate(NamedTuple):
    """With its 95% interval."""

    value: float
    low: float
    high: float


@frozen
class Weakness:
    """A kind of decision that an entrant gets wrong, and the worst case of it."""

    kind: str
    count: int
    cost: float  # of its rating
    position: str
    best: str


@define
class Record:
    """One entrant's results. A draw counts as half a win."""

    place_in_list: int
    name: str
    games: int = 0
    wins: int = 0
    draws: int = 0
    repeats: int = 0  # games that are copies of others, and so make nothing surer
    forfeits: dict[str, tuple[int, str]] = Factory(dict)  # by cause: how many, and an example
    marks: list[Marks] = Factory(list)  # for each seat order
    sides: dict[int, "Record"] = Factory(dict)  # its results in each seat

    def add(self, tally: Tally, seat: int) -> None:
        self.games += tally.games
        self.wins += tally.wins[seat]
        self.draws += tally.draws
        if tally.marks.games:
            self.marks.append(tally.marks)
        for (culprit, cause), number in sorted(tally.forfeits.items()):
            if culprit == seat:
                before, example = self.forfeits.get(cause, (0, ""))
                example = example or tally.examples.get((seat, cause), "")
                self.forfeits[cause] = before + number, example

    @property
    def forfeited(self) -> int:
        return sum(number for number, _ in self.forfeits.values())

    @property
    def win_rate(self) -> Estimate:
        rate = (self.wins + self.draws / 2) / self.games if self.games else 0.0
        return Estimate(rate, *wilson_interval(rate, self.games - self.repeats))

    @property
    def rating(self) -> Estimate | None:
        """The mean of the two seat orders, which start from different chances."""
        if not self.marks:
            return None
        if self._only_forfeits:
            return Estimate(0.0, 0.0, self.win_rate.high)
        mean = fmean(marks.total / marks.games / Marks.ONE for marks in self.marks)
        error = z_of_95_per_cent() * sqrt(sum(map(_variance_of_mean, self.marks))) / len(self.marks)
        return Estimate(*(min(max(each, 0.0), 1.0) for each in (mean, mean - error, mean + error)))

    @property
    def merit(self) -> Estimate:
        """What it is ranked by."""
        return self.rating or self.win_rate

    @property
    def best_share(self) -> float | None:
        both = self._all_marks()
        return 1 - both.lapses.total() / both.decisions if both.decisions else None

    @property
    def weaknesses(self) -> list[Weakness]:
        """The three costliest."""
        both = Marks() if self._only_forfeits else self._all_marks()
        return [
            Weakness(
                kind=kind,
                count=both.lapses[kind],
                cost=both.costs[kind] / both.games / Marks.ONE,
                position=both.worst[kind].position,
                best=both.worst[kind].best,
            )
            for kind in sorted(both.costs, key=lambda kind: (-both.costs[kind], kind))[:3]
        ]

    @property
    def _only_forfeits(self) -> bool:
        """Whether it forfeited every game, or every one in which it got a turn."""
        return self.forfeited == self.games or _always_forfeits(self._all_marks())

    def _all_marks(self) -> Marks:
        both = Marks()
        for marks in self.marks:
            both.add(marks)
        return both


def rank(tournament: Tournament, tallies: Mapping[Pairing, Tally]) -> list[Record]:
    records = [Record(place, each.name) for place, each in enumerate(tournament.entrants)]
    own: list[dict[Pairing, Tally]] = [{} for _ in records]
    for record in records:
        record.sides = {seat: Record(record.place_in_list, record.name) for seat in (1, 2)}
    for pairing, tally in tallies.items():
        for seat, place in enumerate((pairing.first, pairing.second), 1):
            records[place].add(tally, seat)
            records[place].sides[seat].add(tally, seat)
            own[place][pairing] = tally
    for record, played in zip(records, own, strict=True):
        record.repeats = _repeats(tournament, played)
    return sorted((records[place] for place in tournament.ranked), key=lambda r: -r.merit.value)


def side_totals(tournament: Tournament, tallies: Mapping[Pairing, Tally]) -> list[Record]:
    """The results of each side, whoever played it. A game whose seats are alike has no sides."""
    repeats, roles = _repeats(tournament, tallies), find_game(tournament.game).roles
    totals = [Record(place, role, repeats=repeats) for place, role in enumerate(roles)]
    for seat, total in enumerate(totals, 1):
        for tally in tallies.values():
            total.add(tally, seat)
    return totals


def _repeats(tournament: Tournament, tallies: Mapping[Pairing, Tally]) -> int:
    """How many games had the seed and the seats of another, as when `hard` swaps with `hard`."""
    alike: dict[object, list[int]] = {}
    for pairing, tally in tallies.items():
        alike.setdefault((pairing.pair, tournament.seated(pairing)), []).append(tally.games)
    return sum(sum(games) - max(games) for games in alike.values())


def is_sure(tournament: Tournament, marks: Marks) -> bool:
    """Whether one seat order has done its part in a rating of the margin asked for."""
    if not tournament.within or marks.games < _LeastGames.TO_BE_SURE:
        return False
    orders = 2 if tournament.swap else 1
    return z_of_95_per_cent() * sqrt(_variance_of_mean(marks) / orders) <= tournament.within


def is_hopeless(tournament: Tournament, marks: Marks) -> bool:
    """Whether a seat order may end early because its bot has done nothing but forfeit."""
    if not tournament.within or marks.games < _LeastGames.TO_GIVE_UP:
        return False
    return _always_forfeits(marks)


def _always_forfeits(marks: Marks) -> bool:
    return 0 < marks.lapses["forfeits"] == marks.games - marks.unplayed


def _variance_of_mean(marks: Marks) -> float:
    if marks.games < 2:
        return 1.0  # one game says nothing about the spread
    scatter = marks.games * marks.squares - marks.total**2
    return scatter / (marks.games**2 * (marks.games - 1) * Marks.ONE**2)
