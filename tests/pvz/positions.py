"""Positions written as text: `PS A1, BZ C1 3` is a Peashooter, and a zombie with 3 HP left."""

import attrs

from pvzpig.pvz.engine import reducers
from pvzpig.pvz.engine.choices import kind_of
from pvzpig.pvz.engine.field import Field
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.state import Side
from pvzpig.pvz.engine.zombie import Zombie
from tests.games import pvz_rules


def position(units="", rules=None, **changes):
    """The homeowner is to move."""
    rules, field = rules or pvz_rules(), Field()
    for code, cell, *hp in map(str.split, filter(None, units.split(","))):
        kind = kind_of(rules.kinds, code)
        side = Plant if kind in rules.plants else Zombie
        col = Grid.LETTERS.index(cell[0]) + 1
        field = field.adding(side(kind, int(cell[1]), col, int(hp[0]) if hp else kind.hp))
    return attrs.evolve(reducers.start(rules), field=field, **{"to_move": Side.HOMEOWNER} | changes)


def units_of(state):
    return ", ".join(
        f"{unit.kind.code} {unit.cell}" + f" {unit.hp}" * (unit.hp != unit.kind.hp)
        for unit in state.units
    )
