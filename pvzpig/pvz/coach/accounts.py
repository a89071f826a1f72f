"""What one side bought and did in some rounds, from the ledger, for a lesson to compare."""

from collections.abc import Sequence
from functools import reduce

from pvzpig.pvz.ai.planner import Plan
from pvzpig.pvz.engine.abilities import Ability
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.reducers import end_turn, place
from pvzpig.pvz.engine.state import PvzState
from pvzpig.pvz.ledger import Deeds, KindTotal, Ledger, totals_by_kind


class Account:
    """Of the turns that follow a position, up to the fight that opens round `until`."""

    def __init__(self, seat: int, state: PvzState, plans: Sequence[Plan], until: int) -> None:
        ledger = Ledger(state)
        self.unspent = 0  # after its last turn
        for plan in plans:
            if state.round >= until:
                break
            for unit in plan:
                ledger.place(unit, state.round)
            placed = reduce(place, plan, state)
            if state.mover == seat:
                self.unspent = placed.purse
            state, effects = end_turn(placed)
            if effects:
                ledger.fight(effects)
        self.entries = [entry for entry in ledger.entries if entry.seat == seat]
        self._totals = totals_by_kind(ledger.entries)

    def deeds(self, kind: Kind) -> Deeds:
        """It may be a kind of the other side's."""
        return self._totals.get(kind, KindTotal()).deeds

    def worth(self, kind: Kind) -> int:
        """The price of its units, those that stood already included."""
        return self._totals.get(kind, KindTotal()).units * kind.cost

    def spent(self, kind: Kind, by_round: int) -> int:
        bought = (each for each in self.entries if each.unit.kind == kind)
        return sum(each.deeds.cost for each in bought if each.round <= by_round)

    def spent_in_lane(self, row: int) -> int:
        return sum(each.deeds.cost for each in self.entries if each.unit.row == row)

    def work_of(self, kind: Kind, ability: Ability) -> int:
        """What the ability did for that kind, in the measure that `lesson_wording` names."""
        deeds = self.deeds(kind)
        return {
            "pierce": deeds.spread,
            "splash": deeds.spread,
            "chill": deeds.slowed,
            "once": deeds.killed_cost,
            "armour": deeds.shielded,
            "vault": deeds.jumps,
            "charge": deeds.charges,
        }[ability.key]
