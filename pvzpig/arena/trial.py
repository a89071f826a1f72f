"""Trying bots on a few positions before they play."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ClassVar

import attrs

from pvzpig.arena.bot import Bot
from pvzpig.arena.entrants import Entrant, Fault
from pvzpig.arena.process import Forfeit
from pvzpig.arena.tournament import Tournament
from pvzpig.core.cache import Cache
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.header import Header, Seat
from pvzpig.core.log import AnyLog, Log
from pvzpig.games import find_game
from pvzpig.match import Match, computers


class Trial:
    SPREAD: ClassVar[int] = 10  # positions, from the start of a sample game to its end
    AT_ONCE: ClassVar[int] = 20  # bots; those that hang then wait out their time together

    def __init__(self, tournament: Tournament, cache: Cache, stopping: Callable[[], bool]) -> None:
        self._tournament = tournament
        self._stopping = stopping
        game = find_game(tournament.game)
        level = game.default_level
        log = Log(game, Header(1, (Seat("One", level), Seat("Two", level)), tournament.rules))
        Match(log, computers(log, cache)).play_on(lambda: log.last < 300)
        turns = (step for step in log.steps() if step.after.to_move != step.before.to_move)
        second = next((step.n for step in turns if not step.after.over), 0)
        self._openings = [log.copy(up_to=n) for n in (0, second)]
        spread = {step * (log.last - 1) // self.SPREAD for step in range(1, self.SPREAD + 1)}
        self._later = [log.copy(up_to=n) for n in sorted(spread)]

    def check(self) -> dict[str, Fault | None]:
        """Each bot's first failure, by name."""
        bots = [entrant for entrant in self._tournament.entrants if entrant.command]
        faults = self._each(partial(self._fault, positions=[*self._openings, *self._later]), bots)
        return {bot.name: fault for bot, fault in zip(bots, faults, strict=True)}

    def screened(self) -> Tournament:
        """The tournament, with a fault on each bot that can answer in neither seat."""
        entrants = self._tournament.entrants
        faults = self._each(self._muteness, entrants)
        marked = (
            attrs.evolve(each, fault=fault) for each, fault in zip(entrants, faults, strict=True)
        )
        return attrs.evolve(self._tournament, entrants=tuple(marked))

    def _each(
        self, attempt: Callable[[Entrant], Fault | None], entrants: Sequence[Entrant]
    ) -> list[Fault | None]:
        with ThreadPoolExecutor(self.AT_ONCE) as pool:
            return list(pool.map(attempt, entrants))

    def _muteness(self, entrant: Entrant) -> Fault | None:
        fault = None
        for opening in self._openings if entrant.command else ():
            if not (fault := self._fault(entrant, [opening])):
                break
            # A hand-in must not hold up its class, but a command that was typed is a slip to mend.
            if fault.cause == Forfeit.NO_START and entrant.folder is None:
                program = entrant.command[0]
                raise NotUnderstood(
                    f"the bot {entrant.name} can't be started: {program}: {fault.detail}",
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
