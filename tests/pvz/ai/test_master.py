"""`master`: its copy of the rules, its promises as a player, and that its play is fixed."""

from random import Random

import attrs
import pytest

from pvzpig import Dice
from pvzpig.pvz.ai.master import board
from pvzpig.pvz.ai.master.convert import board_of, numbers_of
from pvzpig.pvz.ai.master.player import Master, homeowners_logit, shipped_weights
from pvzpig.pvz.engine.events import EndRound
from pvzpig.pvz.engine.reducers import start, take_turn
from pvzpig.pvz.engine.rules import default_rules
from pvzpig.pvz.game import Pvz
from pvzpig.store.rulesfile import changed_rules
from pvzpig.trainer.draws import draw_numbers, with_abilities, with_layout
from tests.games import given
from tests.pvz_scripts import play


def test_its_flat_rules_follow_the_reducers_on_drawn_setups_with_any_mix_of_abilities():
    seen, abilities = set(), set()
    for seed in range(60):
        chance, dice = Random(seed), Dice(seed)
        # A sturdy house lets games reach the crowded lawns of the late rounds.
        rules = attrs.evolve(with_layout(draw_numbers(chance, 0.4), chance), hp=400)
        rules = with_abilities(rules, chance, share=(0, 0.2, 0.6)[seed % 3])
        log, numbers = given(Pvz(), rules, []), numbers_of(rules)
        flat = board_of(log.state)
        while moves := log.game.legal_moves(log.state):
            log.play(dice.choice(moves) if dice.below(5) else EndRound())
            if log.state.placed:
                unit = log.state.placed[-1]
                cell = 10 * (unit.row - 1) + unit.col - 1
                board.place(flat, numbers, 1 + rules.kinds.index(unit.kind), cell)
            else:
                board.end_turn(flat, numbers)
            assert flat == board_of(log.state), (seed, log.last)
            for effect in log.step(log.last).effects:
                seen |= {effect.type, getattr(effect, "how", None)}
                abilities |= {
                    key for key in ("blocked", "chill", "over") if getattr(effect, key, 0)
                }
    assert seen >= {
        "shot",
        "bit",
        "died",
        "walked",
        "house-hit",
        "won",
        "spent",
        "pierce",
        "splash",
    }
    assert abilities == {"blocked", "chill", "over"}


def homeowner_to_move(**changes):
    return take_turn(start(changed_rules(Pvz(), {"sun_per_round": 0} | changes)), ())


@pytest.mark.parametrize(
    "changes",
    [
        {"sun": 50, "hp": 1000, "start.units": ["BZ C3"]},  # though the house could bear it
        {
            "sun": 150,
            "start.units": ["BZ C1", "FB D3", "CH B6"],
        },  # only the cheapest plants will do
        {"sun": 110, "closed": ["A3:C3"], "start.units": ["BZ D3 7"]},  # only from the next lane
        {"sun": 220, "closed": ["A3:C3"], "start.units": ["BZ D3"]},  # only with two plants
    ],
)
def test_it_lets_no_lane_fall_that_it_can_pay_to_hold(changes):
    state = homeowner_to_move(**changes)
    assert take_turn(state, ()).field.intruders
    for seed in range(3):
        assert not take_turn(state, Master(Dice(seed), "master").plan(state)).field.intruders


def test_it_goes_by_what_units_do_and_not_by_their_names():
    usual = default_rules()
    renamed = [attrs.evolve(kind, code=f"X{kind.code[0]}", name="Thing") for kind in usual.plants]
    states = [take_turn(start(r), ()) for r in (usual, attrs.evolve(usual, plants=tuple(renamed)))]
    one, other = ([(u.kind.cost, u.cell) for u in Master(Dice(1)).plan(s)] for s in states)
    assert one == other != []
    assert homeowners_logit(states[0]) == homeowners_logit(states[1])


def test_it_copes_with_the_largest_numbers():
    most = dict.fromkeys(("hp", "sun", "coins", "coins_growth"), 10**6) | {"rounds": 4}
    most |= {
        f"{kind}.{key}": 10**6 for kind in ("plants.TP", "zombies.FB") for key in ("hp", "damage")
    }
    rules = changed_rules(Pvz(), most | {"zombies.FB.speed": 10**6, "closed": ["A3:J6"]})
    assert play("master", "master", 1, rules).state.over


def test_its_games_vary_with_the_seed_and_its_weights_are_small():
    rules = attrs.evolve(default_rules(), coins=100)
    openings = {Master(Dice(seed)).plan(start(rules)) for seed in range(8)}
    assert len(openings) >= 4
    assert len(shipped_weights("grandmaster")) < 300_000


def test_it_beats_normal_from_both_sides():
    assert [play("master", "normal", 1).state.winner, play("normal", "master", 1).state.winner] == [
        1,
        2,
    ]
