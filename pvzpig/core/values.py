"""The kinds of value that every game has: moves, events, effects, rules and states."""

from typing import Any, ClassVar, TypeAlias

from attrs import field, fields, frozen

from pvzpig.core.checks import plain_text

Document: TypeAlias = dict[str, Any]


class Move:
    """What a player asks for. `str(move)` is how it is typed."""

    command: ClassVar[str]

    def __str__(self) -> str:
        return self.command


@frozen
class Resign(Move):
    command: ClassVar[str] = "resign"
    reason: str | None = None


class Event:
    """What a save records."""

    type: ClassVar[str]


# Values that are made by the million go without slots: a frozen one is built twice as fast so.
@frozen(slots=False)
class Decision(Event):
    """An event that is one player's move."""

    player: int

    @property
    def by_hand(self) -> bool:
        """Whether the player chose what chance should have."""
        return False


@frozen
class Resigned(Decision):
    type: ClassVar[str] = "resigned"
    reason: str | None = field(default=None, validator=plain_text)


@frozen
class Undone(Event):
    type: ClassVar[str] = "undone"
    to: int


class Effect:
    """What an event caused. Effects are worked out by `evolve` and never saved."""

    type: ClassVar[str]

    def describe(self) -> Document:
        document: Document = {"type": self.type}
        for key in fields(type(self)):  # type: ignore[arg-type]  # every effect is an attrs class
            value = getattr(self, key.name)
            document[key.name] = value if isinstance(value, int) else value.describe()
        return document


@frozen
class Won(Effect):
    type: ClassVar[str] = "won"
    player: int


class Rules:
    """A game's numbers."""


class Coded:
    """Part of the rules that a file lists under its code, as in `plants.PS`."""

    code: str


@frozen(slots=False)
class State:
    """A position. Seats count from 1; nobody is to move once somebody has won."""

    to_move: int | None
    winner: int | None

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def mover(self) -> int:
        """The seat to move, for callers that know the game is still on."""
        assert self.to_move is not None
        return self.to_move


Effects: TypeAlias = tuple[Effect, ...]
