"""How a zombie bites and walks."""

from collections.abc import Sequence
from typing import Self

from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import ZombieKind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.unit import Unit


class Zombie(Unit):
    kind: ZombieKind

    @property
    def at_the_door(self) -> bool:
        return self.col == Grid.DOOR

    def plant_ahead(self, lane: Sequence[Plant]) -> Plant | None:
        """The nearest plant to its left. The lane is in order of column."""
        for plant in reversed(lane):
            if plant.col < self.col:
                return plant
        return None

    def walk(self, obstacle: int) -> Self:
        """Up to `speed` cells left, stopping before column `obstacle`, which is 0 for the house."""
        col = max(self.col - self.kind.speed, obstacle + 1)
        return self if col == self.col else type(self)(self.kind, self.row, col, self.hp)


def rounds_to_the_door(kind: ZombieKind, col: int = Grid.STREET) -> float:
    """How long the walk takes with nothing in the way."""
    if col == Grid.DOOR:
        return 0
    return -((Grid.DOOR - col) // kind.speed) if kind.speed else float("inf")
