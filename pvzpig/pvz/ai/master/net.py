"""Valuing a position. One small net reads each lane, and a second, the head, combines them."""

from typing import NamedTuple

from pvzpig.pvz.ai.master.board import Board, Ints, Measure, Numbers, Status, spare_hp
from pvzpig.pvz.ai.master.lane import Surroundings, describe_lane
from pvzpig.pvz.ai.master.shape import Context, HeadInput, LaneInput, Scale, Width, scaled
from pvzpig.pvz.ai.packed import Layer


class Net(NamedTuple):
    context_to_lane: Layer
    lane_first: Layer
    lane_second: Layer
    context_to_head: Layer
    head_first: Layer
    head_second: Layer
    last: Layer


class Workspace(NamedTuple):
    """The net's inputs and units. A lane's are kept, since most placements change one lane."""

    zeros: Ints
    context: Ints
    lane_start: Ints  # what the context adds to each lane's first layer
    head_start: Ints
    lane_inputs: list[Ints]
    lane_units: Ints
    lane_outputs: list[Ints]
    head_inputs: Ints
    head_units: Ints
    last_units: Ints
    outputs: Ints
    seen: Board  # each lane as it was last valued
    seen_around: list[Ints]
    first_zombies: Ints  # the column of each row's, or 0; there are two empty rows on each side
    scratch: Board


def weigh(layer: Layer, inputs: Ints, start: Ints, outputs: Ints) -> None:
    """One layer's work. Inputs below 0 count as 0."""
    sums = zip(start, layer.unpack(layer.pass_on(inputs, 1)), strict=False)
    bits = Scale.WEIGHT_BITS.value
    outputs[:] = [first + (total >> bits) for first, total in sums]


def pool(lanes: list[Ints], head_inputs: Ints) -> None:
    """The sum of each output over the lanes, then the most of each."""
    head_inputs[: HeadInput.PURSES] = *map(sum, zip(*lanes, strict=True)), *map(max, *lanes)


def clear(numbers: Ints) -> None:
    numbers[:] = [0] * len(numbers)


def set_context(board: Board, numbers: Numbers, net: Net, space: Workspace) -> None:
    """Needed before `evaluate`, whenever the round, the mover or the incomes have changed."""
    context, status, measures, one = space.context, board.status, numbers.measures, Scale.ONE.value
    rounds, coins, lanes = status[Status.ROUNDS_LEFT], status[Status.COIN_INCOME], 0
    for street in range(9, 60, 10):
        lanes += 1 - numbers.closed[street]
    clear(context)
    context[Context.ROUNDS_LEFT + min(max(rounds, 1), 10) - 1] = one
    context[Context.TIME] = scaled(rounds, 16 * 7)
    context[Context.ARMY_TO_MOVE] = one * status[Status.MOVER]
    sun, cheapest = status[Status.SUN_INCOME], 16 * measures[Measure.CHEAPEST]
    context[Context.SUN_INCOME] = scaled(sun, measures[Measure.PLANT_COST])
    context[Context.SUN_INCOME_IN_CHEAPEST] = scaled(sun, cheapest)
    price = measures[Measure.ZOMBIE_COST]
    context[Context.COIN_INCOME] = scaled(coins, 2 * price)
    context[Context.COIN_INCOME_FOR_EACH_LANE] = scaled(2 * coins, price * max(lanes, 1))
    context[Context.COIN_GROWTH] = scaled(6 * status[Status.COIN_GROWTH], price)
    context[Context.OPEN_LANES] = one * (6 - lanes) // 2
    context[Context.HOUSE] = scaled(status[Status.HP], 5 * measures[Measure.BITE])
    for place in range(len(numbers.shop)):
        context[Context.SHOP + place] = numbers.shop[place]
    weigh(net.context_to_lane, context, space.zeros, space.lane_start)
    weigh(net.context_to_head, context, space.zeros, space.head_start)
    for row in range(6):
        space.seen_around[row][0] = -1


