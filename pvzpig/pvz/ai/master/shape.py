"""Where each of a net's inputs goes. New ones go last, and an older net reads only the first."""

from enum import IntEnum


class Scale(IntEnum):
    """Whole numbers stand for fractions, so that every machine gets the same sums."""

    ONE = 512  # in an input, a hidden unit or an output
    WEIGHT_BITS = 10


class Width(IntEnum):
    """Of the layers of a net that is trained today. A weights file says what its own are."""

    LANE_FIRST = 192
    LANE_SECOND = 48
    HEAD_FIRST = 128
    HEAD_SECOND = 32


class Context(IntEnum):
    """What both the lanes and the head are told. Each value is where an input starts."""

    ROUNDS_LEFT = 0  # one for each of 1 to 9, and one for more
    TIME = 10  # the same as a quantity
    ARMY_TO_MOVE = 11
    SUN_INCOME = 12
    SUN_INCOME_IN_CHEAPEST = 13
    COIN_INCOME = 14
    COIN_INCOME_FOR_EACH_LANE = 15
    COIN_GROWTH = 16
    OPEN_LANES = 17
    HOUSE = 18
    SHOP = 19
    SHOP_ABILITIES = 47  # four for each; master reads no further
    COUNT = 75


class LaneInput(IntEnum):
    # One for each column.
    PLANT = 0
    PLANT_HP = 10
    SHORT_DAMAGE = 20
    LONG_DAMAGE = 30
    WIDE_DAMAGE = 40
    SUN = 50
    ZOMBIE = 60
    ZOMBIE_HP = 70
    BITE = 80
    SPEED = 90
    CLOSED = 100
    # The lane's surroundings.
    EDGE = 110
    COVER = 111  # from three-lane plants beside it, shared with their other targets
    FULL_COVER = 112
    DISTRACTION = 113  # lanes beside it that its own three-lane plants have to shoot at
    ROOM = 114  # whether there are 1, 2 and 3 cells for plants before its first zombie
    # The lane played on alone.
    BREAKS_IN = 117  # one for each of 8 rounds
    ROUNDS_INSIDE = 125  # whether the zombie would hit the house 1, 2, 3, 4 and 6 times
    HP_THROUGH = 130
    FIRST_HP_THROUGH = 131
    HARM = 132
    FATAL = 133
    PLANTS_LOST = 134
    SUN_LOST = 135
    HP_UNFINISHED = 136
    NEAREST = 137
    ROUNDS_BUSY = 138
    BREAKS_WITH_FULL_COVER = 139
    HP_THROUGH_FULL_COVER = 140
    # For each of three zombies sent down it: the damage it takes, its walk, and if it is in time.
    PROBES = 141
    REPAIR = 150  # the sun that it would take to hold, if it breaks within 1, 2, 3 and 8 rounds
    # master reads no further.
    HOLDING = 154  # the sun spent on last-moment plants within 1, 2, 3, 5 and 10 rounds
    HOLDING_IF_FATAL = 159
    NOT_HELD = 160
    HP_AFTER_HOLDING = 161
    ROOM_AFTER_HOLDING = 162
    SPLASHED = 163  # by plants in the lanes beside it
    BOMBS_BESIDE = 164
    # One for each column.
    PIERCE = 165
    SPLASH = 175
    CHILL = 185
    ONCE = 195
    ARMOUR = 205
    VAULT = 215
    CHARGE = 225
    COUNT = 235


class HeadInput(IntEnum):
    """They follow the sum over the lanes of each of their outputs, and then the most of each."""

    PURSES = 0  # for each side: three scales of the amount, and whether it buys 1 to 7 units
    PLANTS_SUN = 20
    SPARE_HP = 21
    SUN_TO_COME = 22
    COINS_TO_COME = 23
    SHORTFALL = 24  # of sun for the repairs due within 1, 2, 3 and 8 rounds
    SURPLUS = 28  # likewise
    # master reads no further.
    HOLDING_SHORTFALL = 32  # for each of the six sums of a lane's holding
    HOLDING_SURPLUS = 38
    COUNT = 44


def scaled(amount: int, typical: int) -> int:
    """An amount as an input: 1 if it is typical, and never 4. `typical` is in sixteenths."""
    return 4 * 512 * 16 * amount // (16 * amount + 3 * typical + 1)
