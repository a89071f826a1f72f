"""Everyday slips in the shell get an answer that gets the player going again."""

from pathlib import Path

import pytest

import pvzpig
from tests.commands import start


@pytest.mark.parametrize("inside", ["saves", "notes/deep"])
@pytest.mark.parametrize(
    "command", ["show", "roll", "show pig-1", "list", "scores", "lawns", "play", "new pig"]
)
def test_the_folder_above_that_has_saves_is_named(cli, monkeypatch, tmp_path, inside, command):
    cli("new pig")
    before = Path("saves/pig-1.toml").read_bytes()
    Path(inside).mkdir(parents=True, exist_ok=True)
    monkeypatch.chdir(inside)
    told = cli(command, code=None)
    assert f"{tmp_path / 'saves'} has some" in told.out + told.err
    assert (tmp_path / "saves/pig-1.toml").read_bytes() == before


def test_play_and_serve_say_that_they_start_a_new_saves_folder(cli, monkeypatch):
    server = start("serve --no-browser --port 0")
    served = "".join(server.stdout.readline() for _ in range(4))
    for told in (cli("play").out, served):
        assert ("Starting a new saves folder" in told, "PVZPIG_DIR" in told) == (True, True)
    cli("new pig")
    assert "saves folder" not in cli("play").out
    monkeypatch.setenv("PVZPIG_DIR", "chosen")
    assert "saves folder" not in cli("play").out


def test_quiet_prints_only_errors(cli):
    for line in ("new pvz", "plant ps a3", "undo", "hint --play", "end-round --no-reply", "step"):
        assert cli(line, "--quiet").out == ""
    assert "no plant" in cli("plant xx a3 --quiet", code=2).err
    assert cli("roll --quiet --bad --json", code=2).json["error"]["code"] == 2
    assert "Round 3" in cli("run -", stdin="plant sf a1 --quiet\nshow").out


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("status", "pvzpig show"),
        ("log", "pvzpig replay"),
        ("hold pig-1", "pvzpig hold --save pig-1"),
        ("hint mine", "pvzpig hint --save mine"),
        ("plant ps a3 mine", "pvzpig plant ps a3 --save mine"),
    ],
)
def test_a_usual_slip_gets_the_command_that_was_meant(cli, typed, meant):
    cli("new pig")
    cli("new pvz --save mine")
    assert f"Did you mean: {meant}\n" in cli(typed, code=2).err
    cli(meant.removeprefix("pvzpig"))


@pytest.mark.parametrize(
    "answers", ["", "3 Ada", "3 Ada 1", "6", "6 1", "7", "8", "2 Ada 1 resign", "3 Ada 1 1 5"]
)
def test_q_leaves_any_menu(cli, answers):
    cli("new pig")
    told = cli("play", stdin="\n".join([*answers.split(), "q", "never read"])).out
    assert ("never read" in told, told.endswith("Goodbye!\n")) == (False, True)


def test_q_is_still_a_name(cli):
    cli("play", stdin="2\nQ\n1\n")
    assert pvzpig.load("pig-1").header.players[0].name == "Q"


@pytest.mark.parametrize(
    ("closed", "role", "where"),
    [
        ("A1:J1,A5:J6", "zombies", "in rows 2 to 4"),
        ("A1:J1,A5:J6", "homeowner", "in rows 2 to 4"),
        ("J1:J2,J4:J5", "zombies", "in row 3 or 6"),
        ("A1:J5", "zombies", "in row 6"),
        ("A1:A6", "homeowner", "on any open cell"),
    ],
)
def test_the_suggestion_names_only_open_rows(cli, closed, role, where):
    assert f", {where}\n" in cli(f"new pvz --set closed={closed} --role {role}").out


def test_empty_high_scores_say_which_games_earn_one(cli):
    told = cli("scores").text
    assert ("whole game of Pig" in told, "Lawns earn stars" in told) == (True, True)


@pytest.mark.parametrize("game", ["pig", "pvz"])
def test_a_game_that_the_arena_kept_has_a_script_of_the_same_events(cli, game):
    cli(f"arena {game} easy normal --games 1 --no-swap --keep kept")
    (save,) = pvzpig.saves("kept")
    script = cli("replay --script", save).out
    assert "names differ" in script.splitlines()[0]
    cli("run - --quiet", stdin=script)
    assert pvzpig.load(f"{game}-1").events == pvzpig.load(save).events
    assert "names differ" not in cli("replay --script").out
