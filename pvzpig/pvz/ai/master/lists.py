"""The steps that work on a whole list at once. `compiled/loops.py` has plain loops for them."""

from collections.abc import Iterable
from itertools import compress
from typing import TypeAlias

from pvzpig.pvz.ai.master.shape import Scale
from pvzpig.pvz.ai.packed import Layer

Ints: TypeAlias = list[int]
Key: TypeAlias = tuple[int, ...]
Memo: TypeAlias = dict[Key, Key]


def copy_into(target: Ints, source: Ints) -> None:
    target[:] = source


def clear(numbers: Ints) -> None:
    numbers[:] = [0] * len(numbers)


def occupied(kinds: Ints, cells: int) -> Iterable[int]:
    """Of the first so many cells, at least those that hold a unit when their turn comes."""
    return compress(range(cells), kinds)


def weigh(layer: Layer, inputs: Ints, start: Ints | None, outputs: Ints) -> None:
    """One layer's work. No input is below 0, and any beyond the layer's own are passed over."""
    outputs[:] = layer.sums(inputs, start, Scale.WEIGHT_BITS, rectified=False)


def fire(layer: Layer, inputs: Ints, start: Ints | None, outputs: Ints) -> None:
    """The same, but an output below 0 is 0."""
    outputs[:] = layer.sums(inputs, start, Scale.WEIGHT_BITS, rectified=True)


def pool(lanes: list[Ints], width: int, head: Ints, rest: Ints) -> None:
    """For the head, the sum and the most of each of the first outputs. The rest are summed too."""
    columns = list(zip(*lanes, strict=True))
    head[: 2 * width] = *map(sum, columns[:width]), *map(max, columns[:width])
    rest[:] = map(sum, columns[width:])


def join(target: Ints, first: Ints, second: Ints, start: int, end: int) -> None:
    target[:] = first + second[start:end]


def key_of(kinds: Ints, hps: Ints, first: int, last: int, stamp: int, more: tuple[int, ...]) -> Key:
    """Of some cells, and of all else that a result depends on."""
    return stamp, *more, *kinds[first:last], *hps[first:last]


def recall(memo: Memo, key: Key, values: Ints) -> bool:
    if known := memo.get(key):
        values[:] = known
    return known is not None


def remember(memo: Memo, key: Key, values: Ints) -> None:
    if len(memo) >= 6000:  # about 10 MB
        memo.clear()
    memo[key] = tuple(values)
