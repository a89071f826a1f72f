"""Why a turn is good, as facts. `wording` puts them into words.

Most compare the coming fights with and without some placements, if nothing more is placed.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from typing import NamedTuple, TypeAlias

import attrs
from attrs import frozen

from pvzpig.pvz.coach.lines import Line
from pvzpig.pvz.engine.combat import fight
from pvzpig.pvz.engine.effects import Shot
from pvzpig.pvz.engine.field import Field
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import Kind, ZombieKind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.reducers import end_turn, place
from pvzpig.pvz.engine.settled import is_broke
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.tally import Tally
from pvzpig.pvz.engine.unit import Unit
from pvzpig.pvz.engine.zombie import Zombie


@frozen
class Holds:
    """Lanes that would break, the first of them in this round, now never do."""

    rows: tuple[int, ...]
    round: int
    is_cleared: bool  # or else a zombie is still there at the end


@frozen
class Delays:
    row: int
    before: int
    after: int


@frozen
class Earns:
    sun: int
    price: int


@frozen
class Saves:
    """Plants that stand already, and would be eaten, last to the end."""

    plants: tuple[Plant, ...]


@frozen
class Kills:
    """One more of the kind dies in the lane, the last of them in this round."""

    kind: ZombieKind
    row: int
    round: int


@frozen
class Stops:
    """A zombie that the army can send next would get in without the plants, and not with them."""

    kind: ZombieKind
    rows: tuple[int, ...]


@frozen
class Breaks:
    """Lanes break that would not have, or sooner, the first of them in this round."""

    rows: tuple[int, ...]
    round: int
    can_be_answered: bool


@frozen
class Eats:
    plants: tuple[Plant, ...]


@frozen
class Deals:
    """In the winning line, the plant takes this much HP from zombies."""

    damage: int


@frozen
class Draws:
    """In the winning line, the homeowner's answer spends this much in the zombie's lane."""

    sun: int
    row: int


@frozen
class Keeps:
    money: int


Fact: TypeAlias = (
    Holds | Delays | Earns | Saves | Kills | Stops | Breaks | Eats | Deals | Draws | Keeps
)


class Reason(NamedTuple):
    fact: Fact
    thanks_to: tuple[Kind, str] | None = None  # an ability without which it would not be so


def reasons(state: PvzState, worse: Sequence[Unit], better: Sequence[Unit]) -> Iterator[Reason]:
    """What one set of placements achieves over another, the most important first."""
    without, with_them = (reduce(place, each, state) for each in (worse, better))
    added = [unit for unit in better if unit not in worse]
    facts = list(_facts(state, without.field, with_them.field, added))
    lost_by: dict[Fact, tuple[Kind, str]] = {}
    for kind in dict.fromkeys(unit.kind for unit in added) if facts else ():
        for ability in kind.abilities:
            plain = _without(with_them.field, kind, ability.key)
            kept = set(map(_gist, _facts(state, without.field, plain, added)))
            lost_by |= {fact: (kind, ability.key) for fact in facts if _gist(fact) not in kept}
    yield from (Reason(fact, lost_by.get(fact)) for fact in facts)
    if state.to_move == Side.HOMEOWNER:
        yield from map(Reason, _stops(without, with_them, added))


def for_turn(
    state: PvzState, plan: Sequence[Unit], line: Line | None
) -> tuple[list[Reason], list[Reason | None]]:
    """Up to two for the whole turn, and one for each of its first eight placements."""
    own = [_for_unit(state, plan, u, line) if n < 8 else None for n, u in enumerate(plan)]
    whole = list(islice(reasons(state, (), plan), 2)) if plan else []
    return whole or [reason for reason in own if reason and len(plan) == 1], own


def against(state: PvzState, played: Sequence[Unit], better: Sequence[Unit]) -> list[Reason]:
    kept = sum(unit.kind.cost for unit in played) - sum(unit.kind.cost for unit in better)
    found = list(islice(reasons(state, played, better), 1))
    return found + [Reason(Keeps(kept))] * (kept > 0 and state.rounds_left > 1)


def _for_unit(
    state: PvzState, plan: Sequence[Unit], unit: Unit, line: Line | None
) -> Reason | None:
    # Of two units that would each do the job, neither is missed, so the first gets the credit.
    for others in ([each for each in plan if each != unit], plan[: plan.index(unit)]):
        if reason := next(reasons(state, others, [*others, unit]), None):
            return reason
    fact = line and (_deals if isinstance(unit, Plant) else _draws)(state, line, unit)
    return Reason(fact) if fact else None


def next_breach(state: PvzState, plan: Sequence[Unit]) -> tuple[list[int], int] | None:
    """The lanes that break first after a turn, and the round."""
    breaks = _tally(state, reduce(place, plan, state).field).breaks
    soonest = min(breaks.values(), default=None)
    return ([row for row, at in breaks.items() if at == soonest], soonest) if soonest else None


def deciding_ability(state: PvzState, row: int) -> tuple[Kind, str] | None:
    """A zombie's ability without which the next fight would not break this lane."""
    for kind in dict.fromkeys(zombie.kind for zombie in state.field.zombies[row - 1]):
        for ability in kind.abilities:
            if not fight(_without(state.field, kind, ability.key))[0].intruder(row):
                return kind, ability.key
    return None


