"""The moves of Plants vs. Zombies, and the events that they make."""

from typing import ClassVar

from attrs import frozen

from pvzpig.core.values import Decision, Move
from pvzpig.pvz.engine.grid import cell_name


@frozen(slots=False)
class Sow(Move):
    """`plant`, under another name because `Plant` is the unit."""

    command: ClassVar[str] = "plant"
    kind: str
    row: int
    col: int

    def __str__(self) -> str:
        return f"{self.command} {self.kind} {cell_name(self.row, self.col)}"


@frozen(slots=False)
class Spawn(Move):
    command: ClassVar[str] = "spawn"
    kind: str
    row: int

    def __str__(self) -> str:
        return f"{self.command} {self.kind} {self.row}"


@frozen(slots=False)
class EndRound(Move):
    command: ClassVar[str] = "end-round"


@frozen(slots=False)
class Planted(Decision):
    type: ClassVar[str] = "planted"
    is_placement: ClassVar[bool] = True
    kind: str
    row: int
    col: int


@frozen(slots=False)
class Spawned(Decision):
    type: ClassVar[str] = "spawned"
    is_placement: ClassVar[bool] = True
    kind: str
    row: int


class TurnEnded(Decision):
    type: ClassVar[str] = "turn-ended"
