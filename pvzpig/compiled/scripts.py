"""Scripted players with one simple habit each, by which rules, lawns and puzzles are measured."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias

from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.planner import Plan, Planner
from pvzpig.pvz.engine.choices import free_cells, kind_of
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.reducers import place
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.tally import Tally
from pvzpig.pvz.engine.zombie import Zombie

Wish: TypeAlias = tuple[str, int, int] | None  # a kind's code, a row and a column
Pick: TypeAlias = Callable[[PvzState, Dice], Wish]
Threat: TypeAlias = Callable[[PvzState, int], Any]  # of a row; the highest is answered first


class Script(Planner):
    """Asks `pick` for one placement after another, until it has none or can't pay."""

    def __init__(self, dice: Dice, pick: Pick) -> None:
        super().__init__(dice)
        self._pick = pick

    def _plan_turn(self, state: PvzState, dice: Dice) -> Plan:
        before = len(state.placed)
        while wish := self._pick(state, dice):
            code, row, col = wish
            kind = kind_of(state.rules.kinds, code)
            if kind.cost > state.purse:
                break
            state = place(state, (Zombie if col == Grid.STREET else Plant).fresh(kind, row, col))
        return state.placed[before:]


def beginners(rules: PvzRules, side: int) -> dict[str, Pick]:
    """A homeowner grows sun and then shoots, under three readings of "the most threatened lane"."""
    if side == Side.ARMY:
        return {"everything at random": horde(*(kind.code for kind in rules.zombies))}
    armed = [kind for kind in rules.plants if kind.shoots and not kind.once] or list(rules.plants)
    code = min(armed, key=lambda kind: (kind.range < 5, kind.cost)).code
    return {
        "beginner, by unanswered HP": shooters(code),
        "beginner, by zombie HP": shooters(code, by_hp),
        "beginner, by nearest zombie": shooters(code, by_nearness),
    }


def one_kind_scripts(rules: PvzRules, side: int) -> dict[str, Pick]:
    """For each kind, some ways to buy little else. The lists never look at the zombies."""
    scripts: dict[str, Pick] = {}
    if side == Side.ARMY:
        for code in (kind.code for kind in rules.zombies):
            scripts[f"only {code}"] = horde(code)
            scripts[f"a flood of {code}"] = flood(code)
            scripts[f"waves of {code}"] = flood(code, every=3)
        return scripts
    for code in (kind.code for kind in rules.plants):
        scripts |= {
            f"{code} as a late block": late_wall(code),
            f"stalling with {code}": stall(code),
        }
    for code in (kind.code for kind in rules.plants if kind.shoots):
        scripts[f"only {code}"] = shooters(code, sunny_rounds=0)
        scripts[f"a list of {code}"] = shooters(code, by_emptiness, sunny_rounds=0)
        if _sun_plant(rules):
            scripts[f"a list of sun, then {code}"] = shooters(code, by_emptiness, sunny_rounds=2)
    return scripts


def at_the_back(state: PvzState, code: str, rows: Iterable[int]) -> Wish:
    free = free_cells(state, Grid.LAWN)
    return next(((code, *cell) for row in rows for cell in free if cell[0] == row), None)


def walking(state: PvzState, row: int) -> Sequence[Zombie]:
    lane = state.field.zombies[row - 1]
    return () if lane and lane[0].at_the_door else lane


def by_unanswered_hp(state: PvzState, row: int) -> int:
    return sum(zombie.hp for zombie in walking(state, row)) - 4 * _fire(state, row)


def by_hp(state: PvzState, row: int) -> tuple[int, int]:
    return sum(zombie.hp for zombie in walking(state, row)), -_fire(state, row)


def by_nearness(state: PvzState, row: int) -> tuple[int, int]:
    return -min((zombie.col for zombie in walking(state, row)), default=99), -_fire(state, row)


def by_emptiness(state: PvzState, row: int) -> int:
    return -len(state.field.plants[row - 1])


