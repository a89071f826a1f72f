"""The self-taught levels at compiled speed. They make the very moves of a real game."""

import os
from collections.abc import Container, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np

from pvzpig.compiled.arrays import Tables, as_record, compiled_search, tables_of
from pvzpig.compiled.compile_cache import compiled_once
from pvzpig.compiled.tilt import tilt_into
from pvzpig.core.dice import Dice, computer_dice
from pvzpig.pvz.ai.master import player
from pvzpig.pvz.ai.master.board import Board, Numbers, Status, is_settled, spare_hp
from pvzpig.pvz.ai.master.convert import board_of, numbers_of
from pvzpig.pvz.ai.master.habits import Habits, HabitsOf
from pvzpig.pvz.ai.master.lookahead import choose_turn
from pvzpig.pvz.ai.master.net import evaluate, set_context
from pvzpig.pvz.ai.master.search import Luck, Search, Style, build_turn, play_plan
from pvzpig.pvz.ai.master.shape import Scale
from pvzpig.pvz.ai.planner import Plan
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.reducers import start
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import PvzState, Side


class Result(NamedTuple):
    winner: int
    decided: int  # the round from which the net gave the winner nine chances in ten or more
    bought: list[int]  # by kind, in the order of the rules


class CompiledMaster(player.Master):
    """For one thread."""

    def _search(self, state: PvzState, seed: int, only: int) -> list[int]:
        search = _shared_search(self._level, self._habits, state.rules, self._banned(state))
        board = as_record(board_of(state))
        seeds = np.full((2, state.rounds_left), seed)
        bought = np.zeros(1 + PvzRules.MOST_KINDS, np.int64)
        _play(board, search, seeds, 0.0, self._luck, only, bought, 1)
        return list(map(int, search["plan"][: 2 * bought.sum()]))

    def _banned(self, state: PvzState) -> frozenset[Kind]:
        """The kinds that it may not buy."""
        return frozenset()


def held_to(kind: Kind) -> type[CompiledMaster]:
    """The same player, allowed to buy nothing but this kind. The other side may buy any."""

    class OneKindMaster(CompiledMaster):
        def draft(self, state: PvzState, only: Kind | None) -> Plan:
            return super().draft(state, kind)

        def _banned(self, state: PvzState) -> frozenset[Kind]:
            return frozenset(state.stock) - {kind}

    return OneKindMaster


def self_play(
    rules: PvzRules, seeds: Sequence[int], *, banned: Container[Kind] = (), spread: float = 0.0
) -> list[Result]:
    """A game of `grandmaster` against itself for each seed, on all the cores.

    Nobody buys a `banned` kind. From the first game to the last, the money is tilted in even
    steps from `-spread` to `spread`.
    """
    numbers = _numbers_without(rules, banned)
    opening, habits = board_of(start(rules)), HabitsOf.GRANDMASTER

    def play(seed: int, tilt: float) -> Result:
        search = compiled_search(numbers, _shipped_tables("grandmaster"), habits)
        bought = np.zeros(numbers.kinds, np.int64)
        dice = _turn_seeds(seed, rules.rounds)
        any_kind, every_turn = -1, 2 * rules.rounds
        won, decided = _play(
            as_record(opening), search, dice, tilt, Luck.MASTER.value, any_kind, bought, every_turn
        )
        return Result(Side.HOMEOWNER if won else Side.ARMY, decided, bought[1:].tolist())

    games = zip(seeds, np.linspace(-spread, spread, len(seeds)).tolist(), strict=True)
    first = play(*next(games))  # in this thread, where Ctrl-C can stop a compile
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return [first, *pool.map(lambda game: play(*game), games)]


@lru_cache(maxsize=6)
def _shared_search(level: str, habits: Habits, rules: PvzRules, banned: frozenset[Kind]) -> Any:
    return compiled_search(_numbers_without(rules, banned), _shipped_tables(level), habits)


def _numbers_without(rules: PvzRules, banned: Container[Kind]) -> Numbers:
    for_sale = [0, *(int(kind not in banned) for kind in rules.kinds)]
    return numbers_of(rules)._replace(for_sale=for_sale)


@cache
def _shipped_tables(level: str) -> Tables:
    return tables_of(player.shipped_weights(level))


def _turn_seeds(seed: int, rounds: int) -> Any:
    """By side, then by round."""
    sides: list[Dice] = [computer_dice(seed, seat) for seat in (Side.HOMEOWNER, Side.ARMY)]
    return np.array([[player.turn_seed(dice.branch(n)) for n in range(rounds)] for dice in sides])


@compiled_once
def _play(
    board: Board,
    search: Search,
    seeds: Any,
    tilt: float,
    luck: int,
    only: int,
    bought: Any,
    turns: int,
) -> tuple[bool, int]:
    """Up to so many turns. Gives whether the homeowner won, and the round that decided it."""
    tilt_into(board, board, tilt, 0.5)
    sure = 2.2 * Scale.ONE.value  # the logit of 90%
    army_hoped = homeowner_hoped = 0  # the last round in which each had a chance
    for _ in range(turns):
        number = seeds.shape[1] - board.status[Status.ROUNDS_LEFT]
        set_context(board, search.numbers, search.net, search.space)
        chance = evaluate(board, search.numbers, search.net, search.space)[1]
        if chance < sure:
            army_hoped = number
        if chance > -sure:
            homeowner_hoped = number
        seed = seeds[board.status[Status.MOVER], number]
        if only < 0:
            length = choose_turn(board, search, seed, luck)
        else:
            length = build_turn(board, search, Style(seed, luck, only, False))[1]
        for step in range(length):
            bought[search.plan[2 * step]] += 1
        play_plan(board, search, length)
        if is_settled(board, search.numbers):
            break
    won = spare_hp(board, search.numbers) > 0
    return won, 1 + (army_hoped if won else homeowner_hoped)