def _tally(state: PvzState, field: Field) -> Tally:
    return Tally(field, state.round + 1, state.rules.rounds)


def _without(field: Field, kind: Kind, ability: str) -> Field:
    plain = attrs.evolve(kind, **{ability: 0})  # type: ignore[arg-type]
    units = (attrs.evolve(unit, kind=plain) if unit.kind == kind else unit for unit in field)
    return reduce(Field.adding, units, Field())


def _gist(fact: Fact) -> object:
    """An ability decides nothing if, without it, much the same is still achieved."""
    return type(fact), getattr(fact, "rows", None), getattr(fact, "row", None)


def _facts(state: PvzState, worse: Field, better: Field, added: list[Unit]) -> Iterator[Fact]:
    before, after = _tally(state, worse), _tally(state, better)
    if state.to_move == Side.ARMY:
        opened = {r: at for r, at in after.breaks.items() if at < before.breaks.get(r, at + 1)}
        if opened:
            can_be_answered = not is_broke(state, Side.HOMEOWNER)
            yield Breaks(tuple(sorted(opened)), min(opened.values()), can_be_answered)
        if eaten := [plant for cell, plant in after.eaten.items() if cell not in before.eaten]:
            yield Eats(tuple(eaten))
        return
    yield from _lanes_kept(before, after)
    price = sum(unit.kind.cost for unit in added if getattr(unit.kind, "sun", 0))
    if after.sun - before.sun > price > 0:
        yield Earns(after.sun - before.sun, price)
    standing = (plant for cell, plant in before.eaten.items() if state.field.at(*cell))
    if spared := [each for each in standing if isinstance(after.end.at(each.row, each.col), Plant)]:
        yield Saves(tuple(spared))
    for (row, kind), rounds in after.kills.items():
        if len(rounds) > len(before.kills.get((row, kind), ())):
            yield Kills(kind, row, rounds[-1])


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
    for kind in sorted(kinds, key=lambda kind: -kind.hp)[:: max(len(kinds) // 3, 1)]:
        if stopped := [r for r in calm if gets_in(before, kind, r) and not gets_in(after, kind, r)]:
            yield Stops(kind, tuple(stopped))
            return


def _deals(state: PvzState, line: Line, plant: Unit) -> Deals | None:
    damage = 0
    for _, after, effects in line.turns_from(state):
        shots = (e for e in effects if isinstance(e, Shot) and e.attacker.cell == plant.cell)
        damage += sum(min(shot.damage, shot.target.hp) for shot in shots)
        if not isinstance(after.field.at(plant.row, plant.col), Plant):
            break
    return Deals(damage) if damage else None


def _draws(state: PvzState, line: Line, zombie: Unit) -> Draws | None:
    sun = sum(plant.kind.cost for plant in line.plans[1] if plant.row == zombie.row)
    return Draws(sun, zombie.row) if sun else None
