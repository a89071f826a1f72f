"""Remembering tables that are slow to work out."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

Progress: TypeAlias = Callable[[float], None]  # is told the share done, 0 to 1
Computation: TypeAlias = Callable[[Progress], Sequence[float]]


class Cache:
    """Keeps each table for as long as it lives. A subclass may keep them longer."""

    def __init__(self) -> None:
        self._tables: dict[str, Sequence[float]] = {}

    def table(self, name: str, compute: Computation) -> Sequence[float]:
        if name not in self._tables:
            self._tables[name] = self._fetch(name, compute)
        return self._tables[name]

    def _fetch(self, name: str, compute: Computation) -> Sequence[float]:
        return compute(lambda _: None)
