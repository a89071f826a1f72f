"""What a game must provide, and the guards that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar

from pvzpig.core.cache import Cache
from pvzpig.core.dice import Dice
from pvzpig.core.errors import GameOver, NotUnderstood, Refused
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Decision, Document, Effects, Move, Resign, Resigned, Rules, State

if TYPE_CHECKING:
    from pvzpig.core.coach import Coach
    from pvzpig.core.log import Log
    from pvzpig.core.view import View

S = TypeVar("S", bound=State)


class Game(ABC, Generic[S]):
    """A game's rules as pure functions, and the way to its players, its text and its coach."""

    name: ClassVar[str]
    title: ClassVar[str]
    nicknames: ClassVar[tuple[str, ...]] = ()
    roles: ClassVar[tuple[str, ...]] = ()  # by seat, where the seats differ
    most_seats: ClassVar[int] = 2
    levels: ClassVar[tuple[tuple[str, str], ...]]  # name, and how it plays
    commands: ClassVar[tuple[str, ...]]
    event_types: ClassVar[tuple[type[Decision], ...]]

    def decide(self, state: S, move: Move, seed: int) -> Decision:
        """The event that a move makes, if the rules allow it."""
        if state.to_move is None:
            raise GameOver("the game is already over")
        if isinstance(move, Resign):
            event: Decision = Resigned(state.to_move, move.reason)
        else:
            event = self._event_for(state, state.to_move, move, seed)
        self._check(state, event)
        return event

    def check(self, state: S, event: Decision) -> None:
        """Refuses a loaded event that `decide` could not have made here."""
        if state.to_move is None:
            raise GameOver("the game is already over")
        if event.player != state.to_move:
            raise Refused(f"it is seat {state.to_move}'s turn, not seat {event.player}'s")
        self._check(state, event)

    def check_seats(self, seats: int) -> None:
        if not 2 <= seats <= self.most_seats:
            allowed = "2" if self.most_seats == 2 else f"2 to {self.most_seats}"
            raise NotUnderstood(
                f"{self.title} takes {allowed} players, not {seats}", "List one for each seat."
            )

    def not_mine(self, command: str) -> Refused:
        return Refused(
            f"{command} is not a move in {self.title}",
            f"Its moves are {', '.join(self.commands)} and resign.",
        )

    def check_chance(self, state: S, event: Decision, seed: int) -> None:
        """Refuses an event whose chance part is not what the seed gives."""

    def win_chances(
        self, rules: Rules, first: Strategy[S], second: Strategy[S]
    ) -> tuple[float, float]:
        """The exact chance of each player to beat the other when it starts."""
        raise NotUnderstood(f"{self.title} has no exact results", "Leave out --exact.")

    @abstractmethod
    def default_rules(self) -> Rules: ...

    @abstractmethod
    def start(self, rules: Rules, seats: int) -> S: ...

    @abstractmethod
    def _event_for(self, state: S, player: int, move: Move, seed: int) -> Decision: ...

    @abstractmethod
    def _check(self, state: S, event: Decision) -> None: ...

    @abstractmethod
    def evolve(self, state: S, event: Decision) -> tuple[S, Effects]:
        """The position after a checked event, and what happened on the way."""

    @abstractmethod
    def legal_moves(self, state: S) -> Sequence[Move]: ...

    @abstractmethod
    def read_move(self, state: S, text: str) -> Move:
        """The move that a line such as `plant ps b3` asks for."""

    @abstractmethod
    def score(self, state: S) -> int:
        """The winner's score in a finished game."""

    @abstractmethod
    def describe(self, state: S) -> Document:
        """This game's own keys of a JSON state."""

    def describe_seat(self, state: S, seat: int) -> Document:
        return {}

    def vocabulary(self, rules: Rules, command: str) -> list[str]:
        """Words that may follow a command, for shell completion."""
        return []

    @abstractmethod
    def read_level(self, typed: str) -> str:
        """The proper name of a computer level."""

    @abstractmethod
    def strategy(self, level: str, dice: Dice, cache: Cache) -> Strategy[S]: ...

    @abstractmethod
    def view(self, log: "Log[S]") -> "View[S]": ...

    @abstractmethod
    def coach(self, cache: Cache) -> "Coach[S]": ...


AnyGame: TypeAlias = Game[Any]
