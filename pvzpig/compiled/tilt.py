"""Shifting a position's odds by changing both sides' money."""

from math import exp

from pvzpig.pvz.ai.master.board import Board, Status, copy_board


def tilt_into(target: Board, start: Board, tilt: float, army_part: float) -> None:
    """A copy in which the army is richer by the factor exp(tilt), compared with the homeowner."""
    copy_board(target, start)
    for money in (Status.COINS, Status.COIN_INCOME, Status.COIN_GROWTH):
        target.status[money] = round(target.status[money] * exp(tilt * army_part))
    for money in (Status.SUN, Status.SUN_INCOME):
        target.status[money] = round(target.status[money] * exp(tilt * (army_part - 1)))
