"""A position in flat lists, and the rules on them. A test holds them to the real reducers."""

from enum import IntEnum
from typing import NamedTuple

from pvzpig.pvz.ai.master.lists import Ints, copy_into, occupied


class Board(NamedTuple):
    """The 60 cells run row by row, and rows and columns count from 0."""

    kinds: Ints  # by cell: a place in the lists of `Numbers`, or 0 for none
    hps: Ints  # by cell
    status: Ints
    chills: Ints  # by cell, and all 0 between fights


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
    pierce: Ints
    splash: Ints
    chill: Ints
    once: Ints
    armour: Ints
    vault: Ints
    charge: Ints
    for_sale: Ints
    kinds: int  # the length of those lists
    plants: int  # a kind above this is a zombie
    closed: Ints  # by cell
    grounds: Ints  # by row: equal for rows that are alike when empty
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
    kinds, status = board.kinds, board.status
    status[Status.MOVER] = 1 - status[Status.MOVER]
    if status[Status.MOVER] == 0:
        return
    plants, sun = numbers.plants, status[Status.SUN_INCOME]
    for cell in occupied(kinds, 60):
        kind = kinds[cell]
        if 0 < kind <= plants:
            sun += numbers.sun[kind]
            if numbers.damage[kind]:
                attack(board, numbers, cell, numbers.lanes[kind], 1)
    advance(board, numbers, 60)
    status[Status.SUN] += sun
    status[Status.COINS] += status[Status.COIN_INCOME]
    status[Status.COIN_INCOME] += status[Status.COIN_GROWTH]
    status[Status.ROUNDS_LEFT] -= 1
    status[Status.HP] = max(status[Status.HP] - siege(board, numbers), 0)


def attack(board: Board, numbers: Numbers, cell: int, lanes: int, scale: int) -> None:
    """By the plant in that cell. Each point of damage takes `scale` from a zombie's HP."""
    kinds = board.kinds
    kind = kinds[cell]
    target = find_target(kinds, numbers.plants, cell, numbers.reach[kind], lanes)
    if target < 0:
        return
    _hit(board, numbers, target, kind, numbers.damage[kind], scale)
    if numbers.pierce[kind] or numbers.splash[kind]:
        _spread(board, numbers, cell, target, scale)
    if numbers.once[kind]:
        kinds[cell] = board.hps[cell] = 0


def _spread(board: Board, numbers: Numbers, cell: int, target: int, scale: int) -> None:
    kinds, plants, col = board.kinds, numbers.plants, target % 10
    kind, door = kinds[cell], target - col
    pierces, last = numbers.pierce[kind], door + min(cell % 10 + numbers.reach[kind], 9)
    struck = target + 1 if pierces and target < last else target  # the last that is not splashed
    for other in range(target + 1, last + 1):
        if pierces and kinds[other] > plants:
            _hit(board, numbers, other, kind, numbers.damage[kind], scale)
            pierces -= 1
    if numbers.splash[kind]:
        for first in range(max(door - 10, 0), min(door + 20, 60), 10):
            for other in range(first + max(col - 1, 1), first + min(col + 2, 10)):
                if kinds[other] > plants and not target <= other <= struck:
                    _hit(board, numbers, other, kind, numbers.splash[kind], scale)


def _hit(board: Board, numbers: Numbers, cell: int, plant: int, blow: int, scale: int) -> None:
    armour = numbers.armour[board.kinds[cell]]
    hurt(board, cell, scale * (blow - armour if blow > armour else 1))
    if numbers.chill[plant] > board.chills[cell] and board.kinds[cell]:
        board.chills[cell] = numbers.chill[plant]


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


def advance(board: Board, numbers: Numbers, cells: int) -> None:
    """Each zombie in the first so many cells walks or bites."""
    kinds, hps, plants = board.kinds, board.hps, numbers.plants
    for cell in occupied(kinds, cells):
        kind = kinds[cell]
        if kind <= plants:
            continue
        to, steps_left = walk(board, numbers, cell)
        board.chills[cell] = 0
        if to < cell:
            kinds[to], hps[to] = kind, hps[cell]
            kinds[cell] = hps[cell] = 0
        bites = to == cell or (steps_left > 0 and numbers.charge[kind] > 0)
        if bites and to % 10 and 0 < kinds[to - 1] <= plants:
            hurt(board, to - 1, numbers.damage[kind])


def walk(board: Board, numbers: Numbers, cell: int) -> tuple[int, int]:
    """Where the zombie in that cell would stop, and the steps that it would have left."""
    kinds, door = board.kinds, cell - cell % 10
    kind = kinds[cell]
    steps = numbers.reach[kind]
    if steps and board.chills[cell]:
        steps = max(steps - board.chills[cell], 1)
    while steps and cell > door:
        if not kinds[cell - 1]:
            cell, steps = cell - 1, steps - 1
        elif numbers.vault[kind] and steps > 1 and _can_be_jumped(kinds, numbers.plants, cell - 1):
            cell, steps = cell - 2, steps - 2
        else:
            break
    return cell, steps


def _can_be_jumped(kinds: Ints, plants: int, cell: int) -> bool:
    return kinds[cell] <= plants and cell % 10 > 0 and not kinds[cell - 1]


def hurt(board: Board, cell: int, damage: int) -> None:
    if board.hps[cell] > damage:
        board.hps[cell] -= damage
    else:
        board.kinds[cell] = board.hps[cell] = board.chills[cell] = 0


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
