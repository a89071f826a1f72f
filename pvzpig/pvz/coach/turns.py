"""A game's finished turns."""

from itertools import groupby
from typing import NamedTuple

from pvzpig.core.log import Log, Step
from pvzpig.core.values import Resigned
from pvzpig.pvz.ai.planner import Plan
from pvzpig.pvz.engine.state import PvzState


class Turn(NamedTuple):
    first: Step[PvzState]
    last: Step[PvzState]
    retry: int  # the event in effect after which it began

    @property
    def state(self) -> PvzState:
        return self.first.before

    @property
    def played(self) -> Plan:
        return self.last.before.placed

    @property
    def is_resignation(self) -> bool:
        return isinstance(self.last.event, Resigned)


def turns_of(log: Log[PvzState]) -> tuple[Turn, ...]:
    """Of the events in effect."""
    turns = []
    for seat, group in groupby(log.in_effect(log.last), key=lambda step: step.before.to_move):
        steps = list(group)
        if steps[-1].after.to_move != seat:
            turns.append(Turn(steps[0], steps[-1], retry=steps[0].n - 1))
    return tuple(turns)
