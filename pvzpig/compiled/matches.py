"""`master` at compiled speed. It makes the very moves that it makes in a real game of that seed."""

import os
from collections.abc import Container, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from pvzpig.core.dice import Dice, computer_dice
from pvzpig.pvz.ai.master import player
from pvzpig.pvz.ai.master.board import Board, Status, is_settled, spare_hp
from pvzpig.pvz.ai.master.convert import board_of, numbers_of
from pvzpig.pvz.ai.master.lookahead import choose_turn
from pvzpig.pvz.ai.master.net import evaluate, set_context
from pvzpig.pvz.ai.master.search import Luck, Search, play_plan
from pvzpig.pvz.ai.master.shape import Scale
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.reducers import start
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.trainer.compiled import Tables, as_arrays, compiled_search, tables_of
from pvzpig.trainer.tilt import tilted


class Result(NamedTuple):
    winner: int
    decided: int  # the round from which `master` gave the winner nine chances in ten or more
    bought: list[int]  # by kind, in the order of the rules


class CompiledMaster(player.Master):
    def _search(self, state: PvzState, seed: int) -> list[int]:
        search = compiled_search(numbers_of(state.rules), _shipped_tables())
        length = _plan(as_arrays(board_of(state)), search, seed, self._luck)
        return list(map(int, search.plan[: 2 * length]))


def self_play(
    rules: PvzRules, seeds: Sequence[int], *, banned: Container[Kind] = (), spread: float = 0.0
) -> list[Result]:
    """A game of `master` against itself for each seed, on all the cores.

    Nobody buys a `banned` kind. From the first game to the last, the money is tilted in even
    steps from `-spread` to `spread`.
    """
    for_sale = [0, *(int(kind not in banned) for kind in rules.kinds)]
    numbers = numbers_of(rules)._replace(for_sale=for_sale)
    opening = as_arrays(board_of(start(rules)))

    def play(seed: int, tilt: float) -> Result:
        search = compiled_search(numbers, _shipped_tables())
        board, bought = tilted(opening, tilt, 0.5), np.zeros(len(numbers.cost), np.int64)
        won, decided = _play(board, search, _turn_seeds(seed, rules.rounds), bought)
        return Result(Side.HOMEOWNER if won else Side.ARMY, decided, bought[1:].tolist())

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(play, seeds, np.linspace(-spread, spread, len(seeds))))


def is_compiled() -> bool:
    """Whether an earlier run has left the compiled code in numba's cache."""
    return any(Path(str(_play.stats.cache_path)).glob("matches._play*"))


@cache
def _shipped_tables() -> Tables:
    return tables_of(player.shipped_weights())


def _turn_seeds(seed: int, rounds: int) -> Any:
    """By side, then by round."""
    sides: list[Dice] = [computer_dice(seed, seat) for seat in (Side.HOMEOWNER, Side.ARMY)]
    return np.array([[player.turn_seed(dice.branch(n)) for n in range(rounds)] for dice in sides])


@njit(nogil=True, cache=True)
def _plan(board: Board, search: Search, seed: int, luck: int) -> int:
    return choose_turn(board, search, seed, luck)


@njit(nogil=True, cache=True)
def _play(board: Board, search: Search, seeds: Any, bought: Any) -> tuple[bool, int]:
    """Gives whether the homeowner won, and the round in which that was decided."""
    sure = 2.2 * Scale.ONE.value  # the logit of 90%
    army_hoped = homeowner_hoped = 0
    while not is_settled(board, search.numbers):
        number = seeds.shape[1] - board.status[Status.ROUNDS_LEFT]
        set_context(board, search.numbers, search.net, search.space)
        chance = evaluate(board, search.numbers, search.net, search.space)[1]
        army_hoped = number if chance < sure else army_hoped
        homeowner_hoped = number if chance > -sure else homeowner_hoped
        length = _plan(board, search, seeds[board.status[Status.MOVER], number], Luck.MASTER.value)
        for step in range(length):
            bought[search.plan[2 * step]] += 1
        play_plan(board, search, length)
    won = spare_hp(board, search.numbers) > 0
    return won, 1 + (army_hoped if won else homeowner_hoped)
