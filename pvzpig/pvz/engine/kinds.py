"""Kinds of unit. They are data: a rules file may change them or add more."""

from collections.abc import Sequence
from typing import Any

from attrs import Attribute, field, frozen

from pvzpig.core.checks import between, proper_name
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.values import Coded
from pvzpig.core.words import quote, squash


def _two_capitals(_: object, __: "Attribute[Any]", code: str) -> None:
    if not (len(code) == 2 and all("A" <= letter <= "Z" for letter in code)):
        raise NotUnderstood(f"the code {quote(code)} must be two capital letters")


def _one_or_three(_: object, __: "Attribute[Any]", lanes: int) -> None:
    if lanes not in (1, 3):
        raise NotUnderstood(f"lanes must be 1 or 3, not {lanes}")


@frozen(slots=False)
class Kind(Coded):
    code: str = field(validator=_two_capitals)
    name: str = field(validator=proper_name)
    cost: int = field(validator=between(1))
    hp: int = field(validator=between(1))
    damage: int = field(validator=between(0))


@frozen(slots=False)
class PlantKind(Kind):
    range: int = field(validator=between(0))
    lanes: int = field(validator=_one_or_three)
    sun: int = field(validator=between(0))

    @property
    def shoots(self) -> bool:
        return self.damage > 0 and self.range > 0


@frozen(slots=False)
class ZombieKind(Kind):
    speed: int = field(validator=between(0))


def kinds_called(typed: str, kinds: Sequence[Kind]) -> list[Kind]:
    by_code = [kind for kind in kinds if squash(kind.code) == squash(typed)]
    return by_code or [kind for kind in kinds if squash(kind.name) == squash(typed)]
