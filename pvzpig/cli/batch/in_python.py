"""`pvzpig.run`: a batch file played in a temporary folder, for a test to look at."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pvzpig.api import Game, Place, path_text
from pvzpig.cli.batch.command import run_file
from pvzpig.core.errors import NoCurrentGame
from pvzpig.core.log import AnyLog
from pvzpig.session import Session
from pvzpig.store.files import disk
from pvzpig.store.folder import SavesFolder
from pvzpig.store.savefile import SaveFile


def run(path: Place, *, until_over: bool = False) -> Game[Any]:
    """Plays a batch file without touching any save, and gives the last game that it worked on."""
    file = path_text(path)
    with TemporaryDirectory() as folder:
        session = _ScratchSession(Path(folder))
        run_file(session, file, until_over=until_over, quiet=True)
        if session.in_hand is None:
            raise NoCurrentGame(f"{file} plays no game", "Start one in it, as with: new pig")
        return Game(session.in_hand.read(), {})


class _ScratchSession(Session):
    """A save that is given by its path is read from there, but written to a copy."""

    def __init__(self, scratch: Path) -> None:
        super().__init__()
        self.folder, self.pinned = SavesFolder(scratch / "saves"), None
        self._scratch = scratch
        self._copies: dict[Path, Path] = {}
        self._is_creating = False

    def create(self, log: AnyLog, name: str | None = None, *, force: bool = False) -> SaveFile:
        self._is_creating = True
        try:
            return super().create(log, name, force=force)
        finally:
            self._is_creating = False

    def _hold(self, path: Path) -> SaveFile:
        if path.is_relative_to(self._scratch):
            return super()._hold(path)
        original = disk.real(path)
        if original.parent == disk.real(Path("saves")):  # the script's own name for its folder
            copy = self.folder.path / original.name
        else:
            copy = self._copies.setdefault(original, self._scratch / f"{len(self._copies)}.toml")
        if not self._is_creating and not os.path.lexists(copy):
            with suppress(OSError):
                copy.parent.mkdir(exist_ok=True)
                shutil.copyfile(original, copy)
        return super()._hold(copy if self._is_creating or os.path.lexists(copy) else path)
