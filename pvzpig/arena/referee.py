"""Playing a batch of games, as matches like any other."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from pvzpig.arena.archive import Archive
from pvzpig.arena.bots.bot import Bot
from pvzpig.arena.bots.process import Forfeit, Stopped
from pvzpig.arena.schedule import Batch
from pvzpig.arena.standings import is_hopeless, is_sure
from pvzpig.arena.tally import Marks, Tally
from pvzpig.arena.tournament import Pairing, Tournament
from pvzpig.core.cache import Cache
from pvzpig.core.log import AnyLog, Log
from pvzpig.core.values import Resign, Resigned
from pvzpig.games import coach_of, find_game
from pvzpig.match import Match, computers


class Referee:
    def __init__(self, tournament: Tournament, cache: Cache, stopping: Callable[[], bool]) -> None:
        self._tournament = tournament
        self._game = find_game(tournament.game)
        self._archive = Archive(tournament, tournament.keep) if tournament.keep else None
        self._cache = cache
        self._stopping = stopping

    def play(self, batch: Batch) -> Iterator[Tally]:
        """Each game's tally, once the game is finished and kept. It ends early on a stop."""
        bots = {
            seat: Bot(entrant, self._tournament.timeout, self._stopping)
            for seat, entrant in enumerate(self._tournament.seated(batch.pairing), 1)
            if entrant.command
        }
        try:
            with suppress(Stopped):
                yield from self._games(batch, bots)
        finally:
            for bot in bots.values():
                bot.hang_up()
            for bot in bots.values():
                bot.stop()
        if self._archive:
            yield Tally(errors={seat: bytes(bot.errors) for seat, bot in bots.items()})

    def _games(self, batch: Batch, bots: dict[int, Bot]) -> Iterator[Tally]:
        marks = Marks()
        marks.add(batch.before.marks)
        for number in batch.games:
            yield (tally := self._game_number(batch.pairing, number, bots))
            if self._tournament.within:
                marks.add(tally.marks)
                if is_sure(self._tournament, marks) or is_hopeless(self._tournament, marks):
                    yield Tally(spared=self._tournament.games - number - 1)
                    return

    def _game_number(self, pairing: Pairing, number: int, bots: dict[int, Bot]) -> Tally:
        if self._stopping():
            raise Stopped
        if self._archive and (kept := self._archive.kept_game(pairing, number)):
            return self._tally(pairing, kept, detail="")
        log = Log(self._game, self._tournament.header_of(pairing, number))
        detail = self._play_game(log, bots)
        if self._archive:
            self._archive.keep_game(pairing, number, log)
        return self._tally(pairing, log, detail)

    def _play_game(self, log: AnyLog, bots: dict[int, Bot]) -> str:
        """Gives the detail of a forfeit, which stays out of the save since it may hold a path."""
        seated = {seat: bot.seated_in(log) for seat, bot in bots.items()}
        match = Match(log, computers(log, self._cache) | seated)
        try:
            match.play_on(lambda: log.last < Tournament.DRAW_AT and not self._stopping())
        except Forfeit as forfeit:
            log.play(Resign(forfeit.cause))
            return forfeit.detail
        if not log.state.over and log.last < Tournament.DRAW_AT:
            raise Stopped
        return ""

    def _tally(self, pairing: Pairing, log: AnyLog, detail: str) -> Tally:
        tally, winner = Tally(games=1), log.state.winner
        last = log.events[-1] if log.last else None
        if isinstance(last, Resigned) and last.reason:  # with no reason, the bot chose to resign
            tally.count_forfeit(last.player, last.reason, detail)
        mute = winner and self._tournament.seated(pairing)[winner - 1].fault
        if winner is None:
            tally.draws = 1
        elif mute and not any(step.before.to_move == winner for step in log.steps()):
            tally.count_forfeit(winner, mute.cause, mute.detail)  # it would have, had it been asked
        else:
            tally.wins[winner] = 1
        seat = self._tournament.challenger_in(pairing)
        if seat and (grade := coach_of(log, self._cache).grade(seat)):
            tally.marks.count(grade)
        return tally
