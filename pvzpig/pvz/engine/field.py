"""The units on the field, lane by lane."""

from collections.abc import Container, Iterator
from operator import attrgetter
from typing import TypeVar

from attrs import evolve, frozen

from pvzpig.pvz.engine.abilities import Ability
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.unit import Unit
from pvzpig.pvz.engine.zombie import Zombie

U = TypeVar("U", bound=Unit)


@frozen(slots=False)
class Field:
    """Each side's six lanes from the top, every lane in order of column."""

    plants: tuple[tuple[Plant, ...], ...] = ((),) * 6
    zombies: tuple[tuple[Zombie, ...], ...] = ((),) * 6

    def __iter__(self) -> Iterator[Unit]:
        for plants, zombies in zip(self.plants, self.zombies, strict=True):
            yield from sorted((*plants, *zombies), key=attrgetter("col"))

    def at(self, row: int, col: int) -> Unit | None:
        for unit in (*self.plants[row - 1], *self.zombies[row - 1]):
            if unit.col == col:
                return unit
        return None

    def adding(self, unit: Unit) -> "Field":
        if isinstance(unit, Plant):
            return Field(_adding(self.plants, unit), self.zombies)
        assert isinstance(unit, Zombie)
        return Field(self.plants, _adding(self.zombies, unit))

    def without_ability(self, units: Container[Unit], ability: Ability) -> "Field":
        """The same field, but those units have lost the ability."""
        field = Field()
        for unit in self:
            if unit in units:
                unit = evolve(unit, kind=unit.kind.without(ability))
            field = field.adding(unit)
        return field

    @property
    def sun(self) -> int:
        """What the plants add to the homeowner's income."""
        return sum(plant.kind.sun for lane in self.plants for plant in lane)

    @property
    def siege(self) -> int:
        """What the zombies in column A take from the house each round."""
        return sum(zombie.kind.damage for zombie in self.intruders)

    def intruder(self, row: int) -> Zombie | None:
        """The zombie in this lane's column A."""
        lane = self.zombies[row - 1]
        return lane[0] if lane and lane[0].at_the_door else None

    @property
    def intruders(self) -> list[Zombie]:
        """The zombies in column A."""
        return [lane[0] for lane in self.zombies if lane and lane[0].at_the_door]


def _adding(lanes: tuple[tuple[U, ...], ...], unit: U) -> tuple[tuple[U, ...], ...]:
    lane = tuple(sorted((*lanes[unit.row - 1], unit), key=attrgetter("col")))
    return (*lanes[: unit.row - 1], lane, *lanes[unit.row :])
