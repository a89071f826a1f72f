"""A position in flat lists, and the rules on them. A test holds them to the real reducers."""

from enum import IntEnum
from typing import NamedTuple, TypeAlias

Ints: TypeAlias = list[int]


class Board(NamedTuple):
    """The 60 cells run row by row, and rows and columns count from 0."""

    kinds: Ints  # by cell: a place in the lists of `Numbers`, or 0 for none
    hps: Ints  # by cell
    status: Ints


class Status(IntEnum):
    """The places in `Board.status`."""

    SUN = 0  # a side's purse is at its own number, which is 0 for the homeowner
    COINS = 1
    MOVER = 2
    ROUNDS_LEFT = 3
    HP = 4
    SUN_INCOME = 5  # without the plants' own
    COIN_INCOME = 6  # of the next round
    COIN_GROWTH = 7


class Numbers(NamedTuple):
    """What holds for a whole game. The lists go by kind: nothing, the plants, then the zombies."""

    cost: Ints
    hp: Ints
    damage: Ints
    reach: Ints  # a plant's range, or a zombie's speed
    lanes: Ints
    sun: Ints
    for_sale: Ints
    plants: int  # a kind above this is a zombie
    closed: Ints  # by cell
    measures: Ints
    shop: Ints  # the net's inputs that describe what is for sale


class Measure(IntEnum):
    """The places in `Numbers.measures`. The typical amounts are in sixteenths."""

    PLANT_COST = 0
    ZOMBIE_COST = 1
    ZOMBIE_HP = 2
    BITE = 3
    CHEAPEST = 4  # one price for each side
    PROBES = 6  # three kinds: the toughest zombie, the fastest, and the hardest biter


def copy_into(target: Ints, source: Ints) -> None:
    target[:] = source


def copy_board(target: Board, source: Board) -> None:
    copy_into(target.kinds, source.kinds)
    copy_into(target.hps, source.hps)
    copy_into(target.status, source.status)


def can_buy(board: Board, numbers: Numbers, kind: int) -> bool:
    side = board.status[Status.MOVER]
    is_own = (kind > numbers.plants) == (side == 1)
    return is_own and numbers.for_sale[kind] > 0 and numbers.cost[kind] <= board.status[side]


def place(board: Board, numbers: Numbers, kind: int, cell: int) -> None:
    board.kinds[cell], board.hps[cell] = kind, numbers.hp[kind]
    board.status[board.status[Status.MOVER]] -= numbers.cost[kind]


def end_turn(board: Board, numbers: Numbers) -> None:
    kinds, hps, status = board
    status[Status.MOVER] = 1 - status[Status.MOVER]
    if status[Status.MOVER] == 0:
        return
    plants, sun = numbers.plants, status[Status.SUN_INCOME]
    for cell in range(60):
        kind = kinds[cell]
        if 0 < kind <= plants:
            sun += numbers.sun[kind]
            if numbers.damage[kind]:
                target = find_target(kinds, plants, cell, numbers.reach[kind], numbers.lanes[kind])
                if target >= 0:
                    hurt(kinds, hps, target, numbers.damage[kind])
    for door in range(0, 60, 10):
        advance_lane(kinds, hps, numbers, door)
    status[Status.SUN] += sun
    status[Status.COINS] += status[Status.COIN_INCOME]
    status[Status.COIN_INCOME] += status[Status.COIN_GROWTH]
    status[Status.ROUNDS_LEFT] -= 1
    status[Status.HP] = max(status[Status.HP] - siege(board, numbers), 0)


def find_target(kinds: Ints, plants: int, cell: int, reach: int, lanes: int) -> int:
    """The cell of the zombie that a plant would hit, or -1."""
    target, reach = -1, min(reach, 9 - cell % 10)
    for watched in range(lanes):
        origin = cell + (0, -10, 10)[watched]
        if 0 <= origin < 60:
            for other in range(origin + 1, origin + reach + 1):
                if kinds[other] > plants:
                    target, reach = other, other - origin - 1
                    break
    return target


def advance_lane(kinds: Ints, hps: Ints, numbers: Numbers, door: int) -> None:
    """Each zombie of the lane that starts at cell `door` bites or walks."""
    plants = numbers.plants
    for cell in range(door + 1, door + 10):
        kind = kinds[cell]
        if kind <= plants:
            continue
        if 0 < kinds[cell - 1] <= plants:
            hurt(kinds, hps, cell - 1, numbers.damage[kind])
            continue
        to, furthest, hp = cell, max(door, cell - numbers.reach[kind]), hps[cell]
        while to > furthest and not kinds[to - 1]:
            to -= 1
        kinds[cell] = hps[cell] = 0
        kinds[to], hps[to] = kind, hp


def hurt(kinds: Ints, hps: Ints, cell: int, damage: int) -> None:
    if hps[cell] > damage:
        hps[cell] -= damage
    else:
        kinds[cell] = hps[cell] = 0


def siege(board: Board, numbers: Numbers) -> int:
    """What the zombies in column A take from the house each round."""
    damage = 0
    for door in range(0, 60, 10):
        if board.kinds[door] > numbers.plants:
            damage += numbers.damage[board.kinds[door]]
    return damage


def spare_hp(board: Board, numbers: Numbers) -> int:
    """The HP that they will leave. At 0 or less the house is doomed."""
    return board.status[Status.HP] - siege(board, numbers) * board.status[Status.ROUNDS_LEFT]


def is_settled(board: Board, numbers: Numbers) -> bool:
    return board.status[Status.ROUNDS_LEFT] == 0 or spare_hp(board, numbers) <= 0
