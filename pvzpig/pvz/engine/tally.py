"""What the coming fights add up to if nothing more is placed."""

from pvzpig.pvz.engine.combat import fight
from pvzpig.pvz.engine.effects import Died
from pvzpig.pvz.engine.field import Field
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import ZombieKind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.zombie import Zombie


class Tally:
    """Fights on to the last round, even if the house would fall before it. Lanes go by row."""

    def __init__(self, field: Field, first_round: int, last_round: int) -> None:
        self.breaks: dict[int, int] = {}  # the round in which a zombie gets in
        self.kills: dict[tuple[int, ZombieKind], list[int]] = {}  # the rounds, by lane and kind
        self.eaten: dict[tuple[int, int], Plant] = {}  # by cell
        self.sun = 0  # what the plants earn in time for it to be spent
        self.first_income = field.sun
        inside = {zombie.row for zombie in field.intruders}
        for number in range(first_round, last_round + 1):
            sun = field.sun
            field, effects = fight(field)
            if not effects:
                self.sun += sun * (last_round - number)
                break
            if number < last_round:
                self.sun += sun
            for unit in (effect.unit for effect in effects if isinstance(effect, Died)):
                if isinstance(unit, Zombie):
                    self.kills.setdefault((unit.row, unit.kind), []).append(number)
                elif isinstance(unit, Plant):
                    self.eaten[unit.row, unit.col] = unit
            for zombie in field.intruders:
                if zombie.row not in inside:
                    self.breaks.setdefault(zombie.row, number)
        self.end = field
        self.survivors = {row for row in Grid.ROWS if field.zombies[row - 1]}
