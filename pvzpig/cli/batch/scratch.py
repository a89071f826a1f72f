"""A session in a temporary folder, in which a batch file can change none of the user's saves."""

import os
import shutil
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path

from pvzpig.core.log import AnyLog
from pvzpig.session import Session
from pvzpig.store.files import disk
from pvzpig.store.folder import SavesFolder
from pvzpig.store.savefile import SaveFile


class ScratchSession(Session):
    """A save that is given by its path is read from there, but written to a copy."""

    def __init__(self, scratch: Path) -> None:
        super().__init__()
        self.folder, self.pinned = SavesFolder(scratch / "saves"), None
        self.games: list[AnyLog] = []  # those that were started or moved in, in that order
        self._scratch = scratch
        self._copies: dict[Path, Path] = {}
        self._saves: dict[Path, SaveFile] = {}
        self._is_creating = False

    def create(self, log: AnyLog, name: str | None = None, *, force: bool = False) -> SaveFile:
        self._is_creating = True
        try:
            return super().create(log, name, force=force)
        finally:
            self._is_creating = False

    def switch(self, save: SaveFile) -> None:
        """Nobody will read the folder's own note of it."""
        self._follow(save)
        self.current = save.path

    def _hold(self, path: Path) -> SaveFile:
        place = path if path.is_relative_to(self._scratch) else self._copy_of(path)
        if place is None:
            return super()._hold(path)  # which says why it can't be read
        self.in_hand = self._saves.setdefault(place, _ScratchSave(place, self.games))
        return self.in_hand

    def _copy_of(self, path: Path) -> Path | None:
        original = disk.real(path)
        if original.parent == disk.real(Path("saves")):  # the script's own name for its folder
            copy = self.folder.path / original.name
        else:
            copy = self._copies.setdefault(original, self._scratch / f"{len(self._copies)}.toml")
        if not self._is_creating and not os.path.lexists(copy):
            with suppress(OSError):
                copy.parent.mkdir(exist_ok=True)
                shutil.copyfile(original, copy)
        return copy if self._is_creating or os.path.lexists(copy) else None


class _ScratchSave(SaveFile):
    """It needs no lock and no sync, which are most of a move's time."""

    def __init__(self, path: Path, games: list[AnyLog]) -> None:
        super().__init__(path)
        self._games = games

    def create(self, log: AnyLog, *, force: bool = False) -> None:
        super().create(log, force=force)
        self._known = None  # a game that replaces its twin is still another game
        self._games.append(self.read())

    @contextmanager
    def edit(self) -> Iterator[AnyLog]:
        with super().edit() as log:
            yield log
        if log not in self._games:
            self._games.append(log)

    def _lock(self) -> AbstractContextManager[None]:
        return nullcontext()

    def _store(self, data: bytes) -> None:
        self.path.write_bytes(data)
