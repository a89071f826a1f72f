"""The army's rules of thumb: save up for a wave, then send it where the lawn is weakest."""

from typing import ClassVar

from attrs import frozen

from pvzpig.pvz.ai.classic.threat import cover_by_lane
from pvzpig.pvz.ai.planner import Plan
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import ZombieKind
from pvzpig.pvz.engine.state import PvzState
from pvzpig.pvz.engine.zombie import Zombie, rounds_to_the_door


@frozen(slots=False)
class Assault:
    """One style of attacking. Released levels play by these numbers, so they never change."""

    WALK: ClassVar[int] = 4  # the rounds that a typical zombie spends under fire
    SIEGE: ClassVar[int] = 5  # the rounds that it takes to chew through the lawn and the house
    TOO_LATE: ClassVar[float] = 0.3  # what is left of the worth of one that can't get in in time

    wave: float = 0  # rounds of income to save before spending any
    massing: float = -20  # HP wanted in a lane beyond what it can shoot down; less spreads out
    teeth: float = 10  # the lower, the more a heavy bite counts in choosing a zombie
    favourite: ZombieKind | None = None  # the only kind to send, while it can be paid for
    rows: tuple[int, ...] = tuple(Grid.ROWS)  # where to attack; ties go to the first
    most: int = 6  # zombies a turn

    def plan(self, state: PvzState, budget: int | None = None) -> Plan:
        coins = state.coins if budget is None else min(budget, state.coins)
        kinds = [
            kind for kind in state.rules.zombies if rounds_to_the_door(kind) <= state.rounds_left
        ]
        if not kinds or coins < kinds[0].cost or self._waits(state, kinds):
            return ()
        rows = self._weakest_first(state)[: self.most]
        wave = []
        for sent, row in enumerate(rows):
            choices = [kind for kind in kinds if kind.cost <= coins]
            if not choices:
                break
            if self.favourite in choices:
                choices = [kind for kind in choices if kind is self.favourite]
            # With more coins than lanes to spend them on, price stops mattering.
            allowance = coins / (len(rows) - sent)
            kind = max(
                choices,
                key=lambda kind: self._menace(state, kind, row) / max(kind.cost, allowance),
            )
            wave.append(Zombie(kind, row, Grid.STREET, kind.hp))
            coins -= kind.cost
        return tuple(wave)

    def _waits(self, state: PvzState, kinds: list[ZombieKind]) -> bool:
        last_call = state.rounds_left <= min(map(rounds_to_the_door, kinds)) + self.SIEGE
        saving = state.coins < self.wave * state.rules.coins_in(state.round)
        return saving and not last_call

    def _weakest_first(self, state: PvzState) -> list[int]:
        field, cover = state.field, cover_by_lane(state.field)

        def strength(row: int) -> float:
            plants = field.plants[row - 1]
            fire = cover[row - 1] + sum(plant.kind.damage for plant in plants)
            ahead = sum(zombie.hp for zombie in field.zombies[row - 1])
            # One wall holds a whole queue, so more than enough is as wasteful as too little.
            return abs(fire * (self.WALK + len(plants)) + self.massing - ahead)

        def is_open(row: int) -> bool:
            lane = field.zombies[row - 1]
            if (row, Grid.STREET) in state.rules.closed_cells:
                return False
            return not lane or (lane[0].col != Grid.DOOR and lane[-1].col != Grid.STREET)

        return sorted(filter(is_open, self.rows), key=strength)

    def _menace(self, state: PvzState, kind: ZombieKind, row: int) -> float:
        """The zombie's HP, worth more the sooner it would get in and the harder it would bite."""
        plants = state.field.plants[row - 1]
        chewing = sum(-(-plant.hp // max(kind.damage, 1)) for plant in plants)
        rounds = rounds_to_the_door(kind) + chewing
        late = self.TOO_LATE if rounds > state.rounds_left else 1
        return late * kind.hp * (self.teeth + kind.damage) / (self.WALK + rounds)
