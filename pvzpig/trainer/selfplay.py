"""Games of the net against itself, compiled."""

from typing import NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable

from pvzpig.pvz.ai.ladder.handicap import most_kept_of, whims_at
from pvzpig.trainer.rules import At, Ints, Setting, Stat, end_turn, place, siege, spare_hp, start
from pvzpig.trainer.valuing import Desk, Floats, Layers, logits, new_desk

register_jitable(most_kept_of)
register_jitable(whims_at)


class Setup(NamedTuple):
    """One game's conditions. A novice may play one side until it is in trouble."""

    seed: int
    homeowner_share: int
    army_share: int
    gift: int  # coins for the army or, below 0, sun for the homeowner
    noise: float  # on the worth of each kind in each lane
    curiosity: float  # the chance that a turn without a handicap opens at random
    novice: int  # its side, or -1
    novice_kinds: int  # a bit for each kind that it knows
    novice_whims: float  # the chance that a turn of its is wholly random
    novice_until: float  # the logit of its chance, below which the net takes over
    novice_rounds: int


@njit(nogil=True)
def play(setup: Setup, numbers: Ints, layers: Layers) -> tuple[Ints, Floats, bool]:
    """The position after each turn, what to learn of each, and whether the homeowner won."""
    np.random.seed(setup.seed)  # numba's own generator, one for each thread
    position, desk = start(numbers, setup.homeowner_share, setup.army_share), new_desk()
    position[At.PURSE + (setup.gift > 0)] += abs(setup.gift)
    if setup.novice >= 0:
        _let_the_novice_play(position, numbers, layers, desk, setup)
    rounds = numbers[0, Setting.ROUNDS]
    seen, guesses = np.zeros((2 * rounds, len(position)), np.int32), np.zeros((2 * rounds, 2))
    turns = 0
    while not _is_settled(position, numbers):
        seen[turns] = position
        worth, chance = logits(position, numbers, layers, desk)
        guesses[turns] = 1 / (1 + np.exp(-worth)), 1 / (1 + np.exp(-chance))
        turns += 1
        _take_turn(position, numbers, layers, desk, setup, -1)
    won = spare_hp(position, numbers) > 0
    # A later loss and a cleaner win are worth more, so that a settled game still has a slope.
    falls = position[At.ROUND] + position[At.HP] / max(siege(position, numbers), 1)
    target = np.array([0.9 + position[At.HP] / 330 if won else 0.01 * falls, 1.0 * won])
    targets = np.zeros((turns, 2), np.float32)
    trace = np.array([0.7, 0.85])  # TD's lambda; a chance leans more on the real result
    for turn in range(turns - 1, -1, -1):
        targets[turn] = target
        target = trace * target + (1 - trace) * guesses[turn]
    return seen[:turns], targets, won


@njit(nogil=True)
def _let_the_novice_play(
    position: Ints, numbers: Ints, layers: Layers, desk: Desk, setup: Setup
) -> None:
    sign = 1 - 2 * setup.novice
    while position[At.ROUND] < setup.novice_rounds:
        after = position.copy()
        if position[At.MOVER] != setup.novice:
            _take_turn(after, numbers, layers, desk, setup, -1)
        elif np.random.random() < setup.novice_whims:
            for _ in range(np.random.randint(1, 7)):
                _whim(after, numbers, setup.novice_kinds)
            end_turn(after, numbers)
        else:
            _take_turn(after, numbers, layers, desk, setup, setup.novice_kinds)
        if _is_settled(after, numbers):
            return
        position[:] = after
        if sign * logits(position, numbers, layers, desk)[1] < setup.novice_until:
            return


@njit(nogil=True, forceinline=True)
def _is_settled(position: Ints, numbers: Ints) -> bool:
    last = position[At.ROUND] == numbers[0, Setting.ROUNDS]
    return bool(last or spare_hp(position, numbers) <= 0)


@njit(nogil=True)
def _kinds(position: Ints, numbers: Ints, known: int) -> list[int]:
    side = position[At.MOVER]
    return [k for k in range(1, len(numbers)) if numbers[k, Stat.SIDE] == side and known >> k & 1]


