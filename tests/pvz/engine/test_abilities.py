"""The abilities: their fights, their effects, and reading them from rules."""

from pathlib import Path

import pytest

import pvzpig
from pvzpig.pvz.engine.forecast import Fate, Forecast
from pvzpig.pvz.engine.reducers import next_round
from pvzpig.pvz.game import Pvz
from pvzpig.store.convert import unstructure
from pvzpig.store.rulesfile import changed_rules
from tests.pvz.positions import position, units_of

PLANTS = {
    "FU": {"damage": 3, "range": 4, "pierce": 2},
    "ML": {"damage": 5, "range": 9, "splash": 2},
    "SN": {"damage": 2, "range": 9, "chill": 2},
    "SQ": {"damage": 20, "range": 1, "once": True},
    "CB": {"damage": 8, "range": 1, "lanes": 3, "splash": 8, "once": True},
    "IC": {"damage": 1, "range": 3, "pierce": 1, "splash": 2, "chill": 9},
    "WN": {"hp": 15},
}
ZOMBIES = {
    "BZ": {},
    "SD": {"armour": 2},
    "RZ": {"charge": True},
    "PV": {"vault": True},
    "VC": {"vault": True, "charge": True},
    "ST": {"speed": 0},
}
KINDS = {
    "plants": {code: {"name": code, "cost": 9, "hp": 4} | own for code, own in PLANTS.items()},
    "zombies": {
        code: {"name": code, "cost": 9, "hp": 12, "damage": 5, "speed": 3} | own
        for code, own in ZOMBIES.items()
    },
}
ROUNDS = {
    "FU C3, BZ E3, BZ G3, BZ H3": "FU C3, BZ D3 9, BZ E3 9, BZ F3",
    "ML A3, BZ F3, SD G2, BZ G4, BZ H3": "SD D2 11, ML A3, BZ C3 7, BZ E3, BZ D4 10",
    "ML A3, BZ B3, BZ A2": "BZ A2, BZ B3 7",
    "SN A3, BZ H3": "SN A3, BZ G3 10",
    "SQ D3, BZ E3, BZ F3": "BZ C3",
    "WN E3, RZ H3": "WN E3 10, RZ F3",
    "WN D3, RZ H3": "WN D3, RZ E3",
    "SN A3, WN E3, RZ H3": "SN A3, WN E3, RZ G3 10",
    "SQ E3, RZ H3": "RZ F3",
    "WN F3, PV H3": "PV E3, WN F3",
    "WN E3, PV H3": "WN E3, PV F3",
    "WN G3, PV H3": "PV E3, WN G3",
    "WN F3, WN G3, PV H3": "WN F3, WN G3 10, PV H3",
    "WN A3, PV B3": "WN A3 10, PV B3",
    "SN A3, WN G3, PV H3": "SN A3, WN G3 10, PV H3 10",
    "WN E3, WN G3, VC H3": "WN E3 10, VC F3, WN G3",
    "CB D3, BZ F1, BZ E2, BZ E4": "BZ C1 4, BZ B2 4, BZ B4",
    # One that is pierced is not splashed, all are chilled, and each keeps a step.
    "IC D3, BZ F3, BZ G3, BZ G4": "IC D3, BZ E3 11, BZ F3 11, BZ F4 10",
    # Only the largest chill counts, and a speed of 0 stays 0.
    "SN A3, SN B3, PV J3, SN A4, ST J4": "SN A3, SN B3, PV I3 8, SN A4, ST J4 10",
    # A vaulter jumps no zombie, nor a plant with a zombie behind it.
    "ST F3, PV H3, ST F4, WN G4, PV H4": "ST F3, PV G3, ST F4, WN G4 10, PV H4",
}


def lawn(units):
    return position(units, changed_rules(Pvz(), KINDS))


@pytest.mark.parametrize(("before", "after"), ROUNDS.items(), ids=ROUNDS)
def test_round(before, after):
    assert units_of(next_round(lawn(before))[0]) == after


def effects_of(units):
    effects = next_round(lawn(units))[1][1:]
    keys = ("damage", "how", "blocked", "chill", "to", "over")
    return [(e.type, {k: v for k, v in unstructure(e).items() if k in keys}) for e in effects]


def test_effects_say_how_it_happened():
    assert effects_of("IC D3, BZ F3, BZ G3 1, SD G4")[:4] == [
        ("shot", {"damage": 1, "chill": 9}),
        ("shot", {"damage": 1, "how": "pierce", "chill": 9}),
        ("died", {}),
        ("shot", {"damage": 1, "how": "splash", "blocked": 1, "chill": 9}),
    ]
    assert effects_of("SQ D3, SD E3") == [
        ("shot", {"damage": 18, "blocked": 2}),
        ("died", {}),
        ("spent", {}),
    ]
    assert effects_of("WN E3, WN G3, VC H3") == [
        ("walked", {"to": 6, "over": [7]}),
        ("bit", {"damage": 5}),
    ]


def test_a_plant_that_will_be_spent_is_not_marked_as_eaten():
    assert Forecast(lawn("SQ D3, BZ E3")).fates() == {(3, 4): Fate.SPENT, (3, 5): Fate.DIES}


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("plants.PS.armour=2", "PS: armour is an ability of zombies"),
        ("zombies.BZ.once=true", "BZ: once is an ability of plants"),
        ("plants.WN.chill=1", "WN: chill needs a plant that attacks"),
        ("plants.PS.pierce=-1", "pierce must be 0 to"),
        ("plants.PS.pierce=true", "pierce: must be a whole number"),
        ("zombies.BZ.vault=2", "vault: must be true or false"),
    ],
)
def test_a_misplaced_ability_is_named(cli, setting, cause):
    assert cause in cli(f"new pvz --set {setting}", code=2).err


def test_an_ability_that_is_off_is_not_there(cli):
    off = "plants.PS.armour=0 plants.WN.chill=false plants.WN.once=0 zombies.BZ.splash=0"
    cli("new pvz --save off", *(f"--set={each}" for each in off.split()))
    cli("new pvz --save plain")
    assert Path("saves/off.toml").read_bytes() == Path("saves/plain.toml").read_bytes()


def test_a_save_with_an_ability_is_format_3_and_gives_it_back(cli):
    cli("new pvz --set zombies.BZ.vault=true --save game")
    assert Path("saves/game.toml").read_text().startswith("format = 3\n")
    assert pvzpig.load("game").header.rules == changed_rules(Pvz(), {"zombies.BZ.vault": True})


def test_a_new_plant_needs_only_a_name_a_cost_and_hp():
    rules = changed_rules(Pvz(), {"plants.XX": {"name": "Rock", "cost": 1, "hp": 9}})
    assert unstructure(rules)["plants"]["XX"] == {
        "name": "Rock", "cost": 1, "hp": 9, "damage": 0, "range": 0, "lanes": 1, "sun": 0,
    }  # fmt: skip
