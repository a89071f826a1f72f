"""The player whose turns are the hints."""

from functools import lru_cache, partial, reduce
from typing import ClassVar

from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.master.player import Master
from pvzpig.pvz.ai.master.search import Luck
from pvzpig.pvz.ai.planner import Plan, Planner
from pvzpig.pvz.coaching.weakness import Weakness, homeowners_chance_with, weakened, with_purse_cut
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.reducers import place, take_turn
from pvzpig.pvz.engine.settled import certain_loser, is_broke, needs_nothing_more
from pvzpig.pvz.engine.state import PvzState, Side


class Adviser(Planner):
    """`master` without its luck, so that a position always gets the same advice."""

    SAFE: ClassVar[float] = 0.98
    SURE: ClassVar[float] = 0.998
    END: ClassVar[int] = 3  # rounds
    TRIES: ClassVar[int] = 40  # turns to play out, where the rest of the game is a matter of sums

    def __init__(self, opponent: Weakness, master: type[Master] = Master) -> None:
        super().__init__(Dice(0))
        self._opponent = opponent
        self._master = master
        self._steady_plan = partial(_steady_plan, master)

    def chance_after(self, state: PvzState, plan: Plan) -> float:
        """The mover's, if it follows the hints from then on."""
        side, other, after = state.mover, Side.other(state.mover), take_turn(state, plan)
        if is_broke(state, other):
            return float(self._wins_alone(after, side))
        if not after.over and is_broke(after, side):
            return float(not self._wins_alone(weakened(after, other, self._opponent), other))
        chance = homeowners_chance_with(after, {other: self._opponent})
        return chance if side == Side.HOMEOWNER else 1 - chance

    def _plan_turn(self, state: PvzState, dice: Dice) -> Plan:
        other = Side.other(state.mover)
        if needs_nothing_more(state) or certain_loser(state):
            return ()
        if is_broke(state, other):
            return self._winning_turn(state)
        plan = self._best_turn(state)
        # Near the end, `master` spends money that it has no more use for.
        for length in range(len(plan) if state.rounds_left <= self.END else 0):
            stands = Forecast(reduce(place, plan[:length], state)).end.winner == state.mover
            if stands and self.chance_after(state, plan[:length]) >= self.SURE:
                return plan[:length]
        return plan

    def _best_turn(self, state: PvzState) -> Plan:
        other = Side.other(state.mover)
        if self._opponent.share == 100:
            return self._steady_plan(state)
        # Where almost any turn would do, it still shows one that is sound against anybody.
        sound = self._steady_plan(with_purse_cut(state, other, self._opponent))
        if self.chance_after(state, sound) >= self.SAFE:
            return sound
        return self._steady_plan(weakened(state, other, self._opponent))

    def _winning_turn(self, state: PvzState) -> Plan:
        """The other side can do nothing more, so playing a turn out proves whether it wins."""
        usual, tried = self._steady_plan(state), set()
        for attempt in range(self.TRIES):
            luck = Luck.MASTER * 2 ** (2 + attempt % 5)
            plan = self._master(Dice(attempt), luck=luck).plan(state) if attempt else usual
            if plan not in tried and self._wins_alone(take_turn(state, plan), state.mover):
                return plan
            tried.add(plan)
        return usual

    def _wins_alone(self, state: PvzState, side: int) -> bool:
        while not state.over:
            is_busy = state.to_move == side and not needs_nothing_more(state)
            state = take_turn(state, self._steady_plan(state) if is_busy else ())
        return state.winner == side


@lru_cache(maxsize=1024)
def _steady_plan(master: type[Master], state: PvzState) -> Plan:
    """Remembered, since a game's hints, its review and its page ask about the same positions."""
    return master(Dice(0), luck=Luck.NONE).plan(state)
