"""Looking back, and managing many games."""

from pathlib import Path

import pytest

import pvzpig
from pvzpig.cli.main import run
from tests.commands import in_terminal, posix_only


def win(cli, name, options="", rolls=""):
    """Seed 400 is a win for a human who holds at 20."""
    cli(f"new pig --name {name} --save {name} {options}")
    cli("run - --until-over", stdin=rolls + "roll --hold-at 20\n" * 40)


def test_replay_json_starts_before_the_first_event_and_agrees_with_show(cli):
    win(cli, "Ada")
    lines = cli("replay --json").json_lines
    assert (lines[0]["event"], lines[0]["effects"], len(lines)) == (None, [], 100)
    assert lines[2]["effects"] == [{"type": "busted", "player": 1, "lost": 6}]
    assert [lines[n]["state"] for n in (0, 41, 99)] == [
        cli("show --json --at", n).json for n in (0, 41, 99)
    ]
    assert cli("replay --json --from 3 --to 5").json_lines == lines[3:6]


def test_replay_text_keeps_to_its_range(cli):
    win(cli, "Ada")
    lines = cli("replay --from 3 --to 5").out.splitlines()
    assert [line[:5] for line in lines if " rolls " in line] == ["   3 ", "   4 ", "   5 "]
    for wrong in ("--from 5 --to 3", "--to 100", "--delay nan", "--delay=-1"):
        cli(f"replay {wrong}", code=2)


def test_a_delayed_replay_pauses_between_events_in_a_pipe_too(cli, monkeypatch):
    win(cli, "Ada")
    pauses = []
    monkeypatch.setattr("time.sleep", pauses.append)
    assert cli("replay --to 3 --json --delay 9").out == cli("replay --to 3 --json").out
    assert pauses == [9, 9, 9]


@posix_only
def test_a_delayed_replay_redraws_in_place_on_a_terminal(cli):
    win(cli, "Ada")
    assert in_terminal("replay --to 4 --delay 0.01").count("\x1b[H") == 4


def test_a_fork_is_a_current_practice_copy_that_waits_for_step(cli):
    win(cli, "Ada")
    original = Path("saves/Ada.toml").read_bytes()
    forked = cli("fork other --at 2 --json").json
    assert (forked["state"]["to_move"], forked["state"]["practice"]) == (2, True)
    assert "practice = true" in Path("saves/other.toml").read_text()
    cli("step")
    assert pvzpig.load("saves/other.toml").events[:6] == pvzpig.load("saves/Ada.toml").events[:6]
    cli("fork Ada", code=4)
    cli("fork later --at 500", code=2)
    assert Path("saves/Ada.toml").read_bytes() == original


def test_verify_reports_every_file_and_catches_a_changed_die(cli):
    win(cli, "Ada")
    cli("new pig --set target=9 --save entered")
    cli("roll --die 2")
    text = Path("saves/Ada.toml").read_text()
    Path("saves/cheat.toml").write_text(text.replace("die = 6", "die = 5", 1))
    Path("saves/broken.toml").write_text("?")
    cli("show cheat")
    report = cli("verify saves", code=4).out
    assert "seed 400, 99 events, default rules" in report
    assert "custom rules, practice" in report
    assert "cheat.toml: event 1: the die shows 5, but seed 400 gives 6" in report
    *files, failure = cli("verify saves --json", code=4).json_lines
    assert [each["ok"] for each in files] == [True, False, False, True]
    assert failure["error"]["message"] == "2 of 4 saves failed"
    cli("verify Ada entered")
    Path("empty").mkdir()
    cli("verify empty", code=4)


def test_list_marks_the_current_game_and_has_a_row_for_a_damaged_one(cli):
    assert "No saves" in cli("list").out
    win(cli, "Ada")
    cli("new pvz")
    Path("saves/broken.toml").write_text("?")
    cli("switch broken", code=4)
    cli("switch Ada")
    shown = cli("list").text
    assert "* Ada pig Ada v normal 100-88 of 100 Ada won broken damaged" in shown
    rows = [(row["name"], row["current"], row["ok"]) for row in cli("list --json").json["saves"]]
    assert rows == [("Ada", True, True), ("broken", False, False), ("pvz-1", False, True)]


def test_scores_list_human_winners_less_practice_and_custom_rules(cli):
    win(cli, "Ada")
    win(cli, "Custom", "--set target=99")
    win(cli, "Undone", rolls="roll\nundo\n")
    cli("fork Forked --save Ada")
    cli("new pig --name Loser")
    cli("resign")
    scores = cli("scores --json").json["scores"]
    assert [(each["name"], each["score"]) for each in scores] == [("Ada", 100)]
    assert "1 100 Ada normal" in cli("scores").text


def test_high_scores_are_sorted_best_first(cli):
    for seed in range(6):
        win(cli, f"Ada{seed}", f"--ai easy --seed {seed}")
    scores = [each["score"] for each in cli("scores --json").json["scores"]]
    assert (scores == sorted(scores, reverse=True), len(set(scores)) > 1) == (True, True)


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("re", ["resign", "replay", "review"]),
        ("show m", ["mine"]),
        ("roll --save ", ["mine"]),
        ("new pig --ai k", ["keep-pace"]),
        ("new pvz --ai l", [f"level-{n}" for n in range(1, 11)]),
        ("new pvz --ai m", ["master"]),
        ("plant b", ["BC", "Bonk-Choy"]),
        ("spawn f", ["FB", "Fast-One"]),
    ],
)
def test_completion(cli, monkeypatch, capsys, line, offered):
    cli("new pvz --save mine --set 'zombies.FB.name=Fast One'")
    asking = {"COMP_TYPED": f"pvzpig {line}", "COMP_PART": line.rpartition(" ")[2]}
    for name, value in (asking | {"_PVZPIG_COMPLETE": "bash_complete"}).items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit, match="0"):
        run([])
    reply = capsys.readouterr().out
    assert sorted(each.removeprefix("plain,") for each in reply.split()) == sorted(offered)


def test_a_refusal_by_the_system_is_still_json(cli, monkeypatch):
    def refuse(_):
        raise PermissionError("not allowed")

    monkeypatch.setattr("pvzpig.store.folder.SavesFolder.saves", refuse)
    monkeypatch.setattr("pvzpig.cli.output.console.silence", lambda stream: stream.close())
    assert "not allowed" in cli("list --json", code=4).json["error"]["message"]
