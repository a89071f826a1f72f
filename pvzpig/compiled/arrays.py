"""The search's lists and weights as arrays, for compiled code."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pvzpig.pvz.ai.master.board import Board, Numbers
from pvzpig.pvz.ai.master.convert import new_search, read_shape
from pvzpig.pvz.ai.master.net import Net, Workspace
from pvzpig.pvz.ai.master.search import Habits, Search

Floats: TypeAlias = NDArray[np.float32]
Tables: TypeAlias = list[NDArray[np.int16]]


def tables_of(weights: bytes) -> Tables:
    shape, data = read_shape(weights)
    ends = np.cumsum([rows * width for rows, width in shape])
    parts = np.split(np.frombuffer(data, "<i2").astype(np.int16), ends[:-1])
    return [part.reshape(each) for part, each in zip(parts, shape, strict=True)]


def weights_of(tables: Tables) -> bytes:
    parts = [np.array([table.shape for table in tables]), *tables]
    return b"".join(part.astype("<i2").tobytes() for part in parts)


def as_arrays(value: Any, kind: type = np.int64) -> Any:
    """The same named tuple, with arrays in place of its lists."""
    if isinstance(value, list):
        return np.array(value, kind)
    if isinstance(value, Board | Numbers | Search):
        return type(value)(*map(as_arrays, value))
    if isinstance(value, Workspace):
        narrow: Any = Workspace(*(as_arrays(each, np.int32) for each in value))
        return narrow._replace(stamp=as_arrays(value.stamp))
    return value


def compiled_search(numbers: Numbers, tables: Tables, habits: Habits) -> Search:
    """For one thread. Each layer has room to list the inputs that are above 0."""
    layers: list[Any] = [(table, np.zeros(len(table) + 4, np.int32)) for table in tables]
    shape: Any = [table.shape for table in tables]
    search: Any = as_arrays(new_search(numbers, Net(*layers), shape, habits, ({}, {})))

    def memo(values: Any) -> tuple[Any, Any]:
        return np.zeros(4096, np.int64), np.empty((4096, len(values)), np.int32)

    space = search.space
    space = space._replace(known_lanes=memo(space.lanes[0]), known_boards=memo(space.outputs))
    compiled: Search = search._replace(space=space)
    return compiled
