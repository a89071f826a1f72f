"""How long a tournament's bots would spend thinking, going by their trial."""

from collections import Counter
from collections.abc import Mapping
from typing import ClassVar

from pvzpig.arena.tournament import Tournament
from pvzpig.core.words import count


class Pace:
    NOTICEABLE_ANSWER: ClassVar[float] = 0.02  # seconds
    LONG_WAIT: ClassVar[float] = 60  # seconds, for all of a bot's games

    def __init__(
        self,
        tournament: Tournament,
        seconds_per_answer: Mapping[str, float | None],
        answers_per_game: float,
    ) -> None:
        self._tournament = tournament
        self._per_answer = {name: each for name, each in seconds_per_answer.items() if each}
        self._answers = answers_per_game
        seats = (each for pairing in tournament.pairings() for each in tournament.seated(pairing))
        self._pairings = Counter(entrant.name for entrant in seats if entrant.command)

    def seconds(self, bot: str) -> float | None:
        """For all of its games, if it was timed."""
        if bot not in self._per_answer:
            return None
        return self._per_answer[bot] * self._answers * self._games(bot)

    def of(self, bot: str) -> str:
        if (seconds := self.seconds(bot)) is None:
            return ""
        games = count(self._games(bot), "game")
        if self._tournament.within:
            games = f"up to {games}"
        return f"{duration(self._per_answer[bot])} an answer, about {duration(seconds)} for {games}"

    def slow(self) -> list[str]:
        """The bots worth a warning: those that take a noticeable time, and long in all."""
        return [
            bot
            for bot, each in self._per_answer.items()
            if each >= self.NOTICEABLE_ANSWER and (self.seconds(bot) or 0) > self.LONG_WAIT
        ]

    def _games(self, bot: str) -> int:
        """A bot that is checked alone is taken to have one opponent."""
        seat_orders = 2 if self._tournament.swap else 1
        return self._tournament.games * (self._pairings[bot] or seat_orders)


def duration(seconds: float) -> str:
    minute, hour = 60, 3600
    if seconds >= 2 * hour:
        number, unit = seconds / hour, "h"
    elif seconds >= 2 * minute:
        number, unit = seconds / minute, "min"
    elif seconds >= 0.1:
        number, unit = seconds, "s"
    else:
        number, unit = seconds * 1000, "ms"
    return f"{number:,.0f} {unit}" if number >= 10 else f"{number:.1f} {unit}"
