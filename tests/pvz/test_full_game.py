"""`--abilities`: the full game, in every command that takes rules."""

from pathlib import Path

import pytest

import pvzpig
from pvzpig.pvz.engine.abilities import Abilities
from pvzpig.pvz.engine.rules import abilities_rules
from pvzpig.pvz.game import Pvz
from tests.commands import ROOT

BUSY = "SN A1,NZ J1,WN E2,NZ H2,WN F3,PV H3,CB D5,SD E5,BZ E6,FU C4,BZ F4,BZ G4"


def test_it_has_at_most_eight_kinds_a_side_and_every_ability():
    rules = abilities_rules()
    assert max(len(rules.plants), len(rules.zombies)) <= 8
    assert {each for kind in rules.kinds for each in kind.abilities} == set(Abilities.ALL)


def test_it_is_a_rules_file_like_any_other(cli):
    built_in = ROOT / "pvzpig" / "pvz" / "engine" / "full_game.toml"
    assert (
        cli("rules pvz --json --rules", built_in).json == cli("rules pvz --json --abilities").json
    )


def test_its_opponent_is_grandmaster_and_changes_go_on_top(cli):
    Path("mine.toml").write_text("rounds = 5\nplants.SN = false")
    state = cli("new pvz --abilities --rules mine.toml --set plants.TP=true --json").json["state"]
    assert state["players"][1]["ai"] == "grandmaster"
    changes = {"rounds": 5, "plants.SN": False, "plants.TP": True}
    game = pvzpig.new("pvz", abilities=True, rules=changes)
    assert game.header == pvzpig.load("pvz-1").header
    assert {"FU", "TP"} <= set(state["rules"]["plants"]) - {"SN"} == set(state["rules"]["plants"])
    assert "has no abilities" in cli("new pig --abilities", code=2).err


def test_a_script_and_a_rules_file_give_it_back(cli):
    cli("new pvz --abilities --ai easy --set plants.SQ.once=false --set zombies.BZ.vault=true")
    cli("end-round")
    script = cli("replay --script").out
    assert "--abilities --set plants.SQ.once=false --set zombies.BZ.vault=true" in script
    Path("again.txt").write_text(script)
    cli("run again.txt")
    assert Path("saves/pvz-2.toml").read_bytes() == Path("saves/pvz-1.toml").read_bytes()
    Path("start.toml").write_text(cli("show --toml --at 0").out)
    assert cli("rules pvz --rules start.toml --json").json == cli("show --json").json["rules"]


def test_it_has_high_scores_of_its_own(cli):
    cli("new pvz --abilities --player Ada --player Bob")
    cli("end-round --times all")
    assert [each["variant"] for each in cli("scores --json").json["scores"]] == ["abilities"]
    assert "Plants vs. Zombies with abilities, as the homeowner" in cli("scores").out


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "level-1", "level-10", "master"])
def test_every_level_plays_it(level):
    short = {"rounds": 4, "closed": ["A1:J4"], "sun": 300, "start.units": ["PV F5", "SD G6"]}
    game = pvzpig.new("pvz", [f"ai:{level}"] * 2, abilities=True, rules=short).play_out()
    assert game.state().over


def test_a_newcomer_is_told_what_each_ability_did(cli):
    cli("new pvz --abilities --player Ada --player Bob --set", f"start.units={BUSY}")
    told = cli("end-round --times 2").text
    for words in ("chilled)", "NZ F2 charges WN E2", "PV H3 over F3 to", "spent Cherry Bomb D5"):
        assert words in told
    for words in ("armour blocked", "splashed by CB D5", "pierced by FU C4"):
        assert words in told
        assert words in " ".join(pvzpig.transcript("pvz-1").split())


@pytest.mark.parametrize("command", ["show --full", "rules pvz --abilities"])
def test_both_sides_kinds_are_explained(cli, command):
    cli("new pvz --abilities --ai easy")
    shown = cli(command)
    assert max(map(len, shown.out.splitlines())) <= 80
    for kind in Pvz().base(abilities=True).rules().kinds:
        for ability, amount in kind.abilities.items():
            assert ability.brief.format(n=amount) in shown.text


def test_the_rules_of_a_lawn_or_a_puzzle_can_be_read_before_it_is_played(cli):
    for option in ("--lawn pool --stars 2", "--puzzle 7"):
        rules = cli(f"new pvz {option} --json").json["state"]["rules"]
        assert cli(f"rules pvz {option} --json").json == rules
    assert cli("rules pvz --puzzle 7").out.startswith("Puzzle 7")
