"""Shifting a position's odds by changing both sides' money."""

from typing import Any

import numpy as np
from numba import njit

from pvzpig.pvz.ai.master.board import Board, Status


@njit(nogil=True)
def tilted(start: Any, tilt: float, army_part: float) -> Board:
    """A copy in which the army is richer by the factor exp(tilt), compared with the homeowner."""
    status = start.status.copy()
    for money in (Status.COINS, Status.COIN_INCOME, Status.COIN_GROWTH):
        status[money] = round(status[money] * np.exp(tilt * army_part))
    for money in (Status.SUN, Status.SUN_INCOME):
        status[money] = round(status[money] * np.exp(tilt * (army_part - 1)))
    return Board(start.kinds.copy(), start.hps.copy(), status, start.chills)
