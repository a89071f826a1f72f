"""Building a turn: add the placement that the net likes best, again and again."""

from enum import IntEnum
from typing import NamedTuple

from pvzpig.pvz.ai.master.board import (
    Board,
    Measure,
    Numbers,
    Status,
    can_buy,
    copy_board,
    end_turn,
    place,
    siege,
    spare_hp,
)
from pvzpig.pvz.ai.master.habits import Habits
from pvzpig.pvz.ai.master.lists import Ints, clear, copy_into
from pvzpig.pvz.ai.master.net import Net, Workspace, evaluate, set_context


class Penalty(IntEnum):
    """What the homeowner avoids whatever the net says. Each outweighs all that come before it."""

    SIEGE = 2**24
    BREACH = 2**50
    DOOM = 2**56
    DROPPED = 2**62  # a turn that is out of the running


class Luck(IntEnum):
    """Placements whose worths are this close are left to the dice. A logit of 1 is 512."""

    NONE = 0
    MASTER = 48
    WHIM = 300


class Style(NamedTuple):
    """One way of building a turn."""

    seed: int
    luck: int
    only: int  # the one kind to buy, or 0 for any
    mending: bool  # whether hurting a zombie that gets in counts as progress


class Shortlist(NamedTuple):
    """The turns that are compared, each with the position that playing on from it has reached."""

    scores: Ints
    lengths: Ints
    plans: list[Ints]
    kinds: list[Ints]
    hps: list[Ints]
    statuses: list[Ints]


class Search(NamedTuple):
    """Everything that choosing a turn works with."""

    numbers: Numbers
    net: Net
    habits: Habits
    space: Workspace
    turn: Board  # with the placements so far
    trial: Board
    ahead: Board  # after a whole turn, for the other side to answer
    best_cells: Ints  # by row and kind: 1 + the cell, once it is known
    path: Ints  # the kind and the cell of each placement
    plan: Ints  # the same, for the turn that was built
    shortlist: Shortlist
    weighed: Ints  # one number: the work of the placements that were weighed for this turn


def build_turn(board: Board, search: Search, style: Style) -> tuple[int, int]:
    """Writes the mover's placements to `search.plan`. Gives their worth, and how many there are."""
    copy_board(search.trial, board)
    end_turn(search.trial, search.numbers)
    set_context(search.trial, search.numbers, search.net, search.space)
    worth, length = _build(board, search, style)
    copy_into(search.plan, search.path)
    # A lane that no one placement holds may still be held by several.
    is_grave = worth < -Penalty.BREACH // 2
    if not style.only and (is_grave or _lets_one_in(board, search, length)):
        mended, steps = _build(board, search, Style(style.seed, style.luck, 0, True))
        least_gain = Penalty.BREACH // 2 if is_grave else 0  # which is a whole lane held
        if mended > worth + least_gain:
            copy_into(search.plan, search.path)
            return mended, steps
    return worth, length


def play_plan(board: Board, search: Search, length: int) -> None:
    for step in range(length):
        place(board, search.numbers, search.plan[2 * step], search.plan[2 * step + 1])
    end_turn(board, search.numbers)


def _lets_one_in(board: Board, search: Search, length: int) -> bool:
    copy_board(search.trial, board)
    play_plan(search.trial, search, length)
    return siege(search.trial, search.numbers) > siege(board, search.numbers)


