"""Writing a file that the user asked for, such as a page or a table, over nothing of value."""

import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from attrs import frozen

from pvzpig.core.errors import AlreadyThere, PvzpigError, SaveError
from pvzpig.store.files import disk
from pvzpig.store.files.os_errors import unwritable
from pvzpig.store.files.text import TextFile, read_file
from pvzpig.store.savefile import looks_like_a_save


@frozen
class ExportFormat:
    """A kind of export. A new one may replace a file that has its mark."""

    suffixes: tuple[str, ...]
    mark: bytes  # a regular expression that is found in every export of this kind

    def matches(self, path: Path) -> bool:
        with suppress(PvzpigError):
            return bool(re.search(self.mark, read_file(path)))
        return False


class SealedFormat(ExportFormat):
    """For text that people go on to edit. Its first line is the mark and a checksum of the rest."""

    def seal(self, text: str) -> bytes:
        checksum = sha256(text.encode()).hexdigest()[:12]
        return self.mark + f" Checksum: {checksum}\n{text}".encode()

    def matches(self, path: Path) -> bool:
        with suppress(PvzpigError):
            text = TextFile.decode(read_file(path)).text
            return text.encode() == self.seal(text.partition("\n")[2])
        return False


@frozen
class ExportFile:
    """Where an export goes. Not even `force` lets it replace a save."""

    path: Path
    format: ExportFormat
    inputs: tuple[Path, ...] = ()  # the files that the command reads
    force: bool = False

    def check(self) -> None:
        path = self.path
        if self._is_stream():
            return
        suffixes = {path.suffix.lower(), disk.real(path).suffix.lower()}
        if ".toml" in suffixes - set(self.format.suffixes) or looks_like_a_save(path):
            raise SaveError(f"{path} is a save, or is named like one", "Choose another file name.")
        if os.path.isdir(path):
            raise SaveError(f"{path} is a folder", "Name a file in it.")
        if not os.path.isdir(disk.real(path).parent):
            raise SaveError(f"there is no folder {path.parent}", "Make it, or choose another path.")
        if os.path.isfile(path) and not self.force:
            self._check_replaceable()

    def write(self, data: bytes) -> None:
        self.check()
        if not self._is_stream():
            disk.replace(self.path, data)
            return
        try:
            with self.path.open("ab") as stream:
                stream.write(data)
        except OSError as error:
            raise unwritable(self.path, error) from error

    @contextmanager
    def room_kept(self) -> Iterator[None]:
        """Proves before long work that the file can be written, and holds disk space for it."""
        self.check()
        room = disk.beside(disk.real(self.path), f"{os.getpid()}.room")
        if not self._is_stream():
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
        if path.stat().st_size and not self.format.matches(path):
            raise AlreadyThere(f"{path} is already there, and is not an unedited export")

    def _is_stream(self) -> bool:
        """Whether the path is a pipe, a terminal or an open file such as /dev/stderr."""
        try:
            mode = self.path.stat().st_mode
        except (OSError, ValueError):
            return False
        is_open_file = stat.S_ISREG(mode) and self.path.parent in (Path("/dev"), Path("/dev/fd"))
        return is_open_file or stat.S_ISCHR(mode) or stat.S_ISFIFO(mode)
