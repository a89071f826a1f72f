"""Writing a file so that it is always whole."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from pvzpig.core.errors import AlreadyThere, SaveError
from pvzpig.store.files.os_errors import unwritable

T = TypeVar("T")


def real(path: Path) -> Path:
    """The file behind any symbolic links, so a write keeps them and all names share a lock."""
    try:
        return Path(os.path.realpath(path))
    except (OSError, ValueError):  # such as a working folder that is gone; its user will say so
        return path


def same_file(one: Path | None, other: Path) -> bool:
    return one is not None and real(one) == real(other)


def beside(path: Path, ending: str) -> Path:
    return path.parent / f".{path.name}.{ending}"


def replace(path: Path, data: bytes) -> None:
    """Puts `data` in the file, or leaves it as it was. Two writers at once need a lock."""
    target = real(path)
    with drafted(path, data) as draft:
        patiently(lambda: draft.replace(target), seconds=30 if os.name == "nt" else 2)
    _sync_folder(target.parent)


def create(path: Path, data: bytes) -> None:
    """Makes a whole new file. It needs no lock, and raises `AlreadyThere` rather than replace."""
    with drafted(path, data, f"{os.getpid()}.tmp") as draft:
        try:
            try:
                os.link(draft, path)
            except FileExistsError:
                raise
            except OSError:  # a drive with no links: claim the name, then fill it
                path.touch(exist_ok=False)
                draft.replace(path)
        except FileExistsError as error:
            raise AlreadyThere(f"{path} is already there") from error
    _sync_folder(path.parent)


@contextmanager
def drafted(path: Path, data: bytes, ending: str = "tmp") -> Iterator[Path]:
    """A synced file of `data` beside the path, with its mode. It is gone afterwards."""
    target = real(path)
    draft = beside(target, ending)
    try:
        mode = _mode_to_keep(target)
        draft = _cleared(draft)
        with draft.open("xb") as stream:
            if mode is not None:
                draft.chmod(mode)
            stream.write(data)
            stream.flush()
            _sync(stream.fileno())
        yield draft
    except (OSError, ValueError) as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError, ValueError):
            draft.unlink(missing_ok=True)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise SaveError(f"{folder} is a file, not a folder", "Choose another path.") from error
    except (OSError, ValueError) as error:
        raise unwritable(folder, error) from error


def patiently(action: Callable[[], T], seconds: float) -> T:
    """Windows refuses to replace a file that is being read, and to read one being replaced.

    Even a reader in a loop lets go many times a second, so this tries often rather than backs off.
    """
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return action()
        time.sleep(0.001)
    return action()


def _cleared(draft: Path) -> Path:
    """Removes what a killed writer left, or avoids it if it is not this user's to remove."""
    try:
        draft.unlink(missing_ok=True)
    except OSError:
        return draft.with_suffix(f".{os.getpid()}.tmp")
    return draft


def _mode_to_keep(path: Path) -> int | None:
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return None
    # A rename would get past both of these, and shouldn't.
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "it is a folder, a device or a pipe")
    if not os.access(path, os.W_OK):
        raise PermissionError("it is read-only")
    return stat.S_IMODE(mode)


def _sync(handle: int) -> None:
    """On macOS `fsync` stops at the drive's own cache, which a power cut empties."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # some drives can't, and `fsync` is then the best there is
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _sync_folder(folder: Path) -> None:
    """Makes a rename outlast a power cut, where the system can: Windows can't open a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)
