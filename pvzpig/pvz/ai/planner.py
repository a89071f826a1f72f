"""The base of the computer players, which think of a whole turn and play it move by move."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TypeAlias

import attrs

from pvzpig.core.dice import Dice
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Move
from pvzpig.pvz.engine.choices import kind_of
from pvzpig.pvz.engine.events import EndRound, Sow, Spawn
from pvzpig.pvz.engine.field import Field
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import Kind, PlantKind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.state import PvzState
from pvzpig.pvz.engine.unit import Unit
from pvzpig.pvz.engine.zombie import Zombie

Plan: TypeAlias = tuple[Unit, ...]  # what to place this turn


class Planner(Strategy[PvzState]):
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._planned_for: PvzState | None = None
        self._plan: Plan = ()

    def choose(self, state: PvzState) -> Move:
        return moves_of(self.rest_of_turn(state)[:1])[0]

    def rest_of_turn(self, state: PvzState) -> Plan:
        # Planning from the turn's start makes `step --one` play the same turn as `step`.
        opening = opening_of(state)
        if opening != self._planned_for:
            self._planned_for, self._plan = opening, self.plan(opening)
        done = len(state.placed)
        return self._plan[done:] if self._plan[:done] == state.placed else self.plan(state)

    def plan(self, state: PvzState) -> Plan:
        return self._plan_turn(state, self._dice.branch(state.round))

    @abstractmethod
    def _plan_turn(self, state: PvzState, dice: Dice) -> Plan:
        """What the side to move places. `dice` is a fresh stream for this round."""


def moves_of(plan: Plan) -> tuple[Move, ...]:
    """The moves that play a turn, its end included."""
    placing = (
        Sow(unit.kind.code, unit.row, unit.col)
        if isinstance(unit, Plant)
        else Spawn(unit.kind.code, unit.row)
        for unit in plan
    )
    return *placing, EndRound()


def plan_of(state: PvzState, moves: Iterable[Move]) -> Plan:
    """What these moves place."""
    units: list[Unit] = []
    for move in moves:
        if isinstance(move, Sow):
            units.append(Plant.fresh(kind_of(state.rules.plants, move.kind), move.row, move.col))
        elif isinstance(move, Spawn):
            units.append(
                Zombie.fresh(kind_of(state.rules.zombies, move.kind), move.row, Grid.STREET)
            )
    return tuple(units)


def placings(state: PvzState, kind: Kind, row: int) -> list[Unit]:
    """The kind on each of a lane's cells that can take it, from the left."""
    side, columns = (Plant, Grid.LAWN) if isinstance(kind, PlantKind) else (Zombie, [Grid.STREET])
    open_columns = (col for col in columns if (row, col) not in state.rules.closed_cells)
    return [side.fresh(kind, row, col) for col in open_columns if not state.field.at(row, col)]


def opening_of(state: PvzState) -> PvzState:
    """The position before the mover placed anything this turn."""
    if not state.placed:
        return state
    cells = {(unit.row, unit.col) for unit in state.placed}
    field = Field()
    for unit in state.field:
        if (unit.row, unit.col) not in cells:
            field = field.adding(unit)
    purse = state.purse + sum(unit.kind.cost for unit in state.placed)
    return attrs.evolve(state, field=field, placed=()).with_purse(state.mover, purse)
