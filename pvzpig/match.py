"""One step of a game: load, decide, let the computer answer, append."""

from collections.abc import Callable
from typing import Any

from pvzpig.core.cache import Cache
from pvzpig.core.dice import Dice
from pvzpig.core.errors import GameOver, NotUnderstood, Refused, SaveError
from pvzpig.core.game import AnyGame
from pvzpig.core.header import Header
from pvzpig.core.log import AnyLog, Log
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Decision, Move, Resign, Undone
from pvzpig.core.words import quote
from pvzpig.store.savefile import SaveFile


def begin(game: AnyGame, header: Header, cache: Cache, *, reply: bool = True) -> AnyLog:
    """A new game, with the computer's opening if it starts."""
    log = Log(game, header)
    if reply:
        Match(log, cache).reply()
    return log


def advance(
    save: SaveFile,
    action: "Callable[[Match], None]",
    cache: Cache,
    *,
    expect: int | None = None,
    reply: bool = True,
) -> tuple[AnyLog, int]:
    """Saves an action and its answer, or nothing. Gives the log and its last event before."""
    with save.edit() as log:
        match, since = Match(log, cache), log.last
        action(match)
        # After the action, so that a move in a finished game is always told just that.
        if expect is not None and expect != since:
            raise Refused(
                f"the last event is {since}, not {expect} as expected",
                "See where the game stands with: pvzpig show",
            )
        if reply:
            match.reply()
    return log, since


def require_unfinished(log: AnyLog) -> None:
    if winner := log.state.winner:
        raise GameOver(
            f"the game is over: {log.header.seat(winner).name} won",
            f"Look back with `pvzpig review`, or start again: pvzpig new {log.game.name}",
        )


def computer_dice(seed: int, seat: int) -> Dice:
    """A computer's own stream, which tells it nothing about the game's die."""
    return Dice(seed, f"seat-{seat}")


class Match:
    """Adds the events of one command to a log."""

    def __init__(self, log: AnyLog, cache: Cache) -> None:
        self.log = log
        self._cache = cache
        self._computers: dict[int, Strategy[Any]] = {}

    def _require_human(self, command: str) -> None:
        """Refuses unless a human is to move and the command is a move of this game."""
        require_unfinished(self.log)
        if command not in (*self.log.game.commands, Resign.command):
            raise self.log.game.not_mine(command)
        if self._computer_to_move:
            raise Refused(f"it is {self._mover}'s turn", "Let the computer play: pvzpig step")

    def play(self, move: Move) -> None:
        self._require_human(move.command)
        self.log.play(move)

    def play_typed(self, command: str, *words: str) -> None:
        self._require_human(command)
        self.log.play(self.log.game.read_move(self.log.state, " ".join((command, *words))))

    def play_turn_like(self, command: str, level: str) -> None:
        """Plays the rest of a human's turn as a computer level would."""
        self._require_human(command)
        seat = self.log.state.mover
        strategy = self._strategy(level, seat)
        while self.log.state.to_move == seat:
            self.log.play(strategy.choose(self.log.state))

    def reply(self) -> None:
        """Lets the computers play until a human is to move, if there is one to wait for."""
        if any(seat.human for seat in self.log.header.players):
            while self._computer_to_move:
                self._decide()

    def step(self, *, one_decision: bool = False, all_turns: bool = False) -> None:
        """Plays the turn of the computer that is to move, or less, or more."""
        require_unfinished(self.log)
        if not self._computer_to_move:
            raise Refused(
                f"it is {self._mover}'s turn, not a computer's", "See the moves with: pvzpig show"
            )
        seat = self.log.state.to_move
        self._decide()
        while not one_decision and self._computer_to_move:
            if self.log.state.to_move != seat and not all_turns:
                break
            self._decide()

    def undo(self, to: int | None = None) -> None:
        log = self.log
        if to is None:
            to = self._last_human_decision() - 1
        elif to == log.last:
            raise Refused(f"the game already stands at event {to}", "There is nothing to undo.")
        log.append(Undone(to))

    def _last_human_decision(self) -> int:
        for step in reversed(self.log.in_effect(self.log.last)):
            if isinstance(step.event, Decision) and self.log.header.seat(step.event.player).human:
                return step.n
        raise Refused(
            "there is nothing to undo: no move by a human is in effect",
            "To go back to any event, use: pvzpig undo --to N",
        )

    @property
    def _computer_to_move(self) -> bool:
        seat = self.log.state.to_move
        return seat is not None and not self.log.header.seat(seat).human

    @property
    def _mover(self) -> str:
        return self.log.header.seat(self.log.state.mover).name

    def _decide(self) -> None:
        seat = self.log.state.mover
        if seat not in self._computers:
            self._computers[seat] = self._strategy(self._level_of(seat), seat)
        self.log.play(self._computers[seat].choose(self.log.state))

    def _strategy(self, level: str, seat: int) -> Strategy[Any]:
        dice = computer_dice(self.log.header.seed, seat)
        return self.log.game.strategy(level, dice, self._cache)

    def _level_of(self, seat: int) -> str:
        label = self.log.header.seat(seat).ai or ""
        try:
            return self.log.game.read_level(label)
        except NotUnderstood as error:
            what = "a bot, which runs only in the arena" if label.startswith("bot:") else "no level"
            raise SaveError(
                f"{self._mover} is to move, but the save's ai = {quote(label)} is {what}",
                f"Change it in the save. {error.hint}",
            ) from error
