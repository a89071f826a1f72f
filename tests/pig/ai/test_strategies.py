"""Pig's computer levels."""

import pytest

from pvzpig import Dice
from pvzpig.core.errors import NotUnderstood
from pvzpig.pig.engine.events import Hold
from pvzpig.pig.engine.state import PigRules, PigState
from pvzpig.pig.game import Pig
from pvzpig.store.files.diskcache import DiskCache


def first_hold(level, *scores, target=100):
    strategy = Pig().strategy(level, Dice(0), DiskCache())
    states = (PigState(1, None, PigRules(target), scores, turn) for turn in range(target + 1))
    return next(state.turn_total for state in states if strategy.choose(state) == Hold())


@pytest.mark.parametrize(
    ("level", "scores", "turn_total"),
    [
        ("normal", (0, 0), 20),
        ("hold-at-7", (0, 90), 7),
        ("hold-at-1", (0, 0), 1),
        ("keep-pace", (0, 0), 21),
        ("keep-pace", (0, 3), 21),
        ("keep-pace", (0, 4), 22),
        ("keep-pace", (4, 0), 21),
        ("keep-pace", (5, 0), 20),
        ("keep-pace", (0, 8, 40), 26),
        ("keep-pace", (0, 70), 30),
        ("keep-pace", (0, 71), 100),
        ("keep-pace", (71, 0), 29),
        ("hard", (0, 0), 21),
        ("hard", (0, 30), 24),
        ("hard", (30, 0), 17),
        ("hard", (70, 30), 10),
    ],
)
def test_where_each_level_first_holds(level, scores, turn_total):
    assert first_hold(level, *scores) == turn_total


@pytest.mark.parametrize("level", ["normal", "hold-at-50", "keep-pace", "hard"])
def test_every_level_but_easy_holds_as_soon_as_that_wins(level):
    assert first_hold(level, 95, 99) == 5


def test_keep_pace_holds_at_1_at_the_least():
    assert first_hold("keep-pace", 900, 0, target=1000) == 1


def test_hard_keeps_pace_where_pig_is_not_solved():
    assert first_hold("hard", 0, 30, 0) == 25
    assert first_hold("hard", 0, 30, target=201) == 25


def test_easy_holds_half_the_time_even_with_a_win_on_the_table():
    easy = Pig().strategy("easy", Dice(5, "private"), DiskCache())
    states = [PigState(1, None, PigRules(10), (0, 0), 12, turns=turn) for turn in range(1000)]
    assert 450 < [easy.choose(state) for state in states].count(Hold()) < 550


@pytest.mark.parametrize("typed", ["hold-at-25", "Hold At 25", "HOLD_AT_025", "holdat25"])
def test_a_level_is_read_in_any_case_and_spacing(typed):
    assert Pig().read_level(typed) == "hold-at-25"


@pytest.mark.parametrize("typed", ["hold-at-0", "hold-at--5", "hold-at-2.5", "hold-at-N", "", "x"])
def test_other_levels_are_refused(typed):
    with pytest.raises(NotUnderstood):
        Pig().read_level(typed)
