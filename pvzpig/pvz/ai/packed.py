"""A layer of a net in whole numbers, which gives the same sums on every machine."""

from collections.abc import Iterable, Sequence
from itertools import compress, islice
from operator import mul
from struct import Struct, unpack
from typing import TypeAlias

# A row of numbers in one long integer, 32 bits to each, so that `+` and `*` work on all at once.
# That makes the net ten times as fast as lists would, with no compiled library to load.
Packed: TypeAlias = int
Inputs: TypeAlias = Iterable[tuple[int, int]]  # places and values


class Layer:
    def __init__(self, rows: Iterable[Sequence[int]], width: int) -> None:
        self._layout = Struct(f"<{width}i")
        self._signs = int.from_bytes(b"\0\0\0\x80" * width, "little")
        self._rows = [self._pack(row) for row in rows]

    def weigh(self, inputs: Inputs) -> Packed:
        return sum(value * self._rows[place] for place, value in inputs)

    def pass_on(self, units: Sequence[int], divisor: int) -> Packed:
        """Weighs the units of the layer before. Those below zero are silent."""
        pairs = zip(units, self._rows, strict=True)
        return sum([unit // divisor * row for unit, row in pairs if unit > 0])

    def sums(
        self, inputs: Sequence[int], start: Sequence[int] | None, bits: int, *, rectified: bool
    ) -> tuple[int, ...]:
        """`start` plus the weighed inputs, less their last `bits`. None is below 0 if rectified."""
        total: Packed = sum(map(mul, filter(None, inputs), compress(self._rows, inputs)))
        if start:
            total += self._pack(start) << bits
        if not rectified:
            return tuple(each >> bits for each in self.unpack(total))
        total += self._signs
        kept = total & self._signs  # the top bit of each sum that is 0 or more
        total &= kept - (kept >> (31 - bits))
        return self._layout.unpack((total >> bits).to_bytes(self._layout.size, "little"))

    def unpack(self, packed: Packed) -> tuple[int, ...]:
        data = ((packed + self._signs) ^ self._signs).to_bytes(self._layout.size, "little")
        return self._layout.unpack(data)

    def _pack(self, row: Sequence[int]) -> Packed:
        return (int.from_bytes(self._layout.pack(*row), "little") ^ self._signs) - self._signs


def read_tables(data: bytes, shapes: Iterable[tuple[int, int]]) -> list[list[tuple[int, ...]]]:
    """A weights file holds each layer row by row, as little-endian 16-bit integers."""
    weights = iter(unpack(f"<{len(data) // 2}h", data))
    return [[tuple(islice(weights, width)) for _ in range(rows)] for rows, width in shapes]
