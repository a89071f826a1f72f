"""The homeowner's rules of thumb: answer threats that are close, grow, then arm weak lanes."""

from functools import reduce
from operator import add
from typing import ClassVar

from attrs import frozen

from pvzpig.pvz.ai.classic.threat import add_cover, cover_by_lane, reaches_far, threat
from pvzpig.pvz.ai.planner import Plan
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import PlantKind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.state import PvzState


@frozen(slots=False)
class Defence:
    """One style of defending. The defaults did best in play against the army's styles."""

    patience: int = 4  # a threat more rounds off than this waits its turn after the economy
    margin: float = 0  # spare damage wanted in every lane
    payback: float = 2  # how many times over a sun plant must repay its cost
    foresight: float = 0.25  # the worth of firepower in later fights, against this one
    stalling: float = 12  # the worth of each round that a lane is held up
    favourite: PlantKind | None = None  # bought first if it helps at all
    hoards: bool = False  # keeps spare sun rather than arming lanes that are quiet

    def plan(self, state: PvzState) -> Plan:
        garden = _Garden(state, self)
        garden.answer_threats(self.patience)
        garden.grow()
        garden.answer_threats(state.rounds_left)
        if not self.hoards:
            garden.arm()
        return tuple(garden.planted)


class _Garden:
    """The lawn while a turn is being planned. Lanes count from 0.

    Released levels play by these numbers, so they never change.
    """

    EASED_PER_HP: ClassVar[int] = 3  # the most zombie HP that a plant is credited with stopping,
    EASED_PER_DAMAGE: ClassVar[int] = 8  # for each point of its own HP and damage
    LONGEST_USE: ClassVar[int] = 10  # rounds of later firepower that count
    LONGEST_STALL: ClassVar[int] = 6  # rounds of delay that count
    LONG_SHOTS_UP_TO: ClassVar[int] = 2  # the columns kept for them,
    SUN_UP_TO: ClassVar[int] = 4  # then those for sun plants; short arms stand in front

    def __init__(self, state: PvzState, style: Defence) -> None:
        self._style = style
        self._kinds = state.rules.plants
        self._cheapest = self._kinds[0].cost if self._kinds else state.sun + 1
        self._closed = state.rules.closed_cells
        self._rounds_left = state.rounds_left
        self._sun = state.sun
        self._field = state.field
        self._cover = cover_by_lane(state.field)
        self._threats = [self._threat(lane) for lane in range(6)]
        self.planted: list[Plant] = []

    def answer_threats(self, within: int) -> None:
        given_up: set[int] = set()
        while self._sun >= self._cheapest:
            pressing = [
                (rounds, -excess, lane)
                for lane, (excess, rounds) in enumerate(self._threats)
                if excess > 0 and rounds <= within and lane not in given_up
            ]
            if not pressing:
                return
            lane = min(pressing)[-1]
            if plant := self._best_answer(lane):
                self._buy(plant)
            else:
                given_up.add(lane)

    def grow(self) -> None:
        earners = [
            kind
            for kind in self._kinds
            if kind.sun * self._rounds_left >= kind.cost * self._style.payback and kind.sun
        ]
        while kinds := [kind for kind in earners if kind.cost <= self._sun]:
            kind = max(kinds, key=lambda kind: kind.sun / kind.cost)
            field = self._field
            calmest = sorted(
                range(6), key=lambda lane: (len(field.zombies[lane]), len(field.plants[lane]))
            )
            if not self._buy_in_any(kind, calmest):
                return

    def arm(self) -> None:
        while kinds := [kind for kind in self._kinds if kind.shoots and kind.cost <= self._sun]:
            kind = self._style.favourite
            if kind not in kinds or kind is None:
                kind = max(kinds, key=lambda kind: _firepower(kind) / kind.cost)
            fire = [
                cover + sum(plant.kind.damage for plant in lane)
                for cover, lane in zip(self._cover, self._field.plants, strict=True)
            ]
            reach = [Plant.rows_watched(kind, row) for row in Grid.ROWS]
            # Not `sum`, which rounds floats differently from Python 3.12 on, and would break ties.
            need = [reduce(add, [1 / (1 + fire[row - 1]) ** 2 for row in rows]) for rows in reach]
            if not self._buy_in_any(kind, sorted(range(6), key=lambda lane: -need[lane])):
                return

    def _best_answer(self, lane: int) -> Plant | None:
        excess, rounds = self._threats[lane]
        best, best_worth = None, 0.0
        for kind in self._kinds:
            if kind.cost > self._sun:
                break
            if not (plant := self._placed(kind, lane, urgent=True)):
                continue
            if kind is self._style.favourite:
                return plant
            excess_then, rounds_then = self._threat(lane, plant)
            # A plant that only pushes the arrival past the last round gets no more than its due.
            due = self.EASED_PER_HP * kind.hp + self.EASED_PER_DAMAGE * kind.damage
            eased = min(excess - max(excess_then, 0), due)
            later = (
                self._style.foresight * _firepower(kind) * min(self._rounds_left, self.LONGEST_USE)
            )
            stalls = self._style.stalling * min(rounds_then - rounds, self.LONGEST_STALL)
            worth = (eased + later + stalls) / kind.cost
            if worth > best_worth:
                best, best_worth = plant, worth
        return best

    def _placed(self, kind: PlantKind, lane: int, *, urgent: bool = False) -> Plant | None:
        """The plant on the cell that suits it, left of the lane's first zombie."""
        plants, zombies = self._field.plants[lane], self._field.zombies[lane]
        front = zombies[0].col if zombies else Grid.STREET
        taken = [plant.col for plant in plants]
        taken += [col for row, col in self._closed if row == lane + 1]
        free = [col for col in range(1, front) if col not in taken]
        if not free:
            return None
        if kind.shoots and reaches_far(kind):
            col = free[0]
        elif urgent and not kind.sun:
            # With one cell between them the zombie wastes a round on a single step.
            col = front - 2 if front - 2 in free and front - 1 in free else free[-1]
        else:
            kept = self.LONG_SHOTS_UP_TO if kind.sun else self.SUN_UP_TO
            col = next((col for col in free if col > kept), free[-1])
        return Plant(kind, lane + 1, col, kind.hp)

    def _buy_in_any(self, kind: PlantKind, lanes: list[int]) -> bool:
        for lane in lanes:
            if plant := self._placed(kind, lane):
                self._buy(plant)
                return True
        return False

    def _buy(self, plant: Plant) -> None:
        self.planted.append(plant)
        self._sun -= plant.kind.cost
        self._field = self._field.adding(plant)
        if plant.kind.lanes > 1:
            add_cover(self._cover, plant, self._field)
        for row in Plant.rows_watched(plant.kind, plant.row):
            self._threats[row - 1] = self._threat(row - 1)

    def _threat(self, lane: int, extra: Plant | None = None) -> tuple[float, int]:
        zombies = self._field.zombies[lane]
        if not zombies:
            return 0, 0
        plants = self._field.plants[lane]
        if extra:
            plants = tuple(sorted((*plants, extra), key=lambda plant: plant.col))
        excess, rounds = threat(plants, zombies, self._cover[lane], self._rounds_left)
        return excess + self._style.margin, rounds


def _firepower(kind: PlantKind) -> float:
    """Damage a round, marked down for a short arm and up for watching more lanes."""
    ample_range, three_lanes = 6, 1.5  # one shot among three lanes is worth half as much again
    reach = min(kind.range, ample_range)
    return kind.damage * reach / ample_range * (three_lanes if kind.lanes > 1 else 1)
