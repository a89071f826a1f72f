"""The numbers of a game, and the two sets that come with it."""

from collections.abc import Iterable
from functools import cache, cached_property
from pkgutil import get_data
from typing import ClassVar, TypeVar

import attrs
import tomli
from attrs import field, frozen

from pvzpig.core.checks import between
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.values import Format, Rules
from pvzpig.pvz.engine.grid import Cell, cell_name
from pvzpig.pvz.engine.kinds import Kind, PlantKind, ZombieKind
from pvzpig.pvz.engine.setups import Start, read_closed, read_units, unit_text
from pvzpig.pvz.engine.unit import Unit

K = TypeVar("K", bound=Kind)


def _by_price(kinds: Iterable[K]) -> tuple[K, ...]:
    """One order whatever the file's, so that equal rules give equal games."""
    return tuple(sorted(kinds, key=lambda kind: (kind.cost, kind.code)))


@frozen(slots=False)
class PvzRules(Rules):
    MOST_KINDS: ClassVar[int] = 40

    rounds: int = field(validator=between(2, 200))
    hp: int = field(validator=between(1))
    sun: int = field(validator=between(0))
    sun_per_round: int = field(validator=between(0))
    coins: int = field(validator=between(0))
    coins_per_round: int = field(validator=between(0))
    coins_growth: int = field(validator=between(0))
    plants: tuple[PlantKind, ...]
    zombies: tuple[ZombieKind, ...]
    closed: tuple[str, ...] = ()  # cells in which nothing may be placed
    start: Start = field(default=Start())

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "plants", _by_price(self.plants))
        object.__setattr__(self, "zombies", _by_price(self.zombies))
        codes = [kind.code for kind in self.kinds]
        if len(codes) > self.MOST_KINDS:
            raise NotUnderstood(f"{len(codes)} kinds of unit are over the limit of 40")
        for code in codes:
            if codes.count(code) > 1:
                raise NotUnderstood(f"the code {code} is both a plant's and a zombie's")
        # One spelling and order whatever the file's, as with the kinds.
        cells = tuple(cell_name(*cell) for cell in sorted(self.closed_cells))
        units = tuple(map(unit_text, self.starting_units))
        object.__setattr__(self, "closed", cells)
        object.__setattr__(self, "start", attrs.evolve(self.start, units=units))

    @cached_property
    def closed_cells(self) -> frozenset[Cell]:
        return read_closed(self.closed)

    @cached_property
    def starting_units(self) -> tuple[Unit, ...]:
        return tuple(read_units(self.start.units, self.kinds, self.closed_cells))

    @property
    def format(self) -> Format:
        if self.start.to_move != Start().to_move or any(kind.abilities for kind in self.kinds):
            return Format.EXTENDED
        removes_a_kind = {k.code for k in default_rules().kinds} - {k.code for k in self.kinds}
        is_setup = self.closed or self.start != Start() or removes_a_kind
        return Format.SETUP if is_setup else Format.PLAIN

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return (*self.plants, *self.zombies)

    def coins_in(self, round_number: int) -> int:
        return self.coins_per_round + self.coins_growth * (round_number - 1)


@cache
def default_rules() -> PvzRules:
    """They are released, and so never change. At the best play known they favour the homeowner."""
    return PvzRules(
        rounds=20,
        hp=30,
        sun=125,
        sun_per_round=66,
        coins=35,
        coins_per_round=80,
        coins_growth=10,
        plants=(
            PlantKind("PS", "Peashooter", cost=50, hp=4, damage=3, range=9, lanes=1, sun=0),
            PlantKind("BC", "Bonk Choy", cost=75, hp=7, damage=8, range=2, lanes=1, sun=0),
            PlantKind("TP", "Threepeater", cost=110, hp=5, damage=7, range=9, lanes=3, sun=0),
            PlantKind("WN", "Wall-nut", cost=65, hp=15, damage=0, range=0, lanes=1, sun=0),
            PlantKind("SF", "Sunflower", cost=50, hp=3, damage=0, range=0, lanes=1, sun=10),
        ),
        zombies=(
            ZombieKind("BZ", "Basic Zombie", cost=45, hp=12, damage=5, speed=3),
            ZombieKind("BH", "Buckethead", cost=100, hp=30, damage=5, speed=3),
            ZombieKind("FB", "Football", cost=85, hp=28, damage=3, speed=5),
            ZombieKind("CH", "Conehead", cost=55, hp=17, damage=15, speed=2),
        ),
    )


@cache
def abilities_rules() -> PvzRules:
    """From a rules file that names every number."""
    table = tomli.loads((get_data(__package__, "full_game.toml") or b"").decode())
    for key, side in (("plants", PlantKind), ("zombies", ZombieKind)):
        table[key] = [side(code, **side.completed(own)) for code, own in table[key].items() if own]
    return PvzRules(**table)
