"""One writer at a time. The system lets go of a lock when its holder dies."""

import os
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

from pvzpig.core.errors import SaveError
from pvzpig.store.files.disk import beside, real
from pvzpig.store.files.os_errors import reason, unwritable


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The lock is on a file of its own, because a write replaces the save with another file."""
    from filelock import unlock_descriptor

    handle = _open(beside(real(path), "lock"), path)
    with ExitStack() as stack:
        stack.callback(os.close, handle)
        try:
            _wait_for(handle, path)
        except OSError:
            stack.enter_context(_marked(path))
        else:
            stack.callback(unlock_descriptor, handle)  # Windows is slow to see a closed handle
        yield


def _open(lock: Path, path: Path) -> int:
    flags = getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_NOFOLLOW", 0)
    try:
        handle = os.open(lock, flags | os.O_RDWR | os.O_CREAT | os.O_EXCL)
    except (OSError, ValueError) as error:
        if not os.path.lexists(lock):
            raise unwritable(path, error) from error
    else:
        with suppress(OSError):
            lock.chmod(0o666)  # it is empty, and the next user of a shared folder needs it too
        return handle
    with suppress(OSError):
        return os.open(lock, flags | os.O_RDWR)
    try:
        return os.open(lock, flags | os.O_RDONLY)  # another user's; most systems lock it anyway
    except OSError as error:
        raise SaveError(
            f"the lock file {lock} can't be opened: {reason(error)}",
            "It may be deleted whenever no other pvzpig is using that save.",
        ) from error


def _wait_for(handle: int, path: Path) -> None:
    from filelock import lock_descriptor

    deadline = time.monotonic() + 120
    while not lock_descriptor(handle, blocking=False):
        if time.monotonic() > deadline:
            raise SaveError(
                f"{path} has been in use by another command for two minutes",
                "Try again when it ends.",
            )
        time.sleep(0.01)


def _marked(path: Path) -> AbstractContextManager[object]:
    """For a drive that has no locks: a file that exists for as long as the writer is at work."""
    from filelock import SoftFileLock, Timeout

    marker = beside(real(path), "held.lock")
    try:
        return SoftFileLock(marker).acquire(timeout=5, poll_interval=0.01)
    except Timeout as error:
        raise SaveError(
            f"this drive can't lock files, and {marker} says that the save is in use",
            "If no other pvzpig is using it, delete that file.",
        ) from error
    except OSError as error:
        raise unwritable(path, error) from error
