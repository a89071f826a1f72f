"""How a plant picks its target."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from pvzpig.pvz.engine.kinds import PlantKind
from pvzpig.pvz.engine.unit import Unit

if TYPE_CHECKING:
    from pvzpig.pvz.engine.zombie import Zombie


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
