"""Pig's moves, the events that they make, and the effects that those have."""

from typing import ClassVar

from attrs import frozen

from pvzpig.core.values import Decision, Effect, Move


@frozen(slots=False)
class Roll(Move):
    command: ClassVar[str] = "roll"
    die: int | None = None  # a real die, entered by hand


@frozen(slots=False)
class Hold(Move):
    command: ClassVar[str] = "hold"


@frozen(slots=False)
class Rolled(Decision):
    type: ClassVar[str] = "rolled"
    die: int
    entered: bool = False

    @property
    def is_practice(self) -> bool:
        return self.entered


class Held(Decision):
    type: ClassVar[str] = "held"


@frozen(slots=False)
class Busted(Effect):
    type: ClassVar[str] = "busted"
    player: int
    lost: int


@frozen(slots=False)
class Banked(Effect):
    type: ClassVar[str] = "banked"
    player: int
    points: int
    score: int
