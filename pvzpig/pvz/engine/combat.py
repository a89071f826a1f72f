"""A round's fighting: the plants attack, then the zombies act."""

from typing import TypeVar

from pvzpig.core.values import Effect
from pvzpig.pvz.engine.effects import Attack, Bit, Died, Shot, Walked
from pvzpig.pvz.engine.field import Field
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
        self.effects: list[Effect] = []

    @property
    def field(self) -> Field:
        return Field(tuple(map(tuple, self._plants)), tuple(map(tuple, self._zombies)))

    def plants_attack(self) -> None:
        for lane in self._plants:
            for plant in lane:
                if plant.kind.damage and (zombie := plant.target(self._zombies)):
                    self._strike(Shot, plant, zombie, self._zombies[zombie.row - 1])

    def zombies_act(self) -> None:
        for plants, zombies in zip(self._plants, self._zombies, strict=True):
            if zombies:
                self._advance(plants, zombies)

    def _advance(self, plants: list[Plant], zombies: list[Zombie]) -> None:
        queue_end = 0  # the column of the zombie in front
        for place, zombie in enumerate(zombies):
            plant = zombie.plant_ahead(plants)
            # It bites or it walks, never both.
            if plant and plant.col == zombie.col - 1:
                self._strike(Bit, zombie, plant, plants)
            else:
                zombies[place] = moved = zombie.walk(max(queue_end, plant.col if plant else 0))
                if moved is not zombie:
                    self.effects.append(Walked(zombie, moved.col))
            queue_end = zombies[place].col

    def _strike(self, attack: type[Attack], attacker: Unit, target: U, lane: list[U]) -> None:
        damage = attacker.kind.damage
        self.effects.append(attack(attacker, target, damage))
        place = next(place for place, unit in enumerate(lane) if unit is target)
        # A unit at 0 HP leaves at once, so later blows land elsewhere.
        if target.hp > damage:
            lane[place] = target.hurt(damage)
        else:
            del lane[place]
            self.effects.append(Died(target))
