"""Drawing a day's set-up around one ability: its kinds, its ground, its starting units."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pvzpig.core.values import Document
from pvzpig.lawnmaker.kinds import only_these_kinds
from pvzpig.pvz.engine.abilities import Ability
from pvzpig.pvz.engine.grid import Cell, Grid, cell_name
from pvzpig.pvz.engine.kinds import Kind, PlantKind
from pvzpig.pvz.engine.rules import abilities_rules
from pvzpig.pvz.engine.state import Side


class Ground(NamedTuple):
    rows: list[int]  # the lanes that are open
    closed: list[Cell]  # within those lanes
    words: str

    def free_cells(self, columns: Sequence[int]) -> list[Cell]:
        cells = [(row, col) for row in self.rows for col in columns]
        return [cell for cell in cells if cell not in self.closed]


class Setup(NamedTuple):
    changes: Document  # of the default rules, but for the money
    money: Document  # a first guess, which the odds tilt
    featured: Kind  # the one with the day's ability
    ground: Ground


def draw_setup(chance: Random, side: int, ability: Ability) -> Setup:
    full = abilities_rules()
    featured = chance.choice([kind for kind in full.kinds if _is_known_for(kind, ability)])
    plants = _draw_kinds(chance, full.plants, featured)
    zombies = _draw_kinds(chance, full.zombies, featured)
    ground = _draw_ground(chance)

    units = _draw_garden(chance, ground, plants, side, featured)
    units |= _draw_callers(chance, ground, zombies, side, featured)
    outside = [f"A{row}:J{row}" for row in Grid.ROWS if row not in ground.rows]
    changes = {
        "rounds": chance.randint(6, 10) if side == Side.HOMEOWNER else chance.randint(7, 10),
        "hp": chance.choice((5, 10, 10, 15)),
        **only_these_kinds([*plants, *zombies]),
        "closed": [*outside, *(cell_name(*cell) for cell in sorted(ground.closed))],
        "start.units": [f"{units[cell].code} {cell_name(*cell)}" for cell in sorted(units)],
    }
    return Setup(changes, _draw_money(chance, len(ground.rows)), featured, ground)


def _is_known_for(kind: Kind, ability: Ability) -> bool:
    """The Cherry Bomb both splashes and strikes once, and is known for the last."""
    return list(kind.abilities)[-1:] == [ability]


def _draw_kinds(chance: Random, kinds: Sequence[Kind], featured: Kind) -> list[Kind]:
    number = chance.choice((3, 3, 4, 4, 5))
    others = [kind for kind in kinds if kind != featured]
    if featured in kinds:
        return [featured, *chance.sample(others, number - 1)]
    return chance.sample(others, number)


def _draw_ground(chance: Random) -> Ground:
    lanes = chance.choice((2, 3, 3, 3, 4, 4, 4, 5))
    top = chance.randint(1, 7 - lanes)
    rows = list(range(top, top + lanes))
    if lanes < 5 and chance.random() < 0.2:
        rows = sorted(chance.sample(Grid.ROWS, lanes))

    def across(first: int, last: int) -> list[Cell]:
        return [(row, col) for row in rows for col in range(first, last + 1)]

    left = chance.randint(2, 6)
    ditch = chance.choice(rows)
    shapes = {
        "of open grass": [],
        "strewn with rubble": chance.sample(across(2, 9), 2 * lanes),
        "with a path across them": across(left, left + 1),
        "with a short garden": across(max(left, 4), 9),
        "with a patio by the house": across(1, chance.randint(2, 3)),
        "with a ditch along one": [(ditch, col) for col in range(3, 10)],
        "with paving on every other cell": [cell for cell in across(1, 9) if sum(cell) % 2],
    }
    shape = chance.choice(list(shapes))
    number = {2: "Two", 3: "Three", 4: "Four", 5: "Five"}[lanes]
    return Ground(rows, shapes[shape], f"{number} lanes {shape}")


def _draw_garden(
    chance: Random, ground: Ground, plants: list[Kind], side: int, featured: Kind
) -> dict[Cell, Kind]:
    lanes = len(ground.rows)
    if side == Side.HOMEOWNER:
        number = chance.choice((0, 0, 1, 2, lanes))
    else:
        number = chance.choice((1, 2, lanes, lanes, lanes + 2))
    free = ground.free_cells(range(1, 7))
    cells = chance.sample(free, min(number, len(free)))
    return _filled(chance, cells, plants, featured, is_own=side == Side.HOMEOWNER)


def _draw_callers(
    chance: Random, ground: Ground, zombies: list[Kind], side: int, featured: Kind
) -> dict[Cell, Kind]:
    """The zombies that are on the grass already."""
    if side == Side.ARMY:
        number = chance.choice((0, 0, 0, 1, 2))
    elif isinstance(featured, PlantKind):
        number = chance.choice((0, 1, 2, 3, 4, 5))
    else:
        number = chance.choice((1, 2, 3, 4))
    near_the_street = [(row, col) for row in ground.rows for col in (7, 8, 9)]
    cells = chance.sample(near_the_street, number)
    return _filled(chance, cells, zombies, featured, is_own=side == Side.ARMY)


def _filled(
    chance: Random, cells: list[Cell], kinds: list[Kind], featured: Kind, *, is_own: bool
) -> dict[Cell, Kind]:
    """A player has to buy the featured kind. The other side shows it from the start."""
    if is_own:
        kinds = [kind for kind in kinds if kind != featured]
    units = {cell: chance.choice(kinds) for cell in cells}
    if featured in kinds:
        for cell in cells[: (len(cells) + 1) // 2]:
            units[cell] = featured
    return units


def _draw_money(chance: Random, lanes: int) -> Document:
    """A side may have much at the start and a small income, or the other way round."""
    sun, sun_per_round = chance.choice(((10, 18), (25, 15), (25, 15), (60, 9)))
    coins, coins_per_round, growth = chance.choice(
        ((10, 30, 0), (10, 22, 4), (5, 14, 8), (40, 22, 2))
    )
    scale = lanes + 1
    return {
        "sun": sun * scale,
        "sun_per_round": sun_per_round * scale,
        "coins": coins * scale,
        "coins_per_round": coins_per_round * scale,
        "coins_growth": growth * scale,
    }
