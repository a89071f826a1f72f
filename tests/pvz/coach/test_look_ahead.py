"""The coach's turn early in a long game."""

import pytest

import pvzpig
from pvzpig.pvz.coach.advice import adviser_for, levels_of
from pvzpig.pvz.coach.chances import Estimator
from pvzpig.pvz.coach.look_ahead import LookAhead
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.reducers import place
from pvzpig.pvz.engine.rules import abilities_rules
from pvzpig.pvz.engine.state import Side


def look_ahead_in(opponent, **settings):
    log = pvzpig.new("pvz", ["Ada", opponent], **settings)._log
    finder = adviser_for(log, Side.HOMEOWNER).finder
    return log.state, LookAhead(finder, Estimator(levels_of(log)))


def test_another_turn_is_chosen_only_if_it_leads_somewhere_clearly_better():
    rules = {"rounds": 3, "hp": 1, "start.units": ["BZ C1"], "start.to_move": "homeowner"}
    state, look_ahead = look_ahead_in("ai:normal", rules=rules)
    wall = next(kind for kind in state.rules.plants if kind.code == "WN")
    block, idle = Plant.fresh(wall, 1, 2), Plant.fresh(wall, 6, 1)
    assert look_ahead.best_of(state, [(), (idle,), (block,)]) == (block,)
    assert look_ahead.best_of(state, [(block, idle), (block,)]) == (block, idle)
    assert look_ahead.best_of(state, [(block,), (block, idle)]) == (block,)


def test_its_time_is_spent_only_at_the_start_of_an_open_turn_against_a_level():
    state, look_ahead = look_ahead_in("ai:grandmaster", abilities=True)
    assert look_ahead.is_worth_it(state, 0.5)
    assert not look_ahead.is_worth_it(state, 0.99)
    assert not look_ahead.is_worth_it(state, 0.01)
    assert not look_ahead.is_worth_it(place(state, Plant.fresh(state.stock[0], 1, 1)), 0.5)
    for opponent, rules in (("Zed", {}), ("ai:grandmaster", {"rounds": 4})):
        state, look_ahead = look_ahead_in(opponent, abilities=True, rules=rules)
        assert not look_ahead.is_worth_it(state, 0.5)


@pytest.mark.slow
@pytest.mark.parametrize("side", [Side.HOMEOWNER, Side.ARMY])
def test_the_hints_win_the_even_full_game_more_often_for_it(monkeypatch, side):
    pytest.importorskip("numba")
    from pvzpig.compiled.trials import Trial

    trial, seeds = Trial(abilities_rules(), side), range(60)
    with_it = trial.hints_rate(seeds)
    monkeypatch.setattr(LookAhead, "is_worth_it", lambda *_: False)
    assert with_it >= trial.hints_rate(seeds) + 0.1