def evaluate(board: Board, numbers: Numbers, net: Net, space: Workspace) -> tuple[int, int]:
    """The homeowner's worth and chance at the start of a turn, as logits."""
    spare, sun = max(spare_hp(board, numbers), 1), _survey(board, numbers, space.first_zombies)
    for row in range(6):
        around = _surroundings(board, numbers, row, space.first_zombies, spare)
        if _has_changed(board, row, around, space.seen, space.seen_around[row]):
            inputs, outputs = space.lane_inputs[row], space.lane_outputs[row]
            clear(inputs)
            describe_lane(board, numbers, 10 * row, around, space.scratch, inputs)
            weigh(net.lane_first, inputs, space.lane_start, space.lane_units)
            weigh(net.lane_second, space.lane_units, space.zeros, outputs)
            for unit in range(Width.LANE_SECOND.value):
                outputs[unit] = max(outputs[unit], 0)
    head, measures = space.head_inputs, numbers.measures
    pool(space.lane_outputs, head)
    for side in range(2):
        _describe_purse(board.status[side], measures, side, head)
    head[HeadInput.PLANTS_SUN] = scaled(sun, measures[Measure.PLANT_COST])
    head[HeadInput.SPARE_HP] = scaled(spare, 3 * measures[Measure.BITE])
    _describe_budgets(board.status, measures, sun, space.lane_inputs, head)
    weigh(net.head_first, head, space.head_start, space.head_units)
    weigh(net.head_second, space.head_units, space.zeros, space.last_units)
    weigh(net.last, space.last_units, space.zeros, space.outputs)
    return space.outputs[0], space.outputs[1]


def _survey(board: Board, numbers: Numbers, first_zombies: Ints) -> int:
    """Finds each lane's first zombie that can be shot. Gives the sun that the plants add."""
    kinds, plants, sun = board.kinds, numbers.plants, 0
    for row in range(6):
        first = 0
        for cell in range(10 * row, 10 * row + 10):
            kind = kinds[cell]
            if kind > plants:
                first = first or cell % 10
            elif kind:
                sun += numbers.sun[kind]
        first_zombies[row + 2] = first
    return sun


def _surroundings(
    board: Board, numbers: Numbers, row: int, first_zombies: Ints, spare: int
) -> Surroundings:
    kinds, at, cover, full_cover, distraction = board.kinds, row + 2, 0, 0, 0
    for cell in range(max(10 * row - 10, 0), min(10 * row + 20, 60)):
        kind = kinds[cell]
        if numbers.lanes[kind] < 3:
            continue
        way, col = cell // 10 - row, cell % 10
        if not way:
            distraction = (first_zombies[at - 1] > 0) + (first_zombies[at + 1] > 0)
        elif not 0 < first_zombies[at] <= col:
            damage = numbers.damage[kind] * min(numbers.reach[kind], 6)
            others = (first_zombies[at + way] > col) + (first_zombies[at + 2 * way] > col)
            cover, full_cover = cover + damage // (1 + others), full_cover + damage
    return Surroundings(cover, full_cover, distraction, spare)


def _has_changed(board: Board, row: int, around: Surroundings, seen: Board, before: Ints) -> bool:
    """Also notes the lane as it is now."""
    changed = False
    for place in range(4):
        if before[place] != around[place]:
            before[place], changed = around[place], True
    for cell in range(10 * row, 10 * row + 10):
        if seen.hps[cell] != board.hps[cell] or seen.kinds[cell] != board.kinds[cell]:
            seen.kinds[cell], seen.hps[cell], changed = board.kinds[cell], board.hps[cell], True
    return changed


def _describe_purse(money: int, measures: Ints, side: int, head: Ints) -> None:
    first, price, one = HeadInput.PURSES + 10 * side, measures[side], Scale.ONE.value
    head[first] = scaled(2 * money, price)
    head[first + 1] = scaled(money, 2 * price)
    head[first + 2] = scaled(money, 8 * price)
    units = money // measures[Measure.CHEAPEST + side]
    for more in range(7):
        head[first + 3 + more] = one if units > more else 0


def _describe_budgets(
    status: Ints, measures: Ints, plants_sun: int, lanes: list[Ints], head: Ints
) -> None:
    """The money still to come, and whether the sun comes in time to hold the lanes that break."""
    one, price, incomes = (
        Scale.ONE.value,
        measures[Measure.PLANT_COST],
        status[Status.ROUNDS_LEFT] - 1,
    )
    sun, income = status[Status.SUN], status[Status.SUN_INCOME] + plants_sun
    head[HeadInput.SUN_TO_COME] = scaled(sun + income * incomes, 6 * price)
    useful = max(incomes - 2, 0)  # later zombies are too late
    coins = useful * (status[Status.COIN_INCOME] + status[Status.COIN_GROWTH] * useful // 2)
    coins += status[Status.COINS]
    head[HeadInput.COINS_TO_COME] = scaled(coins, 10 * measures[Measure.ZOMBIE_COST])
    for place in range(4):
        surplus = 8 * one * (sun + income * min((0, 1, 2, 5)[place], incomes)) // price
        repair = LaneInput.REPAIR + place
        for row in range(6):
            surplus -= lanes[row][repair]
        head[HeadInput.SHORTFALL + place] = min(max(-surplus, 0), 4 * one)
        head[HeadInput.SURPLUS + place] = min(max(surplus, 0), 3 * one)
