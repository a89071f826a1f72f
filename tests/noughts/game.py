"""Its values, rules and computer player."""

from typing import ClassVar

from attrs import frozen

from pvzpig.core.errors import NotUnderstood, Refused
from pvzpig.core.game import GameDefinition, Level, unknown_event
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Decision, Effect, Move, Resigned, Rules, State, Won
from pvzpig.core.words import whole_number
from tests.noughts.commands import commands

LINES = ("012", "345", "678", "036", "147", "258", "048", "246")


@frozen
class NoughtsRules(Rules):
    signs: str


@frozen(slots=False)
class Board(State):
    rules: NoughtsRules
    squares: str


@frozen
class Mark(Move):
    command: ClassVar[str] = "mark"
    square: int

    def __str__(self):
        return f"mark {self.square}"


@frozen(slots=False)
class Marked(Decision):
    type: ClassVar[str] = "marked"
    square: int


@frozen
class Drawn(Effect):
    type: ClassVar[str] = "drawn"
    why: str


class Habit(Strategy):
    """Takes the first free square of a list with which two such players draw."""

    def choose(self, state):
        return next(Mark(n) for n in (5, 1, 9, 3, 2, 8, 7, 4, 6) if state.squares[n - 1] == ".")


class Noughts(GameDefinition):
    name = "noughts"
    title = "Noughts and crosses"
    levels = (Level("habit", "always the same"),)
    default_level = "habit"
    commands = commands()
    event_types = (Marked,)

    def default_rules(self):
        return NoughtsRules(signs="XO")

    def start(self, rules, seats):
        return Board(to_move=1, winner=None, rules=rules, squares="." * 9)

    def _event_for(self, state, player, move, seed):
        return Marked(player, move.square)

    def _check(self, state, event):
        if isinstance(event, Marked) and Mark(event.square) not in self.legal_moves(state):
            raise Refused(f"square {event.square} is not free")

    def evolve(self, state, event):
        other = 3 - event.player
        if isinstance(event, Resigned):
            return Board(None, other, state.rules, state.squares), (Won(other),)
        if not isinstance(event, Marked):
            raise unknown_event(event)
        sign = state.rules.signs[event.player - 1]
        squares = state.squares[: event.square - 1] + sign + state.squares[event.square :]
        if any(all(squares[int(at)] == sign for at in line) for line in LINES):
            return Board(None, event.player, state.rules, squares), (Won(event.player),)
        if "." not in squares:
            return Board(None, None, state.rules, squares), (Drawn("the board is full"),)
        return Board(other, None, state.rules, squares), ()

    def legal_moves(self, state):
        free = (n for n, sign in enumerate(state.squares, 1) if sign == ".")
        return [] if state.over else [Mark(n) for n in free]

    def read_move(self, state, text):
        if (square := whole_number(text.removeprefix("mark"))) is None:
            raise NotUnderstood("a square is a number from 1 to 9")
        return Mark(square)

    def describe(self, state):
        return {"squares": state.squares}

    def strategy(self, level, dice, cache):
        return Habit()
