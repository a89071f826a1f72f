"""What plants and zombies have in common."""

from typing import Self

from attrs import frozen

from pvzpig.pvz.engine.grid import cell_name
from pvzpig.pvz.engine.kinds import Kind


@frozen(slots=False)
class Unit:
    kind: Kind
    row: int
    col: int
    hp: int

    @classmethod
    def fresh(cls, kind: Kind, row: int, col: int) -> Self:
        return cls(kind, row, col, kind.hp)

    @property
    def cell(self) -> str:
        return cell_name(self.row, self.col)

    def hurt(self, damage: int) -> Self:
        return type(self)(self.kind, self.row, self.col, self.hp - damage)
