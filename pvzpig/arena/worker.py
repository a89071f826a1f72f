"""A process that plays batches for a tournament, and never outlives it."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import parent_process
from threading import Thread
from typing import Any, NamedTuple

from pvzpig.arena.referee import Referee
from pvzpig.arena.schedule import Batch
from pvzpig.arena.stopping import Stop
from pvzpig.arena.tally import Tally
from pvzpig.arena.tournament import Tournament
from pvzpig.core.errors import PvzpigError
from pvzpig.store.files.diskcache import DiskCache


class News(NamedTuple):
    tally: Tally  # of the games since the last news
    is_last: bool = False
    interrupted: bool = False
    failure: PvzpigError | None = None


@contextmanager
def safe_path(value: str | None) -> Iterator[None]:
    """Sets or unsets PYTHONSAFEPATH for the processes that start meanwhile.

    Without it, a new worker would import a `signal.py` in the current folder for Python's own.
    """
    before = os.environ.pop("PYTHONSAFEPATH", None)
    os.environ.update({} if value is None else {"PYTHONSAFEPATH": value})
    try:
        yield
    finally:
        os.environ.pop("PYTHONSAFEPATH", None)
        os.environ.update({} if before is None else {"PYTHONSAFEPATH": before})


def work(tournament: Tournament, line: Any, halt: Any, users_safe_path: str | None) -> None:
    """Plays what comes down the line until it closes. `halt` is a flag in shared memory."""
    # Bots get the user's own setting, or they could not import the files beside them.
    with Stop() as stop, safe_path(users_safe_path), suppress(EOFError, OSError):
        Thread(target=_stop_with_parent, args=(stop,), daemon=True).start()
        referee = Referee(tournament, DiskCache(), lambda: stop() or bool(halt.value))
        while True:
            last = _play(referee, line.recv(), line)
            line.send(last._replace(interrupted=stop()))


def _play(referee: Referee, batch: Batch, line: Any) -> News:
    """Reports often, so that little is lost if this process is killed."""
    unsent, sent_at = Tally(), 0.0
    try:
        for tally in referee.play(batch):
            unsent.add(tally)
            if time.monotonic() > sent_at + 0.05:
                line.send(News(unsent))
                unsent, sent_at = Tally(), time.monotonic()
    except PvzpigError as error:
        return News(unsent, is_last=True, failure=error)
    return News(unsent, is_last=True)


def _stop_with_parent(stop: Stop) -> None:
    if parent := parent_process():
        parent.join()
        stop.ask()
