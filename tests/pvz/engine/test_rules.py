"""Placing and turns in Plants vs. Zombies: given these events, when this move, then these."""

from itertools import pairwise

import pytest

from pvzpig.core.errors import GameOver, NotUnderstood, Refused
from pvzpig.core.values import Resign, Resigned
from pvzpig.pvz.engine.events import EndRound, Planted, Sow, Spawn, Spawned, TurnEnded
from pvzpig.pvz.engine.notation import read_move
from pvzpig.pvz.engine.rules import default_rules
from tests.games import pvz, pvz_rules, when
from tests.pvz.positions import units_of


def test_a_game_starts_with_round_1s_income_paid_and_the_army_to_place():
    state = pvz().state
    assert (state.round, state.to_move, state.hp) == (1, 2, 25)
    assert (state.sun, state.coins, state.units) == (125 + 50, 35 + 80, ())


def test_the_army_places_in_column_j_and_pays():
    log = pvz()
    assert when(log, Spawn("BZ", 3), Spawn("CH", 1)) == [Spawned(2, "BZ", 3), Spawned(2, "CH", 1)]
    assert (units_of(log.state), log.state.coins) == ("CH J1, BZ J3", 5)


def test_the_homeowner_places_second_and_may_spend_everything():
    log = pvz(TurnEnded(2), sun=70)
    assert when(log, Sow("PS", 6, 9), Sow("BC", 1, 1)) == [
        Planted(1, "PS", 6, 9),
        Planted(1, "BC", 1, 1),
    ]
    assert (units_of(log.state), log.state.sun, log.state.round) == ("BC A1, PS I6", 0, 1)


def test_the_next_round_starts_when_the_homeowner_ends_the_turn():
    log = pvz()
    assert when(log, EndRound(), EndRound()) == [TurnEnded(2), TurnEnded(1)]
    assert [(log.state_at(n).round, log.state_at(n).to_move) for n in (1, 2)] == [(1, 1), (2, 2)]


@pytest.mark.parametrize(
    ("given", "move", "cause", "hint"),
    [
        ([Spawned(2, "BZ", 3)], Spawn("BZ", 3), "J3 holds a Basic Zombie", "J2, J4"),
        ([Spawned(2, "BZ", 3)], Spawn("BH", 4), "costs 100 coins; you have 65", "BZ (50)"),
        ([], Sow("PS", 1, 1), "can't plant", "Spawn"),
        ([TurnEnded(2)], Spawn("BZ", 1), "can't spawn", "Plant"),
        ([TurnEnded(2)], Sow("PS", 1, 10), "column J", "I1"),
        ([TurnEnded(2)], Sow("PS", 7, 1), "off the field", ""),
        ([TurnEnded(2)], Sow("BZ", 1, 1), "no unit 'BZ'", "PS"),
        ([TurnEnded(2), Planted(1, "WN", 3, 2)], Sow("PS", 3, 2), "B3 holds a Wall-nut", "A3"),
        ([TurnEnded(2), Planted(1, "WN", 3, 2)], Sow("TP", 1, 1), "110 sun; you have 105", "PS"),
    ],
)
def test_a_refused_move_says_why_and_is_neither_recorded_nor_charged(given, move, cause, hint):
    log = pvz(*given)
    before = log.state
    with pytest.raises(Refused) as refusal:
        log.play(move)
    assert cause in refusal.value.message
    assert hint in refusal.value.hint
    assert (log.last, log.state) == (len(given), before)


def test_nobody_moves_after_the_win():
    log = pvz(TurnEnded(2), TurnEnded(1), rounds=2)
    for move in (EndRound(), Spawn("BZ", 1), Resign()):
        with pytest.raises(GameOver):
            log.play(move)


def test_a_winners_score_is_hp_left_or_rounds_to_spare():
    army_wins = pvz(Spawned(2, "FB", 1), *[TurnEnded(2), TurnEnded(1)] * 3, hp=3)
    assert (army_wins.state.winner, army_wins.game.score(army_wins.state)) == (2, 16)
    house_wins = pvz(Resigned(2))
    assert (house_wins.state.winner, house_wins.game.score(house_wins.state)) == (1, 25)


@pytest.mark.parametrize(
    ("side", "number", "tiers"),
    [
        ("plants", "damage", "WN SF < PS < BC TP"),
        ("plants", "hp", "PS TP SF < BC < WN"),
        ("plants", "range", "WN SF < BC < PS TP"),
        ("plants", "cost", "PS SF < BC WN < TP"),
        ("plants", "lanes", "PS BC WN SF < TP"),
        ("plants", "sun", "PS BC TP WN < SF"),
        ("zombies", "damage", "FB < BZ BH < CH"),
        ("zombies", "hp", "BZ CH < BH FB"),
        ("zombies", "cost", "BZ < CH < BH FB"),
        ("zombies", "speed", "CH < BZ BH < FB"),
    ],
)
def test_the_default_numbers_keep_their_orderings(side, number, tiers):
    numbers = {kind.code: getattr(kind, number) for kind in getattr(default_rules(), side)}
    for lower, higher in pairwise(tier.split() for tier in tiers.split("<")):
        assert max(map(numbers.get, lower)) < min(map(numbers.get, higher))


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("plant ps b3", "plant PS B3"),
        ("PLANT Bonk Choy b 3", "plant BC B3"),
        ("plant bonk choy 3B", "plant BC B3"),
        ("plant wallnut 3 b", "plant WN B3"),
        ("plant  WALL NUT  i-6 ", "plant WN I6"),
        ("plant sun flower Ｂ３", "plant SF B3"),
        ("spawn basic zombie 2", "spawn BZ 2"),
        ("spawn Foot-ball J6", "spawn FB 6"),
        ("spawn bz row 1", "spawn BZ 1"),
        ("End Round", "end-round"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, move):
    assert str(read_move(pvz_rules(), typed)) == move


@pytest.mark.parametrize(
    ("typed", "help_given"),
    [
        ("plant ps 3 4", "C4 or D3"),
        ("plant ps 3,4", "ambiguous"),
        ("plant peashoter a1", "Did you mean Peashooter?"),
        ("plant bz a1", "not a plant"),
        ("plant ps k1", "not a cell"),
        ("plant ps a7", "not a cell"),
        ("plant ps a0", "not a cell"),
        ("plant ps", "needs a kind of plant and a cell"),
        ("spawn bz 7", "not a row"),
        ("spawn bz a3", "not a row"),
        ("end-round now", "nothing after it"),
    ],
)
def test_a_move_that_cannot_be_read_gets_help(typed, help_given):
    with pytest.raises(NotUnderstood) as error:
        read_move(pvz_rules(), typed)
    assert help_given in str(error.value)
