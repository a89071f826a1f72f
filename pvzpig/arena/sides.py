"""A tournament's results by side, in a game whose two seats play different parts."""

from collections.abc import Mapping, Sequence

from pvzpig.arena.standings import Record, side_totals
from pvzpig.arena.tally import Tally
from pvzpig.arena.tournament import Pairing, Tournament
from pvzpig.core.values import Document
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, shorten, table


class SidesReport:
    """It is empty for a game that has no sides."""

    def __init__(self, tournament: Tournament, tallies: Mapping[Pairing, Tally]) -> None:
        self._totals = side_totals(tournament, tallies)

    def document(self) -> Document:
        sides = [{"side": total.name} | _figures(total) for total in self._totals]
        return {"sides": sides} if sides else {}

    def columns(self, record: Record) -> Document:
        """One player's figures on each side, as `homeowner_wins` and so on."""
        return {
            f"{total.name}_{key}": value
            for seat, total in enumerate(self._totals, 1)
            for key, value in _figures(record.sides[seat]).items()
        }

    def lines(self, records: Sequence[Record]) -> Lines:
        if not self._totals:
            return []
        rows = [["player", *(f"as {total.name}" for total in self._totals)]]
        rows += [[shorten(each.name, 22), *map(_wins, each.sides.values())] for each in records]
        rows.append(["all games", *map(_wins, self._totals)])
        rates = (total.win_rate for total in self._totals)
        rows.append(["95% interval", *(f"{rate.low:.1%} - {rate.high:.1%}" for rate in rates)])
        return [Ink.BOLD("Wins by side"), *table(rows, "<>>")]


def _figures(record: Record) -> Document:
    rate, low, high = record.win_rate
    counts = {"games": record.games, "wins": record.wins}
    return counts | {"win_rate": rate if record.games else None, "low": low, "high": high}


def _wins(record: Record) -> str:
    return f"{record.wins} of {record.games}" if record.games else "-"
