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
from pvzpig.store.files.drive import Drive
from pvzpig.store.files.text import TextFile, read_input
from pvzpig.store.folder import SavesFolder, is_path, saves_in
from pvzpig.store.savefile import SaveFile, SaveInMemory

if TYPE_CHECKING:
    from pvzpig.store.catalogue import Catalogue, Entry


class Session:
    def __init__(
        self,
        warn: Callable[[str], None] = lambda _: None,
        meter: Meter = unmetered,
        drive: Drive | None = None,
    ) -> None:
        self.drive = drive or Drive()
        # The variables name real saves, so a scratch drive goes without them.
        variables = os.environ if self.drive.KEEPS_WRITES else {}
        self.folder = SavesFolder(Path(variables.get("PVZPIG_DIR") or "saves"), self.drive)
        self.pinned = variables.get("PVZPIG_SAVE") or None
        self.has_drawn_a_seed = False  # so that its games can't be made again
        self.cache = DiskCache(meter)
        self.in_hand: SaveFile | None = None  # the save that was opened last
        self.script: Path | None = None  # the batch file that is being run
        self._scripts_game: Path | None = None  # the last that it started or switched to
        self._inputs: list[Path] = []  # what `find` has found, which no save may replace
        self._made: set[Path] = set()  # the real paths of the saves that it has created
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
        found = self._here_or_beside(path, self.script.parent / path) if self.script else path
        self._inputs.append(found)
        return found

    def _here_or_beside(self, here: Path, beside: Path) -> Path:
        if not self.drive.exists(beside) or disk.same_file(here, beside):
            return here
        if not self.drive.exists(here):
            return beside
        if disk.real(here) not in self._made and self._text_of(here) != self._text_of(beside):
            raise NotUnderstood(
                f"{here} in the working folder differs from {beside} beside the script",
                "Rename one, or run the script from its own folder.",
            )
        return here

    def _text_of(self, path: Path) -> str | None:
        with suppress(NotUnderstood):
            return TextFile.decode(self.drive.read(path), errors="replace").text
        return None

    def open(self, *names: str | None) -> SaveFile:
        """The save that the names agree on, or else the default one."""
        given = [name for name in names if name is not None]
        if len({self.folder.locate(name) for name in given}) > 1:
            raise NotUnderstood("two different saves were given", "Give one.")
        if given:
            return self._hold(self.save_named(given[0]))
        if self.default is None:
            raise NoCurrentGame("there is no current game", "Start one.")
        return self._hold(SaveFile(self.default, self.drive))

    def save_named(self, name: str) -> SaveFile:
        """By its name or its path, without taking it in hand."""
        drive = self.drive if is_path(name) else self.folder.drive
        return SaveFile(self.folder.locate(name), drive)

    def open_to_read(self, *names: str | None) -> SaveFile:
        """The same, but it may also be a pipe, or `-` for standard input."""
        given = {name for name in names if name is not None}
        if len(given) == 1 and self.is_piped(name := given.pop()):
            return self.save_to_read(name)
        return self.open(*names)

    def save_to_read(self, name: str) -> SaveFile:
        """By its name, its path or its pipe, without taking it in hand."""
        if not self.is_piped(name):
            return self.save_named(name)
        try:
            return SaveInMemory(Path(name), read_input(Path(name)))
        except NotUnderstood as error:
            raise SaveError(f"{name}: {error.message}", error.hint) from error

    def means_a_folder(self, name: str) -> bool:
        """A save of that name comes before a folder of that name."""
        is_a_saves_name = self.folder.drive.is_file(self.folder.path / f"{name}.toml")
        return name not in ("", "-") and not is_a_saves_name and self.drive.is_folder(Path(name))

    def is_piped(self, name: str) -> bool:
        with suppress(OSError, ValueError):
            return name == "-" or (is_path(name) and Path(name).is_fifo())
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
        self._made.add(disk.real(save.path))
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

        return Catalogue(self.folder.path, self.drive)

    def newest_first(self) -> list[Path]:
        return self.folder.newest_first()

    def entries(self) -> "list[Entry]":
        """Every save in the folder."""
        with self._meter("Reading the saves") as progress:
            return self.catalogue.entries(self.folder.saves(), progress)

    def entries_in(self, folder: Path) -> "list[Entry]":
        from pvzpig.store.catalogue import Catalogue

        with self._meter("Reading the saves") as progress:
            return Catalogue(folder, self.drive).entries(saves_in(folder, self.drive), progress)

    def _create_numbered(self, log: AnyLog) -> SaveFile:
        while True:
            save = self._hold(SaveFile(self.folder.free_name(log.game.name), self.folder.drive))
            with suppress(AlreadyThere):  # another process took that name a moment ago
                save.create(log)
                return save

    def _hold(self, save: SaveFile) -> SaveFile:
        """The one in hand is kept if it is the same, since it remembers what it has parsed."""
        if self.in_hand is None or self.in_hand.path != save.path:
            self.in_hand = save
        self.in_hand.drive = save.drive
        return self.in_hand
