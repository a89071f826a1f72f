"""The fold, with undo."""

import pytest

from pvzpig.core.errors import Refused
from pvzpig.core.values import Undone
from pvzpig.pig.engine.events import Held, Roll, Rolled
from tests.games import pig, when


def test_an_undo_goes_to_the_position_after_any_earlier_event():
    log = pig(Rolled(1, 4), Rolled(1, 5), Undone(1), Held(1), Undone(2), Undone(0), Undone(3))
    assert [log.state_at(n).turn_total for n in range(8)] == [0, 4, 9, 4, 0, 9, 0, 4]


def test_only_events_that_lead_to_a_position_are_in_effect_there():
    log = pig(Rolled(1, 4), Rolled(1, 5), Undone(1), Held(1), Undone(2))
    assert [step.n for step in log.in_effect(4)] == [1, 4]
    assert [step.n for step in log.in_effect(5)] == [1, 2]


def test_the_die_after_an_undo_is_the_same_die():
    log = pig()
    first = when(log, Roll(), Roll())
    log.append(Undone(1))
    assert when(log, Roll()) == first[1:]


@pytest.mark.parametrize("to", [-1, 2, 3])
def test_an_undo_cannot_point_at_itself_or_outside_the_log(to):
    with pytest.raises(Refused, match="no event"):
        pig(Rolled(1, 4), Undone(to))


@pytest.mark.parametrize("event", [Undone(0), Rolled(1, 2, entered=True)])
def test_a_game_is_practice_from_its_first_undo_or_entered_die(event):
    log = pig(Rolled(1, 4), event, Held(1))
    assert [log.is_practice(n) for n in range(4)] == [False, False, True, True]
