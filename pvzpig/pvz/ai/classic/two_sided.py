"""The base of the players that think in one way as the homeowner, and in another as the army."""

from abc import abstractmethod

from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.planner import Plan, Planner
from pvzpig.pvz.engine.state import PvzState, Side


class TwoSidedPlanner(Planner):
    def _plan_turn(self, state: PvzState, dice: Dice) -> Plan:
        if state.to_move == Side.HOMEOWNER:
            return self._defend(state, dice)
        return self._attack(state, dice)

    @abstractmethod
    def _defend(self, state: PvzState, dice: Dice) -> Plan: ...

    @abstractmethod
    def _attack(self, state: PvzState, dice: Dice) -> Plan: ...
