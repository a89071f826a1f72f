"""Looking ahead: try a few dozen turns, play each out with rules of thumb, and keep the best."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import ClassVar, TypeAlias

from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.classic.assault import Assault
from pvzpig.pvz.ai.classic.defence import Defence
from pvzpig.pvz.ai.classic.two_sided import TwoSidedPlanner
from pvzpig.pvz.ai.planner import Plan
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.reducers import take_turn
from pvzpig.pvz.engine.state import PvzState, Side

Future: TypeAlias = tuple[Defence, Assault]  # how the two sides might go on


class HardPlayer(TwoSidedPlanner):
    """`hard`. Every candidate meets the same futures, and the worse half drops out after each."""

    POSITIONS: ClassVar[int] = 1200  # a turn's effort; it gives an answer in well under a second
    HORIZON: ClassVar[int] = 20  # rounds to play out, which is all of a default game

    def _defend(self, state: PvzState, dice: Dice) -> Plan:
        kinds = dice.shuffled(state.rules.plants)[:5]
        styles = [
            Defence(),
            Defence(patience=2),
            Defence(patience=3, hoards=True),
            Defence(patience=9, margin=4),
            Defence(stalling=0),
            Defence(stalling=3, patience=6),
            Defence(foresight=0, patience=1, hoards=True),
            Defence(foresight=2, stalling=2),
            Defence(payback=inf),
            Defence(payback=inf, hoards=True),
            Defence(payback=1),
            *(Defence(favourite=kind, patience=9) for kind in kinds),
            *(Defence(favourite=kind, patience=3, hoards=True) for kind in kinds),
        ]
        return self._best(state, [*(style.plan(state) for style in styles), ()], dice)

    def _attack(self, state: PvzState, dice: Dice) -> Plan:
        def rows(number: int = 6) -> tuple[int, ...]:
            return tuple(dice.shuffled(Grid.ROWS)[:number])

        kinds = dice.shuffled(state.rules.zombies)[:4]
        styles = [
            Assault(rows=rows()),
            Assault(rows=rows(), massing=10),
            Assault(rows=rows(), massing=-50),
            Assault(rows=rows(), teeth=0),
            Assault(rows=rows(3)),
            Assault(rows=rows(3)),
            *(Assault(favourite=kind, rows=rows()) for kind in kinds),
            *(Assault(favourite=kind, rows=rows(4)) for kind in kinds),
            *(Assault(favourite=kind, rows=rows(), most=1) for kind in kinds),
        ]
        return self._best(state, [*(style.plan(state) for style in styles), ()], dice)

    def _best(self, state: PvzState, plans: Sequence[Plan], dice: Dice) -> Plan:
        sign = 1 if state.to_move == Side.HOMEOWNER else -1
        distinct = {frozenset(plan): plan for plan in plans}
        totals = dict.fromkeys(distinct.values(), 0.0)
        effort = 0
        for future in _futures(dice):
            spent = effort
            for plan in totals:
                worth, positions = self._play_out(take_turn(state, plan), future)
                totals[plan] += sign * worth
                effort += positions
            ranked = sorted(totals, key=lambda plan: -totals[plan])
            keep = max(len(ranked) // 2, 2)
            if len(ranked) == 1 or effort + (effort - spent) * keep / len(ranked) > self.POSITIONS:
                break
            totals = {plan: totals[plan] for plan in ranked[:keep]}
        return ranked[0]

    def _play_out(self, state: PvzState, future: Future) -> tuple[float, int]:
        defence, assault = future
        positions, last = 1, state.round + self.HORIZON
        while state.winner is None and state.round < last:
            style = defence if state.to_move == Side.HOMEOWNER else assault
            state = take_turn(state, style.plan(state))
            positions += 1
        return _worth(state), positions


def _futures(dice: Dice) -> Iterator[Future]:
    """Mostly an army that spends at once, which is the most dangerous, and some that save up."""
    for wave in (0, 0, 2, 0, 0, 3, 0, 0, 2, 0, 0, 0):
        yield Defence(), Assault(wave=wave, rows=tuple(dice.shuffled(Grid.ROWS)))


def _worth(state: PvzState) -> float:
    """How good the end of a play-out is for the homeowner."""
    # A loss is below every win, and an early one is worse.
    if state.winner == Side.ARMY:
        return -1 - state.rounds_left / 8
    plants = sum(unit.kind.cost for lane in state.field.plants for unit in lane) + state.sun
    zombies = sum(unit.kind.cost for lane in state.field.zombies for unit in lane)
    # Among wins, prefer the one with most to spare: ten more rounds of army is the yardstick.
    to_come = 10 * state.rules.coins_in(state.round) + 1
    return state.hp / state.rules.hp + 2 * plants / (plants + zombies + to_come)
