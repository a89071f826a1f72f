"""The part of a save that says which lawn, day or puzzle it is."""

import json
from enum import StrEnum
from typing import Any

from attrs import Attribute, field, frozen

from pvzpig.core.checks import between, plain_text
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.values import Document
from pvzpig.core.words import count


def _plain_data(_: object, key: "Attribute[Any]", table: Document | None) -> None:
    try:
        json.dumps(table, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise NotUnderstood(f"the {key.name} holds a value that no lawn has") from error


class ChallengeKind(StrEnum):
    """The values are those in a save."""

    LAWN = "lawn"
    DAY = "day"
    DAY_WITH_ABILITIES = "abilities-day"
    PUZZLE = "puzzle"
    FILE = "file"

    @classmethod
    def daily(cls) -> tuple["ChallengeKind", ...]:
        """Each date has a lawn of both."""
        return cls.DAY, cls.DAY_WITH_ABILITIES


@frozen(slots=False)
class Challenge:
    """What a game was started as."""

    kind: ChallengeKind
    name: str = field(validator=plain_text)  # a lawn's name, a date, a number or a digest
    title: str = field(validator=plain_text)
    sentence: str = field(validator=plain_text)
    stars: int = field(default=0, validator=between(0, 3))  # that a win is worth
    lawn: Document | None = field(default=None, hash=False, validator=_plain_data)  # a file's whole

    @property
    def is_daily(self) -> bool:
        return self.kind in ChallengeKind.daily()

    @property
    def is_puzzle(self) -> bool:
        return self.kind is ChallengeKind.PUZZLE

    @property
    def short_title(self) -> str:
        """For a column of a list."""
        if self.kind is ChallengeKind.DAY:
            return f"Day {self.name}"
        if self.kind is ChallengeKind.DAY_WITH_ABILITIES:
            return f"Abilities {self.name}"
        return f"Puzzle {self.name}" if self.is_puzzle else self.title

    @property
    def heading(self) -> str:
        return f"{self.title} ({count(self.stars, 'star')})" if self.stars else self.title
