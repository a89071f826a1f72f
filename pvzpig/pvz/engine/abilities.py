"""The abilities, each described once. `combat` has what they do."""

from typing import ClassVar, NamedTuple


class Ability(NamedTuple):
    """A key of a kind that is off unless it is given. In its texts, {n} is the amount."""

    key: str
    side: str
    role: str  # in one word
    brief: str  # for a table of kinds
    rule: str  # for a card and for the manual
    gain: str  # for the coach, to follow "since the Snow Pea". A drawback has none.
    amounts: tuple[int, ...] = (True,)  # the usual ones, which the trainer draws from


class Abilities:
    ALL: ClassVar[tuple[Ability, ...]] = (
        Ability(
            "pierce",
            "plant",
            "pierces",
            "hits {n} more in line",
            "Its shot also deals {damage} to the next {n} in line, if they are in range.",
            "hits several in a line",
            (1, 2, 3, 3, 5),
        ),
        Ability(
            "splash",
            "plant",
            "splashes",
            "deals {n} all around",
            "Every zombie in the eight cells around its target takes {n}.",
            "also hits those around its target",
            (2, 3, 4, 6, 10),
        ),
        Ability(
            "chill",
            "plant",
            "chills",
            "slows by {n}",
            "A zombie that it hits walks {n} less in that round, but at least 1.",
            "slows it",
            (1, 2, 2, 3),
        ),
        Ability(
            "once",
            "plant",
            "one-shot",
            "strikes once",
            "It waits for a target, strikes, and is gone.",
            "",
        ),
        Ability(
            "armour",
            "zombie",
            "armour",
            "blocks {n} of each hit",
            "Each hit on it deals {n} less, but at least 1.",
            "blocks part of each hit",
            (1, 2, 3, 4, 6),
        ),
        Ability(
            "vault",
            "zombie",
            "jumps",
            "jumps a lone plant",
            "With two steps left, it jumps a plant that has an empty cell behind it.",
            "jumps a lone plant",
        ),
        Ability(
            "charge",
            "zombie",
            "charges",
            "bites on arrival",
            "If a plant stops it with a step left, it bites in the same round.",
            "bites on arrival",
        ),
    )

    @classmethod
    def of_side(cls, side: str) -> list[Ability]:
        return [ability for ability in cls.ALL if ability.side == side]
