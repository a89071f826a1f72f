"""Checking a lesson's figures by playing the real reducers, with no ledger."""

from collections import Counter
from functools import reduce

import attrs

from pvzpig.pvz.engine.reducers import end_turn, place


class Replay:
    """`figures` go by a name and a kind's code."""

    def __init__(self, seat, state, plans, until):
        self.figures, self.bought, self.unspent = Counter(), [], 0
        self._standing_sun = {}  # the plants that were bought, by cell
        for plan in plans:
            if state.round >= until:
                break
            placed = reduce(place, plan, state)
            if state.mover == seat:
                self.bought += [(state.round, unit) for unit in plan]
                self.unspent = placed.purse
                self._standing_sun |= {u.cell: u for u in plan if getattr(u.kind, "sun", 0)}
            state, effects = end_turn(placed)
            if effects:
                self._fight(placed, effects)

    def spent(self, is_meant):
        return sum(unit.kind.cost for at, unit in self.bought if is_meant(at, unit))

    def _fight(self, before, effects):
        figures, walked_to = self.figures, set()
        for plant in self._standing_sun.values():
            figures["earned", plant.kind.code] += plant.kind.sun
        for effect in effects:
            if effect.type in ("shot", "bit"):
                self._blow(effect, walked_to)
            elif effect.type == "walked":
                walked_to.add((effect.unit.row, effect.to))
                figures["vault", effect.unit.kind.code] += len(effect.over)
            elif effect.type in ("died", "spent"):
                self._standing_sun.pop(effect.unit.cell, None)
        shot_down = {e.unit for e in effects if e.type == "died" and e.unit.kind.side == "zombie"}
        self._waiting(before, effects, {unit.cell for unit in shot_down})

    def _waiting(self, before, effects, shot_down):
        shooters = {effect.attacker.cell for effect in effects if effect.type == "shot"}
        moved, busy = {}, set(shot_down)
        for effect in effects:
            if effect.type == "walked":
                busy.add(effect.unit.cell)
                moved[effect.unit.row, effect.to] = effect.unit.cell
            elif effect.type == "bit":
                busy.add(
                    moved.get((effect.attacker.row, effect.attacker.col), effect.attacker.cell)
                )
        for unit in before.units:
            self.figures["fights", unit.kind.code] += 1
            if unit.kind.side == "plant":
                self.figures["idle", unit.kind.code] += unit.cell not in shooters
            else:
                self.figures["queue", unit.kind.code] += unit.cell not in busy and unit.col > 1

    def _blow(self, blow, walked_to):
        figures, attacker, dealt = self.figures, blow.attacker, min(blow.damage, blow.target.hp)
        code = attacker.kind.code
        if blow.type == "bit":
            figures["charge", code] += (attacker.row, attacker.col) in walked_to
            return
        figures["blows", code] += blow.damage + blow.blocked
        figures["blocked", code] += blow.blocked
        figures["overkill", code] += blow.damage - dealt
        figures["armour", blow.target.kind.code] += blow.blocked
        if blow.how:
            figures[blow.how, code] += dealt
        if dealt == blow.target.hp:
            figures["once", code] += blow.target.kind.cost


def figures_of(lesson, replay):
    """What the lesson should give as its amount, and what that is out of."""
    kind, at, figures = lesson.kind, lesson.at, replay.figures
    code = kind and kind.code
    cost = replay.spent(lambda _, unit: unit.kind == kind)
    by_round = replay.spent(lambda number, _: number <= at)
    return {
        "kind": (cost, 0),
        "late": (by_round, 0),
        "soon": (by_round, 0),
        "lane": (replay.spent(lambda _, unit: unit.row == at), 0),
        "armour": (figures["blocked", code], figures["blows", code]),
        "overkill": (figures["overkill", code], figures["blows", code]),
        "queue": (figures["queue", code], figures["fights", code]),
        "idle": (figures["idle", code], figures["fights", code]),
        "sun": (max(cost - figures["earned", code], 0), cost),
        "unspent": (replay.unspent, 0),
    }[lesson.topic]


def steps_lost_to_chill(state, plans, until, kind):
    """By fighting each round again with that kind's chill taken away."""
    lost = 0
    for plan in plans:
        if state.round >= until:
            break
        placed = reduce(place, plan, state)
        state, effects = end_turn(placed)
        chilled = {e.target.cell for e in effects if e.type == "shot" and e.attacker.kind == kind}
        units = [
            attrs.evolve(u, kind=attrs.evolve(kind, chill=0)) if u.kind == kind else u
            for u in placed.units
        ]
        field = reduce(type(placed.field).adding, units, type(placed.field)())
        _, warm = end_turn(attrs.evolve(placed, field=field))
        for sign, some in ((1, warm), (-1, effects)):
            walks = (e for e in some if e.type == "walked" and e.unit.cell in chilled)
            lost += sign * sum(walk.unit.col - walk.to for walk in walks)
    return lost


def harmless(state, plans, until, kind):
    """The zombies of the kind that never bit or hit the house, and all of them."""
    cells = {unit.cell: False for unit in state.units if unit.kind == kind}  # whether it has bitten
    gone = []
    for plan in plans:
        if state.round >= until:
            break
        cells |= {unit.cell: False for unit in plan if unit.kind == kind}
        state, effects = end_turn(reduce(place, plan, state))
        for effect in effects:
            unit = getattr(effect, "attacker", None) or getattr(effect, "unit", None)
            if unit is None or unit.kind != kind:
                continue
            if effect.type == "died":
                gone.append(cells.pop(unit.cell))
            elif effect.type == "walked":
                cells[attrs.evolve(unit, col=effect.to).cell] = cells.pop(unit.cell)
            elif effect.damage:
                cells[unit.cell] = True
    return [*gone, *cells.values()].count(False), len(gone) + len(cells)


def is_true(lesson, window, turns, losing):
    turns = [turn for turn in turns if not turn.is_resignation]
    turns = turns[turns.index(losing.turn) :] if losing else turns
    seat, state, until = window.seat, turns[0].state, window.until
    both = [[turn.played for turn in turns], *([losing.line.plans] if losing else [])]
    claims = [window.first == state.round, window.has_line == bool(losing)]
    for side, plans in enumerate(both):
        replay = Replay(seat, state, plans, until)
        if lesson.topic == "harmless":
            found = harmless(state, plans, until, lesson.kind)
        else:
            found = figures_of(lesson, replay)
        claims.append(found == (lesson.amount[side], lesson.out_of[side]))
        if instead := lesson.instead:
            claims.append(replay.spent(lambda _, u: u.kind == instead.kind) == instead.spent[side])
        if lesson.ability:
            kind, ability, work = lesson.ability
            if ability.key == "chill":
                claims.append(steps_lost_to_chill(state, plans, until, kind) == work[side])
            else:
                claims.append(replay.figures[ability.key, kind.code] == work[side])
    return all(claims)
