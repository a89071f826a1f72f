"""Writing a file so that it is always whole."""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import ClassVar, TypeAlias, TypeVar

from pvzpig.core.errors import AlreadyThere, SaveError
from pvzpig.store.files.os_errors import unwritable

T = TypeVar("T")
Data: TypeAlias = bytes | Iterable[bytes]  # in pieces, if it may be too much to hold


class _Seconds:
    RENAME_ON_WINDOWS: ClassVar[int] = 30  # which refuses while any program has the file open
    RENAME_ELSEWHERE: ClassVar[int] = 2
    STALE_DRAFT: ClassVar[int] = 3600  # no writer leaves its draft untouched for so long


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


def replace(path: Path, data: Data, last_check: Callable[[], None] = lambda: None) -> None:
    """Puts `data` in the file, or leaves it as it was.

    `last_check` runs just before the rename, and stops it by raising an error.
    """
    target = real(path)
    clear_drafts(path, older_than=_Seconds.STALE_DRAFT)

    def rename() -> None:
        last_check()
        draft.replace(target)

    with drafted(path, data) as draft:
        patience = _Seconds.RENAME_ON_WINDOWS if os.name == "nt" else _Seconds.RENAME_ELSEWHERE
        patiently(rename, patience)
    _sync_folder(target.parent)


def create(path: Path, data: bytes) -> None:
    """Makes a whole new file. It needs no lock, and raises `AlreadyThere` rather than replace."""
    with drafted(path, data) as draft:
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
def drafted(path: Path, data: Data) -> Iterator[Path]:
    """A synced file of `data` beside the path, with its mode. It is gone afterwards."""
    target = real(path)
    draft = beside(target, f"{os.urandom(4).hex()}.tmp")  # no other writer's
    try:
        mode = _mode_to_keep(target)
        with draft.open("xb") as stream:
            if mode is not None:
                draft.chmod(mode)
            stream.writelines(pieces_of(data))
            stream.flush()
            _sync(stream.fileno())
        yield draft
    except (OSError, ValueError) as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError, ValueError):
            draft.unlink(missing_ok=True)


def pieces_of(data: Data) -> Iterable[bytes]:
    return [data] if isinstance(data, bytes) else data


def clear_drafts(path: Path, older_than: float | None = None) -> None:
    """Removes what killed writers left. Only the holder of the lock may give no age, in seconds."""
    target = real(path)
    prefix = f".{target.name}."
    try:
        names = os.listdir(target.parent)  # noqa: PTH208 (paths would slow each move in a big folder)
    except (OSError, ValueError):  # the write itself will say what is wrong
        return
    for name in names:
        if name.startswith(prefix) and re.fullmatch(r"[0-9a-f]{8}\.tmp", name[len(prefix) :]):
            draft = target.with_name(name)
            with suppress(OSError):
                if older_than is None or age_of(draft) > older_than:
                    draft.unlink()


def age_of(path: Path) -> float:
    """The seconds since it was last written."""
    return time.time() - path.stat().st_mtime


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
