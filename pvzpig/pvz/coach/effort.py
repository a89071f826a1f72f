"""How much work the coach's searches may do, and what each turn costs them.

Work is counted in units of under a millisecond, and never by the clock, so that advice is the same
on every machine.
"""

from typing import ClassVar

from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.settled import is_broke
from pvzpig.pvz.engine.state import PvzState, Side


class Effort:
    HINT: ClassVar[int] = 3600  # a second or two, which a player will wait for
    EARLY_WIN: ClassVar[int] = 600  # where no whole game fits, this finds a win that is near
    REVIEW: ClassVar[int] = 6 * HINT  # which plays a few lines out from early in a long game
    USUAL_UNITS: ClassVar[int] = 2  # bought in a turn, for guessing the work of a line
    MOST_UNITS: ClassVar[int] = 20  # a purse that could buy more seldom finds room for them


def has_choice(state: PvzState) -> bool:
    return bool(state.stock) and state.stock[0].cost <= state.purse


def work_of_a_turn(state: PvzState) -> int:
    """Of `master`'s, which weighs every kind in every lane once for each unit that it buys."""
    units = min(state.purse // state.stock[0].cost, Effort.MOST_UNITS)
    return _breadth(state) * (2 + units) // 2


def work_of_a_line(state: PvzState, seat: int, opponents_slowness: int) -> int:
    """To the last round."""
    turns_in_a_round = 0
    if not is_broke(state, seat):
        turns_in_a_round += 1
    if not is_broke(state, Side.other(seat)):
        turns_in_a_round += opponents_slowness
    return state.rounds_left * turns_in_a_round * Effort.USUAL_UNITS * _breadth(state)


def _breadth(state: PvzState) -> int:
    """The open lanes, times the kinds of the sides that can still buy."""
    rules = state.rules
    lanes = sum(any((r, c) not in rules.closed_cells for c in Grid.COLUMNS) for r in Grid.ROWS)
    sides = {Side.HOMEOWNER: rules.plants, Side.ARMY: rules.zombies}
    return lanes * sum(len(kinds) for side, kinds in sides.items() if not is_broke(state, side))
