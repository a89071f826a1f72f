"""`master` and `grandmaster` as players, and a net's opinion of a position."""

from functools import cache, lru_cache
from pkgutil import get_data

from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.master.board import Numbers, Status
from pvzpig.pvz.ai.master.convert import Shape, board_of, new_search, numbers_of, read_shape
from pvzpig.pvz.ai.master.habits import Habits, HabitsOf
from pvzpig.pvz.ai.master.lists import Memo
from pvzpig.pvz.ai.master.lookahead import choose_turn
from pvzpig.pvz.ai.master.net import Net, evaluate, set_context
from pvzpig.pvz.ai.master.search import Luck, Search, Style, build_turn
from pvzpig.pvz.ai.master.shape import Scale
from pvzpig.pvz.ai.packed import Layer, read_tables
from pvzpig.pvz.ai.planner import Plan, Planner
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.zombie import Zombie


class Master(Planner):
    """Either level. Each has a weights file of its own name."""

    def __init__(
        self,
        dice: Dice,
        level: str = "grandmaster",
        luck: int = Luck.MASTER,
        habits: Habits | None = None,
    ) -> None:
        super().__init__(dice)
        self._level = level
        self._luck = int(luck)
        self._habits = habits or HabitsOf.LEVELS[level]

    def draft(self, state: PvzState, only: Kind | None) -> Plan:
        """A turn that is built once, of any kinds or of one, and is compared with no other."""
        number = 1 + state.rules.kinds.index(only) if only else 0
        return _units_of(state, self._search(state, turn_seed(self._dice), number))

    def _plan_turn(self, state: PvzState, dice: Dice) -> Plan:
        return _units_of(state, self._search(state, turn_seed(dice), -1))

    def _search(self, state: PvzState, seed: int, only: int) -> list[int]:
        """The kind and the cell of each placement. An `only` of -1 asks for the whole search."""
        search, board = _search_for(self._level, self._habits, state.rules), board_of(state)
        if only < 0:
            length = choose_turn(board, search, seed, self._luck)
        else:
            length = build_turn(board, search, Style(seed, self._luck, only, False))[1]
        return search.plan[: 2 * length]


def _units_of(state: PvzState, plan: list[int]) -> Plan:
    side = Plant if state.to_move == Side.HOMEOWNER else Zombie
    return tuple(
        side.fresh(state.rules.kinds[kind - 1], cell // 10 + 1, cell % 10 + 1)
        for kind, cell in zip(plan[::2], plan[1::2], strict=True)
    )


def turn_seed(dice: Dice) -> int:
    return dice.below(2**31)


def homeowners_logit(state: PvzState, shares: tuple[int, int] = (100, 100)) -> float:
    """If `grandmaster` played on for both sides, each with so many per cent of its income."""
    search, board = _search_for("grandmaster", HabitsOf.QUICK, state.rules), board_of(state)
    sun_share, coin_share = shares
    board.status[Status.SUN_INCOME] = board.status[Status.SUN_INCOME] * sun_share // 100
    for income in (Status.COIN_INCOME, Status.COIN_GROWTH):
        board.status[income] = board.status[income] * coin_share // 100
    set_context(board, search.numbers, search.net, search.space)
    return evaluate(board, search.numbers, search.net, search.space)[1] / Scale.ONE


def shipped_weights(level: str) -> bytes:
    return get_data(__package__, f"{level}.bin") or b""


def _search_for(level: str, habits: Habits, rules: PvzRules) -> Search:
    numbers, memos = _known(level, rules)
    return new_search(numbers, *_shipped_net(level), habits, memos)


@lru_cache(maxsize=3)
def _known(level: str, rules: PvzRules) -> tuple[Numbers, tuple[Memo, Memo]]:
    """Kept from turn to turn, since a turn looks at lanes that the one before it has valued."""
    return numbers_of(rules), ({}, {})


@cache
def _shipped_net(level: str) -> tuple[Net, Shape]:
    shape, weights = read_shape(shipped_weights(level))
    return Net(*(Layer(table, len(table[0])) for table in read_tables(weights, shape))), shape
