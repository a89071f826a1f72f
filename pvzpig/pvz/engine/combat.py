"""A round's fighting: the plants attack, then the zombies act."""

from typing import TypeVar

from pvzpig.core.values import Effect
from pvzpig.pvz.engine.effects import Attack, Bit, Died, Shot, Spent, Walked
from pvzpig.pvz.engine.field import Field
from pvzpig.pvz.engine.grid import Cell
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.unit import Unit
from pvzpig.pvz.engine.zombie import Zombie

U = TypeVar("U", bound=Unit)


def fight(field: Field) -> tuple[Field, list[Effect]]:
    combat = _Combat(field)
    combat.plants_attack()
    combat.zombies_act()
    return combat.field, combat.effects


class _Combat:
    """A working copy of the field, since each blow changes what the next one finds."""

    def __init__(self, field: Field) -> None:
        self._plants = list(map(list, field.plants))
        self._zombies = list(map(list, field.zombies))
        self._chills: dict[Cell, int] = {}
        self.effects: list[Effect] = []

    @property
    def field(self) -> Field:
        return Field(tuple(map(tuple, self._plants)), tuple(map(tuple, self._zombies)))

    def plants_attack(self) -> None:
        for lane in self._plants:
            for plant in tuple(lane):
                hits, chill = plant.hits(self._zombies), plant.kind.chill
                for zombie, blow, how in hits:
                    damage, cell = zombie.kind.taken_from(blow), (zombie.row, zombie.col)
                    dealt = min(damage, zombie.hp)
                    shot = Shot(plant, zombie, damage, dealt, how, blow - damage, chill)
                    self._strike(shot, self._zombies[zombie.row - 1])
                    self._chills[cell] = max(self._chills.get(cell, 0), chill)
                if hits and plant.kind.once:
                    lane.remove(plant)
                    self.effects.append(Spent(plant))

    def zombies_act(self) -> None:
        for plants, zombies in zip(self._plants, self._zombies, strict=True):
            queue_end = 0  # the column of the zombie in front
            for place, zombie in enumerate(zombies):
                zombies[place] = self._act(zombie, plants, queue_end)
                queue_end = zombies[place].col

    def _act(self, zombie: Zombie, plants: list[Plant], queue_end: int) -> Zombie:
        """Gives the zombie where it ends up."""
        walk = zombie.walk(self._chills.get((zombie.row, zombie.col), 0), plants, queue_end)
        has_moved = walk.to != zombie.col
        if has_moved:
            self.effects.append(Walked(zombie, walk.to, walk.over))
            zombie = Zombie(zombie.kind, zombie.row, walk.to, zombie.hp)
        if not has_moved or (zombie.kind.charge and walk.steps_left):
            plant = zombie.plant_ahead(plants)
            if plant and plant.col == zombie.col - 1:
                damage = zombie.kind.damage
                self._strike(Bit(zombie, plant, damage, min(damage, plant.hp)), plants)
        return zombie

    def _strike(self, attack: Attack, lane: list[U]) -> None:
        self.effects.append(attack)
        place = next(place for place, unit in enumerate(lane) if unit is attack.target)
        # A unit at 0 HP leaves at once, so later blows land elsewhere.
        if attack.target.hp > attack.damage:
            lane[place] = lane[place].hurt(attack.damage)
        else:
            self.effects.append(Died(lane.pop(place)))
