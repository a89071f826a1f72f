"""What `play` and the browser offer between games: recent saves, new games and sequels."""

import os
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import ClassVar, NamedTuple

import attrs

from pvzpig import new_game
from pvzpig.challenges import library
from pvzpig.challenges.daily import line_to_share
from pvzpig.challenges.library import Scenario
from pvzpig.challenges.progress import Achievements, earned
from pvzpig.core.game import AnyGame, Level, Variant
from pvzpig.core.header import Header, Seat
from pvzpig.core.log import AnyLog
from pvzpig.games import find_game
from pvzpig.session import Session
from pvzpig.store.catalogue import Entry, Summary
from pvzpig.store.savefile import SaveFile
from pvzpig.store.scores import HighScores


class Sequel(NamedTuple):
    """The game that a win leads on to."""

    noun: str  # "level", "lawn" or "puzzle"
    name: str
    header: Header


class Lobby:
    RECENT: ClassVar[int] = 25  # saves to look through before showing a menu

    def __init__(self, session: Session, seed: str) -> None:
        """`seed` is that of every new game, or `random`."""
        self._session = session
        self._seed = seed

    def newest_first(self) -> Iterator[Entry]:
        """The default game, then the folder's from the newest."""
        paths = [self._session.default, *self._session.newest_first()]
        return map(self._session.catalogue.entry, filter(None, paths))

    def recent(self) -> list[Entry]:
        return list(islice(self.newest_first(), self.RECENT))

    def last_name(self) -> str | None:
        """The name under which a human last played. Where two chose sides, either is a guest."""
        for _, game, _ in islice(self.newest_first(), self.RECENT):
            if isinstance(game, Summary):
                people = [seat.name for seat in game.players if not seat.ai]
                if len(people) == 1 or (people and not find_game(game.game).roles):
                    return people[0]
        return None

    def offered_level(
        self, game: AnyGame, name: str, role: str | None, variant: Variant | None = None
    ) -> Level:
        if variant:
            return next(level for level in game.levels if level.name == variant.level)
        has_ladder = any(level.rank for level in game.levels)
        scores = HighScores(self._session.entries() if has_ladder else ())
        return scores.next_level(game, name.strip(), role)

    def start_with(
        self, game: AnyGame, seats: Sequence[Seat], variant: Variant | None = None
    ) -> SaveFile:
        """Saves a new game on the default rules, or on a variant's."""
        rules = variant.rules() if variant else game.default_rules()
        return self.start(game, Header(0, tuple(seats), rules))

    def start(self, game: AnyGame, header: Header) -> SaveFile:
        """Saves a new game with the header's players and rules, and makes it the current one."""
        session = self._session
        is_daily = header.challenge is not None and header.challenge.is_daily
        seed = header.seed if is_daily else new_game.read_seed(self._seed)
        fresh = attrs.evolve(header, seed=seed, practice=False)
        is_free = session.pinned and not os.path.lexists(session.folder.locate(session.pinned))
        log = new_game.begin(game, fresh, session.cache)
        return session.create(log, session.pinned if is_free else None)

    def start_scenario(self, scenario: Scenario, name: str) -> SaveFile:
        return self.start(find_game("pvz"), scenario.header(name, scenario.seed or 0))

    def achievements(self) -> Achievements:
        return Achievements(self._session.entries())

    def is_known_to_have_met_abilities(self) -> bool:
        """By the recent saves and those that were read before, so that a menu opens at once."""
        remembered = [Entry(Path(), each) for each in self._session.catalogue.remembered()]
        return Achievements([*self.recent(), *remembered]).has_met_abilities()

    def fork(self, log: AnyLog, at: int) -> SaveFile:
        """Saves a practice copy of the game's first events, and makes it the current one."""
        log.require_event(at)
        return self._session.create(new_game.fork(log, at))


def shared_line(session: Session, save: Path, log: AnyLog) -> str:
    """Tries are counted among the saves in the folder."""
    if not (log.header.challenge and log.header.challenge.is_daily):
        return ""
    return line_to_share(log, save, Achievements(session.entries()))


def sequel_of(log: AnyLog) -> Sequel | None:
    """The next lawn, puzzle or level of the ladder, if a human has earned a win."""
    game, header = log.game, log.header
    if (won := earned(log)) and (scenario := library.following(won.challenge)):
        challenge = scenario.challenge
        name = challenge.name if challenge.is_puzzle else challenge.title
        return Sequel(challenge.kind.value, name, _for_the_same_player(scenario, header))
    if log.earned_win() is None:
        return None
    for number, seat in enumerate(header.players):
        rank = game.ladder_rank(seat.ai)
        if rank and (above := game.level_above(rank)).rank > rank:
            seats = list(header.players)
            seats[number] = Seat(seat.name, above.name)
            return Sequel("level", above.name, attrs.evolve(header, players=tuple(seats)))
    return None


def with_another_star(log: AnyLog) -> Header | None:
    """The same lawn at the next odds, if a human has earned a win at these."""
    won = earned(log)
    scenario = library.with_another_star(won) if won else None
    return _for_the_same_player(scenario, log.header) if scenario else None


def _for_the_same_player(scenario: Scenario, header: Header) -> Header:
    return scenario.header(next(seat.name for seat in header.players if seat.human), header.seed)
