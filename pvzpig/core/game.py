"""What a game must provide, and the guards that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from pvzpig.core.cache import Cache
from pvzpig.core.commands import Command, Order, Typed
from pvzpig.core.dice import Dice
from pvzpig.core.errors import GameOver, NotUnderstood, Refused
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Decision, Document, Effects, Move, Resign, Resigned, Rules, State
from pvzpig.core.words import pick

S = TypeVar("S", bound=State)


class Level(NamedTuple):
    """A computer player. Once released, it plays the same for ever."""

    name: str
    how: str
    rank: int = 0  # its place on the game's ladder, from 1, if it has one


class Variant(NamedTuple):
    """Rules that come with a game besides its default ones, with high scores of their own."""

    name: str  # that of its flag
    title: str
    level: str  # its default opponent
    rules: Callable[[], Rules]


class GameDefinition(ABC, Generic[S]):
    """A game's rules as pure functions, with its commands and its computer players."""

    name: ClassVar[str]
    title: ClassVar[str]
    nicknames: ClassVar[tuple[str, ...]] = ()
    roles: ClassVar[tuple[str, ...]] = ()  # by seat, where the seats differ
    most_seats: ClassVar[int] = 2
    levels: ClassVar[tuple[Level, ...]]
    default_level: ClassVar[str]
    variants: ClassVar[tuple[Variant, ...]] = ()
    commands: ClassVar[tuple[Command, ...]]
    event_types: ClassVar[tuple[type[Decision], ...]]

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
    def legal_moves(self, state: S) -> Sequence[Move]:
        """Every move that `decide` accepts, but for resigning and entering a die by hand."""

    @abstractmethod
    def read_move(self, state: S, text: str) -> Move:
        """The one move that a line such as `plant ps b3` asks for."""

    @abstractmethod
    def describe(self, state: S) -> Document:
        """This game's own keys of a JSON state."""

    @abstractmethod
    def strategy(self, level: str, dice: Dice, cache: Cache) -> Strategy[S]: ...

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

    def check_chance(self, state: S, event: Decision, seed: int) -> None:
        """Refuses an event whose chance part is not what the seed gives."""

    def not_mine(self, command: str) -> Refused:
        names = ", ".join(each.name for each in self.commands)
        return Refused(
            f"{command} is not a move in {self.title}", f"Its moves are {names} and resign."
        )

    def read_order(self, state: S, typed: Typed) -> Order:
        """What one of this game's commands asks for."""
        return Order([self.read_move(state, " ".join((typed.command, *typed.words)))])

    def spell_out(self, state: S, words: list[str]) -> list[str]:
        """The full command for one of this game's short forms. Other words stay as they are."""
        return words

    def vocabulary(self, rules: Rules, command: str) -> list[str]:
        """Words that may follow a command, for completion."""
        return []

    def read_level(self, typed: str) -> str:
        """The proper name of a computer level."""
        names = {each.name: each.name for each in self.levels}
        return names.get(typed) or pick(typed, names, f"{self.title} level")

    def variant(self, name: str | None) -> Variant | None:
        return next((each for each in self.variants if each.name == name), None)

    def base(self, *, abilities: bool) -> Variant:
        """The rules to start from: the default ones, or the variant that a flag asks for."""
        if not abilities:
            return Variant("", self.title, self.default_level, self.default_rules)
        if found := self.variant("abilities"):
            return found
        raise NotUnderstood(f"{self.title} has no abilities", "Only Plants vs. Zombies has them.")

    def ladder_rank(self, label: str | None) -> int:
        """The place on the ladder of the level with this name, or 0."""
        return next((level.rank for level in self.levels if level.name == label), 0)

    def level_above(self, rank: int) -> Level:
        """The level to offer a player who has beaten this rank. The top one has none above it."""
        ladder = [level for level in self.levels if level.rank]
        if not ladder:
            return next(level for level in self.levels if level.name == self.default_level)
        return ladder[min(rank, len(ladder) - 1)]

    def forced_move(self, state: S) -> Move | None:
        """The move to make for a player who has nothing left to decide, in a challenge."""
        return None

    def as_setup(self, state: S) -> Rules:
        """Rules that start from this position."""
        raise NotUnderstood(f"{self.title} has no set-ups", "Use `fork` to play on from here.")

    def command_for(self, event: Decision) -> str:
        """The command that makes one of this game's own events."""
        raise NotUnderstood(f"a game of {self.title} can't be written as a script")

    def facts(self, state: S) -> Document:
        """What `expect` can check besides the JSON state, by key."""
        return {}

    def read_fact(self, state: S, key: str, typed: str) -> str:
        """The proper spelling of a text that is expected of a key."""
        return typed

    def score(self, state: S) -> int | None:
        """The winner's score, in a game that keeps high scores."""
        return None

    def describe_seat(self, state: S, seat: int) -> Document:
        return {}

    def win_chances(
        self, rules: Rules, first: Strategy[S], second: Strategy[S]
    ) -> tuple[float, float]:
        """The exact chance of each player to beat the other when it starts."""
        raise NotUnderstood(f"{self.title} has no exact results", "Play sample games instead.")


def unknown_event(event: Decision) -> Refused:
    """For the end of an `evolve`, so that no event is taken for another."""
    return Refused(f"this game has no event '{event.type}'")


AnyGame: TypeAlias = GameDefinition[Any]
