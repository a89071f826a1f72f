"""The search's lists and weights as numpy records, for compiled code.

A record is passed as one address. A tuple of arrays is passed in hundreds of parts, which is slow
both to compile and to run.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pvzpig.pvz.ai.master.board import Numbers
from pvzpig.pvz.ai.master.convert import new_search, read_shape
from pvzpig.pvz.ai.master.habits import Habits
from pvzpig.pvz.ai.master.net import Net, Workspace
from pvzpig.pvz.ai.master.shape import Context, HeadInput, LaneInput, Width
from pvzpig.pvz.engine.rules import PvzRules

Floats: TypeAlias = NDArray[np.float32]
Tables: TypeAlias = list[NDArray[np.int16]]


class _Layer(NamedTuple):
    table: Any
    active: Any  # room to list the inputs that are above 0


class _Memo(NamedTuple):
    keys: Any
    table: Any


def tables_of(weights: bytes) -> Tables:
    """In the newest shape. An older net keeps its opinions, since all that is added is 0."""
    shape, data = read_shape(weights)
    ends = np.cumsum([rows * width for rows, width in shape])
    parts = np.split(np.frombuffer(data, "<i2").astype(np.int16), ends[:-1])
    tables = [part.reshape(each) for part, each in zip(parts, shape, strict=True)]
    pooled = shape[2][1]
    tables[4] = np.insert(tables[4], [pooled, 2 * pooled] * (Width.LANE_SECOND - pooled), 0, axis=0)
    return [
        np.pad(table, ((0, rows - len(table)), (0, width - table.shape[1])))
        for table, (rows, width) in zip(tables, _newest_shape(), strict=True)
    ]


def weights_of(tables: Tables) -> bytes:
    parts = [np.array([table.shape for table in tables]), *tables]
    return b"".join(part.astype("<i2").tobytes() for part in parts)


def compiled_search(numbers: Numbers, tables: Tables, habits: Habits) -> Any:
    """For one thread. It has the same type whatever the rules, so it needs one compile."""
    room = PvzRules.MOST_KINDS + 1 - numbers.kinds
    by_kind = numbers[: Numbers._fields.index("kinds")]
    padded = Numbers._make([*(column + [0] * room for column in by_kind), *numbers[len(by_kind) :]])  # type: ignore[operator]
    layers: list[Any] = [_Layer(table, np.zeros(len(table) + 4, np.int32)) for table in tables]
    search = new_search(padded, Net(*layers), _newest_shape(), habits, ({}, {}))
    space: Any = search.space

    def memo(values: list[int]) -> _Memo:
        return _Memo(np.zeros(4096, np.int64), np.zeros((4096, len(values)), np.int32))

    narrow: Any = Workspace._make(
        np.array(each, np.int32) if isinstance(each, list) else each for each in space
    )
    space = narrow._replace(
        stamp=space.stamp, known_lanes=memo(space.lanes[0]), known_boards=memo(space.outputs)
    )
    return as_record(search._replace(space=space))


def as_record(value: tuple[Any, ...]) -> Any:
    """From a named tuple of numbers, lists, arrays and other such tuples."""
    return np.array([value], _type_of(value))[0]


def _type_of(value: Any) -> Any:
    if isinstance(value, tuple):
        return np.dtype([*zip(value._fields, map(_type_of, value), strict=True)], align=True)  # type: ignore[attr-defined]
    array = np.asarray(value, np.int64 if isinstance(value, int | list) else None)
    return array.dtype, array.shape


def _newest_shape() -> list[tuple[int, int]]:
    return [
        (Context.COUNT, Width.LANE_FIRST),
        (LaneInput.COUNT, Width.LANE_FIRST),
        (Width.LANE_FIRST, Width.LANE_SECOND),
        (Context.COUNT, Width.HEAD_FIRST),
        (2 * Width.LANE_SECOND + HeadInput.COUNT, Width.HEAD_FIRST),
        (Width.HEAD_FIRST, Width.HEAD_SECOND),
        (Width.HEAD_SECOND, 2),
    ]
