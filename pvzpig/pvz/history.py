"""The figures of a game so far: round by round, and its turning point."""

from itertools import pairwise
from typing import ClassVar

from attrs import frozen

from pvzpig.core.log import Log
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
class TurningPoint:
    """For the army's win, the fatal breach. For the homeowner's, the army's nearest approach."""

    round: int
    row: int
    col: int
    kind: str
    n: int  # the event after which the loser could try again


class History:
    """Counts only the events in effect."""

    ROUNDS_TO_ACT: ClassVar[int] = 3  # so much earlier, the loser still had time for something else

    def __init__(self, log: Log[PvzState]) -> None:
        self._log = log
        self._steps = log.in_effect(log.last)
        start = log.state_at(0)
        self._fights = [(0, start)]
        self.rounds = [_round(0, start, start.sun_income)]
        for step in self._steps:
            if step.after.round > step.before.round:
                self._fights.append((step.n, step.after))
                self.rounds.append(_round(step.n, step.after, step.before.sun_income))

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
        retry = self._first_turn_from(number - self.ROUNDS_TO_ACT, Side.other(winner))
        return TurningPoint(number, zombie.row, zombie.col, zombie.kind.code, retry)

    def _first_turn_from(self, round_number: int, seat: int) -> int:
        """The event after which it begins."""
        for step in self._steps:
            if step.before.to_move == seat and step.before.round >= round_number:
                return step.n - 1
        return 0


def _round(n: int, state: PvzState, sun_income: int) -> Round:
    strength = sum(zombie.hp for lane in state.field.zombies for zombie in lane)
    return Round(state.round, n, state.hp, sun_income, state.rules.coins_in(state.round), strength)
