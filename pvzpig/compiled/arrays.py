"""Compiles `master`'s own code with numba. Only the few steps that work on whole lists differ."""

from inspect import getmembers, isfunction
from typing import Any, TypeAlias

import numpy as np
from numba.extending import overload, register_jitable
from numpy.typing import NDArray

from pvzpig.pvz.ai.master import board, lane, lookahead, net, search, shape
from pvzpig.pvz.ai.master.board import Board, Numbers
from pvzpig.pvz.ai.master.convert import new_search
from pvzpig.pvz.ai.master.net import Net, Workspace
from pvzpig.pvz.ai.master.search import Search
from pvzpig.pvz.ai.master.shape import Scale, Width, layer_shapes

Floats: TypeAlias = NDArray[np.float32]
Tables: TypeAlias = list[NDArray[np.int16]]


def tables_of(weights: bytes) -> Tables:
    ends = np.cumsum([rows * width for rows, width in layer_shapes()])
    parts = np.split(np.frombuffer(weights, "<i2").astype(np.int16), ends[:-1])
    return [part.reshape(each) for part, each in zip(parts, layer_shapes(), strict=True)]


def as_arrays(value: Any, kind: type = np.int64) -> Any:
    """The same named tuple, with arrays in place of its lists."""
    if isinstance(value, list):
        return np.array(value, kind)
    if isinstance(value, Board | Numbers | Search):
        return type(value)(*map(as_arrays, value))
    if isinstance(value, Workspace):
        wide = np.array(value.seen_around, np.int64)
        narrow: Any = Workspace(*(as_arrays(each, np.int32) for each in value))
        return narrow._replace(seen_around=wide)
    return value


def compiled_search(numbers: Numbers, tables: Tables) -> Search:
    """For one thread. Each layer has room to list the inputs that are above 0."""
    layers: list[Any] = [(table, np.zeros(len(table) + 4, np.int32)) for table in tables]
    compiled: Search = as_arrays(new_search(numbers, Net(*layers)))
    return compiled


def _weigh(layer: Any, inputs: Any, start: Any, outputs: Any) -> None:
    table, active = layer
    count = 0
    for place in range(len(table)):
        active[count] = place
        count += inputs[place] > 0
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
        outputs[unit] = start[unit] + (outputs[unit] >> Scale.WEIGHT_BITS.value)


def _pool(lanes: Any, head_inputs: Any) -> None:
    width = Width.LANE_SECOND.value
    for unit in range(width):
        total = most = np.int32(0)
        for row in range(6):
            total, most = np.int32(total + lanes[row, unit]), max(most, lanes[row, unit])
        head_inputs[unit], head_inputs[width + unit] = total, most


def _copy_into(target: Any, source: Any) -> None:
    for place in range(len(source)):
        target[place] = source[place]


def _clear(numbers: Any) -> None:
    for place in range(len(numbers)):
        numbers[place] = 0


def _register() -> None:
    # None of this code allocates, so numba need not count references to arrays, which is slow.
    options: Any = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True}
    replaced: dict[Any, Any] = {
        net.weigh: _weigh,
        net.pool: _pool,
        net.clear: _clear,
        board.copy_into: _copy_into,
    }
    for function, loop in replaced.items():
        overload(function, jit_options=options, strict=False)(lambda *_, loop=loop: loop)
    for module in (board, shape, lane, net, search, lookahead):
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__ and function not in replaced:
                register_jitable(**options)(function)


_register()
