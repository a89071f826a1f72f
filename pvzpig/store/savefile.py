"""One save on disk: reading it, creating it, and adding events under its lock."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from attrs import frozen

from pvzpig.core.errors import NotUnderstood, SaveError
from pvzpig.core.limits import Limit
from pvzpig.core.log import AnyLog
from pvzpig.store import disk, toml
from pvzpig.store.format import dump, dump_events, read_events, read_header
from pvzpig.store.rescue import event_headings, rescue
from pvzpig.store.shell import shell_word
from pvzpig.store.text import TextFile, read_file


class AlreadyThere(SaveError):
    """A new save would replace an old one."""


@frozen(slots=False)
class _Contents:
    data: bytes
    log: AnyLog
    lists_events: bool  # whether the file has an `events` key at all


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: _Contents | None = None  # spares a batch file from parsing it for every line

    def read(self) -> AnyLog:
        """Needs no lock, because a write replaces the whole file in one step."""
        return self._contents().log

    def read_up_to(self, n: int) -> AnyLog:
        """The first `n` events, whatever comes after them."""
        log = rescue(self._bytes(), n)
        if log is None or log.last < n:
            log = self.read()  # names the damage, if that is why
            log.require_event(n)
        return log

    def create(self, log: AnyLog, *, force: bool = False) -> None:
        disk.make_folder(self.path.parent)
        with disk.locked(self.path):
            if not force and os.path.exists(self.path):
                raise AlreadyThere(
                    f"{self.path} is already there",
                    "Choose another name, or replace it with --force.",
                )
            self._write(dump(log).encode())

    @contextmanager
    def edit(self) -> Iterator[AnyLog]:
        """Lends the log. What was added is saved at once on leaving, and nothing after an error."""
        self._bytes()  # a name that is no save gets no lock file
        with disk.locked(self.path):
            contents = self._contents()
            log, last = contents.log, contents.log.last
            self._known = None
            yield log
            if log.last > last:
                contents = _Contents(_extended(contents, last), log, lists_events=True)
                self._write(contents.data)
            self._known = contents

    def _write(self, data: bytes) -> None:
        if len(data) > Limit.FILE_BYTES:
            raise SaveError(
                f"{self.path} would pass the limit of 16 MB", "Play on in a copy: pvzpig fork NEW"
            )
        disk.replace(self.path, data)

    def _bytes(self) -> bytes:
        if not os.path.lexists(self.path):
            hint = "`pvzpig list` gives the saves' names. A SAVE that ends in .toml is a path."
            raise SaveError(f"there is no save {self.path}", hint)
        try:
            return read_file(self.path)
        except NotUnderstood as error:
            raise SaveError(f"{self.path}: {error.message}", error.hint) from error

    def _contents(self) -> _Contents:
        data = self._bytes()
        if self._known is None or self._known.data != data:
            self._known = self._decode(data)
        return self._known

    def _decode(self, data: bytes) -> _Contents:
        log = None
        try:
            document = toml.parse(TextFile.decode(data).text)
            log = read_header(document)
            read_events(log, document)
        except NotUnderstood as error:
            has_events = event_headings(TextFile.decode(data, errors="replace").text, most=1)
            if log is None and has_events and not isinstance(error, toml.PastLimit):
                log = rescue(data, bad_line=error.line if isinstance(error, toml.BadToml) else 0)
            raise self._damaged(error, log.last if log else 0) from error
        return _Contents(data, log, "events" in document)

    def _damaged(self, error: NotUnderstood, good: int) -> SaveError:
        hint = error.hint or "Correct the file in an editor."
        if good:
            hint += (
                f"\nThe game is sound up to event {good}. To play on from there:\n"
                f"  pvzpig fork rescued --at {good} --save {shell_word(str(self.path))}"
            )
        return SaveError(f"{self.path}: {error.message}", hint)


def _extended(contents: _Contents, last: int) -> bytes:
    """The file with the events after `last` added at its end."""
    file = TextFile.decode(contents.data)
    if contents.lists_events and not event_headings(file.text, most=1):
        # An inline array can't be extended, so such a file takes the usual shape, once.
        mark = file.encode("\ufeff")
        return (mark if contents.data.startswith(mark) else b"") + file.encode(dump(contents.log))
    gap = "" if file.text.endswith("\n") else "\n"
    return contents.data + file.encode(gap + dump_events(contents.log, last))
