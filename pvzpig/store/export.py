"""Writing a file that the user asked for, such as a page or a table, over nothing of value."""

import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from attrs import Factory, frozen

from pvzpig.core.errors import AlreadyThere, NotUnderstood, SaveError
from pvzpig.store.files import disk
from pvzpig.store.files.drive import Drive
from pvzpig.store.files.os_errors import unwritable
from pvzpig.store.files.text import TextFile, read_file
from pvzpig.store.folder import is_named_like_a_save
from pvzpig.store.savefile import looks_like_a_save

# Whether a file's text is an export of this kind that nobody has edited, and so may be replaced.
Recogniser: TypeAlias = Callable[[str], bool]


@frozen
class ExportFile:
    """Where an export goes. Not even `force` lets it replace a save."""

    path: Path
    is_unedited: Recogniser = lambda _: False
    inputs: tuple[Path, ...] = ()  # the files that the command reads
    force: bool = False
    is_toml: bool = False
    drive: Drive = Factory(Drive)  # where the saves are; an export itself is always a real file

    def check(self) -> None:
        path = self.path
        if self.is_stream():
            return
        is_named_so = is_named_like_a_save(path) or is_named_like_a_save(disk.real(path))
        if (is_named_so and not self.is_toml) or looks_like_a_save(path, self.drive):
            raise SaveError(f"{path} is a save, or is named like one", "Choose another file name.")
        if self.drive.is_folder(path):
            raise SaveError(f"{path} is a folder", "Name a file in it.")
        if not self.drive.is_folder(disk.real(path).parent):
            raise SaveError(f"there is no folder {path.parent}", "Make it, or choose another path.")
        if os.path.isfile(path) and not self.force:
            self._check_replaceable()

    def write(self, data: disk.Data) -> None:
        if not self.is_stream():
            self.check()
            disk.make_folder(disk.real(self.path).parent)  # a scratch drive's is not there yet
            disk.replace(self.path, data, self.check)
            return
        try:
            with self.path.open("ab") as stream:
                stream.writelines(disk.pieces_of(data))
        except OSError as error:
            raise unwritable(self.path, error) from error

    @contextmanager
    def room_kept(self) -> Iterator[None]:
        """Proves before long work that the file can be written, and holds disk space for it."""
        self.check()
        room = disk.beside(disk.real(self.path), f"{os.getpid()}.room")
        if not self.is_stream():
            with disk.drafted(self.path, b"") as draft, suppress(OSError):
                draft.rename(room)
                room.write_bytes(bytes(2**16))
        try:
            yield
        finally:
            with suppress(OSError):
                room.unlink()

    def _check_replaceable(self) -> None:
        path = self.path
        if any(os.path.isfile(each) and path.samefile(each) for each in self.inputs):
            raise AlreadyThere(f"{path} is one of this command's own inputs")
        if path.stat().st_size and not self._holds_an_unedited_export():
            raise AlreadyThere(
                f"{path} is already there, and is not known to be an unedited copy of this export"
            )

    def _holds_an_unedited_export(self) -> bool:
        """By its text, since git or an editor may change the line ends and nothing else."""
        try:
            text = TextFile.decode(read_file(self.path)).text
        except NotUnderstood:
            return False
        return self.is_unedited(text)

    def is_stream(self) -> bool:
        """Whether the path is a pipe, a terminal or an open file such as /dev/stderr."""
        try:
            mode = self.path.stat().st_mode
        except (OSError, ValueError):
            return False
        is_open_file = stat.S_ISREG(mode) and self.path.parent in (Path("/dev"), Path("/dev/fd"))
        return is_open_file or stat.S_ISCHR(mode) or stat.S_ISFIFO(mode)
