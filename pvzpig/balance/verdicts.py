"""Whether a game is fair, and what each kind is worth, from `grandmaster`'s games against itself.

A kind is judged by restricted play (Jaffe and others, 2012): how does its side do without it?
"""

from collections.abc import Container, Iterator
from statistics import quantiles
from typing import ClassVar, NamedTuple

from attrs import frozen

from pvzpig.balance.odds import Evened, make_even, masters_rate, seeds_of
from pvzpig.compiled.matches import Result, self_play
from pvzpig.compiled.trials import Trial
from pvzpig.core.cache import Progress
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import Side
from pvzpig.pvz.game import Pvz


@frozen
class KindReport:
    kind: str
    share: float  # of its side's spending
    without: float  # the share of games that its side loses for want of it
    verdict: str


@frozen
class ScriptReport:
    script: str
    role: str
    wins: float


class Balance(NamedTuple):
    games: int
    homeowner_wins: float
    decided: list[int]  # the quartiles of the round
    evened: Evened
    kinds: list[KindReport]
    scripts: list[ScriptReport]  # those that won any game, the best first

    @property
    def money_matters(self) -> bool:
        """Whether some change of incomes moved the odds by more than luck would."""
        moved = abs(self.evened.rate - self.homeowner_wins)
        return self.evened.is_close or moved > Assessor.BEYOND_LUCK


class Assessor:
    BEYOND_LUCK: ClassVar[float] = 0.2
    ALWAYS_WINS: ClassVar[float] = 0.95
    MAIN_KIND: ClassVar[float] = 0.5
    MUCH_BOUGHT: ClassVar[float] = 0.2
    MISSED: ClassVar[float] = 0.1
    ABOUT_AS_WELL: ClassVar[float] = 0.15
    # Odds are so sharp that the least change would win or lose every game at one amount of money.
    # So kinds are judged over a range, in which each side has up to 16% more or 14% less.
    SPREAD: ClassVar[float] = 0.3

    def __init__(self, rules: PvzRules, seed: int, games: int, progress: Progress) -> None:
        self._rules = rules
        self._seed = seed
        self._games = games
        self._seeds = seeds_of(seed, "balance", games)
        self._progress = progress
        self._played = 0

    def assess(self) -> Balance:
        results = self_play(self._rules, self._seeds)
        self._count(len(results))
        wins = _wins(results, Side.HOMEOWNER)
        evened = Evened(self._rules, wins)
        if not evened.is_even:
            rate = masters_rate(self._seed, self._count)
            evened = make_even(self._rules, wins, rate, max(self._games // 2, 4))
        rounds = quantiles([result.decided for result in results], n=4, method="inclusive")
        judged = evened.rules if evened.is_close else self._rules
        kinds = list(self._kinds(judged))
        scripts = sorted(self._scripts(judged), key=lambda script: -script.wins)
        self._progress(1)
        return Balance(self._games, wins, list(map(round, rounds)), evened, kinds, scripts)

    def _kinds(self, rules: PvzRules) -> Iterator[KindReport]:
        results = self._play(rules)
        numbers = map(sum, zip(*(result.bought for result in results), strict=True))
        bought = dict(zip(rules.kinds, numbers, strict=True))
        for side, kinds in ((Side.HOMEOWNER, rules.plants), (Side.ARMY, rules.zombies)):
            usual = _wins(results, side)
            spent = sum(bought[kind] * kind.cost for kind in kinds) or 1
            units = sum(bought[kind] for kind in kinds) or 1
            # A side that always wins may win with anything, so only its main kind is blamed.
            much = self.MAIN_KIND if usual > self.ALWAYS_WINS else self.MUCH_BOUGHT
            for kind in kinds:
                share = bought[kind] * kind.cost / spent
                lost = usual - _wins(self._play(rules, banned={kind}), side) if share else 0.0
                is_hardly_bought = share < 0.5 / len(kinds)  # half of an even share
                verdict = "idle" if is_hardly_bought and lost < self.MISSED else "useful"
                # A cheap kind may be most of the units, and yet little of the spending.
                if len(kinds) > 1 and max(share, bought[kind] / units) >= much:
                    alone = _wins(self._play(rules, banned=set(kinds) - {kind}), side)
                    if alone >= max(usual - self.ABOUT_AS_WELL, usual / 2) > 0:
                        verdict = "dominant"
                yield KindReport(kind.code, round(share, 4), round(lost, 4), verdict)

    def _scripts(self, rules: PvzRules) -> Iterator[ScriptReport]:
        """Self-play may never think of a flood, so the simple scripts play `grandmaster` too."""
        seeds = self._seeds[: max(self._games // 6, 2)]
        for side, role in enumerate(Pvz.roles, 1):
            rates = Trial(rules, side).one_kind_rates(seeds, quick=True)
            self._count(len(rates) * len(seeds) // 3)
            yield from (
                ScriptReport(name, role, round(rate, 4)) for name, rate in rates.items() if rate
            )

    def _play(self, rules: PvzRules, banned: Container[Kind] = ()) -> list[Result]:
        """Most games in the range are far from even and so leave little to chance. Half will do."""
        results = self_play(rules, self._seeds[::2], banned=banned, spread=self.SPREAD)
        self._count(len(results))
        return results

    def _count(self, games: int) -> None:
        """How many games the search will take is not known, so this is a guess that stops short."""
        self._played += games
        likely_series = 10 + 0.75 * len(self._rules.kinds)
        self._progress(min(self._played / (self._games * likely_series), 0.97))


def _wins(results: list[Result], side: int) -> float:
    return sum(result.winner == side for result in results) / len(results)
