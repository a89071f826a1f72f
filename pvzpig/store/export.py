"""Writing a page or a table for the user, never over a save."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pvzpig.core.errors import PvzpigError, SaveError
from pvzpig.store.files import disk
from pvzpig.store.files.text import TextFile, read_file


def export(path: Path, data: bytes) -> None:
    check_destination(path)
    disk.replace(path, data)


@contextmanager
def room_kept_for(path: Path | None) -> Iterator[None]:
    """Proves before long work that its file can be written, and holds space in case it fills up."""
    if path is None:
        yield
        return
    check_destination(path)
    room = disk.beside(disk.real(path), f"{os.getpid()}.room")
    with disk.drafted(path, b"") as draft, suppress(OSError):
        draft.rename(room)
        room.write_bytes(bytes(2**16))
    try:
        yield
    finally:
        with suppress(OSError):
            room.unlink()


def check_destination(path: Path) -> None:
    if ".toml" in (path.suffix.lower(), disk.real(path).suffix.lower()) or _looks_like_a_save(path):
        raise SaveError(f"{path} is a save, or is named like one", "Choose another file name.")
    if os.path.isdir(path):
        raise SaveError(f"{path} is a folder", "Name a file in it.")
    if not os.path.isdir(disk.real(path).parent):
        raise SaveError(f"there is no folder {path.parent}", "Make it, or choose another path.")


def _looks_like_a_save(path: Path) -> bool:
    """By its `format` key and not by loading it, because a damaged save is still worth keeping."""
    with suppress(PvzpigError):
        text = TextFile.decode(read_file(path), errors="replace").text
        return bool(re.search(r"""(?m)^[ \t]*+["']?format["']?[ \t]*=[ \t]*[+\d]""", text))
    return False
