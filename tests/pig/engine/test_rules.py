"""Pig's rules: given these events, when this move, then these events."""

import pytest

from pvzpig.core.errors import GameOver, NotUnderstood, Refused
from pvzpig.core.values import Resign, Resigned, Won
from pvzpig.games import transcript_of
from pvzpig.pig.engine.events import Banked, Busted, Held, Hold, Roll, Rolled
from pvzpig.pig.game import Pig
from tests.games import pig, when


def test_seat_1_starts_and_the_die_follows_the_seed():
    assert when(pig(seed=7), Roll(), Roll(), Roll()) == [Rolled(1, 1), Rolled(2, 4), Rolled(2, 1)]


def test_an_entered_die_uses_up_a_draw():
    assert when(pig(seed=7), Roll(6), Roll()) == [Rolled(1, 6, entered=True), Rolled(1, 4)]


def test_2_to_6_adds_to_the_turn_total_only():
    state = pig(*(Rolled(1, die) for die in range(2, 7))).state
    assert (state.turn_total, state.scores, state.to_move) == (20, (0, 0), 1)


def test_a_1_ends_the_turn_and_loses_its_total():
    log = pig(Rolled(1, 5), Held(1), Held(2), Rolled(1, 6), Rolled(1, 1))
    assert (log.state.turn_total, log.state.scores, log.state.to_move) == (0, (5, 0), 2)
    assert log.step(5).effects == (Busted(player=1, lost=6),)


def test_holding_banks_the_turn_total_and_ends_the_turn():
    log = pig(Rolled(1, 5), Rolled(1, 3))
    assert when(log, Hold()) == [Held(1)]
    assert (log.state.turn_total, log.state.scores, log.state.to_move) == (0, (8, 0), 2)


def test_holding_at_0_is_legal_and_seats_take_turns_in_order():
    assert when(pig(seats=3), *[Hold()] * 4) == [Held(1), Held(2), Held(3), Held(1)]


def test_points_count_only_once_held_and_a_player_with_enough_may_still_roll():
    log = pig(Rolled(1, 6), Rolled(1, 6), target=10)
    assert not log.state.over
    when(log, Roll(1))
    assert log.state.scores == (0, 0)


def test_reaching_the_target_exactly_wins():
    log = pig(Held(1), Rolled(2, 6), Rolled(2, 4), Held(2), target=10)
    assert (log.state.winner, log.state.to_move, log.state.turn_total) == (2, None, 0)
    assert log.step(4).effects == (Banked(2, 10, 10), Won(2))


def test_the_high_score_is_the_highest_grand_total():
    log = pig(Rolled(1, 6), Held(1), Held(2), Rolled(1, 3), Resigned(1))
    assert (log.state.winner, log.state.turn_total, log.game.score(log.state)) == (2, 0, 0)
    assert "high score is 6" in transcript_of(log).result(log.state)[0]


@pytest.mark.parametrize("move", [Roll(), Hold(), Resign()])
def test_nobody_moves_after_the_win(move):
    log = pig(Rolled(1, 6), Held(1), target=5)
    with pytest.raises(GameOver):
        log.play(move)
    assert log.last == 2


@pytest.mark.parametrize("event", [Rolled(2, 3), Rolled(1, 0), Rolled(1, 7), Held(3), Resigned(2)])
def test_impossible_events_are_refused(event):
    with pytest.raises(Refused):
        pig(event)


def test_only_a_two_seat_game_can_be_resigned():
    with pytest.raises(Refused, match="two-seat"):
        when(pig(seats=3), Resign())


def test_seats_and_target_have_bounds():
    assert Pig().default_rules().target == 100
    assert len(pig(seats=10, target=1000).state.scores) == 10
    for wrong in ({"seats": 1}, {"seats": 11}, {"target": 1}, {"target": 1001}):
        with pytest.raises(NotUnderstood):
            pig(**wrong)
