"""`diff`, and saves that come through a pipe."""

import os
from pathlib import Path
from threading import Thread

import pytest

from tests.commands import EXAMPLES, posix_only

SAVE = EXAMPLES / "pvz-zombies.toml"


def play(cli, save, options="", moves="plant ps a3\nend-round --times all"):
    cli("run -", stdin=f"new pvz --name Ada --save {save} {options}\n{moves}")


def test_the_same_game_exits_with_0_whatever_its_comments_or_its_being_a_fork(cli):
    Path("mine.toml").write_text("# A note\n" + SAVE.read_text())
    cli("fork copy --save mine.toml")
    assert "the same game" in cli("diff mine.toml", SAVE).out
    assert cli("diff copy --json", SAVE).json["same"]


def test_a_changed_move_is_told_with_its_answer_the_positions_and_the_results(cli):
    play(cli, "a")
    play(cli, "b", moves="plant ps a4\nend-round")
    told, found = cli("diff a b", code=6).text, cli("diff a b --json", code=6).json
    n = found["shared"] + 1
    assert f"up to event {n - 1}, Computer: end-round" in told
    assert f"- event {n}, Ada: plant PS A3, end-round - event {n + 2}, Computer: " in told
    assert f"+ event {n}, Ada: plant PS A4, end-round + event {n + 2}, Computer: " in told
    assert "- lane 3: PS4 at A3" in told
    assert ("- Computer won" in told, "+ Ada to move" in told) == (True, True)
    assert [found[side]["next"][0]["row"] for side in "ab"] == [3, 4]
    assert (found["settings"], found["a"]["position"]["last_event"]) == ([], n)


def test_a_changed_rule_parts_the_positions_while_the_events_are_still_the_same(cli):
    for save, damage in (("a", 3), ("b", 2)):
        lines = f"new pvz --player A --player B --set plants.PS.damage={damage} --save {save}\n"
        cli("run -", stdin=lines + "spawn bz 1\nend-round\nplant ps a1\nend-round")
    told = cli("diff a b", code=6).text
    assert "rules.plants.PS.damage: 3 -> 2 shared every event" in told
    assert "- lane 1: PS4 at A1, BZ9 at G1 + lane 1: PS4 at A1, BZ10 at G1" in told


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("pig --seed 7", "seed: 400 -> 7"),
        ("pig --ai hard", "players.2.ai: normal -> hard"),
        ("pig --player Player --player ai:normal --player Zed", "players.3: none -> Zed"),
        ("pvz", "game: pig -> pvz"),
    ],
)
def test_each_setting_is_a_difference(cli, options, words):
    cli("new pig --save a")
    cli(f"new {options} --save b")
    assert words in cli("diff a b", code=6).text


def test_a_game_that_only_goes_on_differs_and_fails_a_script(cli):
    cli("run -", stdin="new pig --save a\nfork b\nroll\nundo\nresign")
    assert "- nothing more + event 1, Player: roll [6]" in cli("diff a b", code=6).text
    assert "line 2: the games differ" in cli("run -", stdin="diff a a\ndiff a b", code=6).err


def test_games_that_differ_in_everything_fit_one_screen(cli):
    play(cli, "a")
    units = "start.units=" + ",".join(f"WN {col}{row}" for col in "ABCDEFGHI" for row in "1234")
    play(cli, "b", f"--seed 1 --ai easy --set hp=9 --set coins=900 --set '{units}'", "resign")
    lines = cli("diff a b", code=6).out.splitlines()
    assert (len(lines) <= 21, max(map(len, lines)) <= 80) == (True, True)


@pytest.mark.parametrize(
    "command",
    [
        "show {} --json",
        "replay {}",
        "replay {} --script",
        "review {} --json",
        "expect winner=1 --save {}",
        "diff {} game.toml",
    ],
)
def test_a_save_may_come_from_standard_input(cli, command):
    cli("run -", stdin="new pig --set target=5 --save game.toml\nroll\nhold")
    piped = cli(command.format("-"), stdin=Path("game.toml").read_bytes())
    assert piped.out == cli(command.format("game.toml")).out != ""


def test_a_piped_save_can_be_verified_asked_about_and_forked_but_not_played(cli):
    cli("new pig --save game.toml")
    data = Path("game.toml").read_bytes()
    assert cli("verify - --json", stdin=data).json["ok"]
    for command in ("show -", "hint --save -"):
        assert "--save" not in cli(command, stdin=data).out
    cli("fork copy --save -", stdin=data)
    cli("diff copy game.toml")
    for command in ("roll --save -", "switch -", "new pig --save -", "diff - -"):
        assert "standard input" in cli(command, stdin=data, code=2).err
    assert "not a save" in cli("show -", code=4).err


@posix_only
def test_a_save_may_come_from_a_named_pipe(cli):
    os.mkfifo("pipe")
    Thread(target=Path("pipe").write_bytes, args=[SAVE.read_bytes()], daemon=True).start()
    cli("diff ./pipe", SAVE)
