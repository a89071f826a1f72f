"""`level-1` to `level-10`: the best player at hand, under a steady handicap."""

from typing import ClassVar

from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.ladder.handicap import Handicap, Ladder, whims_at
from pvzpig.pvz.ai.ladder.net_player import NetPlayer
from pvzpig.pvz.ai.planner import Plan, Planner, placings
from pvzpig.pvz.engine.choices import affordable
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.reducers import place
from pvzpig.pvz.engine.rules import default_rules
from pvzpig.pvz.engine.state import PvzState, Side


class LadderPlayer(Planner):
    """Thinks with the self-taught net on the default rules, and with `hard`'s search on others."""

    PERSISTS_AFTER: ClassVar[int] = 10  # the round; until then its spending is to be steady

    def __init__(self, dice: Dice, rank: int) -> None:
        super().__init__(dice)
        self._rank = rank

    def _plan_turn(self, state: PvzState, dice: Dice) -> Plan:
        side, done = state.mover, len(state.placed)
        handicap = Ladder.handicap(self._rank, side)
        # Late in the game an army keeps a whim for three rounds, so that even a poor one can save
        # up for its dearest kind.
        persists = side == Side.ARMY and state.round > self.PERSISTS_AFTER
        fancy = self._dice.branch(f"whim-{state.round // 3}") if persists else dice
        # Never a sun plant, which would make one game's income unlike another's.
        whims = [kind for kind in state.stock if not getattr(kind, "sun", 0)]
        if whims and not done and fancy.below(100) < whims_at(handicap.share, state.round):
            kind, budget = fancy.choice(whims), handicap.spendable(state, side)
            if kind.cost <= budget:
                state = _anywhere(state, kind, dice)
            elif persists or budget <= handicap.most_kept(state):
                return ()  # saving up for it
        if state.rules == default_rules():
            # It expects an opponent of its own level. Against a perfect one it would only stall.
            sun, coins = Ladder.SHARES[self._rank - 1]
            rest = NetPlayer(dice, (Handicap(sun), Handicap(coins))).plan(state)
            return (*state.placed[done:], *rest)
        return _searched(state, handicap, dice).placed[done:]


def _searched(state: PvzState, handicap: Handicap, dice: Dice) -> PvzState:
    from pvzpig.pvz.ai.classic.search import HardPlayer

    side = state.mover
    poorer = state.with_purse(side, handicap.spendable(state, side))
    for unit in HardPlayer(dice).plan(poorer):
        state = place(state, unit)
    # The search may want to hoard, which a handicap forbids.
    while (budget := handicap.spendable(state, side)) > handicap.most_kept(state):
        kinds = affordable(state.stock, budget)
        fuller = _anywhere(state, dice.choice(kinds), dice) if kinds else state
        if fuller is state:
            break
        state = fuller
    return state


def _anywhere(state: PvzState, kind: Kind, dice: Dice) -> PvzState:
    """With the kind placed at the back of a random lane, if any has room."""
    units = [unit for row in Grid.ROWS for unit in placings(state, kind, row)[:1]]
    return place(state, dice.choice(units)) if units else state
