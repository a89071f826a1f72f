"""Slow results kept in the user's cache folder. Trouble with it costs time, never an answer."""

import os
import struct
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias

from pvzpig.core.cache import Cache, Computation, Progress
from pvzpig.core.errors import PvzpigError, SaveError
from pvzpig.store.files import disk
from pvzpig.store.files.text import read_file

Meter: TypeAlias = Callable[[str], AbstractContextManager[Progress]]


def unmetered(_: str) -> AbstractContextManager[Progress]:
    return nullcontext(lambda _: None)


class DiskCache(Cache):
    """Keeps each table as little-endian doubles."""

    def __init__(self, meter: Meter = unmetered) -> None:
        super().__init__()
        self._meter = meter

    def _fetch(self, name: str, compute: Computation) -> Sequence[float]:
        if numbers := recall(name):
            return struct.unpack(f"<{len(numbers) // 8}d", numbers)
        with self._meter(f"Solving {name.replace('-', ' ')}, once") as progress:
            table = compute(progress)
        remember(name, struct.pack(f"<{len(table)}d", *table))
        return table


def recall(name: str) -> bytes:
    """What was remembered, or nothing. A file is a checksum of its name and data, then the data."""
    with suppress(PvzpigError):
        path = _path(name)
        stored = read_file(path)
        if stored[:32] == _checksum(path, stored[32:]):
            return stored[32:]
    return b""


def remember(name: str, data: bytes) -> None:
    # No lock: should two writers tangle, the checksum fails and the next reader starts again.
    with suppress(PvzpigError):
        path = _path(name)
        disk.make_folder(path.parent)
        disk.replace(path, _checksum(path, data) + data)


def _checksum(path: Path, data: bytes) -> bytes:
    return sha256(path.name.encode() + data).digest()


def _path(name: str) -> Path:
    if chosen := os.environ.get("PVZPIG_CACHE"):
        return Path(chosen) / f"{name}.v1"
    from platformdirs import user_cache_path

    try:
        return user_cache_path("pvzpig", appauthor=False) / f"{name}.v1"
    except RuntimeError as error:
        raise SaveError("there is no home folder", "Set PVZPIG_CACHE.") from error