@njit(nogil=True)
def _whim(position: Ints, numbers: Ints, known: int) -> bool:
    """Places a random kind at the back of a random lane. False if it can't be paid for."""
    kinds, side = _kinds(position, numbers, known), position[At.MOVER]
    if not kinds:
        return False
    kind, row = kinds[np.random.randint(len(kinds))], np.random.randint(6)
    if numbers[kind, Stat.COST] > position[At.PURSE + side]:
        return False
    for cell in range(10 * row + 9 * side, 10 * row + 9 + side):
        if not position[cell]:
            place(position, numbers, kind, cell)
            break
    return True


@njit(nogil=True)
def _worth(after: Ints, numbers: Ints, layers: Layers, desk: Desk) -> float:
    """Ends the turn, and gives what that is worth to the side that ended it."""
    sign = 1 - 2 * after[At.MOVER]
    end_turn(after, numbers)
    if spare_hp(after, numbers) <= 0:
        return float(sign * (-1000.0 - siege(after, numbers)))
    if after[At.ROUND] == numbers[0, Setting.ROUNDS]:
        return float(sign * (1000.0 + after[At.HP]))
    return float(sign * logits(after, numbers, layers, desk)[0])


@njit(nogil=True)
def _take_turn(
    position: Ints, numbers: Ints, layers: Layers, desk: Desk, setup: Setup, known: int
) -> None:
    side, kinds = position[At.MOVER], _kinds(position, numbers, known)
    share = position[At.SHARE + side]
    whims, most_kept, fancied = setup.curiosity, 10**6, known
    if kinds and share < 100:
        whims = whims_at(share, position[At.ROUND]) / 100
        most_kept = most_kept_of(numbers[kinds[-1], Stat.COST])
        for kind in kinds:
            fancied &= ~(1 << kind) if numbers[kind, Stat.SUN] else -1
    saves_up = np.random.random() < whims and not _whim(position, numbers, fancied)
    if kinds and not (saves_up and position[At.PURSE + side] <= most_kept):
        _build(position, numbers, layers, desk, kinds, most_kept, setup.noise)
    end_turn(position, numbers)


@njit(nogil=True)
def _build(
    position: Ints,
    numbers: Ints,
    layers: Layers,
    desk: Desk,
    kinds: list[int],
    most_kept: int,
    noise: float,
) -> None:
    """Adds the best unit until none can be paid for, and keeps the best of those turns."""
    side, turn, trial = position[At.MOVER], position.copy(), position.copy()
    jitter = np.random.normal(0, noise, (6, len(numbers)))
    cells = np.full((6, len(numbers)), -1)  # the best cell for a kind in a lane, once known
    kept = _worth(trial, numbers, layers, desk) if turn[At.PURSE + side] <= most_kept else -1e9
    while True:
        best, best_kind, best_cell = -1e9, 0, 0
        for row in range(6):
            for kind in kinds:
                if numbers[kind, Stat.COST] > turn[At.PURSE + side]:
                    continue
                worth, cells[row, kind] = _best_cell(
                    turn, trial, numbers, layers, desk, (kind, row, cells[row, kind])
                )
                if worth + jitter[row, kind] > best and cells[row, kind] >= 0:
                    best, best_kind, best_cell = worth + jitter[row, kind], kind, cells[row, kind]
        if not best_kind:
            return
        place(turn, numbers, best_kind, best_cell)
        cells[best_cell // 10] = -1
        if best > kept or position[At.PURSE + side] > most_kept:
            position[:], kept = turn, best


@njit(nogil=True)
def _best_cell(
    turn: Ints, trial: Ints, numbers: Ints, layers: Layers, desk: Desk, wish: tuple[int, int, int]
) -> tuple[float, int]:
    """For a kind in a row. Only the cell in the wish is tried, unless that is -1."""
    kind, row, known = wish
    side, best, best_cell = turn[At.MOVER], -1e9, -1
    for cell in range(10 * row + 9 * side, 10 * row + 9 + side):
        if not turn[cell] and known in (-1, cell):
            for at in range(len(turn)):
                trial[at] = turn[at]
            place(trial, numbers, kind, cell)
            worth = _worth(trial, numbers, layers, desk)
            if worth > best:
                best, best_cell = worth, cell
    return best, best_cell
