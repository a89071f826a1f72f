"""Plants vs. Zombies, as the rest of the program sees it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pvzpig.core.cache import Cache
from pvzpig.core.dice import Dice
from pvzpig.core.game import Game
from pvzpig.core.log import Log
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Decision, Document, Move, Rules
from pvzpig.core.words import pick
from pvzpig.pvz import choices, guards, reducers
from pvzpig.pvz.events import EndRound, Planted, Sow, Spawn, Spawned, TurnEnded
from pvzpig.pvz.rules import PvzRules, default_rules
from pvzpig.pvz.state import PvzState, Side

if TYPE_CHECKING:
    from pvzpig.core.coach import Coach
    from pvzpig.core.view import View


class Pvz(Game[PvzState]):
    name = "pvz"
    title = "Plants vs. Zombies"
    nicknames = ("Plants versus Zombies",)
    roles = ("homeowner", "zombies")
    levels = (
        ("easy", "buys at random, and gently"),
        ("normal", "follows rules of thumb"),
        ("hard", "looks ahead"),
    )
    commands = (Sow.command, Spawn.command, EndRound.command)
    event_types = (Planted, Spawned, TurnEnded)

    _check = staticmethod(guards.check)
    evolve = staticmethod(reducers.evolve)
    default_rules = staticmethod(default_rules)

    def start(self, rules: Rules, seats: int) -> PvzState:
        assert isinstance(rules, PvzRules)
        return reducers.start(rules)

    def _event_for(self, state: PvzState, player: int, move: Move, seed: int) -> Decision:
        match move:
            case Sow(kind, row, col):
                return Planted(player, kind, row, col)
            case Spawn(kind, row):
                return Spawned(player, kind, row)
            case EndRound():
                return TurnEnded(player)
        raise self.not_mine(move.command)

    def legal_moves(self, state: PvzState) -> Sequence[Move]:
        return choices.legal_moves(state)

    def read_move(self, state: PvzState, text: str) -> Move:
        from pvzpig.pvz.notation import read_move

        return read_move(state.rules, text)

    def score(self, state: PvzState) -> int:
        return state.hp if state.winner == Side.HOMEOWNER else state.rounds_left

    def describe(self, state: PvzState) -> Document:
        numbers = {"round": state.round, "hp": state.hp, "sun": state.sun, "coins": state.coins}
        return numbers | {"units": [unit.describe() for unit in state.units]}

    def vocabulary(self, rules: Rules, command: str) -> list[str]:
        assert isinstance(rules, PvzRules)
        kinds = rules.plants if command == Sow.command else rules.zombies
        return [word for kind in kinds for word in (kind.code, kind.name.replace(" ", "-"))]

    def read_level(self, typed: str) -> str:
        return pick(typed, {name: name for name, _ in self.levels}, "Plants vs. Zombies level")

    def strategy(self, level: str, dice: Dice, cache: Cache) -> Strategy[PvzState]:
        if level == "hard":
            from pvzpig.pvz.ai.search import Searcher

            return Searcher(dice)
        from pvzpig.pvz.ai.gentle import Dabbler, Steady

        return Dabbler(dice) if level == "easy" else Steady(dice)

    def view(self, log: Log[PvzState]) -> "View[PvzState]":
        from pvzpig.pvz.text.view import PvzView

        return PvzView(log)

    def coach(self, cache: Cache) -> "Coach[PvzState]":
        from pvzpig.pvz.coach import PvzCoach

        return PvzCoach()
