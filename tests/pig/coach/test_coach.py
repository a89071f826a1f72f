"""Hints and reviews of Pig."""

import os
from pathlib import Path

import pytest

from tests.commands import start


def test_a_hint_gives_the_move_and_both_chances_and_writes_nothing(cli):
    cli("new pig")
    before = Path("saves/pig-1.toml").read_bytes()
    win = {"roll": pytest.approx(0.5306, abs=5e-5), "hold": pytest.approx(0.4694, abs=5e-5)}
    assert cli("hint --json").json == {"move": "roll", "exact": True, "win": win}
    assert Path("saves/pig-1.toml").read_bytes() == before


def test_a_position_needs_no_save(cli):
    assert "hold." in cli("hint --position", "41, 49, 22").out
    assert cli("hint --position 99,0,500 --json").json["win"]["hold"] == 1
    assert not Path("saves").exists()


@pytest.mark.parametrize("position", ["1,2", "1,2,3,4", "a,b,c", "100,0,0", "0,100,0", "-1,0,0"])
def test_a_position_that_cannot_be_is_refused(cli, position):
    cli(f"hint --position={position}", code=2)


@pytest.mark.parametrize(
    "options", ["--player A --player B --player ai:hard", "--ai hard --set target=201"]
)
def test_what_is_not_exact_says_so(cli, options):
    assert "here it plays keep-pace" in cli(f"new pig {options}").text
    assert cli("hint --json").json == {"move": "roll", "exact": False}
    assert "not exact" in cli("hint").out
    assert "Not exact" in cli("review").out


@pytest.mark.parametrize("seed", range(4))
def test_hard_makes_no_mistakes_and_luck_and_skill_add_up(cli, seed):
    cli(f"new pig --player ai:hard --player ai:easy --seed {seed}")
    winner = cli("step --all --json").json["state"]["winner"]
    players = hard, easy = cli("review --json").json["players"]
    assert (hard["mistakes"], hard["best_share"]) == ([], 1)
    costs = [mistake["cost"] for mistake in easy["mistakes"]]
    assert costs == sorted(costs, reverse=True)
    assert easy["skill"] == pytest.approx(-sum(costs))
    for seat, player in enumerate(players, 1):
        result = (seat == winner) - player["start"]
        assert player["luck"] + player["skill"] == pytest.approx(result, abs=1e-12)


def test_a_mistake_comes_with_the_command_to_try_again(cli):
    for line in ("new pig", "roll --die 5", "hold", "hold", "undo"):
        cli(line)
    (mistake,) = cli("review --json").json["players"][0]["mistakes"]
    assert (mistake["n"], mistake["played"], mistake["best"]) == (2, "hold", "roll")
    assert mistake["retry"] in cli("review").out
    cli(mistake["retry"].removeprefix("pvzpig "))
    assert cli("show --json").json["turn_total"] == 5


def test_resigning_costs_all_the_chance_that_was_left(cli):
    cli("new pig")
    cli("resign")
    player = cli("review --json").json["players"][0]
    assert (player["luck"], player["skill"]) == (0, -player["start"])


@pytest.mark.parametrize(
    "harm", [lambda data: b"", lambda data: data[:-8], lambda data: data[:40] + b"?" + data[41:]]
)
def test_a_damaged_cache_changes_no_answer(cli, monkeypatch, harm):
    monkeypatch.setenv("PVZPIG_CACHE", "cache")
    cli("new pig --set target=20")
    answer = cli("hint --json").json
    (file,) = Path("cache").iterdir()
    sound = file.read_bytes()
    file.write_bytes(harm(sound))
    assert cli("hint --json").json == answer
    assert file.read_bytes() == sound


def test_an_unwritable_or_shared_cache_changes_no_answer(cli, monkeypatch):
    cli("new pig --set target=30")
    answer = cli("hint --json").out
    racers = [start("hint --json", env=os.environ | {"PVZPIG_CACHE": "new"}) for _ in range(3)]
    assert [racer.communicate() for racer in racers] == [(answer, "")] * 3
    monkeypatch.setenv("PVZPIG_CACHE", "saves/pig-1.toml/not-a-folder")
    assert cli("hint --json").out == answer


def test_holding_a_small_total_but_risking_a_larger_is_explained(cli):
    for turn in (22, 27):
        assert "right to hold at 22 but to roll at" in cli(f"hint --position 41,49,{turn}").text
    assert "right to hold" not in cli("hint --position 0,0,10").text
