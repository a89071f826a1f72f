"""Plants vs. Zombies, as the rest of the program sees it."""

from collections.abc import Sequence
from itertools import product, repeat

from pvzpig.core.cache import Cache
from pvzpig.core.commands import Order, Typed
from pvzpig.core.dice import Dice
from pvzpig.core.errors import NotUnderstood, Refused
from pvzpig.core.game import GameDefinition, Variant
from pvzpig.core.limits import Limit
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Decision, Document, Move, Rules
from pvzpig.core.words import pick
from pvzpig.pvz.ai.levels import all_levels
from pvzpig.pvz.commands import commands
from pvzpig.pvz.engine import choices, guards, notation, reducers
from pvzpig.pvz.engine.events import EndRound, Planted, Sow, Spawn, Spawned, TurnEnded
from pvzpig.pvz.engine.grid import Grid, cell_name
from pvzpig.pvz.engine.rules import PvzRules, abilities_rules, default_rules
from pvzpig.pvz.engine.state import PvzState, Side


class Pvz(GameDefinition[PvzState]):
    name = "pvz"
    title = "Plants vs. Zombies"
    nicknames = ("Plants versus Zombies",)
    roles = ("homeowner", "zombies")
    levels = tuple(level.listed() for level in all_levels().values())
    default_level = "normal"
    variants = (Variant("abilities", f"{title} with abilities", "grandmaster", abilities_rules),)
    commands = commands()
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
        return notation.read_move(state.rules, text)

    def read_order(self, state: PvzState, typed: Typed) -> Order:
        if typed.command == EndRound.command:
            times = typed.options.get("times", 1)
            if times == 0:  # which is how `all` is read
                times = Limit.EVENTS
            return Order(repeat(EndRound(), min(times, Limit.EVENTS)))
        return Order(notation.read_placings(state.rules, typed.command, " ".join(typed.words)))

    def spell_out(self, state: PvzState, words: list[str]) -> list[str]:
        return notation.spell_out(state, words)

    def forced_move(self, state: PvzState) -> Move | None:
        from pvzpig.pvz.engine.settled import has_nothing_to_decide

        return EndRound() if has_nothing_to_decide(state) else None

    def as_setup(self, state: PvzState) -> PvzRules:
        try:
            return reducers.starting_from(state)
        except NotUnderstood as error:
            raise Refused(
                f"this position has more money than the {Limit.NUMBER:,} that a set-up can give",
                "To play on from here, use `fork`.",
            ) from error

    def command_for(self, event: Decision) -> str:
        match event:
            case Planted(_, kind, row, col):
                return str(Sow(kind, row, col))
            case Spawned(_, kind, row):
                return str(Spawn(kind, row))
        return EndRound.command

    def facts(self, state: PvzState) -> Document:
        facts: Document = {}
        for row, col in product(Grid.ROWS, Grid.COLUMNS):
            cell, unit = cell_name(row, col), state.field.at(row, col)
            facts |= {
                cell: unit.kind.code if unit else "empty",
                f"{cell}.hp": unit.hp if unit else 0,
            }
        return facts

    def read_fact(self, state: PvzState, key: str, typed: str) -> str:
        if key not in self.facts(state):
            return typed
        kinds = (*state.rules.kinds, *default_rules().kinds, *abilities_rules().kinds)
        codes = {kind.code: kind.code for kind in kinds} | {"empty": "empty"}
        return pick(typed, codes, "kind", {kind.name: kind.code for kind in reversed(kinds)})

    def score(self, state: PvzState) -> int:
        return state.hp if state.winner == Side.HOMEOWNER else state.rounds_left

    def describe(self, state: PvzState) -> Document:
        numbers = {"round": state.round, "hp": state.hp, "sun": state.sun, "coins": state.coins}
        return numbers | {"units": list(state.units)}

    def vocabulary(self, rules: Rules, command: str) -> list[str]:
        assert isinstance(rules, PvzRules)
        kinds = rules.plants if command == Sow.command else rules.zombies
        return [word for kind in kinds for word in (kind.code, kind.name.replace(" ", "-"))]

    def strategy(self, level: str, dice: Dice, cache: Cache) -> Strategy[PvzState]:
        return all_levels()[level].player(dice)
