"""What a side can choose from: its kinds, the free cells, the legal moves."""

from collections.abc import Sequence
from typing import TypeVar

from pvzpig.core.errors import Refused
from pvzpig.core.values import Move
from pvzpig.core.words import either, quote
from pvzpig.pvz.engine.events import EndRound, Sow, Spawn
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.state import PvzState, Side

K = TypeVar("K", bound=Kind)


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
    taken = {(unit.row, unit.col) for unit in state.field} | state.rules.closed_cells
    return [(row, col) for row in Grid.ROWS for col in columns if (row, col) not in taken]
