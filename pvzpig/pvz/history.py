"""The figures of a game so far: round by round, kind by kind, and its turning point."""

from collections import Counter
from itertools import pairwise

from attrs import frozen

from pvzpig.core.log import Log
from pvzpig.pvz.engine.effects import Attack, HouseHit, RoundBegan
from pvzpig.pvz.engine.events import Planted, Spawned
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.settled import certain_loser
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.zombie import Zombie


@frozen
class Round:
    """A round as it stood when its fighting was over."""

    round: int
    n: int
    hp: int
    sun_income: int
    coin_income: int
    army_strength: int  # the HP of all zombies on the field


@frozen
class KindTotals:
    kind: str
    name: str
    bought: int
    spent: int
    damage: int  # HP really taken, from units and from the house


@frozen
class TurningPoint:
    """For the army's win, the fatal breach. For the homeowner's, the army's nearest approach."""

    round: int
    row: int
    col: int
    kind: str
    n: int  # the event after which the loser could try again


class History:
    """Counts only the events in effect."""

    def __init__(self, log: Log[PvzState]) -> None:
        self._log = log
        self._steps = log.in_effect(log.last)
        start = log.state_at(0)
        self._fights = [(0, start)]
        self.rounds = [_round(0, start, start.sun_income)]
        self._bought: Counter[str] = Counter()
        self._damage: Counter[str] = Counter()
        for step in self._steps:
            if isinstance(step.event, Planted | Spawned):
                self._bought[step.event.kind] += 1
            hp = step.before.hp
            for effect in step.effects:
                if isinstance(effect, RoundBegan):
                    self._fights.append((step.n, step.after))
                    self.rounds.append(_round(step.n, step.after, effect.sun))
                elif isinstance(effect, Attack):
                    self._damage[effect.attacker.kind.code] += min(effect.damage, effect.target.hp)
                elif isinstance(effect, HouseHit):
                    taken = min(effect.damage, hp)
                    hp -= taken
                    self._damage[effect.attacker.kind.code] += taken

    def totals(self) -> list[KindTotals]:
        return [self._total(kind) for kind in self._log.state.rules.kinds]

    def _total(self, kind: Kind) -> KindTotals:
        bought = self._bought[kind.code]
        return KindTotals(kind.code, kind.name, bought, bought * kind.cost, self._damage[kind.code])

    def _fatal_breach(self) -> tuple[Zombie, int] | None:
        """The zombie, and the round, with which the homeowner's defeat became certain."""
        if self._log.state.winner != Side.ARMY:
            return None
        for (_, before), (_, state) in pairwise(self._fights):
            if state.over or certain_loser(state) == Side.HOMEOWNER:
                old = {zombie.row for zombie in before.field.intruders}
                new = [zombie for zombie in state.field.intruders if zombie.row not in old]
                # In a set-up, those that were inside from the start may be enough.
                culprit = max(new or state.field.intruders, key=lambda zombie: zombie.kind.damage)
                return culprit, state.round if new else before.round
        return None

    def turning_point(self) -> TurningPoint | None:
        """None while the game is on, or if no zombie ever walked."""
        winner = self._log.state.winner
        sightings = [
            (lane[0], state.round)
            for _, state in self._fights
            for lane in state.field.zombies
            if lane
        ]
        if winner is None or not sightings:
            return None
        nearest = min(sightings, key=lambda seen: (seen[0].col, seen[1]))
        zombie, number = self._fatal_breach() or nearest
        # Three rounds earlier the loser still had time to do something else.
        loser = Side.other(winner)
        retry = next(
            (
                step.n - 1
                for step in self._steps
                if step.before.to_move == loser and step.before.round >= number - 3
            ),
            0,
        )
        return TurningPoint(number, zombie.row, zombie.col, zombie.kind.code, retry)


def _round(n: int, state: PvzState, sun_income: int) -> Round:
    strength = sum(zombie.hp for lane in state.field.zombies for zombie in lane)
    return Round(state.round, n, state.hp, sun_income, state.rules.coins_in(state.round), strength)
