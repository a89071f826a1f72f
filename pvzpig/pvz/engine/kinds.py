"""Kinds of unit. They are data: a rules file may change them or add more."""

from collections.abc import Sequence
from typing import Any, ClassVar, Self

from attrs import Attribute, evolve, field, frozen

from pvzpig.core.checks import between, proper_name
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.values import Coded, Document
from pvzpig.core.words import either, quote, series, squash
from pvzpig.pvz.engine.abilities import Abilities, Ability


def _two_capitals(_: object, __: "Attribute[Any]", code: str) -> None:
    if not (len(code) == 2 and all("A" <= letter <= "Z" for letter in code)):
        raise NotUnderstood(f"the code {quote(code)} must be two capital letters")


def _one_or_three(_: object, __: "Attribute[Any]", lanes: int) -> None:
    if lanes not in (1, 3):
        raise NotUnderstood(f"lanes must be 1 or 3, not {lanes}")


@frozen(slots=False)
class Kind(Coded):
    side: ClassVar[str]
    _LEFT_OUT: ClassVar[Document] = {}  # what a rules file means by leaving a number out

    code: str = field(validator=_two_capitals)
    name: str = field(validator=proper_name)
    cost: int = field(validator=between(1))
    hp: int = field(validator=between(1))
    damage: int = field(validator=between(0))

    @property
    def abilities(self) -> dict[Ability, int]:
        """Those that it has, with their amounts."""
        amounts = ((each, getattr(self, each.key)) for each in Abilities.of_side(self.side))
        return {ability: amount for ability, amount in amounts if amount}

    def without(self, ability: Ability) -> Self:
        if ability not in self.abilities:
            return self
        switched_off: Document = {ability.key: 0}
        return evolve(self, **switched_off)

    @classmethod
    def completed(cls, table: Document) -> Document:
        table = cls._LEFT_OUT | table
        for ability in Abilities.ALL:
            if table.get(ability.key, 0) == 0:  # which `false` is too
                table.pop(ability.key, None)
            elif ability.side != cls.side:
                own = either(each.key for each in Abilities.of_side(cls.side))
                raise NotUnderstood(
                    f"{ability.key} is an ability of {ability.side}s, and this is a {cls.side}",
                    f"A {cls.side} can have {own}.",
                )
        return table


@frozen(slots=False)
class PlantKind(Kind):
    side: ClassVar[str] = "plant"
    _LEFT_OUT: ClassVar[Document] = {"damage": 0, "range": 0, "lanes": 1, "sun": 0}

    range: int = field(validator=between(0))
    lanes: int = field(validator=_one_or_three)
    sun: int = field(validator=between(0))
    pierce: int = field(default=0, validator=between(0))
    splash: int = field(default=0, validator=between(0))
    chill: int = field(default=0, validator=between(0))
    once: bool = False

    def __attrs_post_init__(self) -> None:
        if not self.shoots and (ability := next(iter(self.abilities), None)):
            lacks = series(key for key in ("damage", "range") if not getattr(self, key))
            raise NotUnderstood(
                f"{ability.key} needs a plant that attacks, and this one never does",
                f"Give it some {lacks}, or take {ability.key} away.",
            )

    @property
    def shoots(self) -> bool:
        return self.damage > 0 and self.range > 0


@frozen(slots=False)
class ZombieKind(Kind):
    side: ClassVar[str] = "zombie"

    speed: int = field(validator=between(0))
    armour: int = field(default=0, validator=between(0))
    vault: bool = False
    charge: bool = False

    def steps_under(self, chill: int) -> int:
        """How far it can walk in a round."""
        return max(self.speed - chill, 1) if self.speed else 0

    def taken_from(self, blow: int) -> int:
        """What its armour leaves of a blow."""
        return max(blow - self.armour, 1)


def kinds_called(typed: str, kinds: Sequence[Kind]) -> list[Kind]:
    by_code = [kind for kind in kinds if squash(kind.code) == squash(typed)]
    return by_code or [kind for kind in kinds if squash(kind.name) == squash(typed)]
