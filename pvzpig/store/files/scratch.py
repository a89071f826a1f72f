"""A drive in memory, on which a script that is being tested can change none of the user's saves."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import ClassVar

from attrs import Factory, define

from pvzpig.core.errors import NotUnderstood
from pvzpig.store.files.disk import real
from pvzpig.store.files.drive import Drive


@define
class _Written:
    """All by real path."""

    files: dict[Path, bytes] = Factory(dict)
    folders: set[Path] = Factory(set)
    games: list[bytes] = Factory(list)
    game_numbers: dict[Path, int] = Factory(dict)  # where each save's game is in that list


class ScratchDrive(Drive):
    """What is written hides the real file of that path. Other real files can still be read."""

    KEEPS_WRITES: ClassVar[bool] = False

    def __init__(self, written: _Written | None = None, *, sees_real_files: bool = True) -> None:
        self._written = written or _Written()
        self._sees_real_files = sees_real_files

    @property
    def games(self) -> list[bytes]:
        """The saves that were started or moved in, in that order, even if replaced since."""
        return self._written.games

    def for_names(self) -> Drive:
        """A script starts with an empty saves folder."""
        return ScratchDrive(self._written, sees_real_files=False)

    def read(self, path: Path, *, pipes: bool = False) -> bytes:
        data = self._written.files.get(real(path))
        if data is not None:
            return data
        if not self._sees_real_files:
            raise NotUnderstood("the script has not made it")
        return super().read(path, pipes=pipes)

    def exists(self, path: Path) -> bool:
        if real(path) in self._written.files or real(path) in self._written.folders:
            return True
        return self._sees_real_files and super().exists(path)

    def is_taken(self, path: Path) -> bool:
        """A real save is in no danger. It is often the one that `run` made from this script."""
        return real(path) in self._written.files

    def is_file(self, path: Path) -> bool:
        if real(path) in self._written.files:
            return True
        return self._sees_real_files and super().is_file(path)

    def is_folder(self, path: Path) -> bool:
        if real(path) in self._written.folders:
            return True
        return self._sees_real_files and super().is_folder(path)

    def listing(self, folder: Path) -> list[Path]:
        place = real(folder)
        written = [*self._written.files, *self._written.folders]
        paths = {folder / each.name for each in written if each.parent == place and each != place}
        is_only_scratch = place in self._written.folders and not super().is_folder(folder)
        if self._sees_real_files and not is_only_scratch:
            paths.update(super().listing(folder))
        return list(paths)

    def make_folder(self, folder: Path) -> None:
        place = real(folder)
        self._written.folders.update((place, *place.parents))

    def locked(self, path: Path) -> AbstractContextManager[None]:
        return nullcontext()

    def create_save(self, path: Path, data: bytes, *, force: bool) -> None:
        place, written = real(path), self._written
        written.files[place] = data
        written.game_numbers[place] = len(written.games)
        written.games.append(data)

    def extend_save(self, path: Path, before: bytes, after: bytes) -> None:
        place, written = real(path), self._written
        if place in written.game_numbers:
            written.files[place] = after
            written.games[written.game_numbers[place]] = after
        else:
            self.create_save(path, after, force=True)

    def write_note(self, path: Path, data: bytes) -> None:
        self._written.files[real(path)] = data
