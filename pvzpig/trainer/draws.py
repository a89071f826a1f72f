"""Set-ups drawn at random, so that the net meets every sort of game."""

from random import Random
from typing import Any, TypeVar

import attrs

from pvzpig.pvz.engine.abilities import Abilities
from pvzpig.pvz.engine.grid import Cell, Grid, cell_name
from pvzpig.pvz.engine.kinds import Kind, PlantKind, ZombieKind
from pvzpig.pvz.engine.rules import PvzRules, default_rules
from pvzpig.pvz.engine.setups import Start

K = TypeVar("K", bound=Kind)


def draw_numbers(chance: Random, spread: float, base: PvzRules | None = None) -> PvzRules:
    """The base's numbers, each times a log-normal, at times with a kind removed or added."""
    usual = base or default_rules()
    plants = [_varied(kind, chance, spread) for kind in usual.plants]
    zombies = [_varied(kind, chance, spread) for kind in usual.zombies]
    while chance.random() < 0.25 and len(plants) < 8:
        plants.append(_new_plant(f"P{'ABCDEFGH'[len(plants)]}", chance))
    while chance.random() < 0.25 and len(zombies) < 8:
        zombies.append(_new_zombie(f"Z{'ABCDEFGH'[len(zombies)]}", chance))
    sides: tuple[list[PlantKind], list[ZombieKind]] = plants, zombies
    for side in sides:
        while chance.random() < 0.35 and len(side) > 1:
            del side[chance.randrange(len(side))]
    return PvzRules(
        rounds=chance.choice((chance.randint(6, 14), chance.randint(6, 25))),
        hp=_times(usual.hp, chance, 1.5 * spread),
        sun=_times(usual.sun, chance, 0.2 + spread),
        sun_per_round=_times(usual.sun_per_round, chance, spread),
        coins=_times(usual.coins, chance, 0.5 + spread),
        coins_per_round=_times(usual.coins_per_round, chance, spread),
        coins_growth=_growth(usual, chance, spread),
        plants=tuple(plants),
        zombies=tuple(zombies),
    )


def with_kinds_varied(rules: PvzRules, chance: Random, spread: float) -> PvzRules:
    plants = tuple(_varied(kind, chance, spread) for kind in rules.plants)
    zombies = tuple(_varied(kind, chance, spread) for kind in rules.zombies)
    return attrs.evolve(rules, plants=plants, zombies=zombies)


def with_abilities(rules: PvzRules, chance: Random, share: float = 0.15) -> PvzRules:
    """Each kind gains each ability that it can have with that chance, and is priced to suit."""

    def gifted(kind: K) -> K:
        if isinstance(kind, PlantKind) and not kind.shoots:
            return kind
        for ability in Abilities.of_side(kind.side):
            if chance.random() < share and ability not in kind.abilities:
                gift: dict[str, Any] = {ability.key: chance.choice(ability.amounts)}
                if ability.key == "once":
                    gift["damage"] = 5 * kind.damage
                else:
                    gift["cost"] = round(1.3 * kind.cost)
                kind = attrs.evolve(kind, **gift)
        return kind

    plants, zombies = tuple(map(gifted, rules.plants)), tuple(map(gifted, rules.zombies))
    return attrs.evolve(rules, plants=plants, zombies=zombies)


def as_short_lawn(rules: PvzRules, chance: Random) -> PvzRules:
    """With few kinds, rounds and lanes."""
    lanes = chance.choice((2, 3, 3, 3, 4, 4, 5, 6))
    top = chance.randint(1, 7 - lanes)
    return attrs.evolve(
        rules,
        rounds=chance.randint(6, 12),
        hp=chance.choice((1, 5, 10, 10, 15)),
        plants=tuple(chance.sample(rules.plants, min(chance.randint(1, 4), len(rules.plants)))),
        zombies=tuple(chance.sample(rules.zombies, min(chance.randint(1, 3), len(rules.zombies)))),
        closed=tuple(f"A{row}:J{row}" for row in Grid.ROWS if not top <= row < top + lanes),
    )


