"""Games of the net against itself, and what there is to learn from them."""

from typing import Any, NamedTuple

import numpy as np
from numba import njit

from pvzpig.pvz.ai.master.board import Board, Status, copy_into, end_turn, is_settled, spare_hp
from pvzpig.pvz.ai.master.lookahead import choose_turn
from pvzpig.pvz.ai.master.net import evaluate, set_context
from pvzpig.pvz.ai.master.search import Luck, Search, Style, build_turn, play_plan
from pvzpig.pvz.ai.master.shape import Context, HeadInput, LaneInput, Scale
from pvzpig.trainer.compiled import Floats
from pvzpig.trainer.tilt import tilted


class Lesson(NamedTuple):
    """How to play a few games from one set-up."""

    seed: int
    games: int
    careless_turns: int  # played first and not learnt from, to reach positions that good play won't
    evened: bool  # whether the money is then changed to make a contest of it
    army_part: float  # of that change; the homeowner's money makes up the rest
    spread: float  # of the change, as a logarithm
    luck: int
    looks_ahead: bool


class Examples(NamedTuple):
    """Positions as the net saw them, and what it should have said of each."""

    contexts: Any
    lanes: Any
    heads: Any
    targets: Floats


@njit(nogil=True, cache=True)
def play_lesson(start: Any, search: Search, lesson: Lesson) -> Examples:
    np.random.seed(lesson.seed)  # numba's own generator, one for each thread
    most = 2 * lesson.games * start.status[Status.ROUNDS_LEFT]
    seen = Examples(
        np.zeros((most, Context.COUNT.value), np.int16),
        np.zeros((most, 6, LaneInput.COUNT.value), np.int16),
        np.zeros((most, HeadInput.COUNT - HeadInput.PURSES), np.int16),
        np.zeros((most, 2), np.float32),
    )
    part = lesson.army_part
    if abs(_even_tilt(start, search, part)) > 1.5:
        part = 0.2  # in many games no amount of coins is enough
    if lesson.careless_turns:
        start = tilted(start, _even_tilt(start, search, part), part)
        start = _played_carelessly(start, search, lesson.careless_turns)
    tilt = _even_tilt(start, search, part) if lesson.evened else 0.0
    count = 0
    for _ in range(lesson.games):
        board = tilted(start, tilt + np.random.normal(0, lesson.spread), part)
        count = _play(board, search, lesson, seen, count)
        # The net's guess at even odds is only a start.
        tilt += (0.12 if spare_hp(board, search.numbers) > 0 else -0.12) * lesson.evened
    return Examples(seen[0][:count], seen[1][:count], seen[2][:count], seen[3][:count])


@njit(nogil=True)
def _opinion(board: Board, search: Search) -> tuple[float, float]:
    set_context(board, search.numbers, search.net, search.space)
    worth, chance = evaluate(board, search.numbers, search.net, search.space)
    return 1 / (1 + np.exp(-worth / Scale.ONE)), 1 / (1 + np.exp(-chance / Scale.ONE))


@njit(nogil=True)
def _even_tilt(start: Board, search: Search, army_part: float) -> float:
    tilt, step = 0.0, 1.0
    for _ in range(6):
        tilt += step if _opinion(tilted(start, tilt, army_part), search)[1] > 0.5 else -step
        step /= 2
    return tilt


@njit(nogil=True)
def _played_carelessly(start: Board, search: Search, turns: int) -> Board:
    """Each side passes some turns, and picks its placements with its own amount of luck."""
    passes, lucks = np.random.random(2) ** 3, np.exp(np.random.random(2) * 4.5) * Luck.MASTER.value
    for _ in range(turns):
        board, side = tilted(start, 0.0, 0.0), start.status[Status.MOVER]
        if np.random.random() < 0.7 * passes[side]:
            end_turn(board, search.numbers)
        else:
            _take_turn(board, search, int(lucks[side]), False)
        if is_settled(board, search.numbers):
            break
        start = board
    return start


@njit(nogil=True)
def _take_turn(board: Board, search: Search, luck: int, looks_ahead: bool) -> None:
    seed = np.random.randint(2**31)
    if looks_ahead:
        play_plan(board, search, choose_turn(board, search, seed, luck))
    else:
        play_plan(board, search, build_turn(board, search, Style(seed, luck, 0, False))[1])


@njit(nogil=True)
def _play(board: Board, search: Search, lesson: Lesson, seen: Examples, first: int) -> int:
    """Adds a game's positions to `seen`, from place `first`. Gives the next free place."""
    space: Any = search.space
    count, full_hp = first, board.status[Status.HP]
    while not is_settled(board, search.numbers):
        seen.targets[count, 0], seen.targets[count, 1] = _opinion(board, search)
        copy_into(seen.contexts[count], space.context)
        copy_into(seen.heads[count], space.head_inputs[HeadInput.PURSES.value :])
        for row in range(6):
            copy_into(seen.lanes[count, row], space.lane_inputs[row])
        count += 1
        _take_turn(board, search, lesson.luck, lesson.looks_ahead)
    won = spare_hp(board, search.numbers) > 0
    # A later loss and a cleaner win are worth more, so that a settled game still has a slope.
    worth = (
        _win_worth(board, search, full_hp) if won else 0.5 / (4 + board.status[Status.ROUNDS_LEFT])
    )
    for output, target, trace in ((0, worth, 0.7), (1, 1.0 * won, 0.85)):  # TD's lambda
        for turn in range(count - 1, first - 1, -1):
            guess, seen.targets[turn, output] = seen.targets[turn, output], target
            target = trace * target + (1 - trace) * guess
    return count


@njit(nogil=True)
def _win_worth(board: Board, search: Search, full_hp: int) -> float:
    plants = zombies = 0
    for kind in board.kinds:
        plants += 0 < kind <= search.numbers.plants
        zombies += kind > search.numbers.plants
    return 0.86 + 0.04 * board.status[Status.HP] / full_hp + 0.09 * plants / (plants + zombies + 2)
