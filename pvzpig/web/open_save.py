"""A save that the server has read, kept so that a move costs no more in a long game."""

from pathlib import Path
from threading import Lock

from pvzpig.core.cache import Cache
from pvzpig.core.errors import Stale
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Document
from pvzpig.match import advance
from pvzpig.store.savefile import SaveFile
from pvzpig.web.story import frames, story
from pvzpig.web.table import table


class OpenSave:
    """The file stays the truth: it is parsed again whenever its bytes have changed."""

    def __init__(self, path: Path, cache: Cache) -> None:
        self.path = path
        self._cache = cache
        self._file = SaveFile(path)
        self._lock = Lock()  # a move adds to the very log that other requests read
        self._log: AnyLog | None = None
        self._last_events: dict[str, int] = {}  # by the stamps that this game has had

    def snapshot(self) -> tuple[AnyLog, str]:
        """The game and its stamp, for slow work that must hold up no move."""
        with self._lock:
            log, stamp = self._read()
            return log.copy(), stamp

    def news(self, seen: str) -> Document | None:
        """What has happened since the save had the stamp `seen`, if anything has."""
        if self._file.stamp() == seen:
            return None
        with self._lock:
            return self._since(seen)

    def move(self, seen: str, command: str) -> Document:
        with self._lock:
            log, stamp = self._read()
            if stamp != seen:
                raise Stale("the game had moved on, so that click was not played")
            advance(self._file, command, self._cache, expect=log.last, one_seat=True)
            return self._since(seen)

    def _since(self, seen: str) -> Document:
        log, stamp = self._read()
        last = self._last_events.get(seen)
        now = {"table": table(log, stamp, self.path, self._cache)}
        # A finished game's page holds the coach's notes, which must go if the game goes on.
        if last is None or log.state_at(last).over:
            return story(log, self._cache, reviewed=False) | now
        return {"first": last + 1, "frames": list(frames(log, last + 1))} | now

    def _read(self) -> tuple[AnyLog, str]:
        log, stamp = self._file.read_stamped()
        if log is not self._log and not (self._log and _continues(log, self._log)):
            self._last_events.clear()
        self._log, self._last_events[stamp] = log, log.last
        return log, stamp


def _continues(log: AnyLog, earlier: AnyLog) -> bool:
    return log.header == earlier.header and log.events[: earlier.last] == earlier.events
