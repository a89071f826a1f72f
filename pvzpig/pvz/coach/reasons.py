"""Finding the facts that make a turn good. `wording` puts them into words.

Most compare the coming fights with and without some placements, if nothing more is placed.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from math import inf
from typing import ClassVar, NamedTuple

from pvzpig.pvz.coach.facts import (
    AddsIncome,
    Breaks,
    Deals,
    Delays,
    Draws,
    Earns,
    Eats,
    Fact,
    Holds,
    Keeps,
    Kills,
    Saves,
    Stops,
    lanes_of,
)
from pvzpig.pvz.coach.lines import Line
from pvzpig.pvz.engine.abilities import Ability
from pvzpig.pvz.engine.combat import fight
from pvzpig.pvz.engine.effects import Shot
from pvzpig.pvz.engine.field import Field
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import Kind, PlantKind, ZombieKind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.reducers import end_turn, place
from pvzpig.pvz.engine.settled import is_broke
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.tally import Tally
from pvzpig.pvz.engine.unit import Unit
from pvzpig.pvz.engine.zombie import Zombie


class Credit(NamedTuple):
    """An ability without which a fact would hold in none of its lanes."""

    kind: Kind
    ability: Ability


class Reason(NamedTuple):
    fact: Fact
    credit: Credit | None = None


class _Most:
    FOR_A_TURN: ClassVar[int] = 2  # reasons, which make one sentence
    PLACEMENTS: ClassVar[int] = 8  # that get a reason each, since more would not be read


def reasons(state: PvzState, worse: Sequence[Unit], better: Sequence[Unit]) -> Iterator[Reason]:
    """What one set of placements achieves over another, the most important first."""
    without, with_them = (reduce(place, each, state) for each in (worse, better))
    added = [unit for unit in better if unit not in worse]
    before, after = _tally(state, without.field), _tally(state, with_them.field)
    if state.to_move == Side.ARMY:
        found = _for_the_army(state, before, after)
    else:
        found = _for_the_homeowner(state, before, after, added)
    for fact in found:
        yield Reason(fact, _credit(state, fact, before, with_them.field, added))
    if state.to_move == Side.HOMEOWNER:
        yield from map(Reason, _stops(without, with_them, added))


def for_turn(
    state: PvzState, plan: Sequence[Unit], line: Line | None
) -> tuple[list[Reason], list[Reason | None]]:
    """Those for the whole turn, and one for each placement."""
    own: list[Reason | None] = [None] * len(plan)
    for place_in_plan, unit in enumerate(plan[: _Most.PLACEMENTS]):
        own[place_in_plan] = _for_unit(state, plan, unit, line)
    whole = list(islice(reasons(state, (), plan), _Most.FOR_A_TURN)) if plan else []
    if not whole and len(plan) == 1 and own[0]:
        whole = [own[0]]
    return whole, own


def against(state: PvzState, played: Sequence[Unit], better: Sequence[Unit]) -> list[Reason]:
    found = list(islice(reasons(state, played, better), 1))
    kept = sum(unit.kind.cost for unit in played) - sum(unit.kind.cost for unit in better)
    if kept > 0 and state.rounds_left > 1:
        found.append(Reason(Keeps(kept)))
    return found


def _for_unit(
    state: PvzState, plan: Sequence[Unit], unit: Unit, line: Line | None
) -> Reason | None:
    # Of two units that would each do the job, neither is missed, so the first gets the credit.
    for others in ([each for each in plan if each != unit], plan[: plan.index(unit)]):
        if reason := next(reasons(state, others, [*others, unit]), None):
            return reason
    if line is None:
        return None
    fact = _deals(state, line, unit) if isinstance(unit, Plant) else _draws(line, unit)
    return Reason(fact) if fact else None


def next_breach(state: PvzState, plan: Sequence[Unit]) -> tuple[list[int], int] | None:
    """The lanes that break first after a turn, and the round."""
    breaks = _tally(state, reduce(place, plan, state).field).breaks
    soonest = min(breaks.values(), default=None)
    return ([row for row, at in breaks.items() if at == soonest], soonest) if soonest else None


def deciding_ability(state: PvzState, row: int) -> Credit | None:
    """A zombie's ability without which the next fight would not break this lane."""
    for credit, units in _abilities_among(state.field.zombies[row - 1]):
        field, _ = fight(state.field.without_ability(units, credit.ability))
        if not field.intruder(row):
            return credit
    return None


def _tally(state: PvzState, field: Field) -> Tally:
    return Tally(field, state.round + 1, state.rules.rounds)


def _abilities_among(units: Sequence[Unit]) -> Iterator[tuple[Credit, list[Unit]]]:
    """Those that are a gain, each with the units that have it."""
    for kind in dict.fromkeys(unit.kind for unit in units):
        for ability in kind.abilities:
            if ability.gain:
                yield Credit(kind, ability), [unit for unit in units if unit.kind == kind]


def _credit(
    state: PvzState, fact: Fact, before: Tally, field: Field, added: list[Unit]
) -> Credit | None:
    lanes = lanes_of(fact)
    for credit, units in _abilities_among(added):
        reached = {row for unit in units for row in _lanes_reached(unit)}
        if lanes and reached.issuperset(lanes):
            plain = _tally(state, field.without_ability(units, credit.ability))
            if not _holds_anywhere(fact, before, plain):
                return credit
    return None


def _lanes_reached(unit: Unit) -> Sequence[int]:
    if not isinstance(unit, Plant):
        return [unit.row]
    watched = Plant.rows_watched(unit.kind, unit.row)
    if unit.kind.splash:
        return range(min(watched) - 1, max(watched) + 2)
    return watched


