"""How the coach allows for a weaker level: as `master` with less money and more mistakes."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

import attrs

from pvzpig.core.log import Log
from pvzpig.pvz.ai.ladder.handicap import Handicap, Ladder
from pvzpig.pvz.ai.master.player import homeowners_chance
from pvzpig.pvz.engine.settled import certain_loser, needs_nothing_more
from pvzpig.pvz.engine.state import PvzState, Side


class Weakness(NamedTuple):
    """How a level falls short of `master`."""

    share: int = 100  # it plays like `master` with this per cent of its income
    withholds: bool = False  # whether it really leaves the rest unspent
    errors: float = 1.0  # how many times better its mistakes make the odds against it


class Levels:
    # As the homeowner, and as the army.
    CLASSIC: ClassVar[dict[str, tuple[Weakness, Weakness]]] = {
        "easy": (Weakness(35), Weakness(25, withholds=True)),
        "normal": (Weakness(65), Weakness(60)),
        "hard": (Weakness(80), Weakness(80)),
    }
    # Fitted to the results of following the hints, on seeds that no benchmark uses.
    LADDER_ERRORS: ClassVar[tuple[float, float]] = (2.2, 4.5)


def weakness_of(log: Log[PvzState], seat: int) -> Weakness:
    """A person or a bot has none, and so counts as strong as `master`."""
    label = log.header.seat(seat).ai
    if rank := log.game.ladder_rank(label):
        share = Ladder.handicap(rank, seat).share
        if share == 100 and seat == Side.HOMEOWNER:
            return Weakness()  # the hints find no more mistakes in it than in `master`
        return Weakness(share, withholds=True, errors=Levels.LADDER_ERRORS[seat - 1])
    if label in Levels.CLASSIC:
        return Levels.CLASSIC[label][seat - 1]
    return Weakness()


def with_purse_cut(state: PvzState, side: int, weakness: Weakness) -> PvzState:
    """Without the money that the side has piled up but will never spend."""
    if not weakness.withholds:
        return state
    return state.with_purse(side, Handicap(weakness.share).spendable(state, side))


def weakened(state: PvzState, side: int, weakness: Weakness) -> PvzState:
    """With its income cut too."""
    rules, share = state.rules, weakness.share
    if share == 100:
        return state
    if side == Side.HOMEOWNER:
        rules = attrs.evolve(rules, sun_per_round=rules.sun_per_round * share // 100)
    else:
        income, growth = (
            each * share // 100 for each in (rules.coins_per_round, rules.coins_growth)
        )
        rules = attrs.evolve(rules, coins_per_round=income, coins_growth=growth)
    return attrs.evolve(with_purse_cut(state, side, weakness), rules=rules)


def homeowners_chance_with(state: PvzState, weaknesses: Mapping[int, Weakness]) -> float:
    """From the start of a turn. `weaknesses` goes by seat."""
    if state.over:
        return float(state.winner == Side.HOMEOWNER)
    if loser := certain_loser(state):
        return float(loser == Side.ARMY)
    if needs_nothing_more(state):
        return float(state.mover == Side.HOMEOWNER)
    factor = 1.0
    for side, weakness in weaknesses.items():
        state = weakened(state, side, weakness)
        factor *= weakness.errors if side == Side.ARMY else 1 / weakness.errors
    chance = homeowners_chance(state)
    return factor * chance / (factor * chance + 1 - chance)
