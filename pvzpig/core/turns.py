"""The turn loop. Matches, tournaments and the coach's play-outs all run this one."""

from collections.abc import Callable, Mapping
from typing import Any

from pvzpig.core.log import AnyLog
from pvzpig.core.strategy import Strategy


def play_while(
    log: AnyLog, strategies: Mapping[int, Strategy[Any]], going: Callable[[], bool] = lambda: True
) -> None:
    """Plays until a seat with no strategy is to move, the game ends, or `going` says no."""
    while (strategy := strategies.get(log.state.to_move)) and going():
        log.play(strategy.choose(log.state))