def _holds_anywhere(fact: Fact, before: Tally, after: Tally) -> bool:
    """Whether as much is achieved in any of the fact's lanes, or for any of its plants."""
    match fact:
        case Holds(rows, _, is_cleared):
            held = [row for row in rows if row not in after.breaks]
            return any(not is_cleared or row not in after.survivors for row in held)
        case Delays(row, was, _):
            return after.breaks.get(row, inf) > was
        case Kills(kind, row, _):
            return _kills_more(before, after, row, kind)
        case Saves(plants):
            return any(_stands_at_the_end(after, plant) for plant in plants)
        case Breaks(rows, _, _):
            return any(_breaks_sooner(before, after, row) for row in rows)
        case Eats(plants):
            return any((plant.row, plant.col) in after.eaten for plant in plants)
    return True


def _kills_more(before: Tally, after: Tally, row: int, kind: ZombieKind) -> bool:
    return len(after.kills.get((row, kind), ())) > len(before.kills.get((row, kind), ()))


def _stands_at_the_end(tally: Tally, plant: Plant) -> bool:
    return isinstance(tally.end.at(plant.row, plant.col), Plant)


def _breaks_sooner(before: Tally, after: Tally, row: int) -> bool:
    return after.breaks.get(row, inf) < before.breaks.get(row, inf)


def _for_the_army(state: PvzState, before: Tally, after: Tally) -> Iterator[Fact]:
    if rows := sorted(row for row in after.breaks if _breaks_sooner(before, after, row)):
        soonest = min(after.breaks[row] for row in rows)
        yield Breaks(tuple(rows), soonest, can_be_answered=not is_broke(state, Side.HOMEOWNER))
    if eaten := [plant for cell, plant in after.eaten.items() if cell not in before.eaten]:
        yield Eats(tuple(eaten))


def _for_the_homeowner(
    state: PvzState, before: Tally, after: Tally, added: list[Unit]
) -> Iterator[Fact]:
    """What a sun plant is for comes first, unless other plants are placed with it."""
    sun_plants = [unit.kind for unit in added if isinstance(unit, Plant) and unit.kind.sun]
    income = list(_income(state, before, after, sun_plants))
    if len(sun_plants) == len(added):
        yield from income
        yield from _lanes_kept(before, after)
    else:
        yield from _lanes_kept(before, after)
        yield from income
    standing = (plant for cell, plant in before.eaten.items() if state.field.at(*cell))
    if spared := [plant for plant in standing if _stands_at_the_end(after, plant)]:
        yield Saves(tuple(spared))
    for (row, kind), rounds in after.kills.items():
        if _kills_more(before, after, row, kind):
            yield Kills(kind, row, rounds[-1])


def _income(
    state: PvzState, before: Tally, after: Tally, sun_plants: list[PlantKind]
) -> Iterator[Fact]:
    price, earned = sum(kind.cost for kind in sun_plants), after.sun - before.sun
    if earned > price > 0:
        yield Earns(earned, price)
        return
    # They would be eaten first if nothing more were placed, but have the time to pay.
    in_a_round = after.first_income - before.first_income
    if in_a_round * (state.rounds_left - 1) > price > 0:
        yield AddsIncome(in_a_round)


def _lanes_kept(before: Tally, after: Tally) -> Iterator[Fact]:
    held = {row: at for row, at in sorted(before.breaks.items()) if row not in after.breaks}
    for is_cleared in (True, False):
        if rows := tuple(row for row in held if (row not in after.survivors) == is_cleared):
            yield Holds(rows, min(held[row] for row in rows), is_cleared)
    for row, at in sorted(before.breaks.items(), key=lambda pair: pair[1]):
        if after.breaks.get(row, at) > at:
            yield Delays(row, at, after.breaks[row])


def _stops(without: PvzState, with_them: PvzState, added: list[Unit]) -> Iterator[Stops]:
    """The toughest such zombie, of a few that the army can pay for."""
    plants = [unit for unit in added if isinstance(unit, Plant)]
    rows = sorted({row for p in plants for row in Plant.rows_watched(p.kind, p.row)})
    before, after = end_turn(without)[0], end_turn(with_them)[0]
    if before.over or after.over:
        return

    def gets_in(state: PvzState, kind: ZombieKind, row: int) -> bool:
        field = state.field.adding(Zombie.fresh(kind, row, Grid.STREET))
        return row in _tally(state, field).breaks

    calm = [
        row
        for row in rows
        if (row, Grid.STREET) not in after.rules.closed_cells
        and not (before.field.zombies[row - 1] or after.field.zombies[row - 1])
    ]
    kinds = [kind for kind in after.rules.zombies if kind.cost <= after.coins]
    stride = max(len(kinds) // 3, 1)  # so that about three are tried, however many there are
    for kind in sorted(kinds, key=lambda kind: -kind.hp)[::stride]:
        if stopped := [r for r in calm if gets_in(before, kind, r) and not gets_in(after, kind, r)]:
            yield Stops(kind, tuple(stopped))
            return


def _deals(state: PvzState, line: Line, plant: Unit) -> Deals | None:
    damage = 0
    for _, after, effects in line.turns_from(state):
        shots = (e for e in effects if isinstance(e, Shot) and e.attacker.cell == plant.cell)
        damage += sum(shot.dealt for shot in shots)
        if not isinstance(after.field.at(plant.row, plant.col), Plant):
            break
    return Deals(damage) if damage else None


def _draws(line: Line, zombie: Unit) -> Draws | None:
    sun = sum(plant.kind.cost for plant in line.plans[1] if plant.row == zombie.row)
    return Draws(sun, zombie.row) if sun else None
