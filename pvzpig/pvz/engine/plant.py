"""Whom a plant hits."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from pvzpig.pvz.engine.kinds import PlantKind
from pvzpig.pvz.engine.unit import Unit

if TYPE_CHECKING:
    from pvzpig.pvz.engine.zombie import Zombie


class Hit(NamedTuple):
    zombie: "Zombie"
    blow: int
    how: str | None = None


class Plant(Unit):
    # By row: its own, the one above, the one below. That is the order in which ties are broken.
    _THREE_LANES: ClassVar[tuple[tuple[int, ...], ...]] = (
        (1, 2), (2, 1, 3), (3, 2, 4), (4, 3, 5), (5, 4, 6), (6, 5),
    )  # fmt: skip

    kind: PlantKind

    @classmethod
    def rows_watched(cls, kind: PlantKind, row: int) -> tuple[int, ...]:
        return (row,) if kind.lanes == 1 else cls._THREE_LANES[row - 1]

    def target(self, lanes: Sequence[Sequence["Zombie"]]) -> "Zombie | None":
        """The nearest zombie in range to its right. Each lane is in order of column."""
        target, beyond = None, self.col + self.kind.range + 1
        for row in self.rows_watched(self.kind, self.row):
            for zombie in lanes[row - 1]:
                if zombie.col > self.col:
                    if zombie.col < beyond:
                        target, beyond = zombie, zombie.col
                    break
        return target

    def hits(self, lanes: Sequence[Sequence["Zombie"]]) -> list[Hit]:
        """Its target, those that it pierces, and those that it splashes."""
        kind = self.kind
        if not kind.damage or (target := self.target(lanes)) is None:
            return []
        hits = [Hit(target, kind.damage)]
        if kind.pierce:
            columns = range(target.col + 1, self.col + kind.range + 1)
            behind = [zombie for zombie in lanes[target.row - 1] if zombie.col in columns]
            hits += [Hit(zombie, kind.damage, "pierce") for zombie in behind[: kind.pierce]]
        if kind.splash:
            struck = [hit.zombie for hit in hits]
            hits += [
                Hit(zombie, kind.splash, "splash")
                for lane in lanes[max(target.row - 2, 0) : target.row + 1]
                for zombie in lane
                if abs(zombie.col - target.col) <= 1
                and not zombie.at_the_door
                and zombie not in struck
            ]
        return hits
