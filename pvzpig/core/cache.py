"""Remembering tables that are slow to work out."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")
Progress: TypeAlias = Callable[[float], None]  # is told the share done, 0 to 1
Computation: TypeAlias = Callable[[Progress], Sequence[float]]


class Cache:
    """Keeps each table for as long as it lives. A subclass may keep them longer."""

    def __init__(self) -> None:
        self._tables: dict[str, Any] = {}

    def table(self, name: str, compute: Computation) -> Sequence[float]:
        return self.in_memory(name, lambda: self._fetch(name, compute))

    def in_memory(self, name: str, make: Callable[[], T]) -> T:
        """The same one for all who ask, which no subclass keeps any longer."""
        if name not in self._tables:
            self._tables[name] = make()
        table: T = self._tables[name]
        return table

    def _fetch(self, name: str, compute: Computation) -> Sequence[float]:
        return compute(lambda _: None)
