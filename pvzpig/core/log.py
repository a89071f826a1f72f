"""The event log, and its fold into positions, with undo."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from attrs import frozen

from pvzpig.core.errors import NotUnderstood, Refused, SaveError
from pvzpig.core.game import Game
from pvzpig.core.header import Header
from pvzpig.core.limits import Limit
from pvzpig.core.values import Decision, Effects, Event, Move, State, Undone

S = TypeVar("S", bound=State)


@frozen(slots=False)
class Step(Generic[S]):
    """Event number `n` with the positions on both sides of it."""

    n: int
    before: S
    event: Event
    effects: Effects
    after: S


class Log(Generic[S]):
    """A game's events. It only grows, and holds no event that the rules refuse."""

    _CAPACITY: ClassVar[int] = Limit.EVENTS.value

    def __init__(self, game: Game[S], header: Header) -> None:
        game.check_seats(len(header.players))
        self.game = game
        self.header = header
        self.state = game.start(header.rules, len(header.players))
        self._events: list[Event] = []
        self._effects: list[Effects] = []
        self._states = [self.state]  # [n] is the position after event n, so an undo is a look-up
        self._earnest = 0  # how many of the first events are known not to be practice

    @property
    def events(self) -> Sequence[Event]:
        return self._events

    @property
    def last(self) -> int:
        """The number of the last event."""
        return len(self._events)

    def play(self, move: Move) -> None:
        event = self.game.decide(self.state, move, self.header.seed)
        state, effects = self.game.evolve(self.state, event)
        self._record(event, state, effects)

    def append(self, event: Event) -> None:
        """Takes an event that was decided before, or an undo."""
        if isinstance(event, Decision):
            self.game.check(self.state, event)
            self._record(event, *self.game.evolve(self.state, event))
            return
        assert isinstance(event, Undone)
        if not 0 <= event.to <= self.last:
            raise Refused(f"there is no event {event.to} to go back to", self._range())
        self._record(event, self._states[event.to], ())

    def _record(self, event: Event, state: S, effects: Effects) -> None:
        if len(self._events) >= self._CAPACITY:
            raise SaveError(
                f"the game would pass the limit of {Limit.EVENTS:,} events",
                "Start a new one that can end sooner.",
            )
        self._events.append(event)
        self._effects.append(effects)
        self._states.append(state)
        self.state = state

    def require_event(self, n: int) -> None:
        if not 0 <= n <= self.last:
            raise NotUnderstood(f"there is no event {n}", self._range())

    def state_at(self, n: int) -> S:
        self.require_event(n)
        return self._states[n]

    def is_practice(self, n: int) -> bool:
        """Whether the game is a fork, or had an undo or an entered die by event `n`."""
        while self._earnest < n and not self._events[self._earnest].is_practice:
            self._earnest += 1
        return self.header.practice or self._earnest < n

    @property
    def has_custom_rules(self) -> bool:
        return self.header.rules != self.game.default_rules()

    def step(self, n: int) -> Step[S]:
        return Step(
            n, self._states[n - 1], self._events[n - 1], self._effects[n - 1], self._states[n]
        )

    def steps(self, after: int = 0) -> Iterator[Step[S]]:
        return map(self.step, range(after + 1, self.last + 1))

    def in_effect(self, n: int) -> list[Step[S]]:
        """The decisions that lead to the position after event `n`: none that were taken back."""
        steps = []
        while n:
            event = self._events[n - 1]
            if isinstance(event, Undone):
                n = event.to
            else:
                steps.append(self.step(n))
                n -= 1
        return steps[::-1]

    def stretch(self, start: int, end: int) -> "Log[S]":
        """The decisions after event `start` up to `end`, as a game that begins there."""
        part = Log(self.game, self.header)
        part.state = self._states[end]
        part._states = self._states[start : end + 1]
        part._events, part._effects = self._events[start:end], self._effects[start:end]
        return part

    def _range(self) -> str:
        return f"Choose 0 (the start) to {self.last}."


AnyLog: TypeAlias = Log[Any]