def emptiest(state: PvzState) -> list[int]:
    return sorted(Grid.ROWS, key=lambda row: -by_emptiness(state, row))


def shooters(code: str = "PS", threat: Threat = by_unanswered_hp, sunny_rounds: int = 3) -> Pick:
    """Sun plants at first, then one kind of plant at the back of the most threatened lane."""

    def pick(state: PvzState, _: Dice) -> Wish:
        if state.round <= sunny_rounds and (sun := _sun_plant(state.rules)):
            return at_the_back(state, sun, emptiest(state))
        rows = sorted(Grid.ROWS, key=lambda row: threat(state, row), reverse=True)
        return at_the_back(state, code, rows)

    return pick


def late_wall(code: str = "WN") -> Pick:
    """Grows sun, and blocks each zombie that is about to get in."""

    def pick(state: PvzState, _: Dice) -> Wish:
        threats = _threats(state, 2)
        for row in (row for row in threats if threats[row] == 1):
            if wish := _in_the_way(state, code, row):
                return wish
        spare = state.sun - len(threats) * kind_of(state.rules.plants, code).cost
        calm = [row for row in emptiest(state) if not state.field.zombies[row - 1]]
        sun = _sun_plant(state.rules)
        if sun and spare >= kind_of(state.rules.plants, sun).cost and state.rounds_left > 5:
            return at_the_back(state, sun, calm or emptiest(state))
        return None

    return pick


def stall(code: str) -> Pick:
    """Puts a plant a cell ahead of each zombie that is coming through, the soonest first."""

    def pick(state: PvzState, _: Dice) -> Wish:
        served = {unit.row for unit in state.placed}
        rows = (
            row for row, rounds in _threats(state, 3).items() if row not in served or rounds == 1
        )
        return next(filter(None, (_in_the_way(state, code, row) for row in rows)), None)

    return pick


def flood(code: str, every: int = 1) -> Pick:
    """Spends every coin on one kind, in the least defended lanes, once in so many rounds."""

    def defence(state: PvzState, row: int) -> tuple[bool, int]:
        price = sum(plant.kind.cost for plant in state.field.plants[row - 1] if not plant.kind.sun)
        return state.field.intruder(row) is not None, price

    def pick(state: PvzState, dice: Dice) -> Wish:
        if state.round % every:
            return None
        cells = dice.shuffled(free_cells(state, (Grid.STREET,)))
        return (code, *min(cells, key=lambda cell: defence(state, cell[0]))) if cells else None

    return pick


def _threats(state: PvzState, most: int) -> dict[int, int]:
    """The lanes that break within so many rounds, soonest first, each with how many it takes."""
    breaks = Tally(state.field, 1, min(most, state.rounds_left)).breaks
    return dict(sorted(breaks.items(), key=lambda pair: pair[1]))


def _in_the_way(state: PvzState, code: str, row: int) -> Wish:
    """With a gap, which wastes most of a walk, unless the plant must be near to strike."""
    kind, zombie = kind_of(state.rules.plants, code), walking(state, row)[0]
    last = max(zombie.col - (1 if kind.range == 1 else 2), 1)
    cells = [(r, c) for r, c in free_cells(state, Grid.LAWN) if r == row and c <= last]
    return (code, *cells[-1]) if cells else None


def horde(
    *codes: str, rows: Sequence[int] = Grid.ROWS, when: Callable[[PvzState], bool] = lambda _: True
) -> Pick:
    """Spends every coin on these kinds, in random lanes."""

    def pick(state: PvzState, dice: Dice) -> Wish:
        cells = [cell for cell in free_cells(state, (Grid.STREET,)) if cell[0] in rows]
        return (dice.choice(codes), *dice.choice(cells)) if cells and when(state) else None

    return pick


def _fire(state: PvzState, row: int) -> int:
    return sum(plant.kind.damage for plant in state.field.plants[row - 1])


def _sun_plant(rules: PvzRules) -> str | None:
    return next((kind.code for kind in rules.plants if kind.sun), None)