def with_layout(rules: PvzRules, chance: Random) -> PvzRules:
    """With closed cells, starting units, or both."""
    has_closed, has_units = chance.choice(((True, False), (False, True), (True, True)))
    closed = rules.closed_cells | (_closed_cells(chance) if has_closed else set())
    units: dict[Cell, Kind] = {}
    rows = [row for row in Grid.ROWS if (row, Grid.STREET) not in closed]
    if not rows:
        return rules
    if has_units:
        depth = chance.choice((2, 4, 7))
        for _ in range(chance.randint(0, 3 * len(rows))):
            if (cell := (chance.choice(rows), chance.randint(1, depth))) not in closed:
                units[cell] = chance.choice(rules.plants)
        for _ in range(chance.randint(0, len(rows))):
            units[chance.choice(rows), chance.randint(7, 10)] = chance.choice(rules.zombies)
    texts = [
        f"{kind.code} {cell_name(*cell)} {chance.choice((kind.hp, chance.randint(1, kind.hp)))}"
        for cell, kind in units.items()
    ]
    names = tuple(cell_name(*cell) for cell in closed)
    return attrs.evolve(rules, closed=names, start=Start(tuple(texts)))


def with_lump_sums(rules: PvzRules, chance: Random) -> PvzRules:
    """One side, or both, has much of its money at the start and little or no income."""
    rounds = min(rules.rounds, chance.randint(3, 14))
    has_sun, has_coins = chance.choice(((False, True), (True, False), (True, True)))
    rules = attrs.evolve(rules, rounds=rounds)
    if has_sun:
        lump = rules.sun + round(rules.sun_per_round * rounds * chance.uniform(0.2, 0.8))
        rules = attrs.evolve(rules, sun=lump, sun_per_round=chance.choice((0, 0, 20)))
    if has_coins:
        lump = rules.coins + round(rules.coins_per_round * rounds * chance.uniform(0.2, 0.8))
        income = chance.choice((0, 0, 30))
        rules = attrs.evolve(rules, coins=lump, coins_per_round=income, coins_growth=0)
    return rules


def _growth(usual: PvzRules, chance: Random, spread: float) -> int:
    growth = _times(usual.coins_growth, chance, spread)
    return growth if chance.random() < 0.8 else 0


def _times(number: int, chance: Random, spread: float) -> int:
    if number == 0:
        return 0
    return max(round(number * chance.lognormvariate(0, spread)), 1)


def _varied(kind: K, chance: Random, spread: float) -> K:
    keys = [key for key in ("cost", "hp", "damage", "range", "sun", "speed") if hasattr(kind, key)]
    changes: dict[str, Any] = {key: _times(getattr(kind, key), chance, spread) for key in keys}
    return attrs.evolve(kind, **changes)


def _new_plant(code: str, chance: Random) -> PlantKind:
    damage, reach = chance.choice(((0, 0), (2, 9), (6, 9), (5, 4), (10, 2), (18, 1)))
    hp = chance.choice((2, 4, 8, 20))
    lanes = chance.choice((1, 1, 3))
    sun = chance.choice((0, 0, 0, 15))
    cost = 10 + 3 * hp + damage * (2 + reach) * (2 + lanes) // 4 + 3 * sun
    return _varied(PlantKind(code, code, cost, hp, damage, reach, lanes, sun), chance, 0.3)


def _new_zombie(code: str, chance: Random) -> ZombieKind:
    hp, damage = chance.choice((4, 8, 15, 25, 50, 100)), chance.choice((2, 5, 10, 25))
    speed = chance.choice((1, 2, 3, 4, 6, 8))
    cost = round((4 + hp) ** 0.8 * (1.5 + speed / 2 + damage / 10))
    return _varied(ZombieKind(code, code, cost, hp, damage, speed), chance, 0.25)


def _closed_cells(chance: Random) -> set[Cell]:
    closed: set[Cell] = set()
    if chance.random() < 0.5:
        top = chance.randint(1, 4)
        block = range(top, top + chance.randint(2, 5))
        rows = chance.choice((block, chance.sample(Grid.ROWS, chance.randint(2, 5))))
        columns = chance.choice((Grid.COLUMNS, Grid.COLUMNS, [Grid.STREET]))
        closed |= {(row, col) for row in Grid.ROWS if row not in rows for col in columns}
    if chance.random() < 0.35:
        left = chance.randint(1, 8)
        band = range(left, min(left + chance.randint(1, 5), Grid.STREET))
        closed |= {(row, col) for row in Grid.ROWS for col in band}
    if not closed or chance.random() < 0.25:
        share = chance.uniform(0.05, 0.4)
        closed |= {(r, c) for r in Grid.ROWS for c in Grid.LAWN if chance.random() < share}
    return closed
