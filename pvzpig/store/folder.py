"""The saves folder: what a save's name means, which is current, and the next free name."""

import os
from itertools import count
from pathlib import Path

from pvzpig.core.errors import NotUnderstood, SaveError
from pvzpig.core.log import AnyLog
from pvzpig.core.words import is_control, quote
from pvzpig.store import disk
from pvzpig.store.savefile import AlreadyThere, SaveFile
from pvzpig.store.text import TextFile, read_file, reason


class SavesFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._pointer = path / ".current"

    def locate(self, save: str) -> Path:
        """A SAVE is a path if it has a separator or ends in `.toml`, and otherwise a name here."""
        if not save.strip() or any(is_control(each) and each < "\ud800" for each in save):
            raise NotUnderstood(f"{quote(save)} can't be a save's name", "Try one like my-game.")
        if "/" in save or os.sep in save or save.lower().endswith(".toml"):
            return Path(save)
        return self.path / f"{save}.toml"

    def name_of(self, path: Path) -> str:
        """The shortest SAVE that means this file."""
        if path.parent == self.path and self.locate(path.stem) == path:
            return path.stem
        is_path = path.parent != Path() or path.suffix.lower() == ".toml"
        return str(path) if is_path else f".{os.sep}{path}"

    def saves(self) -> list[Path]:
        return saves_in(self.path) if self.path.is_dir() else []

    def create(self, log: AnyLog) -> SaveFile:
        """Saves a game under the next free name, even if others are doing the same."""
        paths = (self.path / f"{log.game.name}-{number}.toml" for number in count(1))
        while True:
            save = SaveFile(next(path for path in paths if not os.path.lexists(path)))
            try:
                save.create(log)
            except AlreadyThere:
                continue
            return save

    def current(self) -> Path | None:
        try:
            return self.locate(
                TextFile.decode(read_file(self._pointer), "replace").text.strip("\n")
            )
        except NotUnderstood:
            return None

    def make_current(self, path: Path) -> None:
        # A name still holds when the folder is moved; a path elsewhere must hold from anywhere.
        here = path.suffix == ".toml" and disk.real(path.parent) == disk.real(self.path)
        save = path.stem if here and not path.stem.endswith(".toml") else str(path.absolute())
        disk.make_folder(self.path)
        with disk.locked(self._pointer):
            disk.replace(self._pointer, f"{save}\n".encode(errors="replace"))


def saves_in(folder: Path) -> list[Path]:
    """The folder's TOML files, with pig-2 before pig-10."""
    try:
        paths = [path for path in folder.iterdir() if path.suffix.lower() == ".toml"]
    except OSError as error:
        raise SaveError(f"{folder} can't be read: {reason(error)}", "Check the path.") from error

    def order(path: Path) -> tuple[str, int, str]:
        return path.stem.rstrip("0123456789").casefold(), len(path.stem), path.name

    return sorted((path for path in paths if not path.name.startswith(".")), key=order)
