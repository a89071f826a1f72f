"""How a zombie walks."""

from collections.abc import Sequence
from math import ceil, inf
from typing import NamedTuple

from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import ZombieKind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.unit import Unit


class Walk(NamedTuple):
    to: int
    over: tuple[int, ...]  # the columns that it jumped
    steps_left: int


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

    def walk(self, chill: int, plants: Sequence[Plant], queue_end: int) -> Walk:
        """Left until something stops it. `queue_end` is the column of the zombie ahead, or 0."""
        steps = self.kind.steps_under(chill)
        col = self.col
        over: list[int] = []
        obstacles = [queue_end, *(each.col for each in plants if queue_end < each.col < col)]
        while True:
            obstacle = obstacles.pop()
            walked = min(steps, col - obstacle - 1)
            col, steps = col - walked, steps - walked
            # What is left of the list lies beyond, so the last obstacle is never a plant.
            has_room_to_land = bool(obstacles) and obstacles[-1] < col - 2
            if not (self.kind.vault and steps >= 2 and has_room_to_land):
                return Walk(col, tuple(over), steps)
            over.append(obstacle)
            col, steps = col - 2, steps - 2


def rounds_to_the_door(kind: ZombieKind, col: int = Grid.STREET) -> float:
    """How long the walk takes with nothing in the way. No ability makes it shorter."""
    if col == Grid.DOOR:
        return 0
    return ceil((col - Grid.DOOR) / kind.speed) if kind.speed else inf
