"""Batch files."""

from pathlib import Path

import pytest

import pvzpig
from tests.commands import start


def test_comments_and_the_leading_command_are_skipped(cli):
    lines = "@ECHO OFF\nrem it's a note\n:: so's this\n\n# and this\n@pvzpig new pig\nroll # too\n"
    cli("run -", stdin=lines)
    assert len(pvzpig.load("saves/pig-1.toml").events) == 1


def test_the_first_failing_line_stops_the_run_and_earlier_moves_stay(cli):
    Path("game.txt").write_text("new pig\nroll\n\nplant ps a1\nroll\n")
    assert "game.txt, line 4: plant is not a move in Pig" in cli("run game.txt", code=5).err
    assert len(pvzpig.load("saves/pig-1.toml").events) == 1


@pytest.mark.parametrize(
    "line", ["run x", "PLAY", "pvzpig", "pvzpig -- play", "--", "arena pig a b"]
)
def test_a_batch_file_can_start_no_program(cli, line):
    assert "can't be used in a batch file" in cli("run -", stdin=line, code=2).err


def test_until_over_skips_only_the_moves_left_over(cli):
    lines = "new pig\nresign\nroll\nhold --expect 0\nnew pig\nroll\n"
    assert "line 3" in cli("run -", stdin=lines, code=3).err
    assert "skipped 2 lines" in cli("run - --until-over", stdin=lines).err
    assert cli("show --json").json["last_event"] == 1


def test_a_batch_file_keeps_to_its_own_game(cli):
    Path("game.txt").write_text("new pig --save mine --player A --player B\n" + "roll\n" * 150)
    batch = start("run game.txt")
    batch.stdout.readline()  # it has begun, and can't finish until its output is read
    cli("new pig --save theirs")
    batch.communicate()
    lengths = [len(pvzpig.load(f"saves/{name}.toml").events) for name in ("mine", "theirs")]
    assert lengths == [150, 0]
