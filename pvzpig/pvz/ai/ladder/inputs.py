"""What the ladder's net is told, and its shape."""

from enum import IntEnum


class Scale(IntEnum):
    """Whole numbers stand for fractions, so that every machine gets the same sums."""

    INPUT = 32
    WEIGHT = 1024
    UNIT = 256  # a hidden unit's output


class Width(IntEnum):
    LANE_FIRST = 64
    LANE_SECOND = 32
    HEAD = 64
    OUTPUTS = 2  # the worth that guides play, and the chance to win; both are the homeowner's


class Context(IntEnum):
    """Where each input starts. Both the lanes and the head begin with these."""

    ROUND = 0  # one for each of the 20
    HOMEOWNER_TO_MOVE = 20
    SHARES = 21  # of income, one for each side
    UNHANDICAPPED = 23  # one for each side


class LaneInput(IntEnum):
    EDGE = 25  # whether this is row 1 or 6
    COVER = 26  # three-lane plants in the lanes beside it
    BUSY_COVER = 27  # those of them that have zombies elsewhere to shoot at
    DISTRACTION = 28  # zombie HP beside it, if it has three-lane plants itself
    PRESENT = 29  # one for each of 9 kinds in each of 10 columns
    HEALTH = 119  # likewise
    COUNT = 209


class HeadInput(IntEnum):
    SPARE_HP = 25  # what the zombies inside will leave of the house
    SUN_INCOME = 26
    SUN = 27  # each purse is a row of ramps
    COINS = 39
    COUNT = 51


def ramp(money: int, step: int) -> int:
    """How far the money has climbed one of 12 steps, which widen from 26 to 422."""
    foot, top = 25 * step + step**3, 25 * (step + 1) + (step + 1) ** 3
    return Scale.INPUT.value * min(max(money - foot, 0), top - foot) // (top - foot)


def layer_shapes() -> list[tuple[int, int]]:
    """Inputs and outputs of each layer, in the order of the weights file.

    The head's first layer has two parts, for the lanes' sum and for its own inputs. Its last
    columns go straight to the outputs.
    """
    head = Width.HEAD + Width.OUTPUTS
    return [
        (LaneInput.COUNT, Width.LANE_FIRST),
        (Width.LANE_FIRST, Width.LANE_SECOND),
        (Width.LANE_SECOND, head),
        (HeadInput.COUNT, head),
        (Width.HEAD, Width.OUTPUTS),
    ]
