"""Series of PvZ games on seeds that tuning never used."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from tests import pvz_scripts

FIRST_SEED = 2_000_000  # tuning uses seeds below this


class Outcome(NamedTuple):
    winner: int
    rounds: int
    spent: Counter  # by kind
    early: Counter  # by seat, up to round 10


def outcome(homeowner, army, seed):
    log, spent, early = pvz_scripts.play(homeowner, army, seed), Counter(), Counter()
    for seat, number, kind in pvz_scripts.purchases(log):
        spent[kind.code] += kind.cost
        early[seat] += kind.cost * (number <= 10)
    return Outcome(log.state.winner, log.state.round, spent, early)


def seeds(games):
    return range(FIRST_SEED, FIRST_SEED + games)


def series(pool, homeowner, army, games):
    return list(pool.map(partial(outcome, homeowner, army), seeds(games)))


def share(games, seat):
    return f"{sum(game.winner == seat for game in games) / len(games):.0%}"
