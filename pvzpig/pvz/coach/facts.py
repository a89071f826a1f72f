"""The sorts of fact that the coach can give as a reason for a turn."""

from typing import TypeAlias

from attrs import frozen

from pvzpig.pvz.engine.kinds import ZombieKind
from pvzpig.pvz.engine.plant import Plant


@frozen
class Holds:
    """Lanes that would break, the first of them in this round, now never do."""

    rows: tuple[int, ...]
    round: int
    is_cleared: bool  # or else a zombie is still there at the end


@frozen
class Delays:
    row: int
    before: int
    after: int


@frozen
class Earns:
    sun: int
    price: int


@frozen
class AddsIncome:
    """So much more sun a round, for as long as the plants stand."""

    sun: int


@frozen
class Saves:
    """Plants that stand already, and would be eaten, last to the end."""

    plants: tuple[Plant, ...]


@frozen
class Kills:
    """One more of the kind dies in the lane, the last of them in this round."""

    kind: ZombieKind
    row: int
    round: int


@frozen
class Stops:
    """A zombie that the army can send next would get in without the plants, and not with them."""

    kind: ZombieKind
    rows: tuple[int, ...]


@frozen
class Breaks:
    """Lanes break that would not have, or sooner, the first of them in this round."""

    rows: tuple[int, ...]
    round: int
    can_be_answered: bool


@frozen
class Eats:
    plants: tuple[Plant, ...]


@frozen
class Deals:
    """In the winning line, the plant takes this much HP from zombies."""

    damage: int


@frozen
class Draws:
    """In the winning line, the homeowner's answer spends this much in the zombie's lane."""

    sun: int
    row: int


@frozen
class Keeps:
    money: int


Fact: TypeAlias = (
    Holds
    | Delays
    | Earns
    | AddsIncome
    | Saves
    | Kills
    | Stops
    | Breaks
    | Eats
    | Deals
    | Draws
    | Keeps
)


def lanes_of(fact: Fact) -> tuple[int, ...]:
    """Those that it is about."""
    if isinstance(fact, Holds | Stops | Breaks):
        return fact.rows
    if isinstance(fact, Delays | Kills | Draws):
        return (fact.row,)
    if isinstance(fact, Saves | Eats):
        return tuple(sorted({plant.row for plant in fact.plants}))
    return ()
