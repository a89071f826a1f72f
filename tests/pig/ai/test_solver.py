"""The solution of Pig, against published facts and against plain value iteration."""

import pytest

from pvzpig import Dice
from pvzpig.core.cache import Cache
from pvzpig.pig.ai.solution import Solution
from pvzpig.pig.engine.state import PigRules
from pvzpig.pig.game import Pig
from pvzpig.store.files.diskcache import DiskCache


def test_published_facts():
    solution = Solution(100, DiskCache())
    assert solution.best(0, 0, 0) == pytest.approx(0.5306, abs=5e-5)
    assert not solution.holds(78, 99, 20)
    assert solution.holds(41, 49, 22)
    assert not solution.holds(41, 49, 27)


def value_iteration(target):
    totals = range(target)
    wins = {(i, j, k): 0.0 for i in totals for j in totals for k in range(target - i)}
    change = 1.0
    while change > 1e-13:
        change = 0.0
        for (i, j, k), old in reversed(wins.items()):
            onward = sum(wins.get((i, j, k + die), 1.0) for die in range(2, 7))
            wins[i, j, k] = max(1 - wins[j, i + k, 0], (1 - wins[j, i, 0] + onward) / 6)
            change = max(change, abs(wins[i, j, k] - old))
    return wins


@pytest.mark.parametrize("target", [2, 3, 10, 26])
def test_every_position_agrees_with_value_iteration(target):
    solution, expected = Solution(target, Cache()), value_iteration(target)
    found = {position: solution.best(*position) for position in expected}
    assert found == pytest.approx(expected, abs=1e-10)


def chances(first, second, target=100):
    cache = DiskCache()
    players = (Pig().strategy(level, Dice(0), cache) for level in (first, second))
    return Pig().win_chances(PigRules(target), *players)


@pytest.mark.parametrize(
    ("level", "expected"), [("hold-at-20", 0.4601), ("hold-at-25", 0.4789), ("keep-pace", 0.4954)]
)
@pytest.mark.slow
def test_exact_results_against_hard(level, expected):
    starting, hard_starting = chances(level, "hard")
    assert (starting + 1 - hard_starting) / 2 == pytest.approx(expected, abs=5e-5)


def test_the_first_seat_has_the_edge_between_equals():
    assert chances("hold-at-20", "hold-at-20") == pytest.approx((0.5347, 0.5347), abs=5e-5)


def test_hard_against_itself_is_the_solution():
    assert chances("hard", "hard", 40)[0] == pytest.approx(Solution(40, Cache()).best(0, 0, 0))
