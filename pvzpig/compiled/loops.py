"""Lets numba compile the search's own code, with plain loops for its steps on whole lists."""

from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any

import numpy as np
from numba.extending import overload, register_jitable

from pvzpig.compiled import tilt
from pvzpig.pvz.ai.master import board, head, lane, lane_alone, lists, lookahead, net, search, shape
from pvzpig.pvz.ai.master.shape import Scale


def compiled_modules() -> tuple[ModuleType, ...]:
    return lists, shape, board, lane_alone, lane, head, net, search, lookahead, tilt


def _copy_into(target: Any, source: Any) -> None:
    for place in range(len(source)):
        target[place] = source[place]


def _clear(numbers: Any) -> None:
    for place in range(len(numbers)):
        numbers[place] = 0


def _occupied(kinds: Any, cells: int) -> range:
    return range(cells)


def _weigh(layer: Any, inputs: Any, start: Any, outputs: Any) -> None:
    table, active = layer.table, layer.active
    count = 0
    for place in range(len(table)):
        active[count] = place
        count += 1 if inputs[place] > 0 else 0  # with no branch, which is hard to predict here
    for unit in range(len(outputs)):
        outputs[unit] = 0
    # Four rows at a time, since reading and writing the sums is most of the work.
    for at in range(0, count, 4):
        for spare in range(count, at + 4):
            active[spare] = 0
        a, b, c, d = (
            table[active[at]],
            table[active[at + 1]],
            table[active[at + 2]],
            table[active[at + 3]],
        )
        p = np.int32(inputs[active[at]])
        q = np.int32(inputs[active[at + 1]] if at + 1 < count else 0)
        r = np.int32(inputs[active[at + 2]] if at + 2 < count else 0)
        s = np.int32(inputs[active[at + 3]] if at + 3 < count else 0)
        for unit in range(len(outputs)):
            outputs[unit] += p * a[unit] + q * b[unit] + r * c[unit] + s * d[unit]
    for unit in range(len(outputs)):
        outputs[unit] >>= Scale.WEIGHT_BITS.value
    if start is not None:
        for unit in range(len(outputs)):
            outputs[unit] += start[unit]


def _fire(layer: Any, inputs: Any, start: Any, outputs: Any) -> None:
    lists.weigh(layer, inputs, start, outputs)
    for unit in range(len(outputs)):
        outputs[unit] = max(outputs[unit], np.int32(0))


def _pool(lanes: Any, width: int, head: Any, rest: Any) -> None:
    for unit in range(width + len(rest)):
        total = most = np.int32(0)
        for row in range(6):
            total, most = np.int32(total + lanes[row, unit]), max(most, lanes[row, unit])
        if unit < width:
            head[unit], head[width + unit] = total, most
        else:
            rest[unit - width] = total


def _join(target: Any, first: Any, second: Any, start: int, end: int) -> None:
    lists.copy_into(target, first)
    for place in range(end - start):
        target[len(first) + place] = second[start + place]


def _key_of(kinds: Any, hps: Any, first: int, last: int, stamp: int, more: Any) -> int:
    """A hash of 64 bits, which two of a game's boards as good as never share."""
    odd = 0x2545F4914F6CDD1D
    key = stamp * odd
    for number in more:
        key = (key ^ key >> 29 ^ number) * odd
    for cell in range(first, last):
        if kinds[cell]:
            key = (key ^ key >> 29 ^ hps[cell] << 12 ^ kinds[cell] << 6 ^ cell - first) * odd
    return key


def _recall(memo: Any, key: int, values: Any) -> bool:
    keys, table = memo.keys, memo.table
    slot = key >> 40 & len(keys) - 1
    if keys[slot] != key:
        return False
    lists.copy_into(values, table[slot])
    return True


def _remember(memo: Any, key: int, values: Any) -> None:
    keys, table = memo.keys, memo.table
    slot = key >> 40 & len(keys) - 1
    keys[slot] = key
    lists.copy_into(table[slot], values)


def _register() -> None:
    # None of this code allocates, so numba need not count references to arrays, which is slow.
    options: Any = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True}
    for module in compiled_modules():
        for name, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__ == lists.__name__:
                loop = globals()[f"_{name}"]
                overload(function, jit_options=options, strict=False)(lambda *_, loop=loop: loop)
            elif function.__module__ == module.__name__:
                register_jitable(**options)(function)


_register()
