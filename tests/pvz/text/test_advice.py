"""The forecast, notes, hints and review of Plants vs. Zombies."""

from pathlib import Path

import pytest

from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.reducers import next_round
from pvzpig.pvz.engine.settled import certain_loser
from pvzpig.pvz.text.advice import pointless
from tests.commands import FIXTURES
from tests.games import PVZ_RULES_FILE
from tests.pvz.positions import position


@pytest.fixture
def hot_seat(cli):
    def play(*lines, options=""):
        outcome = cli(f"new pvz --player Ada --player Zed {options} --rules", PVZ_RULES_FILE)
        for line in lines:
            outcome = cli(line)
        return outcome

    return play


def test_the_forecast_is_what_the_reducer_then_does():
    state = position("FB J1, WN E2, BZ J2, PS A3, PS B3, BZ J3, BZ A4")
    forecast = Forecast(state)
    assert forecast.next_effects == next_round(state)[1]
    assert forecast.breaches == {1: 4}
    assert (forecast.end.winner, forecast.end.round) == (2, 5)


def test_show_marks_the_lane_and_round_of_each_breach(hot_seat):
    shown = hot_seat("spawn fb 2", "end-round", "show --full")
    assert "<FB22 | ! round 4" in shown.out
    assert "steps FB J2>F2" in shown.text
    assert "break through lane 2 in round 4; the house falls in round 12" in shown.text


@pytest.mark.parametrize(
    ("state", "loser"),
    [
        (position("BZ A1", round=15, hp=25), 1),
        (position("BZ A1", round=16, hp=21), None),
        (position(round=17, hp=25), 2),
        (position(round=17, hp=6 * 5, to_move=2), None),
        (position(round=17, hp=6 * 5 + 1, to_move=2), 2),
        (position("CH B1", round=18, hp=16), None),
    ],
)
def test_defeat_is_called_certain_only_when_it_is(state, loser):
    assert certain_loser(state) == loser


def test_certain_defeat_mentions_resigning(hot_seat):
    shown = hot_seat("spawn fb 2", *["end-round"] * 7)
    assert "No plant can reach column A" in shown.text
    assert "Defeat is certain for Ada" in shown.text
    assert "pvzpig resign" in shown.text


def test_a_pointless_placement_gets_a_note_and_is_made(hot_seat):
    shown = hot_seat("spawn ch 1", options="--set rounds=9")
    assert "Note: this Conehead can't reach the house in the 8 rounds left" in shown.text
    assert "<CH15" in shown.out
    assert "Note" not in hot_seat("spawn ch 1", options="--set rounds=10").out


@pytest.mark.parametrize(
    ("units", "round_number", "note"),
    [
        ("BZ A1, PS C1", 3, "no plant can reach"),
        ("BZ A1, BZ J1", 3, "can never hit the house"),
        ("BZ C1, PS E1", 3, "already past"),
        ("SF A1", 16, "can't repay"),
    ],
)
def test_what_counts_as_pointless(units, round_number, note):
    state = position(units, round=round_number)
    assert note in pointless(state, state.units[-1])


def test_a_hint_is_a_turn_that_can_be_played(cli, hot_seat):
    hot_seat("spawn bh 2", "end-round")
    before = Path("saves/pvz-1.toml").read_bytes()
    moves = cli("hint --json").json["moves"]
    assert Path("saves/pvz-1.toml").read_bytes() == before
    assert len(moves) > 1
    assert all(f"pvzpig {move}" in cli("hint").out for move in moves)
    for move in moves:
        cli(move)
    assert cli("show --json").json["round"] == 2


def test_the_review_totals_events_in_effect_and_names_the_deciding_lane(cli, hot_seat):
    opening = ["spawn bh 5", "undo", "spawn fb 2", "end-round", "plant ps a2"]
    hot_seat(*opening, *["end-round"] * 11, options="--set hp=5")
    review = cli("review --json").json
    totals = {each["kind"]: (each["spent"], each["damage"]) for each in review["kinds"]}
    assert (totals["FB"], totals["PS"], totals["BH"]) == ((75, 4 + 5), (45, 8), (0, 0))
    assert [each["hp"] for each in review["rounds"]] == [5, 5, 5, 5, 5, 2, 0]
    assert "Decided in round 6, lane 2: a Football got in" in cli("review").text


def test_the_deciding_breach_is_the_one_that_made_defeat_certain(cli, hot_seat):
    hot_seat("spawn fb 2", "end-round", "end-round", "spawn bh 5", *["end-round"] * 10)
    decided = cli("review --json").json["decided"]
    assert (decided["round"], decided["row"]) == (4, 2)


@pytest.mark.xdist_group("fixed saves")
def test_a_busy_game_fits_80_columns(cli):
    cli("fork game --save", FIXTURES / "format-1" / "pvz-starting-numbers.toml")
    for command in ("replay", "review", "show --at 70"):
        assert max(map(len, cli(command).out.splitlines())) <= 80


def test_a_lane_is_marked_even_if_the_house_would_fall_elsewhere_first(cli):
    cli("new pvz --role zombies --ai level-3 --seed 5")
    for line in ("spawn bz 1 6", "end-round", "spawn ch 3 4", "end-round"):
        cli(line)
    for command in ("show", "show --full"):
        (lane,) = (line for line in cli(command).out.splitlines() if " 3|" in line)
        assert "! round" in lane
    assert "! round" not in cli("replay").out.rpartition(" 3|")[2].partition("\n")[0]
