"""Pig, as the rest of the program sees it."""

import re
from collections.abc import Sequence

from pvzpig.core.cache import Cache
from pvzpig.core.commands import Order, Typed
from pvzpig.core.dice import Dice
from pvzpig.core.errors import NotUnderstood, Refused
from pvzpig.core.game import GameDefinition, Level
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Decision, Document, Move, Rules
from pvzpig.core.words import pick, quote, squash, whole_number
from pvzpig.pig.ai import strategies
from pvzpig.pig.commands import commands
from pvzpig.pig.engine import reducers
from pvzpig.pig.engine.events import Held, Hold, Roll, Rolled
from pvzpig.pig.engine.state import PigRules, PigStart, PigState


class Pig(GameDefinition[PigState]):
    name = "pig"
    title = "Pig"
    most_seats = 10
    levels = (
        Level("easy", "holds or rolls on a whim"),
        Level("normal", "holds at 20"),
        Level("hard", "plays perfectly"),
        Level("keep-pace", "takes more risks when behind, and races at the end"),
    )
    default_level = "normal"
    commands = commands()
    event_types = (Rolled, Held)

    _check = staticmethod(reducers.check)
    evolve = staticmethod(reducers.evolve)

    def default_rules(self) -> PigRules:
        return PigRules(target=100)

    def start(self, rules: Rules, seats: int) -> PigState:
        assert isinstance(rules, PigRules)
        return PigState(
            rules.start.to_move, None, rules, rules.scores_for(seats), rules.start.turn_total
        )

    def _event_for(self, state: PigState, player: int, move: Move, seed: int) -> Decision:
        if isinstance(move, Roll):
            if move.die is None:
                return Rolled(player, reducers.coming_die(state, seed))
            return Rolled(player, move.die, entered=True)
        if isinstance(move, Hold):
            return Held(player)
        raise self.not_mine(move.command)

    def check_chance(self, state: PigState, event: Decision, seed: int) -> None:
        if isinstance(event, Rolled) and not event.entered:
            die = reducers.coming_die(state, seed)
            if event.die != die:
                raise Refused(f"the die shows {event.die}, but seed {seed} gives {die}")

    def legal_moves(self, state: PigState) -> Sequence[Move]:
        return () if state.over else (Roll(), Hold())

    def read_move(self, state: PigState, text: str) -> Move:
        return pick(text, {Roll.command: Roll(), Hold.command: Hold()}, "move")

    def read_order(self, state: PigState, typed: Typed) -> Order:
        if "hold-at" in typed.options:
            return Order(rest_of_turn=strategies.HoldAt(typed.options["hold-at"]))
        return Order([Roll(typed.options.get("die")) if typed.command == Roll.command else Hold()])

    def as_setup(self, state: PigState) -> PigRules:
        return PigRules(state.rules.target, PigStart(state.scores, state.mover, state.turn_total))

    def command_for(self, event: Decision) -> str:
        if isinstance(event, Rolled):
            return f"roll --die {event.die}" if event.entered else "roll"
        return Hold.command

    def facts(self, state: PigState) -> Document:
        return {"scores": list(state.scores)}

    def score(self, state: PigState) -> int:
        assert state.winner is not None
        return state.scores[state.winner - 1]

    def describe(self, state: PigState) -> Document:
        return {"turn_total": state.turn_total}

    def describe_seat(self, state: PigState, seat: int) -> Document:
        return {"score": state.scores[seat - 1]}

    def read_level(self, typed: str) -> str:
        names = [level.name for level in self.levels]
        if typed in names:
            return typed
        if not squash(typed).startswith("holdat"):
            return pick(typed, {name: name for name in (*names, "hold-at-N")}, "Pig level")
        spelled = re.fullmatch(r"\s*hold[\s_-]*at\s*[_-]?(.*)", typed, re.IGNORECASE)
        number = spelled and whole_number(spelled[1])
        if not number:
            raise NotUnderstood(
                f"the level {quote(typed)} needs a whole number from 1 up", "Try hold-at-25."
            )
        return f"hold-at-{number}"

    def strategy(self, level: str, dice: Dice, cache: Cache) -> strategies.PigStrategy:
        match level:
            case "easy":
                return strategies.Whim(dice)
            case "normal":
                return strategies.HoldAt(20)
            case "hard":
                return strategies.Perfect(cache)
            case "keep-pace":
                return strategies.KeepPace()
        return strategies.HoldAt(int(level.removeprefix("hold-at-")))

    def win_chances(
        self, rules: Rules, first: Strategy[PigState], second: Strategy[PigState]
    ) -> tuple[float, float]:
        from pvzpig.pig.ai.matchup import win_chances

        assert isinstance(rules, PigRules)
        assert isinstance(first, strategies.PigStrategy)
        assert isinstance(second, strategies.PigStrategy)
        if rules.start != PigStart(rules.start.scores):
            raise NotUnderstood(
                "exact results start at the top of seat 1's turn", "Play sample games instead."
            )
        return win_chances(rules, first, second)
