"""Playing a batch of games, on the same reducers as every other move."""

from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from pvzpig.arena.bot import Bot
from pvzpig.arena.keeper import Keeper
from pvzpig.arena.process import Forfeit, Stopped
from pvzpig.arena.tally import Tally
from pvzpig.arena.tournament import Batch, Tournament
from pvzpig.core.cache import Cache
from pvzpig.core.header import Header
from pvzpig.core.log import AnyLog, Log
from pvzpig.core.values import Resign
from pvzpig.games import find_game
from pvzpig.match import computer_dice


class Referee:
    DRAW_AT: ClassVar[int] = 10_000  # events

    def __init__(
        self,
        tournament: Tournament,
        cache: Cache,
        stopping: Callable[[], bool],
        game_ended: Callable[[], None],
    ) -> None:
        self._tournament = tournament
        self._game = find_game(tournament.game)
        self._keeper = Keeper(tournament, tournament.keep) if tournament.keep else None
        self._cache = cache
        self._stopping = stopping
        self._game_ended = game_ended

    def play(self, batch: Batch) -> Tally:
        """The tally of the batch, or of the games that ended before an interruption."""
        entrants = self._tournament.seated(batch.pairing)
        bots = {
            seat: Bot(entrant, self._tournament.timeout, self._stopping)
            for seat, entrant in enumerate(entrants, 1)
            if entrant.command
        }
        tally = Tally()
        try:
            with suppress(Stopped):
                self._play_games(batch, bots, tally)
        finally:
            for bot in bots.values():
                bot.stop()
        for seat, bot in bots.items():
            if self._keeper and bot.errors:
                self._keeper.keep_errors(batch.pairing, seat, bytes(bot.errors))
        return tally

    def _play_games(self, batch: Batch, bots: dict[int, Bot], tally: Tally) -> None:
        tournament = self._tournament
        seats = tuple(entrant.seat for entrant in tournament.seated(batch.pairing))
        for number in batch.games:
            if self._stopping():
                return
            seed = tournament.seed_of(batch.pairing, number)
            log = Log(self._game, Header(seed, seats, tournament.rules))
            try:
                self._play_game(log, bots)
            except Forfeit as forfeit:
                tally.count_forfeit(log.state.mover, forfeit.cause, forfeit.detail)
                # The detail stays out of the save, since it may hold a path.
                log.play(Resign(forfeit.cause))
            tally.count_result(log.state.winner)
            if self._keeper:
                self._keeper.keep_game(batch.pairing, number, log)
            self._game_ended()

    def _play_game(self, log: AnyLog, bots: dict[int, Bot]) -> None:
        levels = {
            number: self._game.strategy(
                seat.name, computer_dice(log.header.seed, number), self._cache
            )
            for number, seat in enumerate(log.header.players, 1)
            if number not in bots
        }
        for _ in range(self.DRAW_AT):
            seat = log.state.to_move
            if seat is None:
                return
            if seat in levels:
                log.play(levels[seat].choose(log.state))
            elif self._stopping():
                raise Stopped
            else:
                bots[seat].move(log)
