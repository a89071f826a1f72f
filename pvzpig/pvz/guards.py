"""Which placements are allowed, and why the others are not."""

from collections.abc import Sequence
from typing import TypeVar

from pvzpig.core.errors import Refused
from pvzpig.core.values import Decision, Move
from pvzpig.core.words import either, quote
from pvzpig.pvz.events import EndRound, Planted, Sow, Spawn, Spawned
from pvzpig.pvz.grid import Grid, cell_name
from pvzpig.pvz.kinds import Kind
from pvzpig.pvz.state import PvzState, Side

K = TypeVar("K", bound=Kind)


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


def kind_of(kinds: Sequence[K], code: str) -> K:
    for kind in kinds:
        if kind.code == code:
            return kind
    codes = either(kind.code for kind in kinds)
    raise Refused(f"this side has no unit {quote(code)}", f"It has {codes}." if kinds else "")


def legal_moves(state: PvzState) -> list[Move]:
    moves: list[Move] = []
    if state.to_move == Side.HOMEOWNER:
        cells = free_cells(state, Grid.LAWN)
        for kind in affordable(state.rules.plants, state.sun):
            moves += [Sow(kind.code, row, col) for row, col in cells]
    elif state.to_move == Side.ARMY:
        cells = free_cells(state, (Grid.STREET,))
        for zombie in affordable(state.rules.zombies, state.coins):
            moves += [Spawn(zombie.code, row) for row, _ in cells]
    return moves if state.over else [*moves, EndRound()]


def affordable(kinds: Sequence[K], money: int) -> list[K]:
    return [kind for kind in kinds if kind.cost <= money]


def free_cells(state: PvzState, columns: Sequence[int]) -> list[tuple[int, int]]:
    taken = {(unit.row, unit.col) for unit in state.field}
    return [(row, col) for row in Grid.ROWS for col in columns if (row, col) not in taken]


def _check_cell(state: PvzState, row: int, col: int, allowed: Sequence[int]) -> None:
    if row not in Grid.ROWS or col not in Grid.COLUMNS:
        raise Refused(f"row {row}, column {col} is off the field")
    if col not in allowed:
        cause = f"{cell_name(row, col)} is in column J, which is for zombies"
    elif unit := state.field.at(row, col):
        cause = f"{unit.cell} holds a {unit.kind.name}"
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
            f"a {kind.name} costs {kind.cost} {currency}; you have {state.purse}",
            f"You can afford {cheaper}." if cheaper else "Use end-round to save up for it.",
        )
