"""One save on disk: reading it, creating it, and adding events under its lock."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from pvzpig.core.errors import (
    AlreadyThere,
    Damaged,
    NoSuchSave,
    NotUnderstood,
    SaveError,
    TooLarge,
    WorthKeeping,
)
from pvzpig.core.limits import Limit
from pvzpig.core.log import AnyLog
from pvzpig.store.documents import event_documents
from pvzpig.store.files import toml
from pvzpig.store.files.drive import Drive
from pvzpig.store.files.text import Manner, TextFile
from pvzpig.store.format import dump, dump_events, read_events, read_header
from pvzpig.store.salvage import event_headings, salvage


class _Contents(NamedTuple):
    data: bytes
    log: AnyLog
    manner: Manner
    is_inline: bool  # whether its events are an inline array


class SaveFile:
    def __init__(self, path: Path, drive: Drive | None = None) -> None:
        self.path = path
        self.drive = drive or Drive()
        self._known: _Contents | None = None  # spares a batch file from parsing it for every line
        self._attempt = b""  # the bytes of the latest write, even if it was cut short

    def read(self) -> AnyLog:
        """Needs no lock, because a write replaces the whole file in one step."""
        return self._contents().log

    def stamp(self) -> str:
        """A text that changes whenever the file does."""
        return sha256(self._bytes()).hexdigest()

    def read_stamped(self) -> tuple[AnyLog, str]:
        contents = self._contents()
        return contents.log, sha256(contents.data).hexdigest()

    def read_up_to(self, n: int) -> AnyLog:
        """The first `n` events, whatever comes after them."""
        log = salvage(self._bytes(), n)
        if log is None or log.last < n:
            log = self.read()  # names the damage, if that is why
            log.require_event(n)
        return log

    def create(self, log: AnyLog, *, force: bool = False) -> None:
        self.drive.make_folder(self.path.parent)
        with self.drive.locked(self.path):
            if not force:
                self._require_free_place()
            data = dump(log).encode()
            self._begin_write(data)
            self.drive.create_save(self.path, data, force=force)

    def _require_free_place(self) -> None:
        there, hint = f"{self.path} is already there", "Choose another name."
        is_there = self.drive.is_file(self.path) or self.drive.is_folder(self.path)
        if is_there and not looks_like_a_save(self.path, self.drive):
            raise WorthKeeping(f"{there}, and is not a save", hint)
        if self.drive.is_taken(self.path):
            with suppress(Damaged):
                if self.read().earned_win():
                    raise WorthKeeping(f"{there}, and holds a win", hint)
            raise AlreadyThere(there, hint)

    @contextmanager
    def edit(self) -> Iterator[AnyLog]:
        """Lends the log. What was added is saved at once on leaving, and nothing after an error."""
        self._bytes()  # a name that is no save gets no lock file
        with self.drive.locked(self.path):
            contents = self._contents()
            log, last = contents.log, contents.log.last
            with log.all_or_nothing():
                yield log
                if log.last > last:
                    data = _extended(contents, last)
                    self._begin_write(data)
                    self.drive.extend_save(self.path, contents.data, data)
                    self._known = contents._replace(data=data)

    def catch_up_with(self, log: AnyLog) -> None:
        """Makes the file hold this game, unless that would lose anything that it holds now."""
        with suppress(AlreadyThere):
            self.create(log)
            return
        with self.edit() as saved:
            same_game = (saved.game.name, saved.header) == (log.game.name, log.header)
            if not same_game or saved.events != log.events[: saved.last]:
                what = "moves that this game doesn't have" if same_game else "another game"
                raise SaveError(
                    f"{self.path} holds {what}", "Load it and play on, or save under another name."
                )
            for event in log.events[saved.last :]:
                saved.append(event)

    def was_written(self) -> bool:
        """Whether the latest write since `forget_writes` reached the file."""
        with suppress(SaveError):
            return bool(self._attempt) and self._bytes().startswith(self._attempt)
        return False

    def forget_writes(self) -> None:
        self._attempt = b""

    def _begin_write(self, data: bytes) -> None:
        if len(data) > Limit.FILE_BYTES:
            raise TooLarge(f"{self.path} would pass the limit of 16 MB", "Play on in a copy.")
        self._attempt = data

    def _bytes(self) -> bytes:
        try:
            return self.drive.read(self.path)
        except NotUnderstood as error:
            if not self.drive.exists(self.path):
                hint = "Give a save's path, or its name in the saves folder."
                missing = NoSuchSave(f"there is no save {self.path}", hint)
                missing.path = str(self.path)
                raise missing from error
            raise SaveError(f"{self.path}: {error.message}", error.hint) from error

    def _contents(self) -> _Contents:
        data = self._bytes()
        if self._known is None or self._known.data != data:
            self._known = self._decode(data)
        return self._known

    def _decode(self, data: bytes) -> _Contents:
        log = None
        try:
            file = TextFile.decode(data)
            document = toml.parse(file.text)
            log = read_header(document)
            read_events(log, document)
        except NotUnderstood as error:
            has_events = event_headings(TextFile.decode(data, errors="replace").text, most=1)
            if log is None and has_events and not isinstance(error, toml.PastLimit):
                log = salvage(data, bad_line=error.line if isinstance(error, toml.BadToml) else 0)
            raise self._damaged(error, log.last if log else 0) from error
        is_inline = "events" in document and not event_headings(file.text, most=1)
        return _Contents(data, log, file.manner, is_inline)

    def _damaged(self, error: NotUnderstood, sound: int) -> Damaged:
        hint = error.hint or "Correct the file in an editor."
        if sound:
            hint += f"\nThe game is sound up to event {sound}."
        damaged = Damaged(f"{self.path}: {error.message}", hint)
        damaged.path, damaged.sound = str(self.path), sound
        return damaged


class SaveInMemory(SaveFile):
    """A save that can only be read, such as one that came through a pipe."""

    def __init__(self, path: Path, data: bytes) -> None:
        super().__init__(path)
        self._data = data

    def _bytes(self) -> bytes:
        return self._data


def looks_like_a_save(path: Path, drive: Drive) -> bool:
    """By its `format` key and not by loading it, because a damaged save is still worth keeping."""
    with suppress(NotUnderstood):
        text = TextFile.decode(drive.read(path), errors="replace").text
        return bool(re.search(r"""(?m)^[ \t]*+["']?format["']?[ \t]*=[ \t]*[+\d]""", text))
    return False


def _extended(contents: _Contents, last: int) -> bytes:
    """The file with the events after `last` added after the others."""
    data, log, manner, is_inline = contents
    if is_inline:
        from pvzpig.store.inline import with_events

        text = with_events(TextFile.decode(data).text, event_documents(log, last))
        mark = manner.encode("\ufeff")
        return (mark if data.startswith(mark) else b"") + manner.encode(text)
    gap = "" if data.endswith(("\n".encode(manner.encoding), manner.encode("\n"))) else "\n"
    return data + manner.encode(gap + dump_events(log, last))
