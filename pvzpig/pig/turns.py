"""A game of Pig turn by turn."""

from attrs import frozen

from pvzpig.core.log import Log
from pvzpig.pig.events import Banked, Busted
from pvzpig.pig.state import PigState


@frozen(slots=False)
class Turn:
    points: int  # banked, or lost to a bust
    bust: bool
    score: int  # the grand total after it


def turns_by_seat(log: Log[PigState], n: int) -> list[list[Turn]]:
    """The finished turns that are in effect after event `n`."""
    turns: list[list[Turn]] = [[] for _ in log.header.players]
    for step in log.in_effect(n):
        for effect in step.effects:
            if isinstance(effect, Banked):
                turns[effect.player - 1].append(Turn(effect.points, False, effect.score))
            elif isinstance(effect, Busted):
                turns[effect.player - 1].append(Turn(effect.lost, True, step.before.own))
    return turns
