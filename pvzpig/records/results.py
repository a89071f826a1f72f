"""Who wins: games and wins by game, player, side and opponent."""

from typing import ClassVar, NamedTuple

from attrs import define

from pvzpig.core.intervals import wilson_interval
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Document
from pvzpig.records.rows import seat_row
from pvzpig.records.selection import Counted
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, and_more, shorten, table


class _Pairing(NamedTuple):
    game: str
    player: str
    side: str
    against: str


@define
class _Score:
    games: int = 0
    wins: int = 0
    draws: int = 0


class Results:
    """Of the finished games."""

    ENOUGH_GAMES: ClassVar[int] = 10  # with fewer, an interval is too wide to say anything
    MOST_SHOWN: ClassVar[int] = 10

    def __init__(self) -> None:
        self.unfinished = 0
        self._scores: dict[_Pairing, _Score] = {}

    def add(self, counted: Counted) -> None:
        log = counted.log
        if not log.state.over:
            self.unfinished += 1
            return
        for seat in _points_of_view(counted):
            row = seat_row(log, seat)
            side = row["role"] or f"seat {seat}"
            pairing = _Pairing(_title(log), log.header.seat(seat).label, side, row["opponents"])
            score = self._scores.setdefault(pairing, _Score())
            score.games += 1
            if row["won"]:
                score.wins += 1
            elif log.state.winner is None:
                score.draws += 1

    def totals(self) -> list[Document]:
        """Of the pairings with the most games first. As in the arena, a draw is half a win."""
        totals = []
        for pairing, score in sorted(self._scores.items(), key=lambda pair: -pair[1].games):
            rate = (score.wins + score.draws / 2) / score.games
            low = high = None
            if score.games >= self.ENOUGH_GAMES:
                low, high = wilson_interval(rate, score.games)
            figures = {"games": score.games, "wins": score.wins, "draws": score.draws}
            totals.append(pairing._asdict() | figures | {"rate": rate, "low": low, "high": high})
        return totals

    def lines(self) -> Lines:
        totals = self.totals()
        by_game: dict[str, list[Document]] = {}
        for each in totals[: self.MOST_SHOWN]:
            by_game.setdefault(each["game"], []).append(each)
        lines = []
        for title, own in sorted(by_game.items()):
            own.sort(key=lambda each: (each["player"], each["side"], each["against"]))
            has_interval = any(each["low"] is not None for each in own)
            interval = "95% interval" if has_interval else ""
            heading = ("", "as", "against", "games", "won", "rate", interval)
            lines += [Ink.BOLD(f"Who wins {title}"), *table([heading, *map(_row, own)], "<<<>>>>")]
        return [*lines, *and_more(len(totals) - self.MOST_SHOWN, "pairing")]


def _points_of_view(counted: Counted) -> list[int]:
    """Of two seats one is enough, since the other's row would only mirror it."""
    header = counted.log.header
    if len(counted.seats) < len(header.players):
        return counted.seats
    people = [seat for seat in counted.seats if header.seat(seat).human]
    seats = people or counted.seats
    return seats[:1] if len(header.players) == 2 else seats


def _title(log: AnyLog) -> str:
    challenge = log.header.challenge
    if challenge:
        return "the puzzles" if challenge.is_puzzle else "the lawns"
    return f"{log.title} on custom rules" if log.has_custom_rules else log.title


def _row(total: Document) -> tuple[str, ...]:
    interval = "" if total["low"] is None else f"{total['low']:.0%} to {total['high']:.0%}"
    return (
        shorten(total["player"], 16),
        total["side"],
        shorten(total["against"], 16),
        f"{total['games']:,}",
        f"{total['wins']:,}",
        f"{total['rate']:.0%}",
        interval,
    )
