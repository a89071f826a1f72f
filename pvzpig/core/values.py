"""The kinds of value that every game has: moves, events, effects, rules and states.

They go without slots, because a frozen class is then quicker both to define and to build.
"""

from enum import IntEnum
from typing import Any, ClassVar, TypeAlias

from attrs import field, frozen

from pvzpig.core.checks import plain_text

Document: TypeAlias = dict[str, Any]


class Move:
    """What a player asks for. `str(move)` is how it is typed."""

    command: ClassVar[str]

    def __str__(self) -> str:
        return self.command


@frozen(slots=False)
class Resign(Move):
    command: ClassVar[str] = "resign"
    reason: str | None = None


class Event:
    """What a save records."""

    type: ClassVar[str]
    is_placement: ClassVar[bool] = False  # which reveals nothing, and leaves the turn unfinished

    @property
    def is_practice(self) -> bool:
        """Whether this keeps its game out of the high scores. For an undo, the log decides."""
        return False


@frozen(slots=False)
class Decision(Event):
    """An event that is one player's move."""

    player: int


@frozen(slots=False)
class Resigned(Decision):
    type: ClassVar[str] = "resigned"
    reason: str | None = field(default=None, validator=plain_text)


@frozen(slots=False)
class Undone(Event):
    type: ClassVar[str] = "undone"
    to: int


class Effect:
    """What an event caused. Effects are worked out by `evolve` and never saved."""

    type: ClassVar[str]


@frozen(slots=False)
class Won(Effect):
    type: ClassVar[str] = "won"
    player: int


class Format(IntEnum):
    """The formats of a save. Each can hold all that the one before it can."""

    PLAIN = 1
    SETUP = 2  # a challenge, closed cells, fewer kinds or a start
    EXTENDED = 3  # abilities, a lawn from a file, or whose turn it is at the start


class Rules:
    """A game's numbers, and how it starts."""

    @property
    def format(self) -> Format:
        """The lowest that can hold them."""
        return Format.PLAIN

    @property
    def seats(self) -> int:
        """How many players they are made for, or can do with."""
        return 2


class Coded:
    """Part of the rules that goes by its code, as in `plants.PS` or a unit's `kind`."""

    code: str

    @classmethod
    def completed(cls, table: Document) -> Document:
        """The table that a save would hold, from one that a person wrote."""
        return table


@frozen(slots=False)
class State:
    """A position. Seats count from 1; nobody is to move once it is over. A draw has no winner."""

    to_move: int | None
    winner: int | None

    @property
    def over(self) -> bool:
        return self.to_move is None

    @property
    def mover(self) -> int:
        """The seat to move, for callers that know the game is still on."""
        assert self.to_move is not None
        return self.to_move


Effects: TypeAlias = tuple[Effect, ...]
