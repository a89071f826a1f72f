"""The saves folder: what a save's name means, which is current, and the next free name."""

import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path, PureWindowsPath

from pvzpig.core.errors import NotUnderstood, SaveError
from pvzpig.core.words import quote
from pvzpig.store.files import disk
from pvzpig.store.files.drive import Drive


class SavesFolder:
    def __init__(self, path: Path, drive: Drive) -> None:
        self.path = path
        self.drive = drive.for_names()
        self._pointer = path / ".current"

    def locate(self, save: str) -> Path:
        """A SAVE is a path if it has a separator or ends in `.toml`, and otherwise a name here."""
        if save == "-":
            raise NotUnderstood("a save from standard input (-) can only be read", "Name a file.")
        if not _could_be_a_save(save):
            raise NotUnderstood(f"{quote(save)} can't be a save's name", "Try one like my-game.")
        if os.name == "nt" and (cause := objection_of_windows(save)):
            raise NotUnderstood(
                f"{quote(save)} can't be a save on Windows: {cause}", "Try my-game."
            )
        return Path(save) if is_path(save) else self.path / f"{save}.toml"

    def name_of(self, path: Path) -> str:
        """The shortest SAVE that means this file."""
        stem = path.stem
        if path == self.path / f"{stem}.toml" and _could_be_a_save(stem) and not is_path(stem):
            return stem
        return str(path) if is_path(str(path)) else f".{os.sep}{path}"

    def saves(self) -> list[Path]:
        return saves_in(self.path, self.drive) if self.drive.is_folder(self.path) else []

    def is_empty(self) -> bool:
        with suppress(SaveError):
            return not self.saves()
        return False

    def has(self, path: Path) -> bool:
        """Whether it is one of the saves from which stars and scores are worked out."""
        with suppress(SaveError):
            return disk.real(path) in map(disk.real, self.saves())
        return False

    def newest_first(self) -> list[Path]:
        try:
            return sorted(self.saves(), key=lambda path: path.lstat().st_mtime, reverse=True)
        except (OSError, SaveError):
            return []

    def free_name(self, game: str) -> Path:
        paths = (self.path / f"{game}-{number}.toml" for number in count(1))
        return next(path for path in paths if not self.drive.exists(path))

    def current(self) -> Path | None:
        try:
            written = os.fsdecode(self.drive.read(self._pointer)).strip("\r\n")
        except (NotUnderstood, ValueError):
            return None
        if not _could_be_a_save(written):
            return None
        if Path(written).name == written:
            return self.path / written
        return Path(os.path.normpath(disk.real(self.path) / written))

    def make_current(self, path: Path) -> None:
        self.drive.make_folder(self.path)
        self.drive.write_note(self._pointer, os.fsencode(self._way_to(path).as_posix()) + b"\n")
        ignore = self.path / ".gitignore"
        if not self.drive.exists(ignore):
            text = "# Made by pvzpig.\n/.gitignore\n/.current\n/.*.lock\n/.*.tmp\n"
            with suppress(SaveError):
                self.drive.write_note(ignore, text.encode())

    def _way_to(self, path: Path) -> Path:
        """From this folder, if the two would be moved together, so a copy plays its own saves."""
        here, there = disk.real(self.path), disk.real(path.parent) / path.name
        if there.drive != here.drive or (path.is_absolute() and here.parent not in there.parents):
            return there
        return Path(os.path.relpath(there, here))


def is_path(save: str) -> bool:
    return "/" in save or os.sep in save or save.lower().endswith(".toml")


def _could_be_a_save(save: str) -> bool:
    names_a_file = save.strip() not in ("", ".", "..", "-") and not save.endswith(("/", os.sep))
    return names_a_file and not any(character < " " for character in save)


def objection_of_windows(save: str) -> str:
    """Why Windows would refuse this name or path, or take it for something else."""
    path = PureWindowsPath(save)
    if path.drive and not path.root:
        return f"{path.drive} means a drive"
    names = path.parts[1:] if path.anchor else path.parts
    for part in names:
        if sign := re.search(r'[<>:"|?*]', part):
            return f"a file's name can't have {sign[0]} in it"
        if device := re.fullmatch(r"(?i)(con|prn|aux|nul|(com|lpt)[1-9]) *(\..*)?", part):
            return f"{device[1]} is the name of a device"
    return ""


def saves_in(folder: Path, drive: Drive) -> list[Path]:
    """The folder's own TOML files."""
    paths = filter(is_named_like_a_save, drive.listing(folder))
    return sorted((path for path in paths if not path.name.startswith(".")), key=natural_order)


def is_named_like_a_save(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def natural_order(path: Path) -> tuple[str, int, str]:
    """A key that puts pig-2 before pig-10."""
    return path.stem.rstrip("0123456789").casefold(), len(path.stem), path.name
