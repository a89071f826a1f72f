"""Trying bots on a few positions before they play."""

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import groupby
from statistics import median
from typing import Any, ClassVar, NamedTuple

import attrs

from pvzpig.arena.bots import versions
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


class Result(NamedTuple):
    fault: Fault | None = None  # its first failure
    seconds_per_answer: float | None = None


class Trial:
    AT_ONCE: ClassVar[int] = 20  # bots; those that hang then wait out their time together

    def __init__(self, tournament: Tournament, cache: Cache, stopping: Callable[[], bool]) -> None:
        self._tournament = tournament
        self._stopping = stopping
        game = find_game(tournament.game)
        header = Header(1, (Seat("One", game.default_level),) * 2, tournament.rules)
        usual, reckless = Log(game, header), Log(game, header)
        _play_a_while(usual, computers(usual, cache), events=2000)
        _play_a_while(reckless, dict.fromkeys((1, 2), _FirstLegal(game)), events=300)
        self.answers_per_game = usual.last / 2
        # A game from a set-up may be over in one turn, so any of these lists may be short.
        self._openings = [usual.copy(up_to=turn[0]) for turn in _turns(usual)[:2]]
        spread = [step * (min(usual.last, 300) - 1) // 8 for step in range(1, 9)]
        self._later = [usual.copy(up_to=n) for n in spread if n >= 0]
        # The longest turn of a reckless game reaches the branches that a usual game misses.
        longest = max(_turns(reckless), key=len, default=[])
        self._later += [reckless.copy(up_to=n) for n in longest[-12:]]

    def check(self) -> dict[str, Result]:
        """Each bot's result, by name."""
        bots = [entrant for entrant in self._tournament.entrants if entrant.command]
        results = self._each(partial(self._try, positions=[*self._openings, *self._later]), bots)
        return {bot.name: result for bot, result in zip(bots, results, strict=True)}

    def screened(self) -> Tournament:
        """The tournament, with each bot's pace and version, and a fault if it can't answer."""
        entrants = self._tournament.entrants
        kept = [each for each in entrants if each.command and self._tournament.keep]
        snapshots = {bot: versions.snapshot(bot) for bot in kept}
        results = self._each(self._screen, entrants)
        found = {bot: versions.version(bot, before) for bot, before in snapshots.items()}
        marked = tuple(
            attrs.evolve(entrant, version=found.get(entrant, ""), **result._asdict())
            for entrant, result in zip(entrants, results, strict=True)
        )
        return attrs.evolve(self._tournament, entrants=marked)

    def _each(
        self, attempt: Callable[[Entrant], Result], entrants: Sequence[Entrant]
    ) -> list[Result]:
        """A bot that timed out in a crowd gets a second try with a processor to itself."""
        with ThreadPoolExecutor(self.AT_ONCE) as pool:
            results = list(pool.map(attempt, entrants))
        cores = os.cpu_count() or 1
        if sum(bool(entrant.command) for entrant in entrants) > cores:
            faults = enumerate(result.fault for result in results)
            slow = [n for n, fault in faults if fault and fault.cause == Forfeit.TOO_SLOW]
            with ThreadPoolExecutor(cores) as pool:
                again = pool.map(attempt, [entrants[n] for n in slow])
                for n, result in zip(slow, again, strict=True):
                    results[n] = result
        return results

    def _screen(self, entrant: Entrant) -> Result:
        result = Result()
        for opening in self._openings if entrant.command else ():
            result = self._try(entrant, [opening], for_timing=self._later[:3])
            if not (fault := result.fault):
                break
            # A hand-in must not hold up its class, but a command that was typed is a slip to mend.
            if fault.cause == Forfeit.NO_START and entrant.folder is None:
                raise NotUnderstood(
                    f"the bot {entrant.name} can't be started: {fault.detail}",
                    "Check its command. It runs without a shell, in the current folder.",
                )
        return result

    def _try(
        self, entrant: Entrant, positions: Sequence[AnyLog], for_timing: Sequence[AnyLog] = ()
    ) -> Result:
        """A failure is a fault only in one of `positions`."""
        bot, fault = Bot(entrant, self._tournament.timeout, self._stopping), None
        times: list[float] = []
        try:
            for log in (*positions, *for_timing):
                asked_at = time.perf_counter()
                bot.seated_in(log).choose(log.state)
                times.append(time.perf_counter() - asked_at)
        except Forfeit as forfeit:
            if len(times) < len(positions):
                fault = Fault(forfeit.cause, forfeit.detail, bytes(bot.errors))
        finally:
            bot.stop()
        del times[:1]  # it includes starting up
        return Result(fault, median(times) if times else None)


class _FirstLegal(Strategy[Any]):
    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def choose(self, state: State) -> Move:
        return self._game.legal_moves(state)[0]


def _play_a_while(log: AnyLog, strategies: Strategies, events: int) -> None:
    Match(log, strategies).play_on(lambda: log.last < events)


def _turns(log: AnyLog) -> list[list[int]]:
    """For each turn, the events after which one of its decisions was due."""
    by_seat = groupby(log.steps(), key=lambda step: step.before.to_move)
    return [[step.n - 1 for step in steps] for _, steps in by_seat]
