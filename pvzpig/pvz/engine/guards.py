"""Which placements are allowed, and why the others are not."""

from collections.abc import Sequence

from pvzpig.core.errors import Refused
from pvzpig.core.values import Decision
from pvzpig.core.words import a_or_an, either
from pvzpig.pvz.engine.choices import affordable, free_cells, kind_of
from pvzpig.pvz.engine.events import Planted, Spawned
from pvzpig.pvz.engine.grid import Grid, cell_name
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.state import PvzState, Side


def check(state: PvzState, event: Decision) -> None:
    if isinstance(event, Planted):
        if event.player != Side.HOMEOWNER:
            raise Refused("the zombie army is to move, and it can't plant", "Spawn or end-round.")
        _check_cell(state, event.row, event.col, Grid.LAWN)
        _check_price(state, state.rules.plants, event.kind, "sun")
    elif isinstance(event, Spawned):
        if event.player != Side.ARMY:
            raise Refused("the homeowner is to move, and can't spawn", "Plant or end-round.")
        _check_cell(state, event.row, Grid.STREET, (Grid.STREET,))
        _check_price(state, state.rules.zombies, event.kind, "coins")


def _check_cell(state: PvzState, row: int, col: int, allowed: Sequence[int]) -> None:
    if row not in Grid.ROWS or col not in Grid.COLUMNS:
        raise Refused(f"row {row}, column {col} is off the field")
    if col not in allowed:
        cause = f"{cell_name(row, col)} is in column J, which is for zombies"
    elif unit := state.field.at(row, col):
        cause = f"{unit.cell} holds {a_or_an(unit.kind.name)}"
    elif (row, col) in state.rules.closed_cells:
        cause = f"{cell_name(row, col)} is closed in this game"
    else:
        return
    free = free_cells(state, allowed)
    nearest = sorted(free, key=lambda cell: (abs(cell[0] - row), abs(cell[1] - col)))[:3]
    names = either(cell_name(*cell) for cell in nearest)
    raise Refused(cause, f"Try {names}." if free else "No cell is free; use end-round.")


def _check_price(state: PvzState, kinds: Sequence[Kind], code: str, currency: str) -> None:
    kind = kind_of(kinds, code)
    if kind.cost > state.purse:
        cheaper = either(f"{each.code} ({each.cost})" for each in affordable(kinds, state.purse))
        raise Refused(
            f"{a_or_an(kind.name)} costs {kind.cost} {currency}; you have {state.purse}",
            f"You can afford {cheaper}." if cheaper else "Use end-round to save up for it.",
        )
