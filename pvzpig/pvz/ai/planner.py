"""The base of the computer players, which think of a whole turn and play it move by move."""

from abc import abstractmethod
from typing import TypeAlias

import attrs

from pvzpig.core.dice import Dice
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Move
from pvzpig.pvz.events import EndRound, Sow, Spawn
from pvzpig.pvz.field import Field
from pvzpig.pvz.plant import Plant
from pvzpig.pvz.state import PvzState, Side
from pvzpig.pvz.unit import Unit

Plan: TypeAlias = tuple[Unit, ...]  # what to place this turn


class Planner(Strategy[PvzState]):
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._planned_for: PvzState | None = None
        self._plan: Plan = ()

    def choose(self, state: PvzState) -> Move:
        # Planning from the turn's start makes `step --one` play the same turn as `step`.
        opening = _opening(state)
        if opening != self._planned_for:
            self._planned_for, self._plan = opening, self.plan(opening)
        done = len(state.placed)
        on_plan = self._plan[:done] == state.placed
        rest = self._plan[done:] if on_plan else self.plan(state)
        return move_for(rest[0]) if rest else EndRound()

    def plan(self, state: PvzState) -> Plan:
        dice = self._dice.branch(state.round)
        if state.to_move == Side.HOMEOWNER:
            return self._defend(state, dice)
        return self._attack(state, dice)

    @abstractmethod
    def _defend(self, state: PvzState, dice: Dice) -> Plan: ...

    @abstractmethod
    def _attack(self, state: PvzState, dice: Dice) -> Plan: ...


def move_for(unit: Unit) -> Move:
    if isinstance(unit, Plant):
        return Sow(unit.kind.code, unit.row, unit.col)
    return Spawn(unit.kind.code, unit.row)


def _opening(state: PvzState) -> PvzState:
    """The position before the mover placed anything this turn."""
    if not state.placed:
        return state
    cells = {(unit.row, unit.col) for unit in state.placed}
    field = Field()
    for unit in state.field:
        if (unit.row, unit.col) not in cells:
            field = field.adding(unit)
    purse = state.purse + sum(unit.kind.cost for unit in state.placed)
    if state.to_move == Side.HOMEOWNER:
        return attrs.evolve(state, field=field, sun=purse, placed=())
    return attrs.evolve(state, field=field, coins=purse, placed=())
