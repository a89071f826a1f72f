"""What happens in a round. Each unit is given as it was just before."""

from typing import ClassVar

from attrs import frozen

from pvzpig.core.values import Effect
from pvzpig.pvz.engine.unit import Unit


@frozen(slots=False)
class RoundBegan(Effect):
    type: ClassVar[str] = "round-began"
    round: int
    sun: int
    coins: int


@frozen(slots=False)
class Attack(Effect):
    attacker: Unit
    target: Unit
    damage: int
    dealt: int  # the HP that it really took, which is less if the target had less left


@frozen(slots=False)
class Shot(Attack):
    """Its damage is what armour left of the blow."""

    type: ClassVar[str] = "shot"
    how: str | None = None  # "pierce" or "splash", for a zombie that was not the target
    blocked: int = 0
    chill: int = 0


class Bit(Attack):
    type = "bit"


@frozen(slots=False)
class Walked(Effect):
    type: ClassVar[str] = "walked"
    unit: Unit
    to: int
    over: tuple[int, ...] = ()  # the columns of the plants that it jumped


@frozen(slots=False)
class Died(Effect):
    type: ClassVar[str] = "died"
    unit: Unit


@frozen(slots=False)
class Spent(Effect):
    """A plant that attacks once has done so."""

    type: ClassVar[str] = "spent"
    unit: Unit


@frozen(slots=False)
class HouseHit(Effect):
    type: ClassVar[str] = "house-hit"
    attacker: Unit
    damage: int
    dealt: int
