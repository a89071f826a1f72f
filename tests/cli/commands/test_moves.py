"""Moves from the shell: what they add, what they print, and how they fail."""

from pathlib import Path

import pytest

from tests.commands import in_terminal, posix_only, shell


def events(outcome):
    return [(event["type"], event.get("player")) for event in outcome.json["events"]]


def test_a_move_prints_its_events_and_the_state(cli):
    cli("new pig --name Ada --seed 7")
    players = [
        {"name": "Ada", "ai": None, "score": 0},
        {"name": "Computer", "ai": "normal", "score": 0},
    ]
    assert cli("roll --die 5 --json").json == {
        "save": str(Path("saves/pig-1.toml")),
        "events": [{"n": 1, "type": "rolled", "player": 1, "die": 5, "entered": True}],
        "state": {
            "game": "pig",
            "last_event": 1,
            "over": False,
            "winner": None,
            "to_move": 1,
            "practice": True,
            "rules": {"target": 100},
            "turn_total": 5,
            "players": players,
        },
    }


def test_the_computer_answers_in_the_same_command(cli):
    cli("new pig --seed 7")
    assert events(cli("roll --json")) == [("rolled", 1), ("rolled", 2), ("rolled", 2)]


def test_pig_shows_every_turn_with_busts_and_running_totals(cli):
    cli("new pig --player Ada --player Bob --set target=12")
    for line in ("roll --die 5", "hold", "roll --die 6", "roll --die 3"):
        shown = cli(line)
    assert "Turn total: 9 (not yet banked)" in shown.text
    assert "Bob enters [1] and busts, losing 9 points" in cli("roll --die 1").text
    for line in ("roll --die 6", "roll --die 2", "hold"):
        shown = cli(line)
    assert "turn Ada total Bob total 1 +5 5 bust, lost 9 0 2 +8 13" in shown.text
    assert "Ada wins! The game's high score is 13." in shown.text


def test_hold_at_plays_out_the_turn(cli):
    cli("new pig --seed 7 --player A --player B --set target=12")
    assert events(cli("roll --hold-at 20 --json")) == [("rolled", 1)]
    assert events(cli("roll --hold-at 4 --json")) == [("rolled", 2), ("held", 2)]
    cli("roll")
    assert cli("roll --hold-at 50 --json").json["state"]["players"][1]["score"] == 14


@pytest.mark.parametrize(
    "game", ["pig --player ai:easy --player ai:hard", "pvz --player ai:hard --player ai:easy"]
)
def test_a_game_is_the_same_however_it_is_stepped(cli, game):
    small = "--set target=20" if "pig" in game else "--set rounds=8"
    for name, step in (("all", "step --all"), ("turn", "step"), ("one", "step --one")):
        cli(f"new {game} {small} --save {name}")
        while (outcome := cli(step, "--json", code=None)).code == 0:
            assert name != "one" or len(events(outcome)) == 1
            assert name != "turn" or len({player for _, player in events(outcome)}) == 1
        assert outcome.code == 3
    assert len({path.read_bytes() for path in Path("saves").glob("*.toml")}) == 1


@pytest.mark.parametrize(
    ("setup", "command", "code"),
    [
        ("new pig", "roll --die 7", 2),
        ("new pig", "roll --die 3 --hold-at 5", 2),
        ("new pig", "roll --frobnicate", 2),
        ("new pig", "rol", 2),
        ("new pig", "show --at 1", 2),
        ("new pvz", "plant ps z9", 2),
        ("new pig; resign", "roll", 3),
        ("new pig; resign", "step", 3),
        ("new pig; resign", "hint", 3),
        ("new pig", "roll --save missing", 4),
        ("new pig", "plant ps a1", 5),
        ("new pvz", "roll --hold-at 5", 5),
        ("new pvz", "spawn bz 1", 5),
        ("new pvz", "plant ps j1", 5),
        ("new pig", "step", 5),
        ("new pig", "undo", 5),
        ("new pig; roll", "undo --to 9", 5),
        ("new pig; roll", "roll --expect 0", 5),
        ("new pig; hold --no-reply", "roll", 5),
        ("new pig --player A --player B --player C", "resign", 5),
    ],
)
def test_a_failure_has_its_exit_code_a_hint_and_writes_nothing(cli, setup, command, code):
    for line in setup.split(";"):
        cli(line)
    before = {path: path.read_bytes() for path in Path("saves").iterdir()}
    plain = cli(command, code=code)
    assert (plain.out, len(plain.err.splitlines()) > 1) == ("", True)
    error = cli(command, "--json", code=code).json["error"]
    assert (error["code"], error["message"] in plain.err) == (code, True)
    assert {path: path.read_bytes() for path in Path("saves").iterdir()} == before


def test_with_no_game_the_error_says_how_to_start_one(cli):
    assert "pvzpig new pig" in cli("roll", code=4).err


def test_undo_takes_back_a_human_move_with_its_answer_and_redo_restores_it(cli):
    cli("new pvz")
    before = cli("plant sf a1 --json").json["state"]
    after = cli("end-round --json").json["state"]

    def position(state):
        return {key: state[key] for key in state if key not in ("last_event", "practice")}

    undone = cli("undo --json").json
    assert undone["events"] == [
        {"n": after["last_event"] + 1, "type": "undone", "to": before["last_event"]}
    ]
    assert position(undone["state"]) == position(before)
    assert position(cli("end-round --json").json["state"]) == position(after)
    assert position(cli("undo --json --to", after["last_event"]).json["state"]) == position(after)


def test_undo_works_on_a_finished_game_and_the_replay_shows_it(cli):
    for line in ("new pig --name Ada", "resign", "undo"):
        cli(line)
    assert cli("show --json").json["over"] is False
    assert "1 Ada resigns. (taken back) 2 Undo: back to the start." in cli("replay").text


def test_suggested_commands_name_a_save_that_is_not_current(cli):
    cli("new pig --save 'my game'")
    assert "--save" not in cli("show").out
    cli("new pig")
    assert "pvzpig roll --save 'my game'" in cli("show 'my game'").out.replace('"', "'")


@posix_only
def test_a_shell_loop_plays_a_whole_game_to_the_same_bytes_in_any_folder(cli):
    new = "new pig --name 'Ada Lovelace' --set target=40"
    game = f"pvzpig {new}; while pvzpig roll --hold-at 20; do :; done"
    assert "wins!" in shell(f"mkdir a; cd a; {game}").stdout
    cli(new)
    cli("run - --until-over", stdin="roll --hold-at 20\n" * 40)
    assert Path("a/saves/pig-1.toml").read_bytes() == Path("saves/pig-1.toml").read_bytes()


@posix_only
def test_colour_is_for_terminals_only_and_no_color_is_honoured(cli):
    assert "\x1b" not in cli("new pvz").out
    assert "\x1b[32m" in in_terminal("plant ps a1")
    assert "\x1b" not in in_terminal("show", env={"NO_COLOR": "1"})
