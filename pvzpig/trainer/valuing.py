"""The net in floating point, compiled: a position's inputs, and what the net makes of them."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from pvzpig.pvz.ai.ladder.inputs import Context, HeadInput, LaneInput, Scale, Width, ramp
from pvzpig.trainer.rules import At, Ints, Stat, spare_hp

Floats: TypeAlias = NDArray[np.float32]
Layers: TypeAlias = tuple[Floats, Floats, Floats, Floats, Floats]

register_jitable(ramp)


class Desk(NamedTuple):
    """Working space, so that valuing allocates nothing. Row 6 of `inputs` is the head's."""

    inputs: Ints  # pairs of a place and a value, after a count
    known: Ints  # each lane's inputs when it was last valued
    lanes: Floats  # and what came of them
    survey: Ints  # three-lane plants and zombie HP by row, with two empty rows on each side
    first: Floats
    second: Floats
    head: Floats


@njit(nogil=True)
def new_desk() -> Desk:
    inputs, head = np.zeros((7, 72), np.int32), Width.HEAD + Width.OUTPUTS
    return Desk(
        inputs,
        inputs.copy(),
        np.zeros((6, head), np.float32),
        np.zeros((2, 10), np.int32),
        np.zeros(Width.LANE_FIRST.value, np.float32),
        np.zeros(Width.LANE_SECOND.value, np.float32),
        np.zeros(head, np.float32),
    )


@njit(nogil=True, forceinline=True)
def _tell(inputs: Ints, row: int, place: int, value: int) -> None:
    if value:
        count = inputs[row, 0]
        inputs[row, count + 1], inputs[row, count + 2] = place, value
        inputs[row, 0] = count + 2


@njit(nogil=True)
def _read(position: Ints, numbers: Ints, inputs: Ints, survey: Ints) -> None:
    one, sun_income = Scale.INPUT.value, 0
    survey[:] = 0
    for row in range(7):
        inputs[row, 0] = 0
        _tell(inputs, row, Context.ROUND + position[At.ROUND] - 1, one)
        _tell(inputs, row, Context.HOMEOWNER_TO_MOVE.value, one * (position[At.MOVER] == 0))
        for side in range(2):
            share = position[At.SHARE + side]
            _tell(inputs, row, Context.SHARES + side, 100 - share)
            _tell(inputs, row, Context.UNHANDICAPPED + side, one * (share == 100))
    for cell in range(60):
        kind = position[cell]
        if kind:
            row, place, health = cell // 10, 10 * (kind - 1) + cell % 10, position[At.HEALTH + cell]
            _tell(inputs, row, LaneInput.PRESENT + place, one)
            _tell(inputs, row, LaneInput.HEALTH + place, one * health // numbers[kind, Stat.HP])
            survey[0, row + 2] += numbers[kind, Stat.LANES] == 3
            survey[1, row + 2] += health * numbers[kind, Stat.SIDE]
            sun_income += numbers[kind, Stat.SUN]
    for row in range(6):
        at, cover, busy = row + 2, 0, 0
        for way in (-1, 1):
            cover += survey[0, at + way]
            busy += survey[0, at + way] * (survey[1, at + way] + survey[1, at + 2 * way] > 0)
        beside = (survey[1, at - 1] + survey[1, at + 1]) * (survey[0, at] > 0)
        _tell(inputs, row, LaneInput.EDGE.value, one * (row in (0, 5)))
        _tell(inputs, row, LaneInput.COVER.value, one * cover)
        _tell(inputs, row, LaneInput.BUSY_COVER.value, one * busy)
        _tell(inputs, row, LaneInput.DISTRACTION.value, min(beside, 4 * one))
    _tell(inputs, 6, HeadInput.SPARE_HP.value, spare_hp(position, numbers))
    _tell(inputs, 6, HeadInput.SUN_INCOME.value, sun_income)
    for step in range(HeadInput.COINS - HeadInput.SUN):
        _tell(inputs, 6, HeadInput.SUN + step, ramp(position[At.PURSE], step))
        _tell(inputs, 6, HeadInput.COINS + step, ramp(position[At.PURSE + 1], step))


@njit(nogil=True, fastmath=True, forceinline=True)
def _add_inputs(total: Floats, inputs: Ints, row: int, layer: Floats) -> None:
    for at in range(1, inputs[row, 0], 2):
        place, value = inputs[row, at], np.float32(inputs[row, at + 1] / Scale.INPUT)
        for unit in range(len(total)):
            total[unit] += value * layer[place, unit]


@njit(nogil=True, fastmath=True, forceinline=True)
def _pass_on(total: Floats, units: Floats, layer: Floats) -> None:
    total[:] = 0
    for place in range(len(units)):
        value = units[place]
        if value > 0:
            for unit in range(len(total)):
                total[unit] += value * layer[place, unit]


@njit(nogil=True, fastmath=True)
def logits(position: Ints, numbers: Ints, layers: Layers, desk: Desk) -> tuple[float, float]:
    """The position's worth and the chance to win it, for the homeowner."""
    inputs, known, lanes, survey, first, second, head = desk
    _read(position, numbers, inputs, survey)
    for row in range(6):
        changes = 0
        for at in range(inputs[row, 0] + 1):
            changes += inputs[row, at] != known[row, at]
            known[row, at] = inputs[row, at]
        if changes:
            first[:] = 0
            _add_inputs(first, inputs, row, layers[0])
            _pass_on(second, first, layers[1])
            _pass_on(lanes[row], second, layers[2])
    head[:] = 0
    _add_inputs(head, inputs, 6, layers[3])
    for row in range(6):
        for unit in range(len(head)):
            head[unit] += lanes[row, unit]
    worth, chance, last = head[-2], head[-1], layers[4]
    for unit in range(len(last)):
        active = max(head[unit], np.float32(0))
        worth += active * last[unit, 0]
        chance += active * last[unit, 1]
    return worth, chance


@njit(nogil=True)
def spread(positions: Ints, numbers: Ints) -> tuple[Floats, Floats]:
    """Many positions' inputs as full tables, for learning: the lanes', and the head's."""
    lanes = np.zeros((6 * len(positions), LaneInput.COUNT.value), np.float32)
    heads = np.zeros((len(positions), HeadInput.COUNT.value), np.float32)
    desk = new_desk()
    for index, position in enumerate(positions):
        _read(position, numbers, desk.inputs, desk.survey)
        for row in range(7):
            table = heads[index] if row == 6 else lanes[6 * index + row]
            for at in range(1, desk.inputs[row, 0], 2):
                table[desk.inputs[row, at]] = desk.inputs[row, at + 1] / Scale.INPUT
    return lanes, heads
