"""Quick guards on the computer levels. The `ladder` benchmark measures them properly."""

import attrs
import pytest

from pvzpig.pvz.engine.events import Planted, Spawned
from pvzpig.pvz.engine.kinds import PlantKind, ZombieKind
from pvzpig.pvz.engine.rules import default_rules
from tests.pvz_scripts import beginner_homeowners, play


def homeowner_wins(homeowner, army, games):
    return [play(homeowner, army, seed).state.winner for seed in range(games)].count(1) / games


@pytest.mark.parametrize("beginner", beginner_homeowners())
def test_a_beginner_beats_easy_and_has_a_game_against_normal(beginner):
    assert homeowner_wins(beginner, "easy", 20) >= 0.8
    assert 0.25 <= homeowner_wins(beginner, "normal", 40) <= 0.65


@pytest.mark.parametrize(
    ("homeowner", "army", "games", "winner"),
    [
        ("easy", "Basic Zombies only", 20, 2),
        ("normal", "easy", 20, 1),
        ("easy", "normal", 20, 2),
        ("hard", "normal", 1, 1),
        ("normal", "hard", 2, 2),
        ("hard", "Footballs only", 1, 1),
        ("late Wall-nuts", "hard", 1, 2),
    ],
)
@pytest.mark.slow  # since other tests hold their play to what was released
def test_the_stronger_side_wins(homeowner, army, games, winner):
    share = homeowner_wins(homeowner, army, games)
    assert (share if winner == 1 else 1 - share) >= 0.8


def test_the_gentle_levels_buy_all_game_long():
    for level in ("easy", "normal"):
        log = play(level, level, 1, attrs.evolve(default_rules(), hp=10**6))
        for purchase in (Planted, Spawned):
            rounds = {step.before.round for step in log.steps() if isinstance(step.event, purchase)}
            assert all(rounds & set(range(start, start + 4)) for start in range(1, 16))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_games_vary_with_the_seed(level):
    short = attrs.evolve(default_rules(), rounds=9)
    assert len({tuple(play(level, level, seed, short).events) for seed in range(3)}) == 3


def test_hard_works_from_the_numbers_of_custom_units():
    rules = default_rules()
    cannon = PlantKind("QQ", "Cannon", cost=60, hp=9, damage=99, range=9, lanes=3, sun=0)
    giant = ZombieKind("GG", "Giant", cost=60, hp=200, damage=30, speed=4)
    defended = attrs.evolve(rules, rounds=8, hp=1, plants=(*rules.plants[:2], cannon))
    assert play("hard", "Footballs only", 1, defended).state.winner == 1
    attacked = attrs.evolve(rules, rounds=8, zombies=(*rules.zombies, giant))
    assert play("normal", "hard", 1, attacked).state.winner == 2


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "level-2"])
@pytest.mark.parametrize(
    "oddity",
    [
        {"plants": ()},
        {"zombies": ()},
        {"zombies": (ZombieKind("ZZ", "Statue", cost=1, hp=1, damage=0, speed=0),)},
        {"plants": (PlantKind("PP", "Weed", cost=1, hp=1, damage=0, range=0, lanes=3, sun=9),)},
        {"zombies": default_rules().zombies[-1:], "plants": default_rules().plants[-1:]},
        {"sun": 10**6, "coins": 10**6, "coins_per_round": 0, "coins_growth": 0},
    ],
    ids=lambda oddity: next(iter(oddity)),
)
def test_odd_rules_are_played_legally_to_the_end(level, oddity):
    assert play(level, level, 1, attrs.evolve(default_rules(), rounds=5, **oddity)).state.over
