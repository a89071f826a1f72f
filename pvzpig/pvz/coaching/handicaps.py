"""How the coach allows for a weaker level: as `master` with less money."""

from collections.abc import Mapping
from typing import ClassVar

import attrs

from pvzpig.core.log import Log
from pvzpig.pvz.ai.ladder.handicap import Handicap, Handicaps, Ladder
from pvzpig.pvz.ai.master.player import homeowners_chance
from pvzpig.pvz.engine.forecast import certain_loser, needs_nothing_more
from pvzpig.pvz.engine.state import PvzState, Side


class Likeness:
    # As the homeowner, and as the army.
    OF_CLASSIC_LEVELS: ClassVar[dict[str, Handicaps]] = {
        "easy": (Handicap(35, withholds=False), Handicap(25)),
        "normal": (Handicap(65, withholds=False), Handicap(60, withholds=False)),
        "hard": (Handicap(80, withholds=False), Handicap(80, withholds=False)),
    }


def handicap_of(log: Log[PvzState], seat: int) -> Handicap:
    """A person or a bot has none, and so counts as strong as `master`."""
    label = log.header.seat(seat).ai
    if rank := log.game.ladder_rank(label):
        return Ladder.handicap(rank, seat)
    if label in Likeness.OF_CLASSIC_LEVELS:
        return Likeness.OF_CLASSIC_LEVELS[label][seat - 1]
    return Handicap()


def with_purse_cut(state: PvzState, side: int, handicap: Handicap) -> PvzState:
    """Without the money that the side has piled up but will never spend."""
    purse = handicap.spendable(state, side)
    return (
        attrs.evolve(state, sun=purse)
        if side == Side.HOMEOWNER
        else attrs.evolve(state, coins=purse)
    )


def handicapped(state: PvzState, side: int, handicap: Handicap) -> PvzState:
    """With its income cut too."""
    rules, share = state.rules, handicap.share
    if share == 100:
        return state
    if side == Side.HOMEOWNER:
        rules = attrs.evolve(rules, sun_per_round=rules.sun_per_round * share // 100)
    else:
        income, growth = (
            each * share // 100 for each in (rules.coins_per_round, rules.coins_growth)
        )
        rules = attrs.evolve(rules, coins_per_round=income, coins_growth=growth)
    return attrs.evolve(with_purse_cut(state, side, handicap), rules=rules)


def homeowners_chance_with(state: PvzState, handicaps: Mapping[int, Handicap]) -> float:
    """From the start of a turn. `handicaps` goes by seat."""
    if state.over:
        return float(state.winner == Side.HOMEOWNER)
    if loser := certain_loser(state):
        return float(loser == Side.ARMY)
    if needs_nothing_more(state):
        return float(state.mover == Side.HOMEOWNER)
    for side, handicap in handicaps.items():
        state = handicapped(state, side, handicap)
    return homeowners_chance(state)
