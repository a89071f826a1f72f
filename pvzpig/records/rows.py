"""The ledger's rows: one for each seat of a game, and each game's own."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from pvzpig.core.errors import NotUnderstood
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Document
from pvzpig.core.words import either, quote
from pvzpig.games import Games, stats_of
from pvzpig.records.selection import Counted


class Rows:
    """Of one sort."""

    _OF_SEATS: ClassVar[str] = "games"
    _SEATS_COLUMNS: ClassVar[tuple[str, ...]] = (
        *("game", "variant", "seed", "name", "ai", "role", "won", "practice", "score"),
        *("opponents", "challenge", "custom_rules"),
    )

    def __init__(self, sort: str) -> None:
        every_game = {name: stats_of(name) for name in Games.PACKAGES}
        self._sort = sort
        self._stats = {name: each for name, each in every_game.items() if each.sort == sort}
        if sort == self._OF_SEATS:
            self.columns = ["save", "seat", *self._SEATS_COLUMNS]
        elif sort and self._stats:
            own = dict.fromkeys(key for each in self._stats.values() for key in each.columns)
            self.columns = ["save", "seat", *own, "name", "ai"]
        else:
            sorts = [self._OF_SEATS, *(each.sort for each in every_game.values() if each.sort)]
            raise NotUnderstood(f"there are no rows of {quote(sort)}", f"Choose {either(sorts)}.")

    def of(self, games: Iterable[Counted]) -> Iterator[Document]:
        for save, log, seats in games:
            for row in self._of_game(log):
                if row["seat"] in seats:
                    seat = log.header.seat(row["seat"])
                    whole = row | {"save": save, "name": seat.name, "ai": seat.ai}
                    yield {column: whole.get(column) for column in self.columns}

    def _of_game(self, log: AnyLog) -> Iterable[Document]:
        if self._sort == self._OF_SEATS:
            return [seat_row(log, seat) for seat in range(1, len(log.header.players) + 1)]
        stats = self._stats.get(log.game.name)
        return stats.rows(log) if stats else ()


def seat_row(log: AnyLog, seat: int) -> Document:
    game, header, state = log.game, log.header, log.state
    others = [each.label for number, each in enumerate(header.players, 1) if number != seat]
    return {
        "seat": seat,
        "game": game.name,
        "variant": log.variant.name if log.variant else None,
        "seed": header.seed,
        "role": game.roles[seat - 1] if game.roles else None,
        "won": state.winner == seat if state.over else None,
        "practice": log.is_practice(log.last),
        "score": _score(log, seat),
        "opponents": ", ".join(others),
        "challenge": header.challenge.heading if header.challenge else None,
        "custom_rules": log.has_custom_rules,
    }


def _score(log: AnyLog, seat: int) -> int | None:
    """The seat's running score, or in a game that has none, the score of an outright win."""
    running: int | None = log.game.describe_seat(log.state, seat).get("score")
    if running is not None:
        return running
    if log.state.winner == seat and not log.was_resigned(log.last):
        return log.game.score(log.state)
    return None
