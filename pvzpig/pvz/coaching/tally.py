"""What comes of a position if nothing more is placed, for comparing it with another."""

from collections import Counter

from pvzpig.pvz.engine.combat import fight
from pvzpig.pvz.engine.effects import Died, Shot
from pvzpig.pvz.engine.field import Field
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import ZombieKind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.zombie import Zombie


class Tally:
    """Fights on to the last round, even if the house would fall before it. Lanes go by row."""

    def __init__(self, field: Field, first_round: int, last_round: int) -> None:
        self.breaks: dict[int, int] = {}  # the round in which a zombie gets in
        self.kills: dict[tuple[int, ZombieKind], list[int]] = {}  # the rounds, by lane and kind
        self.eaten: dict[tuple[int, int], Plant] = {}  # by cell
        self.shots: Counter[int] = Counter()  # the damage dealt in each lane
        self.sun = 0  # what the plants earn in time for it to be spent
        inside = {zombie.row for zombie in field.intruders}
        for number in range(first_round, last_round + 1):
            if not any(lane and not lane[-1].at_the_door for lane in field.zombies):
                self.sun += field.sun * (last_round - number)
                break
            self.sun += field.sun * (number < last_round)
            field, effects = fight(field)
            for effect in effects:
                if isinstance(effect, Shot):
                    self.shots[effect.target.row] += min(effect.damage, effect.target.hp)
                elif isinstance(effect, Died) and isinstance(unit := effect.unit, Zombie):
                    self.kills.setdefault((unit.row, unit.kind), []).append(number)
                elif isinstance(effect, Died) and isinstance(unit := effect.unit, Plant):
                    self.eaten[unit.row, unit.col] = unit
            for zombie in field.intruders:
                if zombie.row not in inside:
                    self.breaks.setdefault(zombie.row, number)
        self.survivors = {row for row in Grid.ROWS if field.zombies[row - 1]}


def tally_of(state: PvzState) -> Tally:
    return Tally(state.field, state.round + 1, state.rules.rounds)


def breaks_with(state: PvzState, kind: ZombieKind, row: int) -> int | None:
    """The round in which a lane would break, if the army sent this down it after the next fight."""
    assert state.to_move == Side.HOMEOWNER
    field = fight(state.field)[0]
    if not field.at(row, Grid.STREET) and (row, Grid.STREET) not in state.rules.closed_cells:
        field = field.adding(Zombie.fresh(kind, row, Grid.STREET))
    return Tally(field, state.round + 2, state.rules.rounds).breaks.get(row)
