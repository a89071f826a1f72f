"""Setting the money of a lawn for one, two and three stars."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple, TypeAlias

from pvzpig.balance.odds import find_amount, money_of, with_money
from pvzpig.compiled.matches import CompiledMaster
from pvzpig.compiled.trials import Trial
from pvzpig.core.cache import Progress
from pvzpig.core.dice import Dice
from pvzpig.core.limits import Limit
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import Side

Wins: TypeAlias = Callable[[Trial, Sequence[int]], float]  # the player's, on these seeds


class Odds(NamedTuple):
    """For one number of stars: the money, and how often each sort of player wins with it."""

    money: dict[str, int]
    hints: float
    grandmaster: float
    beginner: float


class Purses:
    """A set-up's money, tilted. An edge of 400 doubles the player's and halves the other's."""

    LEAST: ClassVar[int] = 4
    MOST: ClassVar[int] = 2500
    NEAR: ClassVar[float] = 0.25  # by which a few games may miss the target, and more be played

    def __init__(self, trial: Trial, dice: Dice) -> None:
        self._trial = trial
        self._dice = dice

    def money(self, edge: int) -> dict[str, int]:
        """An edge of 100 leaves it as it is, but for rounding a purse to fives."""
        factor = (edge / 100) ** (0.5 if self._trial.side == Side.HOMEOWNER else -0.5)
        money: dict[str, int] = {}
        for key, amount in money_of(self._trial.rules).items():
            if amount:
                tilted = amount * (factor if "sun" in key else 1 / factor)
                is_purse = key.removeprefix("start.") in ("sun", "coins")
                step = 5 if is_purse else 1
                money[key] = min(step * round(tilted / step), Limit.NUMBER)
        return money

    def trial(self, edge: int) -> Trial:
        return self._trial._replace(rules=with_money(self._trial.rules, self.money(edge)))

    def seeds(self, games: int) -> list[int]:
        return [self._dice.below(10**6) for _ in range(games)]

    def edge_for(self, wins: Wins, target: float, games: int) -> int:
        """The edge at which the player wins about that often."""

        def rate(rules: PvzRules, some: int) -> float:
            return wins(self._trial._replace(rules=rules), self.seeds(some))

        ends = self.MOST, self.LEAST
        return find_amount(lambda edge: self.trial(edge).rules, ends, rate, target, games).amount

    def least_edge(self, wins: Wins, target: float, edge: int, games: int, step: float) -> int:
        """The first edge from that one up at which the player wins at least that often."""
        few = max(games // 5, 2)  # which rule out an edge that is far too small
        while edge < self.MOST:
            trial = self.trial(edge)
            is_near = wins(trial, self.seeds(few)) >= target - self.NEAR
            if is_near and wins(trial, self.seeds(games)) >= target:
                break
            edge = self.above(edge, step)
        return edge

    def above(self, edge: int, step: float) -> int:
        """So many times the edge, or more if that would change no money."""
        for larger in range(max(round(edge * step), edge + 1), 2 * self.MOST):
            if self.money(larger) != self.money(edge):
                return larger
        return 2 * self.MOST


class _Wins:
    """The share of games that `grandmaster` must win in the player's seat."""

    FIRST_AIM: ClassVar[float] = 0.6  # above what three stars need, since halving may fall short
    THREE_STARS: ClassVar[float] = 0.55
    TWO_STARS: ClassVar[float] = 0.93


class _Gap:
    """The least factor over the edge for one star more, so that the odds feel different."""

    TWO_STARS: ClassVar[float] = 1.1
    ONE_STAR: ClassVar[float] = 1.15


class _Step:
    """The factor between the edges that are tried. It is finest where the money is tight."""

    THREE_STARS: ClassVar[float] = 1.02
    TWO_STARS: ClassVar[float] = 1.04
    ONE_STAR: ClassVar[float] = 1.12


def grandmasters_rate(trial: Trial, seeds: Sequence[int]) -> float:
    return trial.rate(CompiledMaster, seeds)


def lawn_odds(
    purses: Purses, games: int, beginners_target: float, progress: Progress
) -> list[Odds]:
    """A beginner wins one star. `grandmaster` nearly always wins two, and three more than half."""
    three = purses.edge_for(grandmasters_rate, _Wins.FIRST_AIM, games)
    three = purses.least_edge(grandmasters_rate, _Wins.THREE_STARS, three, games, _Step.THREE_STARS)
    progress(0.3)
    two = purses.above(three, _Gap.TWO_STARS)
    two = purses.least_edge(grandmasters_rate, _Wins.TWO_STARS, two, games, _Step.TWO_STARS)
    one = purses.above(two, _Gap.ONE_STAR)
    one = purses.least_edge(Trial.beginners_rate, beginners_target, one, games // 2, _Step.ONE_STAR)
    progress(0.6)
    odds = []
    for edge in (one, two, three):
        trial, seeds = purses.trial(edge), purses.seeds(games)
        rates = (
            trial.hints_rate(seeds[::4]),
            grandmasters_rate(trial, seeds),
            trial.beginners_rate(seeds[::2]),
        )
        odds.append(Odds(purses.money(edge), *rates))
        progress(0.7 + len(odds) / 10)
    return odds
