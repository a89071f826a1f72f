"""The event log, and its fold into positions, with undo."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

from attrs import frozen

from pvzpig.core.errors import GameOver, NotUnderstood, Refused, SaveError
from pvzpig.core.game import GameDefinition, Variant
from pvzpig.core.header import Header
from pvzpig.core.limits import Limit
from pvzpig.core.values import Decision, Effects, Event, Format, Move, Resigned, State, Undone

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
    """A game's events. It holds none that the rules refuse."""

    def __init__(self, game: GameDefinition[S], header: Header) -> None:
        game.check_seats(len(header.players))
        self.game = game
        self.header = header
        self.state = game.start(header.rules, len(header.players))
        self._events: list[Event] = []
        self._effects: list[Effects] = []
        self._states = [self.state]  # [n] is the position after event n, so an undo is a look-up
        self._placing_from = [0]  # [n] is the latest decision in effect then that is no placement
        self._practice_from = Limit.EVENTS + 1  # the first entered die, or undo that is not free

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
        if len(self._events) >= Limit.EVENTS:
            raise SaveError(
                f"the game would pass the limit of {Limit.EVENTS:,} events",
                "Start a new one that can end sooner.",
            )
        if isinstance(event, Undone):
            is_practice = not self.is_free_undo(event.to)
            placing_from = self._placing_from[event.to]
        else:
            is_practice = event.is_practice
            placing_from = self._placing_from[-1] if event.is_placement else self.last + 1
        self._placing_from.append(placing_from)
        self._events.append(event)
        self._effects.append(effects)
        self._states.append(state)
        self.state = state
        if is_practice:
            self._practice_from = min(self._practice_from, self.last)

    def is_free_undo(self, to: int) -> bool:
        """Whether it would take back or restore only what the person to move has just placed."""
        if self.state.over or not self.header.seat(self.state.mover).human:
            return False
        return self._placing_from[to] == self._placing_from[-1]

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Drops whatever was added if anything goes wrong."""
        last, practice_from = self.last, self._practice_from
        try:
            yield
        except BaseException:
            del self._events[last:], self._effects[last:]
            del self._states[last + 1 :], self._placing_from[last + 1 :]
            self.state, self._practice_from = self._states[last], practice_from
            raise

    def copy(self, header: Header | None = None, up_to: int | None = None) -> "Log[S]":
        """A log of its own with the same events, or with the first of them."""
        twin = Log(self.game, header or self.header)
        for step in map(self.step, range(1, (self.last if up_to is None else up_to) + 1)):
            twin._record(step.event, step.after, step.effects)
        return twin

    def require_unfinished(self) -> None:
        if self.state.over:
            winner = self.state.winner
            result = f"{self.header.seat(winner).name} won" if winner else "it was a draw"
            raise GameOver(f"the game is over: {result}", "Undo a move, or start a new game.")

    def require_event(self, n: int) -> None:
        if not 0 <= n <= self.last:
            raise NotUnderstood(f"there is no event {n}", self._range())

    def state_at(self, n: int) -> S:
        self.require_event(n)
        return self._states[n]

    def is_practice(self, n: int) -> bool:
        """Whether the game is a fork, or by event `n` had an entered die or a costly undo."""
        return self.header.practice or n >= self._practice_from

    def earned_win(self) -> S | None:
        """The position in which a human won, before any practice and not by a resignation."""
        n = min(self.last, self._practice_from - 1)
        state = self._states[n]
        if self.header.practice or not state.winner or self.was_resigned(n):
            return None
        return state if self.header.seat(state.winner).human else None

    @property
    def title(self) -> str:
        """The lawn's or the puzzle's, or else the variant's or the game's own."""
        challenge = self.header.challenge
        return challenge.heading if challenge else (self.variant or self.game).title

    @cached_property
    def variant(self) -> Variant | None:
        """The one whose very rules this game has."""
        rules = self.header.rules
        variants = self.game.variants if rules.format > Format.PLAIN else ()  # saves reading them
        return next((each for each in variants if each.rules() == rules), None)

    @property
    def has_custom_rules(self) -> bool:
        return self.header.rules != self.game.default_rules() and not self.variant

    def step(self, n: int) -> Step[S]:
        return Step(
            n, self._states[n - 1], self._events[n - 1], self._effects[n - 1], self._states[n]
        )

    def steps(self, after: int = 0) -> Iterator[Step[S]]:
        return map(self.step, range(after + 1, self.last + 1))

    def in_effect(self, n: int) -> list[Step[S]]:
        """The decisions that lead to the position after event `n`: none that were taken back."""
        return list(self.back_from(n))[::-1]

    def back_from(self, n: int) -> Iterator[Step[S]]:
        """The same decisions, latest first."""
        while n:
            event = self._events[n - 1]
            if isinstance(event, Undone):
                n = event.to
            else:
                yield self.step(n)
                n -= 1

    def was_resigned(self, n: int) -> bool:
        latest = next(self.back_from(n), None)
        return latest is not None and isinstance(latest.event, Resigned)

    def _range(self) -> str:
        return f"Choose 0 (the start) to {self.last}."


AnyLog: TypeAlias = Log[Any]
