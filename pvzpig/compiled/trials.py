"""How often a sort of player wins a set-up against `master`, on the real reducers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from pvzpig.compiled.matches import CompiledMaster
from pvzpig.compiled.scripts import Pick, Script, beginners, one_kind_scripts
from pvzpig.core.dice import Dice, computer_dice
from pvzpig.pvz.ai.classic.simple import NormalPlayer
from pvzpig.pvz.ai.planner import Planner
from pvzpig.pvz.coaching.adviser import Adviser
from pvzpig.pvz.coaching.weakness import Weakness
from pvzpig.pvz.engine.reducers import start, take_turn
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.settled import certain_loser
from pvzpig.pvz.engine.state import Side

Player: TypeAlias = Callable[[Dice], Planner]


def following_hints(_: Dice) -> Planner:
    return Adviser(Weakness(), CompiledMaster)


def wins(rules: PvzRules, side: int, player: Player, seed: int) -> bool:
    other = Side.other(side)
    players = {
        side: player(computer_dice(seed, side)),
        other: CompiledMaster(computer_dice(seed, other)),
    }
    state = start(rules)
    while not state.over and not certain_loser(state):
        state = take_turn(state, players[state.mover].plan(state))
    return state.winner == side or certain_loser(state) == other


def win_rate(rules: PvzRules, side: int, player: Player, seeds: Sequence[int]) -> float:
    return sum(wins(rules, side, player, seed) for seed in seeds) / len(seeds)


def beginners_rate(rules: PvzRules, side: int, seeds: Sequence[int]) -> float:
    """That of the best among `normal` and the beginners' scripts."""
    return _best_rate(rules, side, [NormalPlayer, *_players(beginners(rules, side))], seeds)


def one_kind_rate(rules: PvzRules, side: int, seeds: Sequence[int]) -> float:
    """That of the best blind list or one-kind script."""
    return _best_rate(rules, side, _players(one_kind_scripts(rules, side)), seeds)


def _players(scripts: dict[str, Pick]) -> list[Player]:
    return [partial(Script, pick=pick) for pick in scripts.values()]


def _best_rate(rules: PvzRules, side: int, players: list[Player], seeds: Sequence[int]) -> float:
    return max(win_rate(rules, side, player, seeds) for player in players)
