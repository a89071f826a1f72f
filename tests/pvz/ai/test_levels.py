"""Quick guards on level-1 to level-10. The `ladder` benchmark measures them properly."""

from hashlib import sha256

import attrs
import pytest

from pvzpig.pvz.ai.ladder.handicap import Ladder
from pvzpig.pvz.engine.rules import default_rules
from tests.pvz_scripts import play, purchases

BEGINNER = "beginner, by unanswered HP"


@pytest.mark.parametrize(
    ("homeowner", "army", "winner"),
    [
        ("one plant a round", "level-1", 1),
        ("level-1", "everything at random", 2),
        ("level-10", "Footballs only", 1),
        (BEGINNER, "level-10", 2),
        ("normal", "level-10", 2),
        ("level-6", "level-3", 1),
        ("level-3", "level-6", 2),
    ],
)
@pytest.mark.slow  # since other tests hold their play to what was released
def test_the_stronger_side_wins(homeowner, army, winner):
    assert {play(homeowner, army, seed).state.winner for seed in range(2)} == {winner}


@pytest.mark.parametrize("rules", [None, attrs.evolve(default_rules(), rounds=8, hp=999)])
@pytest.mark.parametrize("rank", [1, 5])
def test_an_army_spends_its_share_and_hoards_none_of_it(rank, rules):
    share = Ladder.handicap(rank, 2).share
    for step in play(BEGINNER, f"level-{rank}", 1, rules).steps():
        if step.event.type == "turn-ended" and step.event.player == 2:
            state = step.after
            paid = state.rules.coins + sum(map(state.rules.coins_in, range(1, state.round + 1)))
            assert (
                -1 <= paid * share / 100 - (paid - state.coins) <= (70 if state.round <= 10 else 99)
            )


@pytest.mark.slow
def test_low_levels_buy_all_game_long_and_use_every_kind():
    logs = [play("level-2", "level-1", seed) for seed in range(8)]
    bought = [each for log in logs for each in purchases(log)]
    assert {kind.code for _, _, kind in bought} == {kind.code for kind in default_rules().kinds}
    for side in (1, 2):
        assert {number // 4 for seat, number, _ in bought if seat == side} >= {1, 2, 3, 4}
    assert len({tuple(log.events) for log in logs}) == 8


def test_each_level_plays_the_same_on_every_machine():
    """These are released too, so this figure never changes."""
    games = [play(f"level-{rank}", f"level-{rank}", rank).events for rank in range(1, 11)]
    assert sha256(repr(games).encode()).hexdigest()[:16] == "c4f204d5474e0f1c"


def test_on_custom_rules_a_level_says_that_it_thinks_as_hard_does(cli):
    assert "as hard does" in cli("new pvz --ai level-4 --set hp=31").text
    assert "as hard does" in " ".join(
        cli("arena pvz easy level-1 --games 1 --set rounds=3").err.split()
    )
    assert "as hard does" not in cli("new pvz --ai 'Level 4'").text


def test_new_says_which_temper_normal_has(cli):
    for seed in range(4):
        is_bold = "army is bold" in cli(f"new pvz --seed {seed}").text
        spent = sum(
            kind.cost
            for seat, number, kind in purchases(
                play("Threepeaters in rows 2 and 5", "normal", seed)
            )
            if seat == 2 and number <= 7
        )
        assert is_bold == (spent > 400)
    assert "army is" not in cli("new pvz --role zombies").text
