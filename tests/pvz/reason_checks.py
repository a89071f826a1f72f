"""Checking the coach's facts by playing the real reducers on, with nothing more placed."""

from collections import Counter
from functools import reduce

import attrs

from pvzpig.pvz.coach import facts, reasons
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.reducers import end_turn, place, take_turn
from pvzpig.pvz.engine.zombie import Zombie


class Future:
    """In a house that never falls."""

    def __init__(self, state, units):
        state = attrs.evolve(reduce(place, units, state), hp=10**12)
        self.broken, self.kills, self.eaten, self.sun = {}, [], set(), 0
        inside = {zombie.row for zombie in state.field.intruders}
        while not state.over:
            state, effects = end_turn(state)
            for effect in effects:
                if effect.type == "round-began" and not state.over:
                    self.sun += effect.sun
                elif effect.type == "died" and isinstance(effect.unit, Zombie):
                    self.kills.append((effect.unit.kind, effect.unit.row, state.round))
                elif effect.type == "died":
                    self.eaten.add(effect.unit.cell)
                elif effect.type == "house-hit" and effect.attacker.row not in inside:
                    self.broken.setdefault(effect.attacker.row, state.round)
        self.field = state.field


def is_true(fact, state, worse, better, line=None):  # noqa: C901
    before, after = Future(state, worse), Future(state, better)
    added = [unit for unit in better if unit not in worse]
    match fact:
        case facts.Holds(rows, at, is_cleared):
            return at == min(before.broken[row] for row in rows) and all(
                row not in after.broken and bool(after.field.zombies[row - 1]) != is_cleared
                for row in rows
            )
        case facts.Delays(row, was, now):
            return before.broken[row] == was < now == after.broken[row]
        case facts.Earns(sun, price):
            return (
                after.sun - before.sun
                == sun
                > price
                == sum(u.kind.cost for u in added if u.kind.sun)
            )
        case facts.AddsIncome(sun):
            incomes = [reduce(place, each, state).sun_income for each in (worse, better)]
            return incomes[1] - incomes[0] == sun > 0
        case facts.Saves(plants):
            return all(
                state.field.at(p.row, p.col).kind == after.field.at(p.row, p.col).kind == p.kind
                and p.cell in before.eaten
                for p in plants
            )
        case facts.Kills(kind, row, at):
            was, now = (Counter(kill[:2] for kill in each.kills) for each in (before, after))
            return (kind, row, at) in after.kills and now[kind, row] > was[kind, row]
        case facts.Stops(kind, rows):
            return all(stops(kind, row, state, worse, better) for row in rows)
        case facts.Breaks(rows, at, _):
            return at == min(after.broken[row] for row in rows) and all(
                after.broken[row] < before.broken.get(row, 999) for row in rows
            )
        case facts.Eats(plants):
            return {plant.cell for plant in plants} <= after.eaten - before.eaten
        case facts.Keeps(money):
            left = [reduce(place, each, state).purse for each in (worse, better)]
            return left[1] - left[0] == money
        case facts.Draws(sun, row):
            return row == added[0].row and sun == sum(
                p.kind.cost for p in line.plans[1] if p.row == row
            )
        case facts.Deals(damage):
            return damage == dealt(state, line, added[0])
    raise AssertionError(fact)


def stops(kind, row, state, worse, better):
    without, with_them = (take_turn(state, each) for each in (worse, better))
    zombie = Zombie.fresh(kind, row, 10)
    can_be_sent = with_them.coins >= kind.cost and (row, 10) not in state.rules.closed_cells
    breaks = [row in Future(each, [zombie]).broken for each in (without, with_them)]
    return can_be_sent and breaks == [True, False]


def dealt(state, line, plant):
    damage = 0
    for plan in line.plans:
        state, effects = end_turn(reduce(place, plan, state))
        for effect in effects:
            if effect.type == "shot" and effect.attacker.cell == plant.cell:
                damage += min(effect.damage, effect.target.hp)
            if effect.type in ("died", "spent") and effect.unit.cell == plant.cell:
                return damage
    return damage


def ability_decides(reason, state, worse, better):
    """Whether the new units, without it, achieve as much in none of the fact's lanes."""
    (kind, ability), fact = reason.credit, reason.fact
    plain = attrs.evolve(kind, **{ability.key: 0})
    new = [unit for unit in better if unit not in worse and unit.kind == kind]
    before = Future(state, worse)
    after = Future(state, [attrs.evolve(u, kind=plain) if u in new else u for u in better])
    rows, reach = (
        facts.lanes_of(fact),
        getattr(kind, "lanes", 1) // 2 + bool(getattr(kind, "splash", 0)),
    )
    if ability.key == "once" or not all(any(abs(u.row - r) <= reach for u in new) for r in rows):
        return False
    match fact:
        case facts.Holds(_, _, is_cleared):
            return all(
                r in after.broken or (is_cleared and after.field.zombies[r - 1]) for r in rows
            )
        case facts.Delays(row, was, _):
            return after.broken.get(row, 999) <= was
        case facts.Kills(zombie, row, _):
            was, now = (Counter(kill[:2] for kill in each.kills) for each in (before, after))
            return now[zombie, row] <= was[zombie, row]
        case facts.Saves(plants):
            return not any(isinstance(after.field.at(p.row, p.col), Plant) for p in plants)
        case facts.Breaks():
            return all(after.broken.get(row, 999) >= before.broken.get(row, 999) for row in rows)
        case facts.Eats(plants):
            return not any(plant.cell in after.eaten for plant in plants)
    return False


def checked(state, plan, line=None, played=None):
    """Each reason that the coach gives for the turn, and whether it is true."""

    def holds(reason, worse, better):
        is_named_rightly = not reason.credit or ability_decides(reason, state, worse, better)
        try:
            return is_named_rightly and is_true(reason.fact, state, worse, better, line)
        except (KeyError, AttributeError):
            return False

    if played is not None:
        return [(each, holds(each, played, plan)) for each in reasons.against(state, played, plan)]
    whole, own = reasons.for_turn(state, plan, line)
    found = [(reason, holds(reason, (), plan)) for reason in whole]
    for at, (unit, reason) in enumerate(zip(plan, own, strict=True)):
        others = [each for each in plan if each != unit], plan[:at]
        if reason:
            found.append((reason, any(holds(reason, each, [*each, unit]) for each in others)))
    return found
