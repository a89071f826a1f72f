"""A tournament's plan: who meets whom, on which seeds, in which pieces of work."""

from itertools import combinations
from pathlib import Path
from typing import ClassVar

from attrs import frozen

from pvzpig.arena.entrants import Entrant
from pvzpig.core.dice import Dice
from pvzpig.core.header import Header
from pvzpig.core.limits import Limit
from pvzpig.core.log import Log
from pvzpig.core.values import Rules
from pvzpig.games import find_game, shell_view
from pvzpig.text.layout import Lines


@frozen
class Pairing:
    """Two entrants, by their places in the list, in one seat order."""

    pair: int  # pairings that share it play the same seeds
    first: int
    second: int
    stem: str = ""  # how the names of its kept games begin


@frozen
class Tournament:
    DRAW_AT: ClassVar[int] = 10_000  # events

    game: str
    rules: Rules
    entrants: tuple[Entrant, ...]
    games: int  # for each pairing
    seed: int
    swap: bool = True
    has_common_opponent: bool = False  # the last entrant, whom alone each of the others plays
    within: float | None = None  # a pairing ends early once its rating is this sure
    timeout: float = 5
    keep: Path | None = None
    resume: bool = False
    kept_as: tuple[Pairing, ...] = ()  # the pairings, once they are matched with the `keep` folder

    @property
    def ranked(self) -> range:
        """The places of those who get a standing."""
        if self.has_common_opponent:
            return range(len(self.entrants) - 1)
        return range(len(self.entrants))

    def identity(self, *, is_exact: bool) -> str:
        """The same for every run of this tournament, whether it is resumed or not."""
        players = [(each.name, each.command) for each in self.entrants]
        facts: list[object] = [self.game, self.rules, players, self.swap, self.has_common_opponent]
        if not is_exact:
            facts += [self.games, self.seed, self.within]
        return repr(facts)

    def pairings(self) -> list[Pairing]:
        if self.kept_as:
            return list(self.kept_as)
        pairs = list(enumerate(combinations(self.ranked, 2)))
        if self.has_common_opponent:
            pairs = [(0, (place, len(self.ranked))) for place in self.ranked]
        pairings = []
        for pair, (one, other) in pairs:
            pairings.append(Pairing(pair, one, other))
            if self.swap:
                pairings.append(Pairing(pair, other, one))
        return pairings

    def seated(self, pairing: Pairing) -> tuple[Entrant, Entrant]:
        return self.entrants[pairing.first], self.entrants[pairing.second]

    def challenger_in(self, pairing: Pairing) -> int | None:
        """The seat that faces the common opponent."""
        if not self.has_common_opponent:
            return None
        return 1 if pairing.first in self.ranked else 2

    def caveats(self) -> Lines:
        """What the game's greeting would warn of, for any of the entrants."""
        game = find_game(self.game)
        logs = (Log(game, Header(0, (each.seat,) * 2, self.rules)) for each in self.entrants)
        return list(dict.fromkeys(line for log in logs for line in shell_view(log).caveats()))

    def seed_of(self, pair: int, game: int) -> int:
        return Dice(self.seed, f"arena-{pair}", drawn=game).below(Limit.SEED + 1)

    def header_of(self, pairing: Pairing, game: int) -> Header:
        first, second = self.seated(pairing)
        return Header(self.seed_of(pairing.pair, game), (first.seat, second.seat), self.rules)
