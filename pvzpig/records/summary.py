"""What the counted games add up to, for people and for programs."""

from typing import Any

from pvzpig.core.cache import Progress
from pvzpig.core.values import Document
from pvzpig.core.words import count, series
from pvzpig.game_stats import GameStats
from pvzpig.games import stats_of
from pvzpig.records.results import Results
from pvzpig.records.selection import Selection
from pvzpig.text.layout import Lines, paragraphs, wrap


class Summary:
    def __init__(self, selection: Selection, progress: Progress = lambda _: None) -> None:
        self._selection = selection
        self._results = Results()
        self._practice = 0
        self._own: dict[str, GameStats[Any]] = {}  # by game
        for counted in selection.counted(progress):
            log = counted.log
            self._results.add(counted)
            if log.is_practice(log.last):
                self._practice += 1
            if log.game.name not in self._own:
                self._own[log.game.name] = stats_of(log.game.name)
            self._own[log.game.name].add(log, counted.seats)

    def document(self) -> Document:
        return {
            "games": self._selection.games,
            "unfinished": self._results.unfinished,
            "practice": self._practice,
            "left_out": self._selection.left_out(),
            "results": self._results.totals(),
            "totals": {name: stats.totals() for name, stats in self._own.items()},
        }

    def lines(self) -> Lines:
        own = (self._own[name].lines() for name in sorted(self._own))
        return paragraphs(wrap(self.headline()), self._results.lines(), *own)

    def headline(self) -> str:
        if not self._selection.games:
            return f"There are no games to count. {self._selection.left_out_in_words()}".strip()
        sorts = []
        if self._results.unfinished:
            sorts.append(f"{self._results.unfinished:,} unfinished")
        if self._practice:
            sorts.append(f"{self._practice:,} practice")
        games = count(self._selection.games, "game")
        counted = f"{games}, with {series(sorts)}." if sorts else f"{games}."
        return f"{counted} {self._selection.left_out_in_words()}".strip()
