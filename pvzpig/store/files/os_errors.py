"""The system's errors in words: what went wrong, and what would help."""

import errno
from pathlib import Path

from pvzpig.core.errors import SaveError


def reason(error: Exception) -> str:
    """The system's words for an error, without its number and path."""
    words = getattr(error, "strerror", None) or str(error)
    return words[:1].lower() + words[1:]


def advice(error: Exception) -> str:
    remedies = {
        "ENOSPC EDQUOT EFBIG": "Free some space, then try again.",
        "EACCES EPERM": "Check the permissions, and that no other program has the file open.",
        "EROFS": "Use a folder on a drive that can be written.",
        "ENOENT ENOTDIR EISDIR ELOOP EINVAL": "Check the path.",
        "ENAMETOOLONG": "Use a shorter name.",
        "EMFILE ENFILE ENOMEM EAGAIN": "Close some programs, then try again.",
        "EIO ESTALE ENODEV ETIMEDOUT": "Check that the drive is connected and working.",
    }
    number = getattr(error, "errno", None) or 0
    if not number and isinstance(error, PermissionError):  # Python's own errors have no number
        number = errno.EACCES
    name = errno.errorcode.get(number)
    return next((do for names, do in remedies.items() if name in names.split()), "Try again.")


def unwritable(path: Path, error: Exception) -> SaveError:
    return SaveError(
        f"{path} can't be written: {reason(error)}", f"It is as it was. {advice(error)}"
    )
