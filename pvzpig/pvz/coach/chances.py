"""The one estimate of the chance to win, which `hint`, `review` and the pages all give."""

import json
from functools import cache
from math import exp
from pkgutil import get_data
from typing import NamedTuple

from pvzpig.pvz.ai.ladder.handicap import Ladder
from pvzpig.pvz.ai.master.player import homeowners_logit
from pvzpig.pvz.engine.settled import is_broke, sure_winner
from pvzpig.pvz.engine.state import PvzState, Side


class Curve(NamedTuple):
    """From the net's logit to that of the hints against one sort of level, in one seat."""

    slope: float = 1.0
    offset: float = 0.0
    per_round: float = 0.0  # for each that is left, up to 20


class Estimator:
    """Allows for each level's weakness, and assumes that the hints play on for each person."""

    def __init__(self, levels: tuple[str | None, str | None]) -> None:
        self._levels = dict(zip((Side.HOMEOWNER, Side.ARMY), levels, strict=True))

    def chance(self, state: PvzState, seat: int = Side.HOMEOWNER) -> float:
        """It is 0 or 1 only where the game is settled."""
        if winner := sure_winner(state):
            return float(winner == seat)
        logit = self.logit(state)
        for side, level in self._levels.items():
            curve, sign = _curves().get(curve_name(level, side), Curve()), 2 * side - 3
            edge = curve.offset + curve.per_round * min(state.rounds_left, 20)
            logit = curve.slope * logit + sign * edge
        homeowners = round(1 / (1 + exp(-min(max(logit, -5.3), 5.3))), 4)
        return homeowners if seat == Side.HOMEOWNER else round(1 - homeowners, 4)

    def logit(self, state: PvzState) -> float:
        """The homeowner's, by the net, which is told only of the money that a level may spend."""
        shares = [100, 100]
        for side, level in self._levels.items():
            if is_broke(state, side):
                state, shares[side - 1] = state.with_purse(side, 0), 0
            elif rank := _rank(level):
                handicap = Ladder.handicap(rank, side)
                state = state.with_purse(side, handicap.spendable(state, side))
                shares[side - 1] = handicap.share
        return min(max(homeowners_logit(state, (shares[0], shares[1])), -8), 8)


def curve_name(level: str | None, side: int) -> str:
    """Neighbours on the ladder share a curve, which goes by the highest of them."""
    if rank := _rank(level):
        level = f"level-{7 if rank <= 7 else 9 if rank <= 9 else 10}"
    return f"{level} {'homeowner' if side == Side.HOMEOWNER else 'zombies'}"


def _rank(level: str | None) -> int:
    return int(level.removeprefix("level-")) if level and level.startswith("level-") else 0


@cache
def _curves() -> dict[str, Curve]:
    """`python -m pvzpig.trainer curves` fits them."""
    fitted = json.loads(get_data(__package__, "curves.json") or b"")
    return {name: Curve(*numbers) for name, numbers in fitted.items()}
