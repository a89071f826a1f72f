"""Whether a game is fair, and what each kind is worth, from `master`'s games against itself.

A kind is judged by restricted play (Jaffe and others, 2012): how does its side do without it?
"""

from collections.abc import Iterator
from statistics import quantiles
from typing import Any, ClassVar, NamedTuple

import attrs
from attrs import frozen

from pvzpig.core.cache import Progress
from pvzpig.core.limits import Limit
from pvzpig.pvz.ai.master.board import Numbers
from pvzpig.pvz.ai.master.convert import numbers_of
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import Side
from pvzpig.trainer.matches import Result, self_play
from pvzpig.trainer.odds import Evened, make_even, masters_rate, seeds_of


@frozen
class KindReport:
    kind: str
    share: float  # of its side's spending
    without: float  # the share of games that its side loses for want of it
    verdict: str


class Balance(NamedTuple):
    games: int
    homeowner_wins: float
    decided: list[int]  # the quartiles of the round
    evened: Evened
    kinds: list[KindReport]


class Assessor:
    HARDLY_BOUGHT: ClassVar[float] = 0.05
    MUCH_BOUGHT: ClassVar[float] = 0.4
    MISSED: ClassVar[float] = 0.1
    # Odds are so sharp that a few per cent of money decide them, so "about as well" allows this.
    ALLOWANCE: ClassVar[float] = 1.15

    def __init__(self, rules: PvzRules, seed: int, games: int, progress: Progress) -> None:
        self._rules = rules
        self._seed = seed
        self._games = games
        self._seeds = seeds_of(seed, "balance", games)
        self._progress = progress
        self._played = 0

    def assess(self) -> Balance:
        results = self._play(self._rules)
        wins = _wins(results, Side.HOMEOWNER)
        evened = Evened(self._rules, wins)
        if not evened.is_even:
            rate = masters_rate(self._seed, self._count)
            evened = make_even(self._rules, wins, rate, max(self._games // 2, 4))
        rounds = quantiles([result.decided for result in results], n=4, method="inclusive")
        judged = evened.rules if evened.is_even else self._rules
        kinds = list(self._kinds(judged, results if judged == self._rules else self._play(judged)))
        self._progress(1)
        return Balance(self._games, wins, list(map(round, rounds)), evened, kinds)

    def _kinds(self, rules: PvzRules, results: list[Result]) -> Iterator[KindReport]:
        bought = map(sum, zip(*(result.bought for result in results), strict=True))
        spent = {kind: number * kind.cost for kind, number in zip(rules.kinds, bought, strict=True)}
        for side, kinds in ((Side.HOMEOWNER, rules.plants), (Side.ARMY, rules.zombies)):
            usual, total = _wins(results, side), sum(spent[kind] for kind in kinds)
            for kind in kinds:
                share = spent[kind] / (total or 1)
                lost = usual - self._wins_without(rules, side, kind, share) if share else 0.0
                verdict = "idle" if share < self.HARDLY_BOUGHT and lost < self.MISSED else "useful"
                if len(kinds) > 1 and share >= self.MUCH_BOUGHT:
                    alone = self._wins_with_only(rules, side, kind)
                    verdict = (
                        "dominant" if alone >= max(usual - self.MISSED, usual / 2) > 0 else verdict
                    )
                yield KindReport(kind.code, round(share, 4), round(lost, 4), verdict)

    def _wins_without(self, rules: PvzRules, side: int, kind: Kind, share: float) -> float:
        numbers = numbers_of(rules, banned={kind.code})
        if share < self.HARDLY_BOUGHT:
            # Telling the net would shift all its play a little, and swamp so small a loss.
            numbers = numbers_of(rules)._replace(for_sale=numbers.for_sale)
        return _wins(self._play(rules, numbers), side)

    def _wins_with_only(self, rules: PvzRules, side: int, kind: Kind) -> float:
        own = rules.plants if side == Side.HOMEOWNER else rules.zombies
        money = ("sun", "sun_per_round")
        keys = money if side == Side.HOMEOWNER else ("coins", "coins_per_round", "coins_growth")
        more: dict[str, Any] = {
            key: min(round(getattr(rules, key) * self.ALLOWANCE), Limit.NUMBER) for key in keys
        }
        richer = attrs.evolve(rules, **more)
        others = {each.code for each in own if each != kind}
        return _wins(self._play(richer, numbers_of(richer, banned=others)), side)

    def _play(self, rules: PvzRules, numbers: Numbers | None = None) -> list[Result]:
        results = self_play(rules, self._seeds, numbers)
        self._count(len(results))
        return results

    def _count(self, games: int) -> None:
        """How many games the search will take is not known, so this is a guess that stops short."""
        self._played += games
        self._progress(min(self._played / (self._games * (9 + len(self._rules.kinds))), 0.97))


def _wins(results: list[Result], side: int) -> float:
    return sum(result.winner == side for result in results) / len(results)
