"""What each unit did: a fold over the placements and the effects of the fights."""

from collections.abc import Iterable
from enum import StrEnum

from attrs import Factory, define, fields

from pvzpig.core.log import Log
from pvzpig.core.values import Document, Effect, Effects
from pvzpig.pvz.engine.effects import Attack, Bit, Died, HouseHit, Shot, Spent, Walked
from pvzpig.pvz.engine.grid import Cell, Grid
from pvzpig.pvz.engine.kinds import Kind, PlantKind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.unit import Unit
from pvzpig.pvz.engine.zombie import Zombie


class Fate(StrEnum):
    STANDING = "standing"
    DIED = "died"
    SPENT = "spent"


@define
class Deeds:
    """Of one unit, or of several together."""

    cost: int = 0  # what was paid, so 0 for a starting unit
    dealt: int = 0  # the HP that it really took from units
    house: int = 0  # and from the house
    overkill: int = 0  # the damage beyond what either had left
    blocked: int = 0  # its own damage that armour stopped
    spread: int = 0  # the part of `dealt` that came from pierce and splash
    slowed: int = 0  # the steps that its chill took away
    jumps: int = 0
    charges: int = 0
    taken: int = 0
    shielded: int = 0  # the damage that its own armour stopped
    kills: int = 0
    killed_cost: int = 0
    earned: int = 0
    waited: int = 0  # the fights in which it could have acted, and did nothing
    fights: int = 0  # all those that it was on the lawn for

    @property
    def blows(self) -> int:
        """All the damage that it struck with, wherever that went."""
        return self.dealt + self.house + self.overkill + self.blocked

    def add(self, other: "Deeds") -> None:
        for each in fields(Deeds):
            setattr(self, each.name, getattr(self, each.name) + getattr(other, each.name))


@define
class Entry:
    unit: Unit  # as it was placed
    round: int
    deeds: Deeds = Factory(Deeds)
    fate: Fate = Fate.STANDING

    @property
    def seat(self) -> int:
        return Side.HOMEOWNER if isinstance(self.unit, Plant) else Side.ARMY


@define
class KindTotal:
    units: int = 0
    bought: int = 0
    deeds: Deeds = Factory(Deeds)

    def add(self, entry: Entry) -> None:
        self.units += 1
        if entry.deeds.cost:
            self.bought += 1
        self.deeds.add(entry.deeds)


def totals_by_kind(entries: Iterable[Entry]) -> dict[Kind, KindTotal]:
    totals: dict[Kind, KindTotal] = {}
    for entry in entries:
        totals.setdefault(entry.unit.kind, KindTotal()).add(entry)
    return totals


class Ledger:
    def __init__(self, start: PvzState) -> None:
        """The units that are on the lawn already cost nothing."""
        self.entries: list[Entry] = []
        self._standing: dict[Cell, Entry] = {}
        for unit in start.field:
            self._enter(Entry(unit, start.round))

    def place(self, unit: Unit, round_number: int) -> None:
        self._enter(Entry(unit, round_number, Deeds(cost=unit.kind.cost)))

    def fight(self, effects: Effects) -> None:
        _Fight(self._standing).tell(effects)

    def _enter(self, entry: Entry) -> None:
        self.entries.append(entry)
        self._standing[entry.unit.row, entry.unit.col] = entry


def ledger_of(log: Log[PvzState]) -> Ledger:
    """Of the events in effect."""
    ledger = Ledger(log.state_at(0))
    for step in log.in_effect(log.last):
        if step.event.is_placement:
            ledger.place(step.after.placed[-1], step.after.round)
        elif step.after.round > step.before.round:
            ledger.fight(step.effects)
    return ledger


def kinds_in_brief(log: Log[PvzState]) -> list[Document]:
    """For a review and a page, in the order of the rules."""
    totals = totals_by_kind(ledger_of(log).entries)
    documents = []
    for kind in log.state.rules.kinds:
        total = totals.get(kind, KindTotal())
        documents.append(
            {
                "kind": kind.code,
                "name": kind.name,
                "bought": total.bought,
                "spent": total.deeds.cost,
                "damage": total.deeds.dealt + total.deeds.house,
            }
        )
    return documents


