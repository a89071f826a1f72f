"""Which games are counted, so that no move is counted twice, and what is left out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from pathlib import Path
from typing import NamedTuple

from pvzpig.core.cache import Progress
from pvzpig.core.errors import NotUnderstood, SaveError
from pvzpig.core.header import Seat
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Decision, Document
from pvzpig.core.words import count, did_you_mean, quote, series
from pvzpig.session import Session
from pvzpig.store.difference import digest_of
from pvzpig.store.files import disk
from pvzpig.store.savefile import SaveFile
from pvzpig.store.walk import walk_for_saves


class Counted(NamedTuple):
    save: str
    log: AnyLog
    seats: list[int]  # those that were asked about


class InMemory(NamedTuple):
    name: str  # to stand for a save's path
    log: AnyLog


class Selection:
    """Reads one game at a time, and keeps none."""

    def __init__(self, session: Session, player: str | None = None) -> None:
        self.walk = walk_for_saves(session.drive)
        self.damaged: list[SaveError] = []
        self.games = 0
        self._session = session
        self._player = player
        self._sources: list[Path | SaveFile | InMemory] = []  # a bare path was found in a folder
        self._named: set[Path] = set()
        self._left_out: Counter[str] = Counter()  # by noun
        self._others: set[str] = set()  # the players of the games that `player` is not in

    def add_game(self, game: InMemory) -> None:
        self._sources.append(game)

    def add_save(self, save: SaveFile) -> None:
        self._sources.append(save)
        self._named.add(disk.real(save.path))

    def add_folder(self, folder: Path) -> None:
        self.add_found(self.walk.files_in(folder))

    def add_found(self, paths: Sequence[Path]) -> None:
        """Saves that nobody named, among which forks are left out."""
        self._sources += paths

    def add_paths(self, names: Sequence[str]) -> None:
        """Saves and folders, as `verify` takes them. With none, it is the saves folder."""
        folder = self._session.folder
        if not names and folder.drive.is_folder(folder.path):
            self.walk = walk_for_saves(folder.drive)
            self.add_folder(folder.path)
        for name in names:
            if self._session.means_a_folder(name):
                self.add_folder(Path(name))
            else:
                self.add_save(self._session.save_to_read(name))

    def counted(self, progress: Progress = lambda _: None) -> Iterator[Counted]:
        seen: set[bytes] = set()
        for done, source in enumerate(self._sources, 1):
            progress(done / len(self._sources))
            game = self._read(source)
            if game is None or not (seats := self._seats_in(game.log)):
                continue
            # A fork is its own game, even before it has parted from the original.
            digest = digest_of(game.log) + (b"fork" if game.log.header.practice else b"")
            if digest in seen:
                self._left_out["identical game"] += 1
                continue
            seen.add(digest)
            self.games += 1
            self._left_out["undone move"] += _undone_moves(game.log)
            yield Counted(game.name, game.log, seats)
        if self._others and not self.games:
            raise NotUnderstood(
                f"no game has a player {quote(self._player or '')}",
                f"{did_you_mean(self._player or '', self._others)}Give a person's name or a level.",
            )

    def left_out(self) -> Document:
        return {
            "forks": self._left_out["fork"],
            "identical": self._left_out["identical game"],
            "undone": self._left_out["undone move"],
            "skipped": len(self.walk.skipped_files + self.walk.skipped_folders),
            "damaged": [error.message for error in self.damaged],
        }

    def left_out_in_words(self) -> str:
        parts = [count(number, noun) for noun, number in self._left_out.items() if number]
        if self.damaged:
            parts.append(f"{count(len(self.damaged), 'save')} that could not be read")
        if skipped := self.walk.skipped_in_words():
            parts.append(skipped)
        return f"Left out: {series(parts)}." if parts else ""

    def _read(self, source: Path | SaveFile | InMemory) -> InMemory | None:
        if isinstance(source, InMemory):
            return source
        is_from_a_folder = isinstance(source, Path)
        path = source if isinstance(source, Path) else source.path
        if is_from_a_folder and self._named and disk.real(path) in self._named:
            return None
        try:
            log = _read_and_forget(source, self._session)
        except SaveError as error:
            self.damaged.append(SaveError(error.message, error.hint))  # without its traceback
            return None
        if is_from_a_folder and log.header.practice:  # its first moves are another save's too
            self._left_out["fork"] += 1
            return None
        return InMemory(str(path), log)

    def _seats_in(self, log: AnyLog) -> list[int]:
        seats = list(enumerate(log.header.players, 1))
        own = [number for number, seat in seats if self._is_asked_about(seat)]
        if not own:
            self._others.update(seat.label for _, seat in seats)
        return own

    def _is_asked_about(self, seat: Seat) -> bool:
        if self._player is None:
            return True
        asked = self._player.strip().casefold()
        return seat.label.casefold() in (asked, f"bot:{asked}", asked.removeprefix("ai:"))


def _read_and_forget(source: Path | SaveFile, session: Session) -> AnyLog:
    """A `SaveFile` remembers its game, so the ones in the list are read through a copy."""
    save = SaveFile(source, session.drive) if isinstance(source, Path) else copy(source)
    return save.read()


def _undone_moves(log: AnyLog) -> int:
    decisions = sum(isinstance(event, Decision) for event in log.events)
    if decisions == log.last:
        return 0
    return decisions - len(log.in_effect(log.last))
