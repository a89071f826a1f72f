"""The turns that the coach tries, and what it knows of each level."""

import pytest

import pvzpig
from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.levels import PvzLevel, all_levels
from pvzpig.pvz.ai.master.habits import HabitsOf
from pvzpig.pvz.ai.master.player import Master
from pvzpig.pvz.ai.master.search import Luck
from pvzpig.pvz.coach.advice import adviser_for
from pvzpig.pvz.coach.candidates import trimmed
from pvzpig.pvz.coach.chances import Estimator
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.state import Side


@pytest.mark.parametrize(
    ("opponent", "abilities", "is_masters"),
    [("master", False, True), ("grandmaster", False, False), ("master", True, False)],
)
def test_lines_start_with_masters_own_turns_only_where_they_were_made_to_win(
    opponent, abilities, is_masters
):
    log = pvzpig.new("pvz", ["Ada", f"ai:{opponent}"], abilities=abilities)._log
    masters = Master(Dice(0), "master", Luck.NONE).plan(log.state)
    quick = Master(Dice(0), "grandmaster", Luck.NONE, HabitsOf.QUICK).plan(log.state)
    assert masters != quick
    first = adviser_for(log, Side.HOMEOWNER).finder.quick(log.state)
    assert first == (masters if is_masters else quick)


def test_a_winning_turn_is_cut_short_where_the_rest_changes_nothing():
    rules = {"rounds": 2, "hp": 1, "start.units": ["BZ C1"], "start.to_move": "homeowner"}
    state = pvzpig.new("pvz", ["Ada", "Zed"], rules=rules).state()
    shooter = state.rules.plants[0]
    block, idle = Plant.fresh(shooter, 1, 2), Plant.fresh(shooter, 6, 1)
    assert trimmed(state, (block, idle)) == (block,)
    assert trimmed(state, (idle, block)) == (idle, block)
    assert trimmed(state, (idle,)) == (idle,)  # which loses


def test_a_level_must_say_what_it_is_and_name_a_curve_that_exists():
    assert not PvzLevel._field_defaults
    state = pvzpig.new("pvz").state()
    for level in all_levels().values():
        for levels in ((level, None), (None, level)):
            assert 0 < Estimator(levels).chance(state) < 1