class _Fight:
    """Follows the units by their cells, since an effect names a unit in no other way."""

    def __init__(self, standing: dict[Cell, Entry]) -> None:
        self._standing = standing
        self._idle: dict[Cell, Entry] = {}  # those that have yet to act
        self._walked_to: set[Cell] = set()
        self._chills: dict[Cell, tuple[int, Entry]] = {}  # the strongest, and whose it is

    def tell(self, effects: Effects) -> None:
        for cell, entry in self._standing.items():
            kind = entry.unit.kind
            entry.deeds.fights += 1
            if isinstance(kind, PlantKind):
                entry.deeds.earned += kind.sun
            if _could_act(kind, cell):
                self._idle[cell] = entry
        for effect in effects:
            self._take(effect)
        for entry in self._idle.values():
            entry.deeds.waited += 1

    def _take(self, effect: Effect) -> None:
        if isinstance(effect, Shot):
            self._shot(effect)
        elif isinstance(effect, Bit):
            self._bit(effect)
        elif isinstance(effect, Walked):
            self._walked(effect)
        elif isinstance(effect, Died):
            self._standing.pop(_cell(effect.unit)).fate = Fate.DIED
            if isinstance(effect.unit, Zombie):  # which was shot before its turn to act
                self._idle.pop(_cell(effect.unit), None)
        elif isinstance(effect, Spent):
            self._standing.pop(_cell(effect.unit)).fate = Fate.SPENT
        elif isinstance(effect, HouseHit):
            deeds = self._standing[_cell(effect.attacker)].deeds
            deeds.house += effect.dealt
            deeds.overkill += effect.damage - effect.dealt

    def _struck(self, attack: Attack) -> Entry:
        """Gives the attacker's entry."""
        attacker = self._standing[_cell(attack.attacker)]
        self._idle.pop(_cell(attack.attacker), None)
        attacker.deeds.dealt += attack.dealt
        attacker.deeds.overkill += attack.damage - attack.dealt
        self._standing[_cell(attack.target)].deeds.taken += attack.dealt
        if attack.dealt == attack.target.hp:
            attacker.deeds.kills += 1
            attacker.deeds.killed_cost += attack.target.kind.cost
        return attacker

    def _shot(self, shot: Shot) -> None:
        plant, target = self._struck(shot), _cell(shot.target)
        plant.deeds.blocked += shot.blocked
        self._standing[target].deeds.shielded += shot.blocked
        if shot.how:
            plant.deeds.spread += shot.dealt
        strongest_so_far = self._chills[target][0] if target in self._chills else 0
        if shot.chill > strongest_so_far:
            self._chills[target] = shot.chill, plant

    def _bit(self, bite: Bit) -> None:
        zombie = self._struck(bite)
        if _cell(bite.attacker) in self._walked_to:
            zombie.deeds.charges += 1
        else:
            self._credit_chill(bite.attacker, stopped_at=bite.attacker.col)

    def _walked(self, walk: Walked) -> None:
        self._credit_chill(walk.unit, stopped_at=walk.to)
        self._idle.pop(_cell(walk.unit), None)
        zombie = self._standing.pop(_cell(walk.unit))
        zombie.deeds.jumps += len(walk.over)
        self._standing[walk.unit.row, walk.to] = zombie
        self._walked_to.add((walk.unit.row, walk.to))

    def _credit_chill(self, zombie: Unit, stopped_at: int) -> None:
        """With only those steps that nothing else would have kept it from."""
        if _cell(zombie) not in self._chills:
            return
        assert isinstance(zombie, Zombie)
        _, chiller = self._chills.pop(_cell(zombie))
        plants, queue_end = [], 0
        for col in range(1, zombie.col):
            ahead = self._standing.get((zombie.row, col))
            if ahead and isinstance(ahead.unit, Plant):
                plants.append(ahead.unit)
            elif ahead:
                queue_end = col
        chiller.deeds.slowed += stopped_at - zombie.walk(0, plants, queue_end).to


def _cell(unit: Unit) -> Cell:
    return unit.row, unit.col


def _could_act(kind: Kind, cell: Cell) -> bool:
    if isinstance(kind, PlantKind):
        return kind.shoots
    _, col = cell
    return col != Grid.DOOR
