"""Writing a file so that it is always whole, one writer at a time."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pvzpig.core.errors import SaveError
from pvzpig.store.text import reason


def real(path: Path) -> Path:
    """The file behind any symbolic links, so a write keeps them and all names share a lock."""
    try:
        return Path(os.path.realpath(path))
    except OSError:  # the working folder is gone; whoever uses the path will say so
        return path


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Holds off other writers. The system lets go of the lock if this process dies."""
    from filelock import FileLock, Timeout, has_fcntl

    # The lock is a file of its own, because a write replaces the save with another file.
    # flock leaves its file behind, which a lock of another kind could take for a held one.
    lock = FileLock(_beside(real(path), "lock" if has_fcntl else "held.lock"), timeout=120)
    try:
        lock.acquire(poll_interval=0.01)
    except Timeout as error:
        raise SaveError(
            f"{path} has been in use by another command for two minutes", "Try again when it ends."
        ) from error
    except (OSError, ValueError) as error:
        raise unwritable(path, error) from error
    try:
        yield
    finally:
        lock.release()


def replace(path: Path, data: bytes) -> None:
    """Puts `data` in the file, or leaves it as it was. Two writers at once need `locked`."""
    target = real(path)
    draft = _beside(target, "tmp")
    try:
        mode = _mode_to_keep(target)
        draft.unlink(missing_ok=True)  # left by a writer that was killed
        with draft.open("xb") as stream:
            if mode is not None:
                draft.chmod(mode)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        _rename(draft, target)
    except (OSError, ValueError) as error:
        raise unwritable(path, error) from error
    finally:
        with suppress(OSError, ValueError):
            draft.unlink(missing_ok=True)
    _sync_folder(target.parent)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise SaveError(f"{folder} is a file, not a folder", "Choose another path.") from error
    except (OSError, ValueError) as error:
        raise unwritable(folder, error) from error


def unwritable(path: Path, error: Exception) -> SaveError:
    return SaveError(
        f"{path} can't be written: {reason(error)}",
        "Nothing was changed. Check the free space and the permissions, then try again.",
    )


def _beside(path: Path, ending: str) -> Path:
    return path.parent / f".{path.name}.{ending}"


def _mode_to_keep(path: Path) -> int | None:
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return None
    # A rename would get past both of these, and shouldn't.
    if not stat.S_ISREG(mode):
        raise OSError("it is a folder, a device or a pipe")
    if not os.access(path, os.W_OK):
        raise PermissionError("it is read-only")
    return stat.S_IMODE(mode)


def _rename(draft: Path, target: Path) -> None:
    # Windows refuses while a reader or a virus scanner has the file open, which is never for long.
    for pause in (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1):
        try:
            draft.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    draft.replace(target)


def _sync_folder(folder: Path) -> None:
    """Makes the rename outlast a power cut, where the system can: Windows can't open a folder."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
