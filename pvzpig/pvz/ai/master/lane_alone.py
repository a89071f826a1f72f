"""One lane played on by itself, in the first row of a scratch board.

Its zombies' HP are in sixths, so that a three-lane plant's damage can be shared between lanes.
"""

from pvzpig.pvz.ai.master.board import (
    Board,
    Measure,
    Numbers,
    Status,
    advance,
    attack,
    find_target,
    hurt,
    walk,
)
from pvzpig.pvz.ai.master.lists import Ints, occupied
from pvzpig.pvz.ai.master.shape import LaneInput, Scale


def play_on(
    board: Board, numbers: Numbers, door: int, cover: int, share: int, scratch: Board
) -> tuple[int, int]:
    """With nothing more placed, until the lane breaks or clears, for 8 rounds at most.

    Each round, `cover` comes from the lanes beside it, and its own three-lane plants deal `share`
    sixths. Gives the rounds that were fought, and the nearest column that a zombie reached.
    """
    rounds, nearest, first = 0, 9, _copy_lane(board, numbers, door, scratch)
    last = min(board.status[Status.ROUNDS_LEFT], 8)
    while rounds < last and first > 0:
        rounds += 1
        _shoot(scratch, numbers, first, cover, share)
        advance(scratch, numbers, 10)
        first = _first_zombie(scratch, numbers)
        if 0 <= first < nearest:
            nearest = first
    return rounds, nearest


def hold_with_late_plants(
    board: Board, numbers: Numbers, door: int, cover: int, share: int, scratch: Board, inputs: Ints
) -> bool:
    """Whether the lane holds for 10 rounds if a plant is bought only when one would get in.

    The sun that this has cost within 1, 2, 3, 5 and 10 rounds goes into `inputs`.
    """
    first, left = _copy_lane(board, numbers, door, scratch), board.status[Status.ROUNDS_LEFT]
    sun, is_held, typical = 0, True, numbers.measures[Measure.PLANT_COST]
    one = Scale.ONE.value
    for number in range(10):
        if number < left and first > 0 and is_held:
            _shoot(scratch, numbers, first, cover, share)
            price, is_held = _keep_out(scratch, numbers, door, left - number)
            advance(scratch, numbers, 10)
            sun, first = sun + price, _first_zombie(scratch, numbers)
        within = LaneInput.HOLDING + (0, 1, 2, 3, 3, 4, 4, 4, 4, 4)[number]
        inputs[within] = min(8 * one * sun // typical, 5 * one)
    return is_held


def _keep_out(scratch: Board, numbers: Numbers, door: int, rounds_left: int) -> tuple[int, bool]:
    """Between the shots and the steps of one round. Gives the price, and whether it worked."""
    sun = 0
    for _ in range(4):
        first = _first_zombie(scratch, numbers)
        if first < 0 or walk(scratch, numbers, first)[0] > 0:
            return sun, True
        kind, cell = _cheapest_stop(scratch, numbers, door, first, rounds_left)
        if not kind:
            break
        scratch.kinds[cell], scratch.hps[cell] = kind, numbers.hp[kind]
        sun += numbers.cost[kind]
        if numbers.damage[kind]:
            attack(scratch, numbers, cell, 1, 6)
    return sun, False


def _cheapest_stop(
    scratch: Board, numbers: Numbers, door: int, at: int, rounds_left: int
) -> tuple[int, int]:
    """The kind that seems to outlast or kill the zombie in column `at` for least, and its cell."""
    zombie, hp = scratch.kinds[at], (scratch.hps[at] + 5) // 6
    # A gap wastes most of a walk, unless the zombie charges. None can jump a plant in column A.
    block = 0 if numbers.vault[zombie] else max(at - 2 + numbers.charge[zombie], 0)
    while block >= 0 and (scratch.kinds[block] or numbers.closed[door + block]):
        block -= 1
    if block < 0 and not scratch.kinds[at - 1] and not numbers.closed[door + at - 1]:
        block = at - 1
    best, best_cell, least = 0, 0, 10**15
    for kind in range(1, numbers.plants + 1):
        cell = max(block, at - numbers.reach[kind]) if numbers.once[kind] else block
        if numbers.cost[kind] >= least or block < 0:
            break
        if numbers.for_sale[kind] and not scratch.kinds[cell] and not numbers.closed[door + cell]:
            price = numbers.cost[kind] * _plants_needed(
                numbers, kind, zombie, hp, at - cell, rounds_left
            )
            if price < least:
                best, best_cell, least = kind, cell, price
    return best, best_cell


def _plants_needed(
    numbers: Numbers, kind: int, zombie: int, hp: int, distance: int, rounds_left: int
) -> int:
    """One after another, to outlast the zombie or to take its `hp`."""
    blow = max(numbers.damage[kind] - numbers.armour[zombie], 1) if numbers.reach[kind] else 0
    if numbers.once[kind]:
        return (hp + blow - 1) // blow
    bite = max(numbers.damage[zombie], 1)
    lasts = (numbers.hp[kind] + bite - 1) // bite
    if distance > 1 and not numbers.charge[zombie]:
        lasts += 1  # the round in which the zombie walks up to it
    needed = (rounds_left + lasts - 1) // lasts
    if blow and numbers.damage[kind]:
        return min(needed, (hp + blow * lasts - 1) // (blow * lasts))
    return needed


def _copy_lane(board: Board, numbers: Numbers, door: int, scratch: Board) -> int:
    """Gives the column of its first zombie."""
    kinds, hps, plants = scratch.kinds, scratch.hps, numbers.plants
    for col in range(10):
        kinds[col] = kind = board.kinds[door + col]
        hps[col] = board.hps[door + col] * (6 if kind > plants else 1)
    return _first_zombie(scratch, numbers)


def _first_zombie(scratch: Board, numbers: Numbers) -> int:
    kinds, plants = scratch.kinds, numbers.plants
    for col in occupied(kinds, 10):
        if kinds[col] > plants:
            return col
    return -1


def _shoot(scratch: Board, numbers: Numbers, first: int, cover: int, share: int) -> None:
    kinds, plants = scratch.kinds, numbers.plants
    while cover > 0 and first > 0:
        hp = scratch.hps[first]
        hurt(scratch, first, cover)
        cover, first = cover - hp, find_target(kinds, plants, first, 9, 1)
    for col in occupied(kinds, 9):
        kind = kinds[col]
        if 0 < kind <= plants and numbers.damage[kind]:
            is_shared = numbers.lanes[kind] > 1 and not numbers.once[kind]
            attack(scratch, numbers, col, 1, share if is_shared else 6)
