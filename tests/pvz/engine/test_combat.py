"""A round of Plants vs. Zombies: given this field, when the round is fought, then this field."""

import pytest

from pvzpig.pvz.engine.events import TurnEnded
from pvzpig.pvz.engine.reducers import evolve, next_round
from pvzpig.store.convert import unstructure
from tests.pvz.positions import position, units_of


def fight(state):
    return next_round(state)[0]


ROUNDS = {
    "a plant hits the nearest zombie only": ("PS A1, CH E1, CH H1", "PS A1, CH D1 13, CH G1"),
    "range 9 spans the field": ("PS A1, CH J1", "PS A1, CH I1 13"),
    "range includes its last column": ("BC A1, CH C1", "BC A1, CH B1 11"),
    "nothing beyond range is hit": ("BC A1, CH D1", "BC A1, CH C1"),
    "nothing to the left is hit": ("CH C1, PS D1, CH H1", "CH B1, PS D1, CH G1 13"),
    "one lane means its own": ("PS A2, CH E3", "PS A2, CH D3"),
    "a plant with no damage does nothing": ("WN A1, SF B1, CH E1", "WN A1, SF B1, CH D1"),
    "three lanes hit one zombie, the nearest": (
        "CH F1, TP A2, CH F2, CH E3",
        "CH E1, TP A2, CH E2, CH D3 10",
    ),
    "three lanes are no more than three": ("TP A1, CH E3, CH E6", "TP A1, CH D3, CH D6"),
    "the same column is not to the right": ("CH C1, TP C2", "CH B1, TP C2"),
    "a tie goes to its own row": ("CH E1, TP A2, CH E2, CH E3", "CH D1, TP A2, CH D2 10, CH D3"),
    "then to the row above": ("CH E1, TP A2, CH E3", "CH D1 10, TP A2, CH D3"),
    "nothing blocks a shot": ("PS A1, WN B1, CH F1", "PS A1, WN B1, CH E1 13"),
    "a dead zombie absorbs no shot": ("PS A1, PS B1, CH E1 2, CH G1", "PS A1, PS B1, CH F1 13"),
    "plants fire left to right": ("PS A1, TP B1, CH E1 2, CH G1", "PS A1, TP B1, CH F1 10"),
    "and from the top": ("TP B1, PS A2, CH E2 2, CH G2", "TP B1, PS A2, CH F2 13"),
    "a dead zombie does not bite": ("PS A1, BZ B1 1", "PS A1"),
    "a zombie bites and stays": ("WN C1, BZ D1", "WN C1 8, BZ D1"),
    "it stays even when the plant dies": ("SF C1, BZ D1", "BZ D1"),
    "a plant fires before it is eaten": ("PS C1, BZ D1", "BZ D1 8"),
    "a zombie walks at its speed": ("BZ J1, BH J2, FB J3", "BZ H1, BH G2, FB F3"),
    "it stops before a plant and does not bite": ("WN G1, FB J1", "WN G1, FB H1"),
    "it stops before a zombie that has moved first": ("CH H1, FB J1", "CH G1, FB H1"),
    "only the front of a queue bites": ("WN C1, BZ D1, BZ E1", "WN C1 8, BZ D1, BZ E1"),
    "a zombie stops at column A": ("FB C1", "FB A1"),
    "the next one waits behind it": ("BZ A1, FB D1", "BZ A1, FB B1"),
    "a plant between two zombies is bitten": ("CH C1, WN E1, BZ F1", "CH B1, WN E1 8, BZ F1"),
    "no plant reaches column A": ("BZ A1, BC B1, TP A2", "BZ A1, BC B1, TP A2"),
}


@pytest.mark.parametrize(("before", "after"), ROUNDS.values(), ids=ROUNDS)
def test_round(before, after):
    assert units_of(fight(position(before))) == after


@pytest.mark.parametrize("row", range(1, 7))
def test_in_every_row_three_lanes_are_its_own_then_above_then_below(row):
    watched = [lane for lane in (row, row - 1, row + 1) if 1 <= lane <= 6]
    others = [lane for lane in range(1, 7) if lane not in watched]
    for gone in range(len(watched) + 1):
        zombies = ", ".join(f"CH E{lane}" for lane in (*watched[gone:], *others))
        after = fight(position(f"TP A{row}, {zombies}"))
        assert [unit.row for unit in after.units if unit.hp < unit.kind.hp] == watched[gone:][:1]


def test_a_queue_walks_on_after_the_plant_ahead_dies():
    assert units_of(fight(fight(position("SF E1, BZ F1, BZ G1")))) == "BZ D1, BZ E1"


def test_income_counts_plants_alive_as_the_round_starts():
    state = fight(position("SF A1, SF A2, BZ B2", round=4, sun=1, coins=2))
    assert (state.round, state.sun, state.coins) == (5, 1 + 50 + 20, 2 + 80 + 40)
    assert fight(state).sun == state.sun + 50 + 10


def test_the_house_is_hit_by_each_zombie_in_column_a_even_one_just_arrived():
    assert fight(position("BZ A1, BZ B1, FB D2", hp=25)).hp == 25 - 5 - 3


def test_hp_stops_at_0_and_the_zombies_win():
    state = fight(position("CH A1", hp=3))
    assert (state.hp, state.winner, state.to_move) == (0, 2, None)


def test_the_homeowner_wins_by_lasting_through_the_last_round():
    assert fight(position("BZ A1", round=18, hp=6)).winner is None
    assert fight(position("BZ A1", round=19, hp=6)).winner == 1


def test_death_in_the_last_round_is_a_win_for_the_zombies():
    assert fight(position("BZ A1", round=19, hp=5)).winner == 2


def test_effects_come_in_the_order_that_they_happened():
    _, effects = evolve(position("PS A1, BZ B1, FB C2", hp=3), TurnEnded(1))
    types = ["round-began", "shot", "bit", "died", "walked", "house-hit", "won"]
    assert [effect.type for effect in effects] == types
    assert unstructure(effects[1]) == {
        "attacker": {"kind": "PS", "row": 1, "col": 1, "hp": 4},
        "target": {"kind": "BZ", "row": 1, "col": 2, "hp": 10},
        "damage": 2,
        "dealt": 2,
    }
