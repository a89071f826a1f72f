"""The turns that the coach tries from one position, in the order in which it tries them."""

from enum import Enum, auto
from functools import reduce
from typing import ClassVar

from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.master.habits import HabitsOf
from pvzpig.pvz.ai.master.player import Master
from pvzpig.pvz.ai.master.search import Luck
from pvzpig.pvz.ai.planner import Plan
from pvzpig.pvz.coach.effort import has_choice, work_of_a_turn
from pvzpig.pvz.engine.choices import affordable
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.reducers import place, take_turn
from pvzpig.pvz.engine.settled import sure_winner
from pvzpig.pvz.engine.state import PvzState


class Way(Enum):
    """Of making a turn."""

    QUICK = auto()  # grandmaster's, without its long look ahead
    MASTERS = auto()
    GRANDMASTERS = auto()
    PASS = auto()
    SHORTER = auto()  # the first turn that was tried, less its last placement
    LUCKY = auto()  # built once, with much luck


class Candidates:
    """A turn goes by its rank, which is its place in the order, from 0."""

    FIRST: ClassVar[int] = 0
    GRANDMASTERS: ClassVar[int] = 3
    OTHER_NETS: ClassVar[int] = 4  # by whichever net does not make the first
    LAST: ClassVar[int] = 60  # by when the lucky turns mostly repeat each other
    _AMOUNTS_OF_LUCK: ClassVar[int] = 5  # each is three times the one before

    def __init__(self, master: type[Master], *, starts_with_master: bool) -> None:
        self._master = master
        if starts_with_master:
            self._ways = (Way.MASTERS, Way.PASS, Way.SHORTER, Way.GRANDMASTERS, Way.QUICK)
        else:
            self._ways = (Way.QUICK, Way.PASS, Way.SHORTER, Way.GRANDMASTERS, Way.MASTERS)

    def way_of(self, rank: int) -> Way:
        return self._ways[rank] if rank < len(self._ways) else Way.LUCKY

    def work(self, state: PvzState, rank: int) -> int:
        way = self.way_of(rank)
        if not has_choice(state) or way in (Way.PASS, Way.SHORTER):
            return 1
        if way is Way.LUCKY:
            return 1 + work_of_a_turn(state) // 3  # since it is compared with no other
        if way is Way.GRANDMASTERS:
            return 1 + 2 * work_of_a_turn(state)
        return 1 + work_of_a_turn(state)

    def turn(self, state: PvzState, rank: int) -> Plan:
        """In any way that needs a net, which is all but `PASS` and `SHORTER`."""
        way = self.way_of(rank)
        if way is Way.LUCKY:
            return self._lucky_turn(state, rank)
        if way is Way.MASTERS:
            player = self._master(Dice(0), "master", Luck.NONE)
        elif way is Way.QUICK:
            player = self._master(Dice(0), "grandmaster", Luck.NONE, HabitsOf.QUICK)
        else:
            player = self._master(Dice(0), "grandmaster", Luck.NONE)
        return trimmed(state, player.plan(state))

    def _lucky_turn(self, state: PvzState, rank: int) -> Plan:
        """They come in pairs, of any kinds and of one kind. Each pair has other luck."""
        pair, is_of_one_kind = divmod(rank, 2)
        only = None
        if is_of_one_kind:
            kinds = affordable(state.stock, state.purse)
            only = kinds[pair % len(kinds)]
        luck = Luck.MASTER * 3 ** (1 + pair % self._AMOUNTS_OF_LUCK)
        return self._master(Dice(rank), luck=luck).draft(state, only)


def trimmed(state: PvzState, plan: Plan) -> Plan:
    """Without the last placements, if the game is surely won and ends the same without them."""

    def ending(units: Plan) -> tuple[int | None, int]:
        return sure_winner(take_turn(state, units)), Forecast(reduce(place, units, state)).end.hp

    if not plan or sure_winner(take_turn(state, plan)) != state.mover:
        return plan
    whole = ending(plan)
    for length in range(len(plan)):
        if ending(plan[:length]) == whole:
            return plan[:length]
    return plan
