"""Running a tournament in one process or several, to its end, to a failure, or to Ctrl-C."""

import multiprocessing
import os
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any

from pvzpig.arena.archive import Archive
from pvzpig.arena.referee import Referee
from pvzpig.arena.schedule import Batch, Schedule
from pvzpig.arena.stopping import Stop, deaf_to_ctrl_c
from pvzpig.arena.tally import Tally
from pvzpig.arena.tournament import Pairing, Tournament
from pvzpig.arena.worker import safe_path, work
from pvzpig.core.cache import Cache, Progress
from pvzpig.core.errors import PvzpigError


class Runner:
    """Whatever ends a run, `tallies` holds the games that were finished by then."""

    def __init__(self, tournament: Tournament, cache: Cache, stop: Stop) -> None:
        self._tournament = tournament
        self._cache = cache
        self._stop = stop
        self.tallies = {pairing: Tally() for pairing in tournament.pairings()}
        self._schedule = Schedule(tournament, self.tallies)
        self.planned = tournament.games * len(self.tallies)
        self.played = 0
        self.settled = 0  # played, or not needed
        self.failure: PvzpigError | None = None
        self._archive = Archive(tournament, tournament.keep) if tournament.keep else None
        self.found = self._archive.count_kept() if self._archive else 0  # kept by an earlier run

    def run(self, jobs: int, progress: Progress) -> None:
        try:
            if jobs == 1:
                self._run_here(progress)
            else:
                self._run_in_workers(jobs, progress)
        except PvzpigError as error:
            self.failure = error
        try:
            self._keep_errors()
        except PvzpigError as error:
            self.failure = self.failure or error

    def _keep_errors(self) -> None:
        if not self._archive:
            return
        for pairing, tally in self.tallies.items():
            for seat, entrant in enumerate(self._tournament.seated(pairing), 1):
                if errors := entrant.fault.errors if entrant.fault else tally.errors.get(seat):
                    self._archive.keep_errors(pairing, seat, errors)

    def _run_here(self, progress: Progress) -> None:
        referee = Referee(self._tournament, self._cache, self._stop)
        while not self._stop() and (batch := self._schedule.take()):
            for tally in referee.play(batch):
                self._count(batch.pairing, tally, progress)
            self._schedule.finish(batch.pairing)

    def _run_in_workers(self, jobs: int, progress: Progress) -> None:
        # Spawn is the one start method that every system has, so all of them run the same code.
        context = multiprocessing.get_context("spawn")
        halt = context.RawValue("b", 0)
        busy: dict[Any, Pairing] = {}  # by the line to a worker
        workers = []
        try:
            while len(busy) < jobs and (batch := self._schedule.take()):
                line, far_end = context.Pipe()
                given = self._tournament, far_end, halt, os.environ.get("PYTHONSAFEPATH")
                workers.append(context.Process(target=work, args=given))
                with deaf_to_ctrl_c(), safe_path("1"):
                    workers[-1].start()
                far_end.close()
                line.send(batch)
                busy[line] = batch.pairing
            while busy:
                halt.value = halt.value or self._stop() or bool(self.failure)
                for ready in wait(list(busy), timeout=0.1):
                    if self._hear(ready, busy[ready], progress):
                        self._schedule.finish(busy[ready])
                        self._assign(ready, None if halt.value else self._schedule.take(), busy)
        finally:
            halt.value = True
            for line in busy:
                line.close()
            for worker in workers:
                worker.join()

    def _hear(self, line: Any, pairing: Pairing, progress: Progress) -> bool:
        """Takes a worker's news. Whether it has no more of this batch."""
        try:
            news = line.recv()
        except (EOFError, OSError):
            if not self._stop():
                self.failure = PvzpigError("a worker process died", "Try again with --jobs 1.")
            return True
        self._count(pairing, news.tally, progress)
        self.failure = self.failure or news.failure
        if news.interrupted and not self.failure:
            self._stop.ask()
        return bool(news.is_last)

    def _assign(self, line: Any, batch: Batch | None, busy: dict[Any, Pairing]) -> None:
        del busy[line]
        if batch is None or self.failure:
            line.close()
            return
        busy[line] = batch.pairing
        with suppress(OSError):  # a dead worker shows when its line is next read
            line.send(batch)

    def _count(self, pairing: Pairing, tally: Tally, progress: Progress) -> None:
        self.tallies[pairing].add(tally)
        self.played += tally.games
        self.settled += tally.games + tally.spared
        progress(self.settled / self.planned)
