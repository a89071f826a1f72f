"""What the coach says of a turn is true."""

from collections import Counter
from functools import reduce
from random import Random
from typing import get_args

import pytest

from pvzpig.pvz.ai.planner import placings
from pvzpig.pvz.coach import facts, reasons, wording
from pvzpig.pvz.coach.lines import Line
from pvzpig.pvz.engine.choices import affordable
from pvzpig.pvz.engine.reducers import place, start, take_turn
from pvzpig.trainer.draws import as_short_lawn, draw_numbers, with_abilities, with_layout
from tests.games import pvz_rules
from tests.pvz.engine.test_abilities import lawn
from tests.pvz.positions import position
from tests.pvz.reason_checks import checked, is_true


def any_turn(state, chance):
    plan = ()
    while chance.random() < 0.75:
        now = reduce(place, plan, state)
        kinds, row = affordable(now.stock, now.purse), chance.randint(1, 6)
        if kinds and (units := placings(now, chance.choice(kinds), row)):
            plan += (chance.choice(units),)
    return plan


def test_every_sort_of_reason_holds_on_the_reducers_with_and_without_abilities():
    chance, sorts = Random(1), Counter()
    for game in range(40):
        rules = with_layout(as_short_lawn(draw_numbers(chance, 0.3), chance), chance)
        states, plans = [start(with_abilities(rules, chance, share=0.4 * (game % 2)))], []
        while not states[-1].over:
            plans.append(any_turn(states[-1], chance))
            states.append(take_turn(states[-1], plans[-1]))
        for at, (state, plan) in enumerate(zip(states, plans, strict=False)):
            line, other = Line(tuple(plans[at:]), states[-1]), any_turn(state, chance)
            for reason, holds in checked(state, plan, line) + checked(state, plan, played=other):
                assert holds, (game, at, reason)
                assert wording.clause(reason, state)
                sorts.update([type(reason.fact), bool(reason.credit)])
    assert set(sorts) == {*get_args(facts.Fact), True, False}


def test_the_check_knows_a_false_reason():
    state, turn = position("FB E2"), position("WN C2").units
    assert is_true(facts.Delays(2, 2, 8), state, (), turn)
    assert not is_true(facts.Delays(2, 2, 9), state, (), turn)


def why(state, turn):
    return wording.why_turn(state, turn, reasons.for_turn(state, turn, None)[0])


@pytest.mark.parametrize(
    ("units", "turn", "mover", "words"),
    [
        ("BZ J5", "PS A5, PS B5", 1, "clears lane 5, which would break in round 6"),
        ("FB E2", "WN C2", 1, "puts off lane 2's fall from round 2 to 8"),
        ("", "SF A1, SF A2", 1, "can earn 360 sun by the end, for a price of 100"),
        ("PS A3", "PS B3", 1, "would stop a"),
        ("", "", 1, "saves up, to have"),
        ("", "FB J3", 2, "breaks lane 3 in round 4, unless it is answered"),
        ("BZ A1", "", 1, "just ends the round, since the game is lost"),
    ],
)
def test_the_reason_is_what_the_forecast_shows(units, turn, mover, words):
    assert why(position(units, to_move=mover), position(turn).units).startswith(words)


def test_a_late_sunflower_is_said_to_stall_and_not_to_earn():
    state, turn = position("BZ D5", round=18, hp=5), position("SF B5").units
    assert why(state, turn) == "stalls lane 5 to the end, instead of a break in round 20"


def test_an_ability_that_decides_a_fight_is_named():
    assert ", since the SN slows it" in why(lawn("BZ J3"), lawn("SN A3").units)
    assert "since" not in why(lawn("BZ J3"), lawn("ML A3").units)


def test_an_ability_gets_no_credit_for_another_plants_lane():
    told = why(lawn("BZ J3, BZ J5"), lawn("SN A3, ML A5").units)
    assert (told.startswith("clears lanes 3 and 5"), "since" in told) == (True, False)


def test_a_sunflower_is_first_said_to_earn_even_in_a_zombies_way():
    assert why(position("BZ J3"), position("SF B3").units).startswith("earns 10 sun a round, and")


def test_a_better_turn_saves_no_plant_that_it_never_buys():
    state, played = position("BZ E3"), position("SF D3").units
    assert [r.fact for r in reasons.against(state, played, ())] == [facts.Keeps(50)]


def test_no_plant_guards_a_lane_whose_entrance_is_closed():
    state = position("PS A3", rules=pvz_rules(closed=("J3",)))
    assert why(state, position("PS B3").units) == ""
