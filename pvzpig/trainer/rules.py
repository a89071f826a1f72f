"""A compiled copy of the rules, on flat arrays. A test holds it to the real reducers."""

from enum import IntEnum
from typing import TypeAlias

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from pvzpig.pvz.ai.ladder.handicap import withheld
from pvzpig.pvz.engine.rules import PvzRules

Ints: TypeAlias = NDArray[np.int32]

register_jitable(withheld)


class At(IntEnum):
    """The places in a position. Cells run row by row, and rows, columns and sides count from 0."""

    KIND = 0  # 60 cells: a row of the table of numbers, or 0
    HEALTH = 60  # 60 cells
    ROUND = 120
    MOVER = 121
    HP = 122
    PURSE = 123  # for each side, less what its handicap withholds
    SHARE = 125  # for each side
    SIZE = 128


class Stat(IntEnum):
    """The columns of the table of numbers, in a kind's row."""

    SIDE = 0
    COST = 1
    HP = 2
    DAMAGE = 3
    REACH = 4  # a plant's range, or a zombie's speed
    LANES = 5
    SUN = 6


class Setting(IntEnum):
    """The columns of its row 0."""

    ROUNDS = 0
    HP = 1
    SUN = 2
    SUN_PER_ROUND = 3
    COINS = 4
    COINS_PER_ROUND = 5
    COINS_GROWTH = 6


def table_of(rules: PvzRules) -> Ints:
    rows = [[getattr(rules, setting.name.lower()) for setting in Setting]]
    rows += [[0, k.cost, k.hp, k.damage, k.range, k.lanes, k.sun] for k in rules.plants]
    rows += [[1, k.cost, k.hp, k.damage, k.speed, 0, 0] for k in rules.zombies]
    return np.array(rows, np.int32)


@njit(nogil=True)
def start(numbers: Ints, homeowner_share: int, army_share: int) -> Ints:
    position = np.zeros(At.SIZE.value, np.int32)
    position[At.HP] = numbers[0, Setting.HP]
    position[At.SHARE], position[At.SHARE + 1] = homeowner_share, army_share
    for side in range(2):
        position[At.PURSE + side] = _allowed(numbers, side, 0, position[At.SHARE + side])
    end_turn(position, numbers)
    return position


@njit(nogil=True, forceinline=True)
def place(position: Ints, numbers: Ints, kind: int, cell: int) -> None:
    position[cell], position[At.HEALTH + cell] = kind, numbers[kind, Stat.HP]
    position[At.PURSE + position[At.MOVER]] -= numbers[kind, Stat.COST]


@njit(nogil=True)
def end_turn(position: Ints, numbers: Ints) -> None:
    position[At.MOVER] = 1 - position[At.MOVER]
    if position[At.MOVER] == 0:
        return
    position[At.ROUND] += 1
    for side in range(2):
        now, share = position[At.ROUND], position[At.SHARE + side]
        income = _allowed(numbers, side, now, share) - _allowed(numbers, side, now - 1, share)
        position[At.PURSE + side] += income
    for cell in range(60):
        kind = position[cell]
        if kind and numbers[kind, Stat.SIDE] == 0:
            position[At.PURSE] += numbers[kind, Stat.SUN]
            if numbers[kind, Stat.DAMAGE]:
                _shoot(position, numbers, cell)
    for cell in range(60):
        if position[cell] and numbers[position[cell], Stat.SIDE] == 1:
            _shamble(position, numbers, cell)
    position[At.HP] = max(position[At.HP] - siege(position, numbers), 0)


@njit(nogil=True, forceinline=True)
def siege(position: Ints, numbers: Ints) -> int:
    """What the zombies in column A take from the house each round."""
    damage = 0
    for cell in range(0, 60, 10):
        if position[cell] and numbers[position[cell], Stat.SIDE] == 1:
            damage += numbers[position[cell], Stat.DAMAGE]
    return damage


@njit(nogil=True, forceinline=True)
def spare_hp(position: Ints, numbers: Ints) -> int:
    """The HP that they will leave. At 0 or less the house is doomed."""
    rounds_left = numbers[0, Setting.ROUNDS] - position[At.ROUND]
    return int(position[At.HP] - siege(position, numbers) * rounds_left)


@njit(nogil=True, forceinline=True)
def _allowed(numbers: Ints, side: int, rounds: int, share: int) -> int:
    """What a side may have spent of its fixed income by now."""
    paid = numbers[0, Setting.SUN] + numbers[0, Setting.SUN_PER_ROUND] * rounds
    if side == 1:
        paid = numbers[0, Setting.COINS] + numbers[0, Setting.COINS_PER_ROUND] * rounds
        paid += numbers[0, Setting.COINS_GROWTH] * rounds * (rounds - 1) // 2
    return int(paid - withheld(paid, share))


@njit(nogil=True, forceinline=True)
def _shoot(position: Ints, numbers: Ints, cell: int) -> None:
    kind, target = position[cell], -1
    reach = min(numbers[kind, Stat.REACH], 9 - cell % 10)
    for watched in range(numbers[kind, Stat.LANES]):
        origin = cell + (0, -10, 10)[watched]
        for distance in range(1, reach + 1 if 0 <= origin < 60 else 0):
            other = position[origin + distance]
            if other and numbers[other, Stat.SIDE] == 1:
                target, reach = origin + distance, distance - 1
                break
    if target >= 0:
        _hurt(position, target, numbers[kind, Stat.DAMAGE])


@njit(nogil=True, forceinline=True)
def _shamble(position: Ints, numbers: Ints, cell: int) -> None:
    kind, to = position[cell], cell
    if cell % 10 and position[cell - 1] and numbers[position[cell - 1], Stat.SIDE] == 0:
        _hurt(position, cell - 1, numbers[kind, Stat.DAMAGE])
    else:
        while to % 10 and cell - to < numbers[kind, Stat.REACH] and not position[to - 1]:
            to -= 1
        health = position[At.HEALTH + cell]
        position[cell] = position[At.HEALTH + cell] = 0
        position[to], position[At.HEALTH + to] = kind, health


@njit(nogil=True, forceinline=True)
def _hurt(position: Ints, cell: int, damage: int) -> None:
    position[At.HEALTH + cell] -= damage
    if position[At.HEALTH + cell] <= 0:
        position[cell] = position[At.HEALTH + cell] = 0
