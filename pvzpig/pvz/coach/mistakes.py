"""The turns on which a side's chance fell, and for which the coach has a better one."""

from collections.abc import Sequence
from typing import ClassVar

from pvzpig.coach import Mistake
from pvzpig.core.values import Resign
from pvzpig.pvz.ai.planner import Plan, moves_of
from pvzpig.pvz.coach import wording
from pvzpig.pvz.coach.advice import Adviser
from pvzpig.pvz.coach.losing_turn import LosingTurn
from pvzpig.pvz.coach.turns import Turn
from pvzpig.pvz.engine.reducers import take_turn
from pvzpig.pvz.engine.state import Side


class Threshold:
    FALL: ClassVar[float] = 0.05  # a smaller one is within the estimate's own noise
    AVOIDED: ClassVar[float] = 0.5  # the share of the fall that the better turn must avoid
    WORST: ClassVar[int] = 4  # of each side's falls, those for which a better turn is sought


def mistakes_of(
    adviser: Adviser,
    turns: Sequence[Turn],
    chances: Sequence[float | None],
    losing: LosingTurn | None,
) -> list[Mistake]:
    """Of the adviser's seat. The losing turn is one, however little the estimate fell."""
    mistakes = []
    own = [turn for turn in turns if turn.state.mover == adviser.finder.seat]
    if losing and losing.turn in own:
        cost = max(_fall(losing.turn, chances), 0)
        mistakes.append(_mistake(losing.turn, losing.line.plans[0], cost, is_proved=True))
        own.remove(losing.turn)
    for turn in sorted(own, key=lambda each: -_fall(each, chances))[: Threshold.WORST]:
        fall = _fall(turn, chances)
        if fall < Threshold.FALL:
            break
        better = adviser.finder.quick(turn.state)
        gain = adviser.chance(take_turn(turn.state, better)) - adviser.chance(turn.last.after)
        if gain >= Threshold.AVOIDED * fall:
            mistakes.append(_mistake(turn, better, fall, is_proved=False))
    return mistakes


def _fall(turn: Turn, chances: Sequence[float | None]) -> float:
    """Of its own player's chance on the chart."""
    before, after = chances[turn.retry] or 0, chances[turn.last.n] or 0
    return round(before - after if turn.state.mover == Side.HOMEOWNER else after - before, 4)


def _mistake(turn: Turn, better: Plan, cost: float, *, is_proved: bool) -> Mistake:
    played = moves_of(turn.played)
    if turn.is_resignation:
        played = (*played[:-1], Resign())
    why = wording.why_better(turn, better)
    return Mistake(
        seat=turn.state.mover,
        retry=turn.retry,
        n=turn.last.n,
        played=played,
        better=moves_of(better),
        cost=cost,
        words=wording.mistake(turn, better, why, cost, is_proved=is_proved),
        why=why,
    )
