"""Trying bots on a few positions before they play."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import groupby
from typing import Any, ClassVar

import attrs

from pvzpig.arena.bots.bot import Bot
from pvzpig.arena.bots.process import Forfeit
from pvzpig.arena.entrants import Entrant, Fault
from pvzpig.arena.tournament import Tournament
from pvzpig.core.cache import Cache
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.game import AnyGame
from pvzpig.core.header import Header, Seat
from pvzpig.core.log import AnyLog, Log
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Move, State
from pvzpig.games import find_game
from pvzpig.match import Match, Strategies, computers


class Trial:
    AT_ONCE: ClassVar[int] = 20  # bots; those that hang then wait out their time together

    def __init__(self, tournament: Tournament, cache: Cache, stopping: Callable[[], bool]) -> None:
        self._tournament = tournament
        self._stopping = stopping
        game = find_game(tournament.game)
        header = Header(1, (Seat("One", game.default_level),) * 2, tournament.rules)
        usual, reckless = Log(game, header), Log(game, header)
        _play_a_while(usual, computers(usual, cache))
        _play_a_while(reckless, dict.fromkeys((1, 2), _FirstLegal(game)))
        first, *others = _turns(usual)
        self._openings = [usual.copy(up_to=turn[0]) for turn in (first, *others[:1])]
        # The longest turn of a reckless game reaches the branches that a usual game misses.
        self._later = [usual.copy(up_to=step * (usual.last - 1) // 8) for step in range(1, 9)]
        self._later += [reckless.copy(up_to=n) for n in max(_turns(reckless), key=len)[-12:]]

    def check(self) -> dict[str, Fault | None]:
        """Each bot's first failure, by name."""
        bots = [entrant for entrant in self._tournament.entrants if entrant.command]
        faults = self._each(partial(self._fault, positions=[*self._openings, *self._later]), bots)
        return {bot.name: fault for bot, fault in zip(bots, faults, strict=True)}

    def screened(self) -> Tournament:
        """The tournament, with a fault on each bot that can answer in neither seat."""
        entrants = self._tournament.entrants
        faults = zip(entrants, self._each(self._muteness, entrants), strict=True)
        marked = tuple(attrs.evolve(entrant, fault=fault) for entrant, fault in faults)
        return attrs.evolve(self._tournament, entrants=marked)

    def _each(
        self, attempt: Callable[[Entrant], Fault | None], entrants: Sequence[Entrant]
    ) -> list[Fault | None]:
        """A bot that timed out in a crowd gets a second try with a processor to itself."""
        with ThreadPoolExecutor(self.AT_ONCE) as pool:
            faults = list(pool.map(attempt, entrants))
        cores = os.cpu_count() or 1
        if sum(bool(entrant.command) for entrant in entrants) > cores:
            slow = [
                n for n, fault in enumerate(faults) if fault and fault.cause == Forfeit.TOO_SLOW
            ]
            with ThreadPoolExecutor(cores) as pool:
                for n, fault in zip(
                    slow, pool.map(attempt, [entrants[n] for n in slow]), strict=True
                ):
                    faults[n] = fault
        return faults

    def _muteness(self, entrant: Entrant) -> Fault | None:
        fault = None
        for opening in self._openings if entrant.command else ():
            if not (fault := self._fault(entrant, [opening])):
                break
            # A hand-in must not hold up its class, but a command that was typed is a slip to mend.
            if fault.cause == Forfeit.NO_START and entrant.folder is None:
                raise NotUnderstood(
                    f"the bot {entrant.name} can't be started: {fault.detail}",
                    "Check its command. It runs without a shell, in the current folder.",
                )
        return fault

    def _fault(self, entrant: Entrant, positions: Sequence[AnyLog]) -> Fault | None:
        bot = Bot(entrant, self._tournament.timeout, self._stopping)
        try:
            for log in positions:
                bot.seated_in(log).choose(log.state)
        except Forfeit as forfeit:
            return Fault(forfeit.cause, forfeit.detail, bytes(bot.errors))
        finally:
            bot.stop()
        return None


class _FirstLegal(Strategy[Any]):
    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def choose(self, state: State) -> Move:
        return self._game.legal_moves(state)[0]


def _play_a_while(log: AnyLog, strategies: Strategies) -> None:
    Match(log, strategies).play_on(lambda: log.last < 300)


def _turns(log: AnyLog) -> list[list[int]]:
    """For each turn, the events after which one of its decisions was due."""
    by_seat = groupby(log.steps(), key=lambda step: step.before.to_move)
    return [[step.n - 1 for step in steps] for _, steps in by_seat]
