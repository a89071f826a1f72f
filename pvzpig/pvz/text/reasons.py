"""Why a turn is good and why a game ended, in a line each."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import groupby

from pvzpig.core.log import Log
from pvzpig.core.words import count, series
from pvzpig.pvz.engine.forecast import Forecast, certain_loser
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.reducers import place
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.unit import Unit


def reason_for(state: PvzState, plan: Sequence[Unit]) -> str:
    """What the turn does, by the forecast with it and without it. It starts with a verb."""
    if loser := certain_loser(state):
        return f"changes nothing, since the game is {'lost' if loser == state.mover else 'won'}"
    before, after = Forecast(state).breaches, Forecast(reduce(place, plan, state)).breaches
    if state.to_move == Side.HOMEOWNER:
        return _defence(plan, before, after)
    if opened := {row: at for row, at in after.items() if at < before.get(row, at + 1)}:
        return f"breaks {_lanes(opened)} from round {min(opened.values())}, unless it is answered"
    if plan:
        return f"keeps the plants of {_lanes(unit.row for unit in plan)} busy"
    return "saves up for a larger wave"


def _defence(plan: Sequence[Unit], before: dict[int, int], after: dict[int, int]) -> str:
    gains = []
    if held := {row: at for row, at in before.items() if row not in after}:
        falls = "falls in" if len(held) == 1 else "fall from"
        gains.append(f"holds {_lanes(held)}, which {falls} round {min(held.values())}")
    if delayed := [row for row, at in before.items() if after.get(row, at) > at]:
        row = delayed[0]
        gains.append(f"puts off lane {row}'s fall from round {before[row]} to {after[row]}")
    if sun := sum(unit.kind.sun for unit in plan if isinstance(unit, Plant)):
        gains.append(f"adds {sun} sun a round")
    if gains:
        return ", and ".join(gains[:2])
    if plan:
        return f"strengthens {_lanes(unit.row for unit in plan)} for the fights to come"
    if before:
        return f"saves up, though a lane falls in round {min(before.values())} if left alone"
    return "saves up, since no lane is in danger"


def why_over(log: Log[PvzState], n: int) -> str:
    state = log.state_at(n)
    if log.was_resigned(n) and state.winner:
        return f"{log.header.names[Side.other(state.winner) - 1]} resigned in round {state.round}"
    if state.winner == Side.HOMEOWNER:
        return f"the house lasted {count(state.round, 'round')}"
    lanes = _lanes(zombie.row for zombie in state.field.intruders)
    return f"the house fell in round {state.round} through {lanes}"


def turn_in_short(plan: Sequence[Unit]) -> str:
    """As it is typed in `play`: `SF A1 A2, PS B3`."""
    by_kind = groupby(sorted(plan, key=lambda unit: unit.kind.code), lambda unit: unit.kind.code)
    orders = (
        " ".join(
            [code, *(unit.cell if isinstance(unit, Plant) else str(unit.row) for unit in units)]
        )
        for code, units in by_kind
    )
    return ", ".join(orders) or "place nothing"


def turn_in_words(plan: Sequence[Unit]) -> str:
    """As a page's cards name it: `Sunflower at A1 and A2; Peashooter at B3`."""
    orders = []
    for kind in dict.fromkeys(unit.kind for unit in plan):
        units = [unit for unit in plan if unit.kind == kind]
        if isinstance(units[0], Plant):
            orders.append(f"{kind.name} at {series(sorted(unit.cell for unit in units))}")
        else:
            orders.append(f"{kind.name} in {_lanes(unit.row for unit in units)}")
    return "; ".join(orders) or "place nothing"


def percent(chance: float) -> str:
    """An estimate never claims certainty."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"


def _lanes(rows: Iterable[int]) -> str:
    distinct = sorted(set(rows))
    return f"lane{'s' * (len(distinct) > 1)} {series(distinct)}"
