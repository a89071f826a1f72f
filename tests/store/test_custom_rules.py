"""Rules files and --set."""

import tomllib
from pathlib import Path

import pytest

NEW_KIND = '[zombies.GG]\nname = "Gargantuar"\ncost = 9\nhp = 99\ndamage = 9\nspeed = 1\n'


@pytest.mark.parametrize("game", ["pig", "pvz"])
def test_the_printed_defaults_are_a_rules_file_that_changes_nothing(cli, game):
    printed = cli(f"rules {game} --toml").out
    assert tomllib.loads(printed) == cli(f"rules {game} --json").json
    Path("rules.toml").write_text(printed)
    cli(f"new {game} --rules rules.toml")
    assert cli("verify --json").json["custom_rules"] is False


def test_settings_go_over_the_file_which_goes_over_the_defaults(cli):
    Path("rules.toml").write_text("hp = 7\nrounds = 9\nplants.PS.cost = 1\nplants.PS.hp = 2")
    expected = cli("rules pvz --json").json | {"hp": 7, "rounds": 8}
    expected["plants"]["PS"] |= {"cost": 75, "hp": 2, "name": "Pea Gun"}
    sets = "--set rounds=8 --set 'plants.ps.cost = 75' --set 'plants.PS.name=Pea Gun'"
    assert cli(f"new pvz {sets} --rules rules.toml --json").json["state"]["rules"] == expected


def test_a_new_kind_can_be_played_by_name(cli):
    Path("rules.toml").write_text(NEW_KIND)
    cli("new pvz --role zombies --rules rules.toml")
    units = cli("spawn gargantuar 2 --json").json["state"]["units"]
    assert units == [{"kind": "GG", "row": 2, "col": 10, "hp": 99}]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sun_per_rnd = 5", "Did you mean sun_per_round?"),
        ("rounds = 1", "rounds must be 2 to 200"),
        ("rounds = 201", "rounds must be 2 to 200"),
        ("sun = -1", "sun must be 0 to 1,000,000"),
        ("sun = 1000001", "sun must be 0 to 1,000,000"),
        ("hp = 2.0", "hp: must be a whole number"),
        ("plants = 3", "plants: must be a table"),
        ("plants.PS.cost = 0", "plants: PS: cost must be 1 to"),
        ("plants.PS.lanes = 2", "lanes must be 1 or 3"),
        ("plants.PS.speed = 2", "unknown key 'speed'"),
        ('plants.PS.name = "a\\u0007"', "control character"),
        ("plants.XX.cost = 2", "XX: the key 'name' is missing"),
        ("plants.Peashooter.cost = 2", "To change a kind, use its code: PS,"),
        (NEW_KIND.replace("GG", "G1"), "two capital letters"),
        (NEW_KIND.replace("GG", "PS"), "both a plant's and a zombie's"),
        ("".join(NEW_KIND.replace("GG", a + b) for a in "XYZW" for b in "ABCDEFGH"), "41 kinds"),
    ],
    ids=lambda text: text[:24],
)
def test_bad_rules_are_refused_by_name(cli, text, cause):
    Path("rules.toml").write_text(text)
    error = cli("new pvz --rules rules.toml", code=2).err
    assert error.startswith("Error: rules.toml: ")
    assert cause in error
    assert not Path("saves").exists()


@pytest.mark.parametrize(
    "setting", ["target", "target=", "=5", "target=ten", "target=5.5", "a.b=1"]
)
def test_a_bad_setting_is_refused(cli, setting):
    assert "--set" in cli("new pig --set", setting, code=2).err


def test_several_rules_files_are_laid_in_order(cli):
    Path("a.toml").write_text("hp = 5\nrounds = 7")
    Path("b.toml").write_text("hp = 6")
    rules = cli("rules pvz --rules a.toml --rules b.toml --json").json
    assert (rules["hp"], rules["rounds"]) == (6, 7)
    assert cli("rules pvz --rules b.toml --rules a.toml --json").json["hp"] == 5
