"""Choosing among a few turns by what follows each.

Adding the best unit again and again misses turns that are good only as a whole, such as six cheap
zombies in place of two dear ones. So a turn of each single kind is built as well. The net errs
less about a later position, so both sides then play on from the best few.
"""

from enum import IntEnum

from pvzpig.pvz.ai.master.board import Board, Status, can_buy, copy_board, is_settled, spare_hp
from pvzpig.pvz.ai.master.lists import Ints, copy_into
from pvzpig.pvz.ai.master.net import evaluate, set_context
from pvzpig.pvz.ai.master.search import Luck, Penalty, Search, Style, build_turn, play_plan
from pvzpig.pvz.ai.master.shape import Scale


class Logit(IntEnum):
    """Of the homeowner's chance."""

    DECIDED = 5  # over 99% for one side, where comparing turns is not worth the time
    SETTLED = 20  # for a line whose result is certain, which outweighs any opinion of the net


def choose_turn(board: Board, search: Search, seed: int, luck: int) -> int:
    """Writes the mover's placements to `search.plan`, and gives how many there are."""
    habits, kinds, scores = search.habits, search.numbers.kinds, search.shortlist.scores
    search.weighed[0] = 0
    worth, length = build_turn(board, search, Style(seed, luck, 0, False))
    if not _is_open(board, search, length):
        return length
    for place in range(len(scores)):
        scores[place] = -Penalty.DROPPED.value
    _note(search, 0, worth, length)
    limit = min(habits.effort, habits.patience * search.weighed[0])
    for kind in range(1, kinds + habits.whims):
        if search.weighed[0] > 2 * habits.effort // 3:  # the last third is kept for playing on
            break
        if kind >= kinds:
            _consider(board, search, Style(seed + kind, Luck.WHIM.value, 0, False))
        elif can_buy(board, search.numbers, kind):
            _consider(board, search, Style(seed, luck, kind, False))
    _play_on(board, search, limit)
    return _recall(search, _best(search))


def _consider(board: Board, search: Search, style: Style) -> None:
    """The turn takes the place of the weakest on the shortlist but the first, if it is better."""
    worth, length = build_turn(board, search, style)
    scores, weakest = search.shortlist.scores, 1
    for place in range(search.habits.turns):
        # The same worth means the same turn, or its mirror image.
        if scores[place] == worth:
            return
        if place and scores[place] <= scores[weakest]:
            weakest = place
    least = scores[0] - Penalty.SIEGE // 2
    if worth > max(scores[weakest], least):
        _note(search, weakest, worth, length)


def _play_on(board: Board, search: Search, limit: int) -> None:
    """A turn at a time after each, while there is a choice. Later opinions count for more."""
    scores = search.shortlist.scores
    sign = 1 if board.status[Status.MOVER] == 0 else -1  # from the homeowner's worth to the mover's
    weights, cost = 1, 0
    for depth in range(1, search.habits.depth + 1):
        left = _drop_below(scores, scores[_best(search)] - weights * search.habits.margin)
        before, answered = search.weighed[0], 0
        if left < 2 or (depth > 1 and before + cost * left > limit):
            return
        for place in range(len(scores)):
            if depth == 1 and answered > 1 and search.weighed[0] > search.habits.effort:
                scores[place] = -Penalty.DROPPED.value
            elif scores[place] > -Penalty.DROPPED.value:
                worth = _worth_a_turn_later(board, search, place, depth)
                scores[place] += (1 + depth) * sign * worth
                answered += 1
        weights += 1 + depth
        cost = max(cost // 2, (search.weighed[0] - before) // left)  # of one more turn of one line


def _drop_below(scores: Ints, least: int) -> int:
    """Gives how many are left."""
    left = 0
    for place in range(len(scores)):
        if scores[place] < least:
            scores[place] = -Penalty.DROPPED.value
        if scores[place] > -Penalty.DROPPED.value:
            left += 1
    return left


def _worth_a_turn_later(board: Board, search: Search, place: int, depth: int) -> int:
    """To the homeowner. Each line goes on from where it was left."""
    ahead, numbers, lines = search.ahead, search.numbers, search.shortlist
    reached = Board(lines.kinds[place], lines.hps[place], lines.statuses[place], ahead.chills)
    if depth == 1:
        copy_board(ahead, board)
        play_plan(ahead, search, _recall(search, place))
    else:
        copy_board(ahead, reached)
    if not is_settled(ahead, numbers):
        play_plan(ahead, search, build_turn(ahead, search, Style(0, 0, 0, False))[1])
    copy_board(reached, ahead)
    if is_settled(ahead, numbers):
        worth = Logit.SETTLED.value * Scale.ONE.value
        return worth if spare_hp(ahead, numbers) > 0 else -worth
    set_context(ahead, numbers, search.net, search.space)
    return evaluate(ahead, numbers, search.net, search.space)[0]


def _is_open(board: Board, search: Search, length: int) -> bool:
    """Whether either side could still win after the turn that was just built."""
    ahead = search.ahead
    copy_board(ahead, board)
    play_plan(ahead, search, length)
    if is_settled(ahead, search.numbers):
        return spare_hp(ahead, search.numbers) <= 0 < spare_hp(board, search.numbers)
    _, chance = evaluate(ahead, search.numbers, search.net, search.space)
    return abs(chance) < Logit.DECIDED.value * Scale.ONE.value


def _best(search: Search) -> int:
    scores, best = search.shortlist.scores, 0
    for place in range(len(scores)):
        if scores[place] > scores[best]:
            best = place
    return best


def _note(search: Search, place: int, worth: int, length: int) -> None:
    search.shortlist.scores[place], search.shortlist.lengths[place] = worth, length
    copy_into(search.shortlist.plans[place], search.plan)


def _recall(search: Search, place: int) -> int:
    copy_into(search.plan, search.shortlist.plans[place])
    return search.shortlist.lengths[place]
