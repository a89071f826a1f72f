"""What the net is told beyond the lanes: the rules, the round and the money."""

from pvzpig.pvz.ai.master.board import Board, Measure, Numbers, Status
from pvzpig.pvz.ai.master.lists import Ints, clear
from pvzpig.pvz.ai.master.shape import Context, HeadInput, Scale, scaled


def describe_context(board: Board, numbers: Numbers, context: Ints) -> None:
    status, measures, one = board.status, numbers.measures, Scale.ONE.value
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


def describe_money(
    status: Ints, measures: Ints, plants_sun: int, spare: int, repairs: Ints, head: Ints, at: int
) -> None:
    """The head's own inputs, from place `at`. They say whether the sun comes in time."""
    one, price = Scale.ONE.value, measures[Measure.PLANT_COST]
    for side in range(2):
        _describe_purse(status[side], measures, side, head, at + HeadInput.PURSES + 10 * side)
    head[at + HeadInput.PLANTS_SUN] = scaled(plants_sun, price)
    head[at + HeadInput.SPARE_HP] = scaled(spare, 3 * measures[Measure.BITE])
    sun, income = status[Status.SUN], status[Status.SUN_INCOME] + plants_sun
    incomes = status[Status.ROUNDS_LEFT] - 1
    head[at + HeadInput.SUN_TO_COME] = scaled(sun + income * incomes, 6 * price)
    useful = max(incomes - 2, 0)  # later zombies are too late
    coins = useful * (status[Status.COIN_INCOME] + status[Status.COIN_GROWTH] * useful // 2)
    coins += status[Status.COINS]
    head[at + HeadInput.COINS_TO_COME] = scaled(coins, 10 * measures[Measure.ZOMBIE_COST])
    first = at + HeadInput.SHORTFALL
    for place in range(len(repairs)):
        paid = (0, 1, 2, 5, 0, 1, 2, 4, 9, 9)[place]  # the incomes before each is due
        surplus = 8 * one * (sun + income * min(paid, incomes)) // price - repairs[place]
        short, over = (place, place + 4) if place < 4 else (place + 4, place + 10)
        head[first + short] = min(-surplus, 4 * one) if surplus < 0 else 0
        head[first + over] = min(surplus, 3 * one) if surplus > 0 else 0


def _describe_purse(money: int, measures: Ints, side: int, head: Ints, first: int) -> None:
    price, one = measures[side], Scale.ONE.value
    head[first] = scaled(2 * money, price)
    head[first + 1] = scaled(money, 2 * price)
    head[first + 2] = scaled(money, 8 * price)
    units = money // measures[Measure.CHEAPEST + side]
    for more in range(7):
        head[first + 3 + more] = one if units > more else 0
