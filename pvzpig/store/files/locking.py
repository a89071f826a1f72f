"""One writer at a time. The system lets go of a lock when its holder dies.

filelock's `FileLock` won't do: it can't take another user's lock file that is read-only, and it
fails on a drive that says ENOLCK. So the file is opened here, and filelock locks the descriptor.
"""

import os
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import ClassVar

from pvzpig.core.errors import SaveError
from pvzpig.store.files.disk import age_of, beside, clear_drafts, patiently, real
from pvzpig.store.files.os_errors import reason, unwritable


class _Seconds:
    WAIT_FOR_LOCK: ClassVar[int] = 120
    WAIT_FOR_MARKER: ClassVar[int] = 5
    EMPTY_MARKER: ClassVar[int] = 3  # a live holder writes its name in it at once


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The lock is on a file of its own, because a write replaces the save with another file."""
    deadline = time.monotonic() + _Seconds.WAIT_FOR_LOCK
    while time.monotonic() < deadline:
        with ExitStack() as stack:
            if _take(path, stack):
                clear_drafts(path)
                yield
                return
        time.sleep(0.01)
    raise SaveError(
        f"{path} has been in use by another command for two minutes", "Try again when it ends."
    )


def _take(path: Path, stack: ExitStack) -> bool:
    """Tries once. The holder removes the lock file, so that none is left among the saves."""
    from filelock import lock_descriptor, unlock_descriptor

    lock = beside(real(path), "lock")
    try:
        # For a moment, one may be half made by another user, or half removed on Windows.
        handle = patiently(lambda: _open(lock), seconds=0.5)
    except (OSError, ValueError) as error:
        if not os.path.lexists(lock):
            raise unwritable(path, error) from error
        raise SaveError(
            f"the lock file {lock} can't be opened: {reason(error)}",
            "It may be deleted whenever no other pvzpig is using that save.",
        ) from error
    if handle is None:
        return False
    if os.name == "nt":  # which removes a file only once nobody has it open
        stack.callback(_remove, lock)
    stack.callback(os.close, handle)
    try:
        if not lock_descriptor(handle, blocking=False):
            return False
    except OSError:
        stack.enter_context(_marked(path))
    else:
        stack.callback(unlock_descriptor, handle)  # Windows is slow to see a closed handle
        if os.name != "nt" and not _is_in_place(handle, lock):
            return False
    stack.callback(_remove, lock)
    return True


def _open(lock: Path) -> int | None:
    """None if its holder has just removed it."""
    flags = getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_NOFOLLOW", 0)
    try:
        handle = os.open(lock, flags | os.O_RDWR | os.O_CREAT | os.O_EXCL)
    except OSError as error:
        if not isinstance(error, FileExistsError) and not os.path.lexists(lock):
            raise
    else:
        with suppress(OSError):
            lock.chmod(0o666)  # it is empty, and the next user of a shared folder needs it too
        return handle
    with suppress(OSError):
        return os.open(lock, flags | os.O_RDWR)
    with suppress(FileNotFoundError):
        return os.open(lock, flags | os.O_RDONLY)  # another user's; most systems lock it anyway
    return None


def _is_in_place(handle: int, lock: Path) -> bool:
    """A lock on a file that its last holder has removed keeps nobody out."""
    with suppress(OSError):
        return os.path.samestat(os.fstat(handle), lock.stat())
    return False


def _remove(lock: Path) -> None:
    with suppress(OSError):
        lock.unlink()


def _marked(path: Path) -> AbstractContextManager[object]:
    """For a drive that has no locks. filelock reclaims the file if its holder died on this host."""
    from filelock import SoftFileLock, Timeout

    marker = beside(real(path), "held.lock")
    deadline = time.monotonic() + _Seconds.WAIT_FOR_MARKER
    while time.monotonic() < deadline:
        _reclaim_if_empty(marker)
        try:
            with suppress(Timeout):
                return SoftFileLock(marker).acquire(timeout=0.5, poll_interval=0.01)
        except OSError as error:
            raise unwritable(path, error) from error
    raise SaveError(
        f"this drive can't lock files, and {marker} says that the save is in use",
        "If no other pvzpig is using it, delete that file.",
    )


def _reclaim_if_empty(marker: Path) -> None:
    """filelock waits for ever on a holder that died before it could write its name."""
    with suppress(OSError):
        if marker.stat().st_size == 0 and age_of(marker) > _Seconds.EMPTY_MARKER:
            marker.unlink()
