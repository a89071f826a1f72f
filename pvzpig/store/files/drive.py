"""The one place where a command opens saves, rules files and lawn files."""

import os
from contextlib import AbstractContextManager
from pathlib import Path
from typing import ClassVar

from pvzpig.core.errors import AlreadyThere, NotUnderstood, SaveError
from pvzpig.store.files import disk
from pvzpig.store.files.locking import locked
from pvzpig.store.files.os_errors import reason
from pvzpig.store.files.text import read_file


class Drive:
    """The real files. `ScratchDrive` stands in for it when a script is tested."""

    KEEPS_WRITES: ClassVar[bool] = True

    def for_names(self) -> "Drive":
        """Where a save is looked for that is given by its name, and not by its path."""
        return self

    def read(self, path: Path, *, pipes: bool = False) -> bytes:
        return read_file(path, pipes=pipes)

    def exists(self, path: Path) -> bool:
        """A link counts, even if it leads nowhere."""
        return os.path.lexists(path)

    def is_taken(self, path: Path) -> bool:
        """Whether a new save at this path would cost the game that is there."""
        return os.path.exists(path)

    def is_file(self, path: Path) -> bool:
        return os.path.isfile(path)

    def is_folder(self, path: Path) -> bool:
        return os.path.isdir(path)

    def listing(self, folder: Path) -> list[Path]:
        try:
            return list(folder.iterdir())
        except OSError as error:
            cause = f"{folder} can't be read: {reason(error)}"
            raise SaveError(cause, "Check the path.") from error

    def make_folder(self, folder: Path) -> None:
        disk.make_folder(folder)

    def locked(self, path: Path) -> AbstractContextManager[None]:
        return locked(path)

    def create_save(self, path: Path, data: bytes, *, force: bool) -> None:
        def require_no_file() -> None:
            if not force and os.path.exists(path):
                raise AlreadyThere(f"{path} is already there", "Choose another name.")

        disk.replace(path, data, require_no_file)

    def extend_save(self, path: Path, before: bytes, after: bytes) -> None:
        """An editor, git or a sync tool takes no lock, so the file is read once more."""

        def require_no_change() -> None:
            try:
                is_unchanged = read_file(path) == before
            except NotUnderstood:
                is_unchanged = False
            if not is_unchanged:
                raise SaveError(
                    f"another program changed {path} during the move",
                    "Its change is kept, and the move is not. Look at the game, and move again.",
                )

        disk.replace(path, after, require_no_change)

    def write_note(self, path: Path, data: bytes) -> None:
        """Of the saves folder's own, such as which game is current."""
        with locked(path):
            disk.replace(path, data)
