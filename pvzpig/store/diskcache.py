"""Slow tables kept in the user's cache folder. Trouble with it costs time, never an answer."""

import os
import struct
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from hashlib import sha256
from pathlib import Path
from typing import TypeAlias

from pvzpig.core.cache import Cache, Computation, Progress
from pvzpig.core.errors import PvzpigError
from pvzpig.store import disk
from pvzpig.store.text import read_file

Meter: TypeAlias = Callable[[str], AbstractContextManager[Progress]]


def _unmetered(_: str) -> AbstractContextManager[Progress]:
    return nullcontext(lambda _: None)


class DiskCache(Cache):
    """A file is a checksum of its name and numbers, then the numbers as little-endian doubles."""

    def __init__(self, meter: Meter = _unmetered) -> None:
        super().__init__()
        self._meter = meter

    def _fetch(self, name: str, compute: Computation) -> Sequence[float]:
        path = _folder() / f"{name}.v1"
        with suppress(PvzpigError):
            data = read_file(path)
            checksum, numbers = data[:32], data[32:]
            if checksum == _checksum(path, numbers):
                return struct.unpack(f"<{len(numbers) // 8}d", numbers)
        with self._meter(f"Solving {name.replace('-', ' ')}, once") as progress:
            table = compute(progress)
        numbers = struct.pack(f"<{len(table)}d", *table)
        # No lock: should two writers tangle, the checksum fails and the next reader solves again.
        with suppress(PvzpigError):
            disk.make_folder(path.parent)
            disk.replace(path, _checksum(path, numbers) + numbers)
        return table


def _checksum(path: Path, numbers: bytes) -> bytes:
    return sha256(path.name.encode() + numbers).digest()


def _folder() -> Path:
    if chosen := os.environ.get("PVZPIG_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("pvzpig", appauthor=False)
