"""The order of play. Pairings take turns, so that a run that stops early has games of each."""

import time
from collections.abc import Mapping
from heapq import heappop, heappush
from typing import NamedTuple

from pvzpig.arena.tally import Tally
from pvzpig.arena.tournament import Pairing, Tournament


class Batch(NamedTuple):
    """Games that one process plays in a row."""

    pairing: Pairing
    games: range
    before: Tally  # of the pairing's games so far


class _Turn(NamedTuple):
    """A pairing that waits for its next batch. The lowest goes first."""

    seconds: float  # that its games have taken, so that a slow bot waits for the quick ones
    start: int
    seconds_per_answer: float
    place: int


class Schedule:
    """The clock decides only the order of the batches, never their games, so results repeat."""

    def __init__(self, tournament: Tournament, tallies: Mapping[Pairing, Tally]) -> None:
        self._tournament = tournament
        self._tallies = tallies
        self._pairings = list(tallies)
        self._waiting = sorted(
            _Turn(0, 0, sum(each.seconds_per_answer or 0 for each in tournament.seated(pairing)), n)
            for n, pairing in enumerate(self._pairings)
        )
        self._playing: dict[Pairing, tuple[_Turn, float]] = {}  # its next turn, and since when

    def take(self) -> Batch | None:
        """The next batch, unless all that are left must follow one that is being played."""
        if not self._waiting:
            return None
        turn = heappop(self._waiting)
        pairing, games = self._pairings[turn.place], self._tournament.games
        if self._is_serial(pairing):
            # A bot starts afresh for each batch, so they grow: to games 4, 16, 64, 256, 512...
            end = min(max(4 * turn.start, 4), turn.start + 256, games)
            self._playing[pairing] = turn._replace(start=end), time.monotonic()
        else:
            end = min(turn.start + min(games // 32 + 1, 500), games)
            if end < games:
                heappush(self._waiting, turn._replace(start=end))
        return Batch(pairing, range(turn.start, end), self._tallies[pairing])

    def finish(self, pairing: Pairing) -> None:
        """Call it once a batch's games are in the tallies."""
        if pairing in self._playing:
            turn, since = self._playing.pop(pairing)
            if turn.start < self._tournament.games and not self._tallies[pairing].spared:
                seconds = turn.seconds + time.monotonic() - since
                heappush(self._waiting, turn._replace(seconds=seconds))

    def _is_serial(self, pairing: Pairing) -> bool:
        """Where `within` stops depends on all the games before, and a bot may write files."""
        has_bot = any(entrant.command for entrant in self._tournament.seated(pairing))
        return has_bot or bool(self._tournament.within)
