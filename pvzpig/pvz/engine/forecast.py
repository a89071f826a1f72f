"""What is coming, worked out by the reducers, and what can no longer be changed."""

from enum import Enum
from functools import cached_property

from pvzpig.core.values import Effects
from pvzpig.pvz.engine.effects import Bit, Died, Walked
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.outlook import outlook_of
from pvzpig.pvz.engine.reducers import next_round
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.zombie import rounds_to_the_door


class Fate(Enum):
    """What the next round holds for a cell."""

    DIES = "dies"
    BITTEN = "bitten"
    ENTERED = "entered"  # an empty cell on which a zombie will stop


class Forecast:
    """The rest of an unfinished game, if nothing more is placed."""

    def __init__(self, state: PvzState) -> None:
        self._field = state.field
        self.next_effects: Effects = next_round(state)[1]
        self.breaches: dict[int, int] = {}  # by row: the round in which a zombie gets in
        inside = {zombie.row for zombie in state.field.intruders}
        while not state.over:
            state = next_round(state)[0]
            for zombie in state.field.intruders:
                if zombie.row not in inside:
                    self.breaches.setdefault(zombie.row, state.round)
        self.end = state

    @cached_property
    def threats(self) -> dict[int, int]:
        """The breaches, and those that would come after the house has fallen."""
        return self.breaches | outlook_of(self.end).breaks

    def fates(self) -> dict[tuple[int, int], Fate]:
        """By row and column."""
        fates = {}
        for effect in self.next_effects:
            if isinstance(effect, Bit):
                fates[effect.target.row, effect.target.col] = Fate.BITTEN
            elif isinstance(effect, Died):
                fates[effect.unit.row, effect.unit.col] = Fate.DIES
            elif isinstance(effect, Walked) and not self._field.at(effect.unit.row, effect.to):
                fates[effect.unit.row, effect.to] = Fate.ENTERED
        return fates


def certain_loser(state: PvzState) -> int | None:
    """The side that loses whatever anybody does. It may miss a lost game, but is never wrong."""
    if state.over:
        return None
    if state.spare_hp <= 0:
        return Side.HOMEOWNER
    if sum(_most_damage(state, row) for row in Grid.ROWS) < state.hp:
        return Side.ARMY
    return None


def is_broke(state: PvzState, side: int) -> bool:
    """Whether the side can never place another unit."""
    rules, incomes = state.rules, state.rounds_left - 1  # the last can't be spent
    columns = Grid.LAWN if side == Side.HOMEOWNER else (Grid.STREET,)
    if all((row, col) in rules.closed_cells for row in Grid.ROWS for col in columns):
        return True
    if side == Side.HOMEOWNER:
        most = state.sun + state.sun_income * incomes
        return not rules.plants or most < rules.plants[0].cost
    most = state.coins + sum(rules.coins_in(state.round + 1 + n) for n in range(incomes))
    has_placed_its_last = state.to_move == Side.HOMEOWNER and not incomes
    return not rules.zombies or most < rules.zombies[0].cost or has_placed_its_last


def needs_nothing_more(state: PvzState) -> bool:
    """Whether the mover is sure to win even if it never places another unit."""
    other = Side.other(state.mover)
    if certain_loser(state) == other:
        return True
    return is_broke(state, other) and Forecast(state).end.winner == state.mover


def has_nothing_to_decide(state: PvzState) -> bool:
    """Whether this turn starts with the result settled, or with neither side able to buy again."""
    if state.over or state.placed:
        return False
    is_stuck = is_broke(state, Side.HOMEOWNER) and is_broke(state, Side.ARMY)
    return is_stuck or certain_loser(state) is not None or needs_nothing_more(state)


def _most_damage(state: PvzState, row: int) -> float:
    """What a lane could do to the house with no plant in it. One zombie fits in column A."""
    if intruder := state.field.intruder(row):
        return intruder.kind.damage * state.rounds_left
    lane = state.field.zombies[row - 1]
    wait = 0 if state.to_move == Side.ARMY else 1
    arrivals = [(zombie.kind, rounds_to_the_door(zombie.kind, zombie.col)) for zombie in lane]
    if (row, Grid.STREET) not in state.rules.closed_cells:
        arrivals += [(kind, wait + rounds_to_the_door(kind)) for kind in state.rules.zombies]
    bites = (kind.damage * max(state.rounds_left - rounds + 1, 0) for kind, rounds in arrivals)
    return max(bites, default=0)
