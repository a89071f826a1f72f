"""The computer's levels, each with all that the rest of the program needs to know of it."""

from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from pvzpig.core.dice import Dice
from pvzpig.core.game import Level
from pvzpig.core.strategy import Strategy
from pvzpig.pvz.ai.ladder.handicap import Ladder
from pvzpig.pvz.engine.rules import PvzRules, default_rules
from pvzpig.pvz.engine.state import PvzState


class Method(Enum):
    AT_RANDOM = auto()
    RULES_OF_THUMB = auto()
    LOOK_AHEAD = auto()
    LADDER_NET = auto()
    MASTER_NET = auto()  # with a weights file of the level's own name


class PvzLevel(NamedTuple):
    """No field has a default, so that a new level has to settle each."""

    name: str
    how: str
    rank: int  # on the ladder, or 0
    method: Method
    slowness: int  # how many times as long as `master` it thinks, which the coach allows for
    slowness_on_custom_rules: int
    curve: str  # in the coach's curves.json, for its chances against this level
    is_beaten_by_its_own_turns: bool  # since the odds of lawns without abilities were set so

    def listed(self) -> Level:
        return Level(self.name, self.how, self.rank)

    def slowness_on(self, rules: PvzRules) -> int:
        return self.slowness if rules == default_rules() else self.slowness_on_custom_rules

    def player(self, dice: Dice) -> Strategy[PvzState]:
        """Each method is imported only if it plays."""
        if self.method is Method.MASTER_NET:
            from pvzpig.pvz.ai.master.player import Master

            return Master(dice, self.name)
        if self.method is Method.LADDER_NET:
            from pvzpig.pvz.ai.ladder.player import LadderPlayer

            return LadderPlayer(dice, self.rank)
        if self.method is Method.LOOK_AHEAD:
            from pvzpig.pvz.ai.classic.search import HardPlayer

            return HardPlayer(dice)
        from pvzpig.pvz.ai.classic.simple import EasyPlayer, NormalPlayer

        return EasyPlayer(dice) if self.method is Method.AT_RANDOM else NormalPlayer(dice)


@cache
def all_levels() -> dict[str, PvzLevel]:
    """By name, in the order of the menus."""
    easy = PvzLevel(
        name="easy",
        how="buys at random, and gently",
        rank=0,
        method=Method.AT_RANDOM,
        slowness=1,
        slowness_on_custom_rules=1,
        curve="easy",
        is_beaten_by_its_own_turns=False,
    )
    normal = PvzLevel(
        name="normal",
        how="follows rules of thumb",
        rank=0,
        method=Method.RULES_OF_THUMB,
        slowness=1,
        slowness_on_custom_rules=1,
        curve="normal",
        is_beaten_by_its_own_turns=False,
    )
    hard = PvzLevel(
        name="hard",
        how="looks ahead",
        rank=0,
        method=Method.LOOK_AHEAD,
        slowness=3,
        slowness_on_custom_rules=3,
        curve="hard",
        is_beaten_by_its_own_turns=False,
    )
    master = PvzLevel(
        name="master",
        how="self-taught on many rules, but not on abilities",
        rank=0,
        method=Method.MASTER_NET,
        slowness=1,
        slowness_on_custom_rules=1,
        curve="master",
        is_beaten_by_its_own_turns=True,
    )
    grandmaster = PvzLevel(
        name="grandmaster",
        how="self-taught on all rules and abilities (recommended)",
        rank=0,
        method=Method.MASTER_NET,
        slowness=2,
        slowness_on_custom_rules=2,
        curve="grandmaster",
        is_beaten_by_its_own_turns=False,
    )
    ladder = [_ladder_level(rank, hard) for rank in range(1, len(Ladder.SHARES) + 1)]
    return {level.name: level for level in (easy, normal, hard, *ladder, master, grandmaster)}


def _ladder_level(rank: int, hard: PvzLevel) -> PvzLevel:
    sun, coins = Ladder.SHARES[rank - 1]
    how = f"spends {sun}% of its sun, or {coins}% of its coins"
    if rank == len(Ladder.SHARES):
        how = "self-taught, at full strength"
    # Neighbours share a curve, which goes by the highest of them.
    curves_rank = min(top for top in (7, 9, 10) if top >= rank)
    return PvzLevel(
        name=f"level-{rank}",
        how=how,
        rank=rank,
        method=Method.LADDER_NET,
        slowness=1,
        slowness_on_custom_rules=hard.slowness,  # since it then thinks as `hard` does
        curve=f"level-{curves_rank}",
        is_beaten_by_its_own_turns=False,
    )
