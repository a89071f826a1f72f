"""`master` as a player, and its opinion of a position."""

from functools import cache
from math import exp
from pkgutil import get_data

from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.master.convert import board_of, new_search, numbers_of
from pvzpig.pvz.ai.master.lookahead import choose_turn
from pvzpig.pvz.ai.master.net import Net, evaluate, set_context
from pvzpig.pvz.ai.master.search import Luck
from pvzpig.pvz.ai.master.shape import Scale, layer_shapes
from pvzpig.pvz.ai.packed import Layer, read_tables
from pvzpig.pvz.ai.planner import Plan, Planner
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.rules import default_rules
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.zombie import Zombie


class Master(Planner):
    def __init__(self, dice: Dice, luck: int = Luck.MASTER) -> None:
        super().__init__(dice)
        self._luck = int(luck)

    def _plan_turn(self, state: PvzState, dice: Dice) -> Plan:
        return _units_of(state, self._search(state, turn_seed(dice)))

    def _search(self, state: PvzState, seed: int) -> list[int]:
        search = new_search(numbers_of(state.rules), shipped_net())
        return search.plan[: 2 * choose_turn(board_of(state), search, seed, self._luck)]


def turn_seed(dice: Dice) -> int:
    return dice.below(2**31)


def _units_of(state: PvzState, plan: list[int]) -> Plan:
    """From the search's kinds and cells."""
    side = Plant if state.to_move == Side.HOMEOWNER else Zombie
    return tuple(
        side.fresh(state.rules.kinds[kind - 1], cell // 10 + 1, cell % 10 + 1)
        for kind, cell in zip(plan[::2], plan[1::2], strict=True)
    )


def homeowners_chance(state: PvzState) -> float:
    """From the start of a turn in a game that is not settled, if `master` played both sides."""
    numbers, net, board = numbers_of(state.rules), shipped_net(), board_of(state)
    space = new_search(numbers, net).space
    set_context(board, numbers, net, space)
    logit = evaluate(board, numbers, net, space)[1] / Scale.ONE
    if state.rules.is_setup or state.rules.kinds != default_rules().kinds:
        # On rules that it has not seen, the net is too sure of itself, short of near certainty.
        # This curve was fitted to its results on drawn set-ups that no benchmark uses.
        logit *= 0.3 + 0.7 * min(abs(logit) / 6.2, 1) ** 3
    return 1 / (1 + exp(-max(logit, -30)))


def shipped_weights() -> bytes:
    return get_data(__package__, "weights.bin") or b""


@cache
def shipped_net() -> Net:
    tables = read_tables(shipped_weights(), layer_shapes())
    return Net(*(Layer(table, len(table[0])) for table in tables))
