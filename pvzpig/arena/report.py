"""A tournament's results, for people, programs and spreadsheets."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import ClassVar

from attrs import frozen

from pvzpig.arena.sides import SidesReport
from pvzpig.arena.standings import Record, Weakness, rank
from pvzpig.arena.tally import Tally
from pvzpig.arena.tournament import Pairing, Tournament
from pvzpig.core.values import Document
from pvzpig.core.words import count
from pvzpig.store.convert import unstructure
from pvzpig.store.csv_export import as_csv
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs, shorten, table, wrap


@frozen
class Result:
    first: str
    second: str
    games: int
    first_wins: int
    second_wins: int
    draws: int
    forfeits: int


@frozen
class Standing:
    rank: int
    name: str
    games: int
    wins: int
    losses: int
    draws: int
    forfeits: int
    win_rate: float
    low: float
    high: float
    within_noise_of_next: bool
    forfeit_causes: dict[str, int]
    rating: float | None
    rating_low: float | None
    rating_high: float | None
    best_share: float | None
    feedback: list[Weakness]


class ResultsReport:
    RIVALS_IN_A_BLOCK: ClassVar[int] = 8  # of the cross table, which then fits 80 columns

    def __init__(self, tournament: Tournament, tallies: Mapping[Pairing, Tally]) -> None:
        self._tournament = tournament
        self._tallies = tallies
        self._records = rank(tournament, tallies)
        self._sides = SidesReport(tournament, tallies)
        close = [upper.merit.low <= lower.merit.high for upper, lower in pairwise(self._records)]
        places = range(1, len(self._records) + 1)
        self._standings = list(map(_standing, places, self._records, [*close, False]))

    def document(self) -> Document:
        results = [self._result(pairing, tally) for pairing, tally in self._tallies.items()]
        whole = {"seed": self._tournament.seed, "results": unstructure(results)}
        return whole | {"standings": self._rows()} | self._sides.document()

    def csv(self) -> bytes:
        rows = [
            row | {"feedback": " ".join(map(_advice, each.feedback))}
            for row, each in zip(self._rows(), self._standings, strict=True)
        ]
        return as_csv(list(rows[0]), rows)

    def lines(self, *, cross_table: bool) -> Lines:
        tables = self._cross_table() if cross_table else []
        sides = self._sides.lines(self._records)
        return paragraphs(self._feedback(), self._ranking(), sides, tables, self._forfeits())

    def _rows(self) -> list[Document]:
        both = zip(self._standings, self._records, strict=True)
        return [unstructure(standing) | self._sides.columns(record) for standing, record in both]

    def _result(self, pairing: Pairing, tally: Tally) -> Result:
        first, second = (each.name for each in self._tournament.seated(pairing))
        wins = tally.wins[1], tally.wins[2]
        return Result(first, second, tally.games, *wins, tally.draws, tally.forfeits.total())

    def _ranking(self) -> Lines:
        rated = any(record.rating for record in self._records)
        heading = ("rating", "95% interval", "best moves", "won", "lost")
        if not rated:
            heading = ("win rate", "95% interval", "won", "lost", "drawn")
        rows: list[Sequence[object]] = [("", "player", *heading, "")]
        for record, each in zip(self._records, self._standings, strict=True):
            value, low, high = record.merit
            merit = Ink.BOLD(f"{value:.1%}") if each.games else "-", f"{low:.1%} - {high:.1%}"
            share = "-" if each.best_share is None else f"{each.best_share:.1%}"
            games = (
                (share, each.wins, each.losses) if rated else (each.wins, each.losses, each.draws)
            )
            mark = "~" if each.within_noise_of_next else ""
            rows.append((each.rank, shorten(each.name, 22), *merit, *games, mark))
        notes = []
        if rated:
            notes.append(
                "A rating is the chance to beat perfect play, with the dice's luck taken out."
            )
        if not any(each.games for each in self._standings):
            notes = []
        elif any(each.within_noise_of_next for each in self._standings):
            notes.append(
                "~ The lead over the next player is within noise: their intervals overlap."
            )
        elif len(self._standings) > 1:
            notes.append("Each lead is beyond noise: no two neighbours' intervals overlap.")
        if any(record.repeats for record in self._records):
            notes.append(
                "Swapping a player with itself repeats a game; an interval counts it once."
            )
        return [*table(rows, "><>>>>><"), *(Ink.FAINT(f"  {note}") for note in notes)]

    def _cross_table(self) -> Lines:
        """Each player's wins in seat 1 against each other."""
        rates = {}
        for pairing, tally in self._tallies.items():
            if tally.games:
                rate = (tally.wins[1] + tally.draws / 2) / tally.games
                rates[pairing.first, pairing.second] = f"{rate:.0%}"
        entrants, order = self._tournament.entrants, [r.place_in_list for r in self._records]
        ranked = list(enumerate([*order, *range(len(order), len(entrants))], 1))
        blocks = []
        for start in range(0, len(ranked), self.RIVALS_IN_A_BLOCK):
            columns = ranked[start : start + self.RIVALS_IN_A_BLOCK]
            rows: list[Sequence[object]] = [("", "", *(f"v {place}" for place, _ in columns))]
            for place, row in ranked:
                cells = (rates.get((row, column), "-") for _, column in columns)
                rows.append((place, shorten(entrants[row].name, 24), *cells))
            blocks.append(table(rows, "><" + ">" * len(columns)))
        return [Ink.BOLD("Win rate in seat 1 (row) against seat 2 (column)"), *paragraphs(*blocks)]

    def _feedback(self) -> Lines:
        lines: Lines = []
        for each in self._standings:
            advice = [line for weak in each.feedback[:2] for line in wrap(_advice(weak), "    ")]
            if advice:
                lines += [f"  {each.name}", *advice]
        return [Ink.BOLD("The costliest kinds of decision"), *lines] if lines else []

    def _forfeits(self) -> Lines:
        lines = [
            line
            for each in self._records
            for cause, (number, example) in each.forfeits.items()
            for line in wrap(
                f"{each.name} {cause} in {count(number, 'game')}: {example}".rstrip(": "), lead="  "
            )
        ]
        return [Ink.BOLD("Forfeits"), *lines] if lines else []


def _standing(place: int, record: Record, close: bool) -> Standing:
    rating, rating_low, rating_high = record.rating or (None, None, None)
    return Standing(
        rank=place,
        name=record.name,
        games=record.games,
        wins=record.wins,
        losses=record.games - record.wins - record.draws,
        draws=record.draws,
        forfeits=record.forfeited,
        win_rate=record.win_rate.value,
        low=record.win_rate.low,
        high=record.win_rate.high,
        within_noise_of_next=close,
        forfeit_causes={cause: number for cause, (number, _) in record.forfeits.items()},
        rating=rating,
        rating_low=rating_low,
        rating_high=rating_high,
        best_share=record.best_share,
        feedback=record.weaknesses,
    )


def _advice(weakness: Weakness) -> str:
    fault = f"It {weakness.kind}, which costs {100 * weakness.cost:.1f} points."
    if weakness.kind == "forfeits":
        return fault
    own, other, turn = weakness.position.split(",")
    return f"{fault} At {own} to {other} with a turn total of {turn}, {weakness.best} is better."
