"""Finding the saves, or the scripts, in a folder and its subfolders."""

from collections.abc import Callable
from pathlib import Path

from pvzpig.core.errors import SaveError
from pvzpig.core.words import count, series
from pvzpig.store.files.drive import Drive
from pvzpig.store.folder import is_named_like_a_save, natural_order
from pvzpig.store.savefile import looks_like_a_save


class Walk:
    """Gathers files of one sort, and keeps count of what it passes over."""

    def __init__(
        self,
        drive: Drive,
        sort: str,
        has_the_name: Callable[[Path], bool],
        has_the_contents: Callable[[Path], bool],
    ) -> None:
        """In the folder that was asked for, the name is enough. A subfolder may hold anything."""
        self.skipped_files: list[Path] = []
        self.skipped_folders: list[Path] = []
        self._drive = drive
        self._sort = sort
        self._has_the_name = has_the_name
        self._has_the_contents = has_the_contents

    def files_in(self, folder: Path, *, is_subfolder: bool = False) -> list[Path]:
        """The folder's own come first, and then each subfolder's."""
        own: list[Path] = []
        deeper: list[Path] = []
        for path in sorted(self._drive.listing(folder), key=natural_order):
            if self._drive.is_folder(path):
                deeper += self._files_below(path)
            elif self._has_the_name(path) and not path.name.startswith("."):
                if not is_subfolder or (not path.is_symlink() and self._has_the_contents(path)):
                    own.append(path)
                else:
                    self.skipped_files.append(path)
        return own + deeper

    def skipped_in_words(self) -> str:
        """Such as `2 files and 1 folder`, with the reasons. It is empty if there are none."""
        parts = []
        if self.skipped_files:
            files = count(len(self.skipped_files), "file")
            parts.append(f"{files} (a link, or not {self._sort})")
        if self.skipped_folders:
            folders = count(len(self.skipped_folders), "folder")
            parts.append(f"{folders} (hidden, a link, unreadable or a virtual environment)")
        return series(parts)

    def _files_below(self, folder: Path) -> list[Path]:
        is_environment = self._drive.exists(folder / "pyvenv.cfg")
        if folder.name.startswith(".") or folder.is_symlink() or is_environment:
            self.skipped_folders.append(folder)
            return []
        try:
            return self.files_in(folder, is_subfolder=True)
        except SaveError:
            self.skipped_folders.append(folder)
            return []


def walk_for_saves(drive: Drive) -> Walk:
    return Walk(drive, "a save", is_named_like_a_save, lambda path: looks_like_a_save(path, drive))
