"""Setting the money of a lawn for one, two and three stars."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import attrs

from pvzpig.balance.odds import find_amount
from pvzpig.compiled.trials import beginners_rate, following_hints, win_rate
from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.classic.search import HardPlayer
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import Side

Money: TypeAlias = dict[str, Any]
Wins: TypeAlias = Callable[[PvzRules, Sequence[int]], float]  # the player's, on these seeds


class Purses:
    """A set-up's money, tilted. An edge of 400 doubles the player's and halves the other's."""

    def __init__(self, rules: PvzRules, side: int, dice: Dice) -> None:
        self._rules = rules
        self._side = side
        self._dice = dice

    def money(self, edge: int) -> Money:
        """An edge of 100 leaves it as it is."""
        factor = (edge / 100) ** (0.5 if self._side == Side.HOMEOWNER else -0.5)
        rules = self._rules
        return {
            "sun": 5 * round(rules.sun * factor / 5),
            "sun_per_round": round(rules.sun_per_round * factor),
            "coins": 5 * round(rules.coins / factor / 5),
            "coins_per_round": round(rules.coins_per_round / factor),
            "coins_growth": round(rules.coins_growth / factor),
        }

    def rules(self, edge: int) -> PvzRules:
        return attrs.evolve(self._rules, **self.money(edge))

    def seeds(self, games: int) -> list[int]:
        return [self._dice.below(10**6) for _ in range(games)]

    def edge_for(self, wins: Wins, target: float, ends: tuple[int, int], games: int) -> int:
        """The edge, from the larger end to the smaller, at which the player wins that often."""

        def rate(rules: PvzRules, some: int) -> float:
            return wins(rules, self.seeds(some))

        return find_amount(self.rules, ends, rate, target, games).amount

    def least_edge(self, wins: Wins, target: float, first: int, games: int, step: float) -> int:
        """The first edge from `first` up at which the player wins at least that often."""
        edge = first
        while edge < 2500:
            rules = self.rules(edge)
            if (
                wins(rules, self.seeds(games // 4)) >= target - 0.25
                and wins(rules, self.seeds(games)) >= target
            ):
                break
            edge = max(round(edge * step), edge + 1)
        return edge

    def hints_win(self, rules: PvzRules, seeds: Sequence[int]) -> float:
        return win_rate(rules, self._side, following_hints, seeds)

    def hard_wins(self, rules: PvzRules, seeds: Sequence[int]) -> float:
        return win_rate(rules, self._side, HardPlayer, seeds)


def lawn_edges(purses: Purses, side: int, beginners_target: float) -> list[int]:
    """For one star a beginner can win, for two `hard` wins half, and for three only the coach."""
    even = purses.edge_for(purses.hints_win, 0.6, (1200, 10), games=18)
    three = purses.least_edge(purses.hints_win, 0.95, even, games=60, step=1.04)
    two = purses.edge_for(
        purses.hard_wins, 0.5, (round(1.9 * three), round(1.02 * three)), games=12
    )
    # A newcomer makes slips that no script makes, so a lawn meant for one has money to spare.
    margin = 2 if beginners_target >= 0.9 else 1.3
    one = purses.least_edge(
        lambda rules, seeds: beginners_rate(rules, side, seeds),
        beginners_target,
        round(max(1.15 * two, margin * three)),
        24,
        1.1,
    )
    # Where only a flood of money lets a script win, a person would be left with nothing to decide.
    most = one if beginners_target >= 0.9 else round(max(1.15 * two, 1.9 * three))
    return [min(one, most), two, three]
