"""Playing: the one way to perform a command, the computers' answer, and saving what they add."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cached_property
from typing import Any, TypeAlias

from pvzpig.core.cache import Cache
from pvzpig.core.commands import Typed, common_commands, read_command, words_of
from pvzpig.core.dice import computer_dice
from pvzpig.core.errors import (
    ComputersTurn,
    HumansTurn,
    NothingToUndo,
    NotUnderstood,
    Refused,
    SaveError,
    Stale,
)
from pvzpig.core.log import AnyLog
from pvzpig.core.strategy import Strategy
from pvzpig.core.turns import play_while
from pvzpig.core.values import Decision, Event, Move, Resign, State, Undone
from pvzpig.core.words import count, quote
from pvzpig.store.savefile import SaveFile

Strategies: TypeAlias = Mapping[int, Strategy[Any]]  # by seat
Watcher: TypeAlias = Callable[[AnyLog], None]  # is called before each decision of a computer


def read_typed(log: AnyLog, command: str | Typed) -> Typed:
    """The command that a line stands for in this position."""
    if isinstance(command, Typed):
        return command
    words = log.game.spell_out(log.state, words_of(command))
    return read_command((*log.game.commands, *common_commands()), words)


class Match:
    """A game being played. A seat with a strategy plays by itself; the others wait for commands."""

    def __init__(
        self, log: AnyLog, strategies: Strategies, watch: Watcher = lambda _: None
    ) -> None:
        self.log = log
        self._strategies = strategies
        self._watch = watch

    def perform(self, command: str | Typed, *, reply: bool = True, one_seat: bool = False) -> None:
        """Adds the events of a command and of the computers' answer, or none at all.

        A script may move for every seat. With `one_seat`, it stops at another person's turn.
        """
        typed = read_typed(self.log, command)
        with self.log.all_or_nothing():
            if typed.command == "undo":
                self._undo(typed.options.get("to"))
            elif typed.command == "step":
                self._step(typed.options)
            else:
                self._move(typed, one_seat)
                if reply:
                    self.reply()

    def reply(self) -> None:
        """Lets the computers play until a human is to move, if there is one to wait for."""
        if len(self._strategies) < len(self.log.header.players):
            self.play_on()
            while move := self._forced_move(self.log.state):
                self.log.play(move)
                self.play_on()

    def _forced_move(self, state: State) -> Move | None:
        """In a lawn or a puzzle, nobody is asked to pass through rounds that hold no decision."""
        return self.log.game.forced_move(state) if self.log.header.challenge else None

    def play_on(self, going: Callable[[], bool] = lambda: True) -> None:
        """Lets the computers play until a human is to move, the game ends, or `going` says no."""

        def watched() -> bool:
            self._watch(self.log)
            return going()

        play_while(self.log, self._strategies, watched)

    def _move(self, typed: Typed, one_seat: bool) -> None:
        log = self.log
        log.require_unfinished()
        if typed.command not in (*(each.name for each in log.game.commands), Resign.command):
            raise log.game.not_mine(typed.command)
        if log.state.mover in self._strategies:
            raise ComputersTurn(f"it is {self._mover}'s turn", "Let the computer play first.")
        if typed.command == Resign.command:
            log.play(Resign())
            return
        order, seat = log.game.read_order(log.state, typed), log.state.mover
        for made, move in enumerate(order.moves):
            self.reply()  # the move before it may have ended the turn
            if log.state.over or (one_seat and log.state.mover != seat):
                return
            try:
                log.play(move)
            except Refused as error:
                if not made:
                    raise
                cause = f"after the {count(made, 'move')} before it, {move} fails: {error.message}"
                raise Refused(cause, f"None of them was made. {error.hint}") from error
        if order.rest_of_turn:
            play_while(log, {log.state.mover: order.rest_of_turn})

    def _step(self, options: Mapping[str, int]) -> None:
        log = self.log
        log.require_unfinished()
        seat, last = log.state.mover, log.last
        if seat not in self._strategies:
            raise HumansTurn(f"it is {self._mover}'s turn, not a computer's", "Make a move.")
        if "one" in options:
            self.play_on(lambda: log.last == last)
        else:
            self.play_on(lambda: "all" in options or log.state.to_move == seat)

    def _undo(self, to: int | None) -> None:
        if to is None:
            if not (decision := self.last_human_decision()):
                raise NothingToUndo("there is nothing to undo: no move by a human is in effect")
            to = decision - 1
        elif to == self.log.last:
            raise Refused(f"the game already stands at event {to}", "There is nothing to undo.")
        self.log.append(Undone(to))

    def last_human_decision(self) -> int | None:
        """The event that an undo would take back."""
        for step in self.log.back_from(self.log.last):
            is_humans = (
                isinstance(step.event, Decision) and step.event.player not in self._strategies
            )
            if is_humans and not self._forced_move(step.before):
                return step.n
        return None

    @property
    def _mover(self) -> str:
        return self.log.header.seat(self.log.state.mover).name


class Computer(Strategy[Any]):
    """The level that a seat names. A wrong name is an error only once that seat has to move."""

    def __init__(self, log: AnyLog, seat: int, cache: Cache) -> None:
        self._log = log
        self._seat = seat
        self._cache = cache

    def choose(self, state: State) -> Move:
        return self._level.choose(state)

    @cached_property
    def _level(self) -> Strategy[Any]:
        game, header = self._log.game, self._log.header
        seat = header.seat(self._seat)
        label = seat.ai or ""
        try:
            level = game.read_level(label)
        except NotUnderstood as error:
            what, hint = "no level", f"Change it in the save. {error.hint}"
            if label.startswith("bot:"):
                what = "a bot, which runs only in the arena"
                hint = f"From Python, give `resume` its function. Or: {hint}"
            raise SaveError(
                f"{seat.name} is to move, but the save's ai = {quote(label)} is {what}",
                hint,
            ) from error
        return game.strategy(level, computer_dice(header.seed, self._seat), self._cache)


def computers(log: AnyLog, cache: Cache) -> dict[int, Strategy[Any]]:
    """A strategy for each seat that the header gives to no human."""
    seats = enumerate(log.header.players, 1)
    return {number: Computer(log, number, cache) for number, seat in seats if not seat.human}


class UndoCost(StrEnum):
    FREE = "free"
    PRACTICE = "practice"


def cost_of_undo(log: AnyLog) -> UndoCost | None:
    """Of a plain `undo` now. None if there is nothing to undo, or the game is practice already."""
    if log.is_practice(log.last):
        return None
    decision = Match(log, computers(log, Cache())).last_human_decision()
    if decision is None:
        return None
    return UndoCost.FREE if log.is_free_undo(decision - 1) else UndoCost.PRACTICE


def advance(
    save: SaveFile,
    command: str | Typed,
    cache: Cache,
    *,
    expect: int | None = None,
    reply: bool = True,
    one_seat: bool = False,
    watch: Watcher = lambda _: None,
) -> tuple[AnyLog, int]:
    """Saves a command and its answer, or nothing. Gives the log and its last event before.

    Only a `step` can be cut short by Ctrl-C: the decisions that it had finished are saved.
    """
    finished: list[Event] = []
    interruption = None

    def between_decisions(log: AnyLog) -> None:
        finished.extend(log.events[since + len(finished) :])
        watch(log)

    with save.edit() as log:
        since, typed = log.last, read_typed(log, command)
        match = Match(log, computers(log, cache), between_decisions)
        try:
            match.perform(typed, reply=reply, one_seat=one_seat)
        except KeyboardInterrupt as error:
            if typed.command != "step":
                raise
            # Ctrl-C can land in the middle of an event, so all were dropped, and these go back.
            interruption = error
            for event in finished:
                log.append(event)
        # After the command, so that a move in a finished game is always told just that.
        if expect is not None and expect != since:
            raise Stale(
                f"the last event is {since}, not {expect} as expected",
                "Look at the game again before you move.",
            )
    if interruption:
        raise interruption
    return log, since
