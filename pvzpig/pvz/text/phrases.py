"""Turns, lanes and endings, in a few words each."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from pvzpig.core.log import Log
from pvzpig.core.words import count, series
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.unit import Unit


def why_over(log: Log[PvzState], n: int) -> str:
    state = log.state_at(n)
    if log.was_resigned(n) and state.winner:
        return f"{log.header.names[Side.other(state.winner) - 1]} resigned in round {state.round}"
    if state.winner == Side.HOMEOWNER:
        return f"the house lasted {count(state.round, 'round')}"
    lanes = lanes_in_words(zombie.row for zombie in state.field.intruders)
    return f"the house fell in round {state.round} through {lanes}"


def turn_in_short(plan: Sequence[Unit]) -> str:
    """As it is typed in `play`: `SF A1 A2, PS B3`."""
    in_order = sorted(plan, key=lambda unit: (unit.kind.code, unit.cell))
    orders = []
    for code, units in groupby(in_order, lambda unit: unit.kind.code):
        places = [unit.cell if isinstance(unit, Plant) else str(unit.row) for unit in units]
        orders.append(" ".join([code, *places]))
    return ", ".join(orders) or "place nothing"


def turn_in_words(plan: Sequence[Unit]) -> str:
    """As a page's cards name it: `Sunflower at A1 and A2; Peashooter at B3`."""
    orders = []
    for kind in dict.fromkeys(unit.kind for unit in plan):
        units = [unit for unit in plan if unit.kind == kind]
        if isinstance(units[0], Plant):
            orders.append(f"{kind.name} at {series(sorted(unit.cell for unit in units))}")
        else:
            orders.append(f"{kind.name} in {lanes_in_words(unit.row for unit in units)}")
    return "; ".join(orders) or "place nothing"


def lanes_in_words(rows: Iterable[int], conjunction: str = "and") -> str:
    distinct = sorted(set(rows))
    noun = "lanes" if len(distinct) > 1 and conjunction == "and" else "lane"
    return f"{noun} {series(distinct, conjunction)}"
