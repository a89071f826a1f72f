"""A game of Pig turn by turn."""

from attrs import frozen

from pvzpig.core.log import Log
from pvzpig.pig.engine.events import Banked, Busted
from pvzpig.pig.engine.state import PigState


@frozen(slots=False)
class Turn:
    number: int  # among its seat's own, from 1
    points: int  # banked, or lost to a bust
    bust: bool
    score: int  # the grand total after it


def turns_by_seat(log: Log[PigState], n: int, rows: int | None = None) -> list[list[Turn]]:
    """The finished turns in effect after event `n`: all, or the latest `rows` of the table."""
    seats = len(log.header.players)
    first_row = 0 if rows is None else -(-log.state_at(n).turns // seats) - rows
    turns: list[list[Turn]] = [[] for _ in range(seats)]
    for step in log.back_from(n):
        number = step.before.turns // seats + 1
        if number <= first_row:
            break
        for effect in step.effects:
            if isinstance(effect, Banked):
                turns[effect.player - 1].append(Turn(number, effect.points, False, effect.score))
            elif isinstance(effect, Busted):
                turns[effect.player - 1].append(Turn(number, effect.lost, True, step.before.own))
    return [latest_first[::-1] for latest_first in turns]
