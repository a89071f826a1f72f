"""Running a tournament in one process or several, to its end or to Ctrl-C."""

import multiprocessing
import signal
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from typing import Any, ClassVar

from pvzpig.arena.bot import check_starts
from pvzpig.arena.keeper import Keeper
from pvzpig.arena.referee import Referee
from pvzpig.arena.tally import Tally
from pvzpig.arena.tournament import Batch, Pairing, Tournament
from pvzpig.core.cache import Cache, Progress
from pvzpig.core.errors import PvzpigError
from pvzpig.store.diskcache import DiskCache


class Runner:
    def __init__(self, tournament: Tournament, cache: Cache, progress: Progress) -> None:
        self._tournament = tournament
        self._cache = cache
        self._progress = progress
        self._played = 0
        self.tallies = {pairing: Tally() for pairing in tournament.pairings()}
        self.interrupted = False

    def run(self, jobs: int) -> None:
        for entrant in self._tournament.entrants:
            if entrant.command:
                check_starts(entrant)
        if self._tournament.keep:
            Keeper(self._tournament, self._tournament.keep).prepare()
        with self._catching_signals():
            if jobs == 1:
                self._run_here()
            else:
                self._run_in_pool(jobs)

    def _run_here(self) -> None:
        def game_ended() -> None:
            self._show(self._played + 1)

        referee = Referee(self._tournament, self._cache, lambda: self.interrupted, game_ended)
        for batch in self._tournament.batches():
            if self.interrupted:
                return
            self.tallies[batch.pairing].add(referee.play(batch))

    def _run_in_pool(self, jobs: int) -> None:
        # Spawn is the one start method that every system has, so all of them run the same code.
        context = multiprocessing.get_context("spawn")
        stop, played = context.RawValue("b", 0), context.Value("q", 0)
        batches = self._tournament.batches()
        running: dict[Future[Tally], Pairing] = {}
        with ProcessPoolExecutor(
            jobs, context, _Worker.start, (self._tournament, stop, played)
        ) as pool:

            def submit(number: int) -> None:
                for batch in islice(batches, number):
                    running[pool.submit(_Worker.play, batch)] = batch.pairing

            # These start the workers, which inherit deafness to Ctrl-C until they can handle it.
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            submit(jobs)
            signal.signal(signal.SIGINT, handler)
            try:
                while True:
                    stop.value = self.interrupted = self.interrupted or bool(stop.value)
                    # Only a few batches wait at a time, so memory doesn't grow with their number.
                    submit(0 if self.interrupted else 2 * jobs - len(running))
                    if not running:
                        return
                    for future in wait(running, 0.1, FIRST_COMPLETED).done:
                        self.tallies[running.pop(future)].add(future.result())
                    self._show(played.value)
            except BrokenProcessPool as error:
                if not self.interrupted:
                    raise PvzpigError(
                        "a worker process died", "Try again with --jobs 1."
                    ) from error
            finally:
                stop.value = True

    def _show(self, played: int) -> None:
        self._played = played
        self._progress(played / (self._tournament.games * len(self.tallies)))

    @contextmanager
    def _catching_signals(self) -> Iterator[None]:
        """A flag instead of an exception, so that no tally is half made and no bot is missed."""

        def interrupt(*_: object) -> None:
            self.interrupted = True

        before = {number: signal.signal(number, interrupt) for number in _stop_signals()}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


class _Worker:
    """A pool's process. Shared memory can reach it only as it starts, so the class holds it."""

    _referee: ClassVar[Referee]

    @classmethod
    def start(cls, tournament: Tournament, stop: Any, played: Any) -> None:
        def interrupt(*_: object) -> None:
            stop.value = True

        def game_ended() -> None:
            with played.get_lock():
                played.value += 1

        for number in _stop_signals():
            signal.signal(number, interrupt)
        cls._referee = Referee(tournament, DiskCache(), lambda: bool(stop.value), game_ended)

    @classmethod
    def play(cls, batch: Batch) -> Tally:
        return cls._referee.play(batch)


def _stop_signals() -> list[signal.Signals]:
    """Ctrl-C, a polite kill and a closed terminal, less any that `nohup` has us ignore."""
    known = [
        getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
    ]
    return [
        each for each in known if each == signal.SIGINT or signal.getsignal(each) != signal.SIG_IGN
    ]
