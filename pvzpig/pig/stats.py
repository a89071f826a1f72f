"""What Pig adds to `stats`: a row for each turn, and each player's habits."""

from collections import Counter
from collections.abc import Container, Iterator
from typing import ClassVar

from attrs import Factory, define

from pvzpig.core.log import Log
from pvzpig.core.values import Document
from pvzpig.game_stats import GameStats
from pvzpig.pig.engine.state import PigState
from pvzpig.pig.ledger import ledger_of
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, and_more, shorten, table


@define
class _Habits:
    turns: int = 0
    busts: int = 0
    holds: Counter[int] = Factory(Counter)  # how often at each turn total

    @property
    def mean_turn(self) -> float:
        return sum(points * times for points, times in self.holds.items()) / self.turns

    @property
    def usual_hold(self) -> int | None:
        """The median, or the lower of two."""
        passed = 0
        for points, times in sorted(self.holds.items()):
            passed += times
            if 2 * passed >= self.holds.total():
                return points
        return None


class PigStats(GameStats[PigState]):
    sort = "turns"
    columns = ("turn", "rolls", "banked", "lost", "bust")
    MOST_PLAYERS_SHOWN: ClassVar[int] = 6

    def __init__(self) -> None:
        self._habits: dict[str, _Habits] = {}  # by person or level

    def rows(self, log: Log[PigState]) -> Iterator[Document]:
        return (entry._asdict() for entry in ledger_of(log))

    def add(self, log: Log[PigState], seats: Container[int]) -> None:
        for entry in ledger_of(log):
            if entry.seat not in seats:
                continue
            habits = self._habits.setdefault(log.header.seat(entry.seat).label, _Habits())
            habits.turns += 1
            if entry.bust:
                habits.busts += 1
            else:
                habits.holds[entry.banked] += 1

    def totals(self) -> list[Document]:
        """Of those with the most turns first."""
        return [
            {
                "player": player,
                "turns": habits.turns,
                "mean_turn": habits.mean_turn,
                "busts": habits.busts / habits.turns,
                "usual_hold": habits.usual_hold,
            }
            for player, habits in sorted(self._habits.items(), key=lambda pair: -pair[1].turns)
        ]

    def lines(self) -> Lines:
        totals = self.totals()
        if not totals:
            return []
        rows = [("", "turns", "mean turn", "busts", "usually holds at")]
        for each in totals[: self.MOST_PLAYERS_SHOWN]:
            hold = "-" if each["usual_hold"] is None else str(each["usual_hold"])
            figures = f"{each['turns']:,}", f"{each['mean_turn']:.1f}", f"{each['busts']:.0%}"
            rows.append((shorten(each["player"], 24), *figures, hold))
        hidden = len(totals) - self.MOST_PLAYERS_SHOWN
        return [Ink.BOLD("Turns of Pig"), *table(rows, "<>>>>"), *and_more(hidden, "player")]
