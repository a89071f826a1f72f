"""Games of the net against itself, and what there is to learn from them."""

from typing import Any, NamedTuple

import numpy as np
from numba.extending import register_jitable

from pvzpig.compiled.arrays import Floats
from pvzpig.compiled.compile_cache import compiled_once
from pvzpig.compiled.tilt import tilt_into
from pvzpig.pvz.ai.master.board import Board, Status, copy_board, end_turn, is_settled, spare_hp
from pvzpig.pvz.ai.master.lists import copy_into
from pvzpig.pvz.ai.master.lookahead import choose_turn
from pvzpig.pvz.ai.master.net import (
    evaluate,
    read_head,
    read_lane,
    set_context,
    surroundings,
    survey,
)
from pvzpig.pvz.ai.master.search import Luck, Search, Style, build_turn, play_plan
from pvzpig.pvz.ai.master.shape import Context, HeadInput, LaneInput, Scale


class Lesson(NamedTuple):
    """How to play a few games from one set-up."""

    seed: int
    games: int
    careless_turns: int  # played first and not learnt from, to reach positions that good play won't
    evened: bool  # whether the money is then changed to make a contest of it
    army_part: float  # of that change; the homeowner's money makes up the rest
    spread: float  # of the change, as a logarithm
    luck: int
    depth: int  # 1 if turns are judged by the other side's answer, or 0
    trace: float  # TD's lambda for the chance; at 1 it is learnt from the result alone


class Examples(NamedTuple):
    """Positions as the net saw them, and what it should have said of each."""

    contexts: Any
    lanes: Any
    heads: Any
    targets: Floats


@compiled_once
def play_lesson(start: Board, board: Board, search: Search, lesson: Lesson) -> Examples:
    """It changes both boards."""
    np.random.seed(lesson.seed)  # numba's own generator, one for each thread
    most = 2 * lesson.games * start.status[Status.ROUNDS_LEFT]
    seen = Examples(
        np.zeros((most, Context.COUNT.value), np.int16),
        np.zeros((most, 6, LaneInput.COUNT.value), np.int16),
        np.zeros((most, HeadInput.COUNT.value), np.int16),
        np.zeros((most, 2), np.float32),
    )
    part = lesson.army_part
    if abs(_even_tilt(start, board, search, part)) > 1.5:
        part = 0.2  # in many games no amount of coins is enough
    if lesson.careless_turns:
        tilt_into(start, start, _even_tilt(start, board, search, part), part)
        _play_carelessly(start, board, search, lesson.careless_turns)
    tilt = _even_tilt(start, board, search, part) if lesson.evened else 0.0
    count = 0
    for game in range(lesson.games):
        tilt_into(board, start, tilt + np.random.normal(0, lesson.spread), part)
        count = _play(board, search, lesson, seen, count)
        # The net's guess at even odds is only a start.
        if lesson.evened:
            step = 0.36 / (3 + game)
            tilt += step if spare_hp(board, search.numbers) > 0 else -step
    return Examples(seen[0][:count], seen[1][:count], seen[2][:count], seen[3][:count])


@register_jitable
def _opinion(board: Board, search: Search) -> tuple[float, float]:
    set_context(board, search.numbers, search.net, search.space)
    worth, chance = evaluate(board, search.numbers, search.net, search.space)
    return 1 / (1 + np.exp(-worth / Scale.ONE)), 1 / (1 + np.exp(-chance / Scale.ONE))


@register_jitable
def _even_tilt(start: Board, board: Board, search: Search, army_part: float) -> float:
    tilt, step = 0.0, 1.0
    for _ in range(6):
        tilt_into(board, start, tilt, army_part)
        tilt += step if _opinion(board, search)[1] > 0.5 else -step
        step /= 2
    return tilt


@register_jitable
def _play_carelessly(start: Board, board: Board, search: Search, turns: int) -> None:
    """Each side passes some turns, has its own amount of luck, and may flood with one kind."""
    passes = np.random.random() ** 3, np.random.random() ** 3
    lucks = np.exp(4.5 * np.random.random()), np.exp(4.5 * np.random.random())
    plants, kinds = search.numbers.plants, search.numbers.kinds
    floods = _flood_among(1, plants + 1), _flood_among(plants + 1, kinds)
    for _ in range(turns):
        copy_board(board, start)
        side = board.status[Status.MOVER]
        if np.random.random() < 0.7 * passes[side]:
            end_turn(board, search.numbers)
        else:
            style = Style(
                np.random.randint(2**31), int(lucks[side] * Luck.MASTER.value), floods[side], False
            )
            play_plan(board, search, build_turn(board, search, style)[1])
        if is_settled(board, search.numbers):
            break
        copy_board(start, board)


@register_jitable
def _flood_among(first: int, beyond: int) -> int:
    """One of those kinds, or more often 0, which buys any."""
    kind = np.random.randint(first, beyond)
    return kind if np.random.random() < 0.35 else 0


@register_jitable
def _note(board: Board, search: Search, seen: Examples, place: int) -> None:
    """The position's inputs, with the net's present opinion for its targets."""
    numbers, space = search.numbers, search.space
    seen.targets[place, 0], seen.targets[place, 1] = _opinion(board, search)
    spare, sun = max(spare_hp(board, numbers), 1), survey(board, numbers, space)
    for row in range(6):
        around = surroundings(board, numbers, row, space, spare)
        read_lane(board, numbers, row, around, search.net, space)
        copy_into(seen.lanes[place, row], space.lane_inputs)
    read_head(board, numbers, sun, spare, search.net, space)
    copy_into(seen.heads[place], space.head_inputs[-HeadInput.COUNT.value :])
    copy_into(seen.contexts[place], space.context)


@register_jitable
def _play(board: Board, search: Search, lesson: Lesson, seen: Examples, first: int) -> int:
    """Adds a game's positions to `seen`, from place `first`. Gives the next free place."""
    count, full_hp = first, board.status[Status.HP]
    while not is_settled(board, search.numbers):
        _note(board, search, seen, count)
        count += 1
        seed = np.random.randint(2**31)
        play_plan(board, search, choose_turn(board, search, seed, lesson.luck))
    won = spare_hp(board, search.numbers) > 0
    # A later loss and a cleaner win are worth more, so that a settled game still has a slope.
    if won:
        worth, chance = _win_worth(board, search, full_hp), 1.0
    else:
        worth, chance = 0.5 / (4 + board.status[Status.ROUNDS_LEFT]), 0.0
    for output, target, trace in ((0, worth, 0.7), (1, chance, lesson.trace)):
        for turn in range(count - 1, first - 1, -1):
            guess, seen.targets[turn, output] = seen.targets[turn, output], target
            target = trace * target + (1 - trace) * guess
    return count


@register_jitable
def _win_worth(board: Board, search: Search, full_hp: int) -> float:
    plants = zombies = 0
    for kind in board.kinds:
        if kind > search.numbers.plants:
            zombies += 1
        elif kind:
            plants += 1
    return 0.86 + 0.04 * board.status[Status.HP] / full_hp + 0.09 * plants / (plants + zombies + 2)
