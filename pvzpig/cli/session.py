"""What the commands of one process share: the saves folder, the game in hand, the cache."""

import os
from functools import cached_property
from pathlib import Path

from pvzpig.cli import console
from pvzpig.core.cache import Cache
from pvzpig.core.errors import NotUnderstood, SaveError
from pvzpig.core.log import AnyLog
from pvzpig.store import disk
from pvzpig.store.folder import SavesFolder
from pvzpig.store.savefile import SaveFile
from pvzpig.store.shell import shell_word


class Session:
    def __init__(self) -> None:
        self.folder = SavesFolder(Path(os.environ.get("PVZPIG_DIR") or "saves"))
        self.pinned = os.environ.get("PVZPIG_SAVE") or None
        self._in_hand: SaveFile | None = None

    @cached_property
    def current(self) -> Path | None:
        """Read once, so that a batch file keeps to its own game whatever others do."""
        return self.folder.current()

    @cached_property
    def cache(self) -> Cache:
        from pvzpig.cli.progress import progress_bar
        from pvzpig.store.diskcache import DiskCache

        return DiskCache(progress_bar)

    @property
    def default(self) -> Path | None:
        """The save that a command works on unless it is told another."""
        return self.folder.locate(self.pinned) if self.pinned else self.current

    def open(self, *names: str | None) -> SaveFile:
        """The save given as an argument or by --save, or else the default one."""
        paths = {self.folder.locate(name) for name in names if name is not None}
        if len(paths) > 1:
            raise NotUnderstood("two different saves were given", "Leave out --save.")
        path = paths.pop() if paths else self.default
        if path is None:
            raise SaveError(
                "there is no current game", "Start one with `pvzpig new pig` or `pvzpig new pvz`."
            )
        if self._in_hand is None or self._in_hand.path != path:
            self._in_hand = SaveFile(path)
        return self._in_hand

    def create(self, log: AnyLog, name: str | None, *, force: bool = False) -> SaveFile:
        """Saves a new game, and makes it current unless PVZPIG_SAVE is set."""
        if name is None:
            save = self.folder.create(log)
        else:
            save = self.open(name)
            save.create(log, force=force)
        self.take_up(save)
        return save

    def take_up(self, save: SaveFile) -> None:
        """Makes a game current if it can. The game is safe either way, so this never fails."""
        if self.pinned is None:
            try:
                self.switch(save)
            except SaveError as error:
                console.warn(f"the game is saved, but is not the current one: {error.message}")

    def switch(self, save: SaveFile) -> None:
        self.current = save.path
        self.folder.make_current(save.path)

    def is_default(self, path: Path) -> bool:
        default = self.default
        return default is not None and disk.real(default) == disk.real(path)

    def word_for(self, save: SaveFile) -> str:
        """The save as it is typed in a command."""
        name = self.folder.name_of(save.path)
        return shell_word(f".{os.sep}{save.path}" if name.startswith("-") else name)
