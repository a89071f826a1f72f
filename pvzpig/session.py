"""Finding a game and keeping a new one: what one process knows of the saves folder."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pvzpig.core.errors import AlreadyThere, NoCurrentGame, NotUnderstood, SaveError
from pvzpig.core.log import AnyLog
from pvzpig.store.files import disk
from pvzpig.store.files.diskcache import DiskCache, Meter, unmetered
from pvzpig.store.folder import SavesFolder, saves_in
from pvzpig.store.savefile import PipedSave, SaveFile

if TYPE_CHECKING:
    from pvzpig.store.catalogue import Catalogue, Entry


class Session:
    def __init__(
        self, warn: Callable[[str], None] = lambda _: None, meter: Meter = unmetered
    ) -> None:
        self.folder = SavesFolder(Path(os.environ.get("PVZPIG_DIR") or "saves"))
        self.pinned = os.environ.get("PVZPIG_SAVE") or None
        self.cache = DiskCache(meter)
        self.in_hand: SaveFile | None = None  # the save that was opened last
        self.script: Path | None = None  # the batch file that is being run
        self._scripts_game: Path | None = None  # the last that it started or switched to
        self._inputs: list[Path] = []  # what `find` has found, which no save may replace
        self._warn = warn
        self._meter = meter

    @cached_property
    def current(self) -> Path | None:
        """Read once, so that a batch file keeps to its own game whatever others do."""
        return self.folder.current()

    @property
    def default(self) -> Path | None:
        """The save that a command works on unless it is told another."""
        return self._scripts_game or self._shells_game

    @property
    def _shells_game(self) -> Path | None:
        return self.folder.locate(self.pinned) if self.pinned else self.current

    def is_default(self, path: Path) -> bool:
        return disk.same_file(self.default, path)

    def is_implied(self, path: Path) -> bool:
        """Whether the shell's next command means this save, even if PVZPIG_SAVE is then unset."""
        return disk.same_file(self._shells_game, path) and disk.same_file(self.current, path)

    def find(self, path: Path) -> Path:
        """A file to read, such as one of rules: in the working folder, else beside the script."""
        places = [path, self.script.parent / path] if self.script else []
        self._inputs.append(found := next(filter(os.path.exists, places), path))
        return found

    def open(self, *names: str | None) -> SaveFile:
        """The save that the names agree on, or else the default one."""
        paths = {self.folder.locate(name) for name in names if name is not None}
        if len(paths) > 1:
            raise NotUnderstood("two different saves were given", "Give one.")
        path = paths.pop() if paths else self.default
        if path is None:
            raise NoCurrentGame("there is no current game", "Start one.")
        return self._hold(path)

    def open_to_read(self, *names: str | None) -> SaveFile:
        """The same, but it may also be a pipe, or `-` for standard input."""
        given = {name for name in names if name is not None}
        if len(given) == 1 and self.is_piped(name := given.pop()):
            return PipedSave(Path(name))
        return self.open(*names)

    def is_piped(self, name: str) -> bool:
        with suppress(OSError, ValueError):
            return name == "-" or (self.folder.locate(name) == Path(name) and Path(name).is_fifo())
        return False

    def create(self, log: AnyLog, name: str | None = None, *, force: bool = False) -> SaveFile:
        """Saves a new game, under the next free name if it has none, and takes it up."""
        if name is None:
            save = self._create_numbered(log)
        else:
            save = self.open(name)
            if any(disk.same_file(each, save.path) for each in (self.script, *self._inputs)):
                cause = f"{save.path} is one of this command's own inputs"
                raise SaveError(cause, "Choose another name for the save.")
            save.create(log, force=force)
        self.take_up(save)
        return save

    def take_up(self, save: SaveFile) -> None:
        """Makes a game current unless one is pinned. It is safe either way, so this never fails."""
        self._follow(save)
        if self.pinned is None:
            try:
                self.switch(save)
            except SaveError as error:
                self._warn(f"the game is saved, but is not the current one: {error.message}")

    def switch(self, save: SaveFile) -> None:
        self._follow(save)
        self.current = save.path
        self.folder.make_current(save.path)

    def _follow(self, save: SaveFile) -> None:
        if self.script:
            self._scripts_game = save.path

    @cached_property
    def catalogue(self) -> "Catalogue":
        from pvzpig.store.catalogue import Catalogue

        return Catalogue(self.folder.path)

    def newest_first(self) -> list[Path]:
        return self.folder.newest_first()

    def entries(self) -> "list[Entry]":
        """Every save in the folder."""
        with self._meter("Reading the saves") as progress:
            return self.catalogue.entries(self.folder.saves(), progress)

    def entries_in(self, folder: Path) -> "list[Entry]":
        from pvzpig.store.catalogue import Catalogue

        with self._meter("Reading the saves") as progress:
            return Catalogue(folder).entries(saves_in(folder), progress)

    def _create_numbered(self, log: AnyLog) -> SaveFile:
        while True:
            save = self._hold(self.folder.free_name(log.game.name))
            with suppress(AlreadyThere):  # another process took that name a moment ago
                save.create(log)
                return save

    def _hold(self, path: Path) -> SaveFile:
        if self.in_hand is None or self.in_hand.path != path:
            self.in_hand = SaveFile(path)
        return self.in_hand
