"""How each finished turn of Pig went."""

from typing import NamedTuple

from pvzpig.core.log import Log
from pvzpig.pig.engine.events import Banked, Busted, Rolled
from pvzpig.pig.engine.state import PigState


class Entry(NamedTuple):
    seat: int
    turn: int  # among its seat's own, from 1
    rolls: int
    banked: int
    lost: int
    bust: bool


def ledger_of(log: Log[PigState]) -> list[Entry]:
    """Of the events in effect."""
    entries = []
    turns = dict.fromkeys(range(1, len(log.header.players) + 1), 1)
    rolls = 0
    for step in log.in_effect(log.last):
        if isinstance(step.event, Rolled):
            rolls += 1
        for effect in step.effects:
            if isinstance(effect, Banked):
                banked, lost = effect.points, 0
            elif isinstance(effect, Busted):
                banked, lost = 0, effect.lost
            else:
                continue
            seat = effect.player
            entries.append(
                Entry(seat, turns[seat], rolls, banked, lost, isinstance(effect, Busted))
            )
            turns[seat] += 1
            rolls = 0
    return entries
