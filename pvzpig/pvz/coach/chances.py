"""The one estimate of the chance to win, which `hint`, `review` and the pages all give."""

import json
from functools import cache
from math import exp
from pkgutil import get_data
from typing import ClassVar, NamedTuple, TypeAlias

from pvzpig.pvz.ai.ladder.handicap import Ladder
from pvzpig.pvz.ai.levels import PvzLevel
from pvzpig.pvz.ai.master.player import homeowners_logit
from pvzpig.pvz.engine.settled import is_broke, sure_winner
from pvzpig.pvz.engine.state import PvzState, Side

Levels: TypeAlias = tuple[PvzLevel | None, PvzLevel | None]  # by seat; None is a person or a bot


class Bound:
    ROUNDS: ClassVar[int] = 20  # the curves were fitted to games no longer than this
    NETS_LOGIT: ClassVar[float] = 8  # beyond which its opinions no longer differ in any real way
    LOGIT: ClassVar[float] = 5.3  # 99.5%, since an estimate never claims certainty


class Curve(NamedTuple):
    """From the net's logit to that of the hints against one sort of level, in one seat."""

    slope: float = 1.0
    offset: float = 0.0
    per_round: float = 0.0  # for each that is left

    def applied(self, logit: float, rounds_left: int) -> float:
        edge = self.offset + self.per_round * min(rounds_left, Bound.ROUNDS)
        return self.slope * logit + edge


class Estimator:
    """Allows for each level's weakness, and assumes that the hints play on for each person."""

    def __init__(self, levels: Levels) -> None:
        self._homeowner, self._army = levels

    def chance(self, state: PvzState, seat: int = Side.HOMEOWNER) -> float:
        """It is 0 or 1 only where the game is settled."""
        if winner := sure_winner(state):
            return 1.0 if winner == seat else 0.0
        logit, curves = self.logit(state), shipped_curves()
        if not self._homeowner and not self._army:
            logit = curves[curve_name(None, Side.ARMY)].applied(logit, state.rounds_left)
        if self._homeowner:  # whose curve is from the army's point of view
            curve = curves[curve_name(self._homeowner, Side.HOMEOWNER)]
            logit = -curve.applied(-logit, state.rounds_left)
        if self._army:
            logit = curves[curve_name(self._army, Side.ARMY)].applied(logit, state.rounds_left)
        homeowners = round(1 / (1 + exp(-_within(logit, Bound.LOGIT))), 4)
        return homeowners if seat == Side.HOMEOWNER else round(1 - homeowners, 4)

    def logit(self, state: PvzState) -> float:
        """The homeowner's, by the net, which is told only of the money that a level may spend."""
        state, sun_share = _as_spendable(state, Side.HOMEOWNER, self._homeowner)
        state, coin_share = _as_spendable(state, Side.ARMY, self._army)
        return _within(homeowners_logit(state, (sun_share, coin_share)), Bound.NETS_LOGIT)


def _as_spendable(state: PvzState, side: int, level: PvzLevel | None) -> tuple[PvzState, int]:
    """With the purse that the side may spend. Also gives the per cent of its income that it may."""
    if is_broke(state, side):
        return state.with_purse(side, 0), 0
    if level and level.rank:
        handicap = Ladder.handicap(level.rank, side)
        return state.with_purse(side, handicap.spendable(state, side)), handicap.share
    return state, 100


def _within(logit: float, bound: float) -> float:
    return min(max(logit, -bound), bound)


def curve_name(level: PvzLevel | None, side: int) -> str:
    """With no level, it is the homeowner's curve between two equal players."""
    if level is None:
        return "equals"
    return f"{level.curve} {'homeowner' if side == Side.HOMEOWNER else 'zombies'}"


@cache
def shipped_curves() -> dict[str, Curve]:
    """`python -m pvzpig.trainer curves` fits them."""
    fitted = json.loads(get_data(__package__, "curves.json") or b"")
    return {name: Curve(*numbers) for name, numbers in fitted.items()}
