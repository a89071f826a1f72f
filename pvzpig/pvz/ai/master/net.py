"""Valuing a position. One small net reads each lane, and a second, the head, combines them."""

from typing import NamedTuple

from pvzpig.pvz.ai.master.board import Board, Numbers, Status, spare_hp
from pvzpig.pvz.ai.master.head import describe_context, describe_money
from pvzpig.pvz.ai.master.lane import Surroundings, describe_abilities_and_holding, describe_lane
from pvzpig.pvz.ai.master.lists import (
    Ints,
    Memo,
    clear,
    fire,
    join,
    key_of,
    occupied,
    pool,
    recall,
    remember,
    weigh,
)
from pvzpig.pvz.ai.master.shape import LaneInput
from pvzpig.pvz.ai.packed import Layer


class Net(NamedTuple):
    """A weights file has each one's numbers of inputs and outputs, and then all the weights."""

    context_to_lane: Layer
    lane_first: Layer
    lane_second: Layer
    context_to_head: Layer
    head_first: Layer
    head_second: Layer
    last: Layer  # gives the worth that guides play, and the chance to win; both the homeowner's


class Workspace(NamedTuple):
    """A net's inputs and units, and the lanes and boards that it has valued before."""

    context: Ints
    stamp: Ints  # one number, which tells this context from any other
    lane_start: Ints  # what the context adds to each lane's first layer
    head_start: Ints
    lane_inputs: Ints
    lane_units: Ints
    lane_outputs: Ints
    lanes: list[Ints]  # each one's outputs, and then its repairs
    repairs: Ints  # of all the lanes
    head_inputs: Ints
    head_units: Ints
    last_units: Ints
    outputs: Ints
    first_zombies: Ints  # the column of each row's, or 0; there are two empty rows on each side
    wide_plants: Ints  # the cells of those that reach into other lanes, and then -1
    scratch: Board
    known_lanes: Memo
    known_boards: Memo


def set_context(board: Board, numbers: Numbers, net: Net, space: Workspace) -> None:
    """Needed before `evaluate`, whenever the round, the mover or the incomes have changed."""
    stamp = 0
    for place in range(Status.MOVER.value, len(board.status)):
        stamp = stamp * 1_000_000_007 + board.status[place]
    if stamp != space.stamp[0]:
        space.stamp[0] = stamp
        describe_context(board, numbers, space.context)
        weigh(net.context_to_lane, space.context, None, space.lane_start)
        weigh(net.context_to_head, space.context, None, space.head_start)


def evaluate(board: Board, numbers: Numbers, net: Net, space: Workspace) -> tuple[int, int]:
    """The homeowner's worth and chance at the start of a turn, as logits."""
    status, stamp = board.status, space.stamp[0]
    key = key_of(board.kinds, board.hps, 0, 60, stamp, (status[0], status[1], status[Status.HP]))
    if not recall(space.known_boards, key, space.outputs):
        spare, sun = max(spare_hp(board, numbers), 1), survey(board, numbers, space)
        for row in range(6):
            around = surroundings(board, numbers, row, space, spare)
            lane = key_of(board.kinds, board.hps, 10 * row, 10 * row + 10, stamp, around)
            if not recall(space.known_lanes, lane, space.lanes[row]):
                read_lane(board, numbers, row, around, net, space)
                remember(space.known_lanes, lane, space.lanes[row])
        read_head(board, numbers, sun, spare, net, space)
        remember(space.known_boards, key, space.outputs)
    return space.outputs[0], space.outputs[1]


def read_lane(
    board: Board, numbers: Numbers, row: int, around: Surroundings, net: Net, space: Workspace
) -> None:
    inputs = space.lane_inputs
    clear(inputs)
    describe_lane(board, numbers, 10 * row, around, space.scratch, inputs)
    if len(inputs) > LaneInput.HOLDING:
        describe_abilities_and_holding(board, numbers, 10 * row, around, space.scratch, inputs)
    fire(net.lane_first, inputs, space.lane_start, space.lane_units)
    fire(net.lane_second, space.lane_units, None, space.lane_outputs)
    first = LaneInput.REPAIR.value
    join(space.lanes[row], space.lane_outputs, inputs, first, first + len(space.repairs))


def read_head(
    board: Board, numbers: Numbers, sun: int, spare: int, net: Net, space: Workspace
) -> None:
    head, width = space.head_inputs, len(space.lane_outputs)
    pool(space.lanes, width, head, space.repairs)
    describe_money(board.status, numbers.measures, sun, spare, space.repairs, head, 2 * width)
    fire(net.head_first, head, space.head_start, space.head_units)
    fire(net.head_second, space.head_units, None, space.last_units)
    weigh(net.last, space.last_units, None, space.outputs)


def survey(board: Board, numbers: Numbers, space: Workspace) -> int:
    """Finds each lane's first zombie that can be shot, and the wide plants. Gives plants' sun."""
    kinds, plants, first_zombies, sun, wide = board.kinds, numbers.plants, space.first_zombies, 0, 0
    clear(first_zombies)
    for cell in occupied(kinds, 60):
        kind = kinds[cell]
        if kind > plants:
            if not first_zombies[cell // 10 + 2]:
                first_zombies[cell // 10 + 2] = cell % 10
        elif kind:
            sun += numbers.sun[kind]
            if numbers.lanes[kind] > 1 or numbers.splash[kind]:
                space.wide_plants[wide] = cell
                wide += 1
    space.wide_plants[wide] = -1
    return sun


def surroundings(
    board: Board, numbers: Numbers, row: int, space: Workspace, spare: int
) -> Surroundings:
    first_zombies, at = space.first_zombies, row + 2
    cover = full_cover = distraction = splash = bombs = 0
    for cell in space.wide_plants:
        way = cell // 10 - row
        if cell < 0 or way > 1:
            break
        if way < -1:
            continue
        kind, col = board.kinds[cell], cell % 10
        if numbers.once[kind]:
            if way:
                bombs += numbers.damage[kind]
        elif numbers.lanes[kind] == 1:
            target = first_zombies[at + way]
            if way and target > col and first_zombies[at] and abs(target - first_zombies[at]) < 2:
                splash += numbers.splash[kind]
        elif not way:
            distraction = _how_many_beyond(0, first_zombies[at - 1], first_zombies[at + 1])
        elif not 0 < first_zombies[at] <= col:
            damage = numbers.damage[kind] * min(numbers.reach[kind], 6)
            others = _how_many_beyond(col, first_zombies[at + way], first_zombies[at + 2 * way])
            cover, full_cover = cover + damage // (1 + others), full_cover + damage
    return Surroundings(cover, full_cover, distraction, splash, bombs, spare, numbers.grounds[row])


def _how_many_beyond(col: int, one: int, other: int) -> int:
    """Of the first zombies of two lanes, by their columns."""
    if one > col and other > col:
        return 2
    return 1 if one > col or other > col else 0
