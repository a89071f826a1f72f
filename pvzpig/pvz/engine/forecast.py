"""What is coming if nothing more is placed, worked out by the reducers."""

from enum import Enum
from functools import cached_property

from pvzpig.core.values import Effects
from pvzpig.pvz.engine.effects import Bit, Died, Spent, Walked
from pvzpig.pvz.engine.reducers import next_round
from pvzpig.pvz.engine.state import PvzState
from pvzpig.pvz.engine.tally import Tally


class Fate(Enum):
    """What the next round holds for a cell."""

    DIES = "dies"
    SPENT = "spent"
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
        end = self.end
        return self.breaches | Tally(end.field, end.round + 1, end.rules.rounds).breaks

    def fates(self) -> dict[tuple[int, int], Fate]:
        """By row and column."""
        fates = {}
        for effect in self.next_effects:
            if isinstance(effect, Bit):
                fates[effect.target.row, effect.target.col] = Fate.BITTEN
            elif isinstance(effect, Died):
                fates[effect.unit.row, effect.unit.col] = Fate.DIES
            elif isinstance(effect, Spent):
                fates[effect.unit.row, effect.unit.col] = Fate.SPENT
            elif isinstance(effect, Walked) and not self._field.at(effect.unit.row, effect.to):
                fates[effect.unit.row, effect.to] = Fate.ENTERED
        return fates