def _build(board: Board, search: Search, style: Style) -> tuple[int, int]:
    """Gives the worth and the length of the best turn on the way to an empty purse."""
    numbers, turn, is_army = search.numbers, search.turn, board.status[Status.MOVER] == 1
    copy_board(turn, board)
    clear(search.best_cells)
    best, kept, length = _worth(search, 0, 0, style.mending), 0, 0
    # The homeowner gives up after two placements in a row that gain nothing. A wave of zombies
    # may pay only as a whole, so the army never does.
    while length < kept + 2 or is_army:
        worth, kind, cell = _best_placement(search, style)
        if not kind:
            break
        place(turn, numbers, kind, cell)
        search.path[2 * length], search.path[2 * length + 1] = kind, cell
        length += 1
        for other in range(numbers.kinds):
            search.best_cells[numbers.kinds * (cell // 10) + other] = 0
        if worth > best or (is_army and style.only > 0):  # a wave of one kind spends all it can
            best, kept = worth, length
    return best, kept


def _best_placement(search: Search, style: Style) -> tuple[int, int, int]:
    """Its worth, kind and cell. The kind is 0 if nothing can be placed."""
    kinds = search.numbers.kinds
    best, best_with_luck = (0, 0, 0), -(2**62)
    for row in range(6):
        for kind in range(1, kinds):
            if not can_buy(search.turn, search.numbers, kind) or style.only not in (0, kind):
                continue
            worth, cell = _best_cell(search, kind, row, style.mending)
            with_luck = worth + style.luck * _hashed(style.seed, row * kinds + kind) // 256
            if cell >= 0 and with_luck > best_with_luck:
                best, best_with_luck = (worth, kind, cell), with_luck
    return best


def _best_cell(search: Search, kind: int, row: int, mending: bool) -> tuple[int, int]:
    """A kind's best cell in a lane is looked for again only when that lane has changed."""
    at = search.numbers.kinds * row + kind
    if search.best_cells[at]:
        cell = search.best_cells[at] - 1
        return _worth(search, kind, cell, mending), cell
    best, best_cell = -(2**62), -1
    for cell in range(10 * row, 10 * row + 10):
        if _is_worth_trying(search.turn, search.numbers, kind, cell):
            worth = _worth(search, kind, cell, mending)
            if worth > best:
                best, best_cell = worth, cell
    search.best_cells[at] = best_cell + 1
    return best, best_cell


def _is_worth_trying(board: Board, numbers: Numbers, kind: int, cell: int) -> bool:
    """Any free cell is, but for most of those where a plant would have no zombie in front of it."""
    kinds, col = board.kinds, cell % 10
    if kinds[cell] or numbers.closed[cell] or (col == 9) != (kind > numbers.plants):
        return False
    is_back_middle_or_front = col in (0, 4, 8, 9)
    if is_back_middle_or_front or kinds[cell - 1] or numbers.closed[cell - 1]:
        return True
    reaches_out = numbers.lanes[kind] > 1 and numbers.reach[kind] < 9
    for ahead in range(cell + 1, cell - col + 10):
        if kinds[ahead] > numbers.plants:
            return True
    return reaches_out


def _worth(search: Search, kind: int, cell: int, mending: bool) -> int:
    """To the mover, of ending the turn after this placement. Kind 0 places nothing."""
    numbers, trial = search.numbers, search.trial
    search.weighed[0] += 8 + numbers.kinds  # each kind adds to the work of describing a lane
    copy_board(trial, search.turn)
    if kind:
        place(trial, numbers, kind, cell)
    purse = trial.status[Status.SUN]
    end_turn(trial, numbers)
    if trial.status[Status.MOVER] == 0:
        return -evaluate(trial, numbers, search.net, search.space)[0]
    penalty = _penalty(search.turn, trial, numbers, purse, mending, search.habits.breach)
    if trial.status[Status.ROUNDS_LEFT] == 0:
        return -penalty
    return evaluate(trial, numbers, search.net, search.space)[0] - penalty


def _penalty(
    before: Board, after: Board, numbers: Numbers, purse: int, mending: bool, breach: int
) -> int:
    """For the lanes that this round's fight broke. When mending, each HP that got in counts."""
    breaches = penalty = 0
    for door in range(0, 60, 10):
        kind = after.kinds[door]
        if kind > numbers.plants >= before.kinds[door]:
            breaches += 1
            penalty += Penalty.SIEGE * (after.hps[door] if mending else numbers.damage[kind])
    is_doomed = spare_hp(after, numbers) <= 0
    if breach and not mending and not is_doomed:
        return breach * breaches
    # Keeping the price of a plant for each of them stops one dear plant from using up the purse.
    unpaid = max(breaches - purse // numbers.measures[Measure.CHEAPEST], 0)
    penalty += Penalty.BREACH * (2 * breaches + unpaid)
    if is_doomed:
        penalty += Penalty.DOOM.value
    return penalty


def _hashed(seed: int, number: int) -> int:
    """0 to 255, as if at random. It is far quicker than a draw from `Dice`."""
    mixed = (seed + 7919 * number) % 2**31
    for _ in range(2):
        mixed = (mixed ^ mixed >> 15) * 1103515245 % 2**31
    return mixed >> 23
