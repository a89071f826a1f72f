"""Choosing among a few turns by the other side's best answer to each.

Adding the best unit again and again misses turns that are good only as a whole, such as six cheap
zombies in place of two dear ones. So a turn of each single kind is built as well.
"""

from pvzpig.pvz.ai.master.board import (
    Board,
    Status,
    can_buy,
    copy_board,
    is_settled,
    spare_hp,
)
from pvzpig.pvz.ai.master.lists import Ints
from pvzpig.pvz.ai.master.net import evaluate, set_context
from pvzpig.pvz.ai.master.search import Penalty, Search, Style, build_turn, play_plan
from pvzpig.pvz.ai.master.shape import Scale


def choose_turn(board: Board, search: Search, seed: int, luck: int, answered: bool) -> int:
    """Writes the mover's placements to `search.plan`, and gives how many there are.

    Unless turns are to be `answered`, it takes the one that looks best as it stands.
    """
    search.weighed[0] = 0
    worth, length = build_turn(board, search, Style(seed, luck, 0, False))
    if not _is_open(board, search, length):
        return length
    shortlist = search.shortlist
    _note(search, shortlist[0], worth, length)
    _add_single_kinds(board, search, seed, luck)
    best, best_score = 0, -(2**62)
    for place in range(3 if max(shortlist[1][0], shortlist[2][0]) > -(2**62) else 0):
        score = shortlist[place][0]
        if score > -(2**62) and (place < 2 or search.weighed[0] < search.habits.effort):
            if answered:
                score += 2 * _worth_once_answered(board, search, shortlist[place])
            if score > best_score:
                best, best_score = place, score
    return _recall(search, shortlist[best])


def _add_single_kinds(board: Board, search: Search, seed: int, luck: int) -> None:
    """The best two of those turns go on the shortlist."""
    shortlist, worth = search.shortlist, search.shortlist[0][0]
    shortlist[1][0] = shortlist[2][0] = -(2**62)
    for kind in range(1, search.numbers.kinds):
        if can_buy(board, search.numbers, kind) and search.weighed[0] < search.habits.effort:
            other, steps = build_turn(board, search, Style(seed, luck, kind, False))
            weakest = shortlist[1 if shortlist[1][0] < shortlist[2][0] else 2]
            # The same worth means the same turn, or its mirror image.
            is_new = other != worth and other != shortlist[1][0] and other != shortlist[2][0]
            if is_new and other > max(weakest[0], worth - Penalty.SIEGE // 2):
                _note(search, weakest, other, steps)


def _is_open(board: Board, search: Search, length: int) -> bool:
    """Whether either side could still win after the turn that was just built."""
    ahead = search.ahead
    copy_board(ahead, board)
    play_plan(ahead, search, length)
    if is_settled(ahead, search.numbers):
        return spare_hp(ahead, search.numbers) <= 0 < spare_hp(board, search.numbers)
    return abs(evaluate(ahead, search.numbers, search.net, search.space)[1]) < 5 * Scale.ONE


def _worth_once_answered(board: Board, search: Search, noted: Ints) -> int:
    """To the mover."""
    ahead, numbers, sign = search.ahead, search.numbers, 1 - 2 * board.status[Status.MOVER]
    copy_board(ahead, board)
    play_plan(ahead, search, _recall(search, noted))
    if not is_settled(ahead, numbers):
        play_plan(ahead, search, build_turn(ahead, search, Style(0, 0, 0, False))[1])
    if is_settled(ahead, numbers):
        return sign * 20 * Scale.ONE.value * (1 if spare_hp(ahead, numbers) > 0 else -1)
    set_context(ahead, numbers, search.net, search.space)
    return sign * evaluate(ahead, numbers, search.net, search.space)[0]


def _note(search: Search, noted: Ints, worth: int, length: int) -> None:
    noted[0], noted[1] = worth, length
    for at in range(2 * length):
        noted[2 + at] = search.plan[at]


def _recall(search: Search, noted: Ints) -> int:
    for at in range(2 * noted[1]):
        search.plan[at] = noted[2 + at]
    return noted[1]
