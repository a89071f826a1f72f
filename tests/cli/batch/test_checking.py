"""Scripts that check their games: `expect`, `hint --play`, `replay --script` and `pvzpig.run`."""

import csv
from pathlib import Path

import pytest

import pvzpig
from tests.commands import EXAMPLES


@pytest.fixture
def lawn(cli):
    for line in (
        "new pvz --player Ada --player Zed --set plants.TP=false",
        "end-round",
        "plant sf b3",
    ):
        cli(line)
    return Path("saves/pvz-1.toml")


@pytest.mark.parametrize(
    ("check", "code"),
    [
        *(
            (c, 0)
            for c in ("round=1", "over=false", "winner=none", "hp=20..", "sun=..141", "hp=30..30")
        ),
        *(
            (c, 0)
            for c in (
                "b3=sunflower",
                "B3.hp=3",
                "C3=empty",
                "rules.rounds=20",
                "players.1.name=Ada",
            )
        ),
        *((c, 6) for c in ("round=2", "over=true", "winner=1", "hp=31..", "sun=..140", "hp=null")),
        *((c, 6) for c in ("B3=PS", "B3=TP", "B3=empty", "C3=SF", "game=pig")),
        *((c, 2) for c in ("rond=1", "scores=1,2", "K3=SF", "hp", "hp=", "hp=..", "hp=9..1")),
        *((c, 2) for c in ("hp=many", "over=maybe", "B3=XX")),
    ],
)
def test_a_check_passes_fails_or_is_not_understood_and_writes_nothing(cli, lawn, check, code):
    before = lawn.read_bytes()
    cli("expect", check, code=code)
    assert lawn.read_bytes() == before


def test_each_failure_gives_expected_and_got(cli, lawn):
    error = cli("expect sun=5 round=1 B3=PS --json", code=6).json["error"]
    assert error["message"] == "sun: expected 5, got 141; B3: expected PS, got SF"
    cli("expect B3=empty sun=191 --at 1")
    cli("expect", code=2)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("plant ps b3", 0),
        ("spawn bz 1", 0),
        ("plant tp a1", 0),
        ("plant ps c3", 6),
        ("plnt ps b3", 2),
    ],
)
def test_a_refusal_is_checked_without_making_the_move(cli, lawn, move, code):
    cli("expect --refused", move, code=code)
    cli("expect last_event=2")


def test_a_refusal_is_checked_at_the_event_that_is_named(cli, lawn):
    cli("expect --at 1 --refused", "plant ps b3", code=6)
    cli("expect --at 0 --refused", "plant ps c3")


def test_a_slip_is_no_refusal_even_when_every_move_would_be_refused(cli):
    cli("new pvz --no-reply")
    cli("expect --refused", "plant ps a1")
    cli("expect --refused", "plant zzz q99", code=2)


def test_pigs_scores_are_checked_by_seat(cli):
    cli("new pig --set start.scores=90,95")
    for check, code in (("scores=90,95", 0), ("scores=90,91..", 0), ("scores=90", 6)):
        cli("expect", check, code=code)


def test_until_over_skips_moves_but_never_a_check(cli):
    script = "new pig\nresign\nroll\nhint --play\nexpect winner=1\n"
    assert (
        "line 5: winner: expected 1, got 2" in cli("run - --until-over", stdin=script, code=6).err
    )


@pytest.mark.parametrize("game", ["pig", "pvz"])
def test_hint_play_makes_the_advised_moves(cli, game):
    cli(f"new {game} --save by-hand")
    hint = cli("hint --json").json
    for move in hint.get("moves") or [hint["move"]]:
        cli(move)
    cli(f"new {game} --save advised")
    assert cli("hint --play --json").json["events"]
    assert Path("saves/advised.toml").read_bytes() == Path("saves/by-hand.toml").read_bytes()


def test_run_prints_one_json_value_for_each_command_and_one_for_an_error(cli):
    script = "echo hello\nnew pig\nhelp\nroll --json\nexpect over=false\nexpect over=true --json\n"
    lines = cli("run - --json", stdin=script, code=6).json_lines
    assert [next(iter(each)) for each in lines] == ["save", "save", "checks", "error"]


def test_a_script_makes_its_save_again_with_its_undos_dice_and_pauses(cli):
    for line in (
        "new pig --player ai:easy --player 'A & B' --player ai:hard --set target=60 --no-reply",
        *("step --one", "step --all", "roll --die 5", "undo", "roll --die 1 --no-reply"),
        *("step", "undo --to 1"),
    ):
        cli(line, code=None)
    cli("run -", stdin=cli("replay --script").out)
    assert Path("saves/pig-2.toml").read_bytes() == Path("saves/pig-1.toml").read_bytes()


def test_where_no_script_can_make_a_save_it_says_why(cli):
    pvzpig.new("pig", ["Ada", lambda state, legal: "hold"]).save("bot")
    assert "is a bot" in cli("replay bot --script", code=5).err
    cli("fork copy --save", EXAMPLES / "pig-ada.toml")
    assert "it is a fork" in cli("replay --script", code=5).err
    edited = (EXAMPLES / "pig-ada.toml").read_text().replace("seed = 400", "seed = 401")
    Path("edited.toml").write_text(edited)
    assert "changed by hand" in cli("replay edited.toml --script", code=5).err


def test_python_runs_a_script_away_from_every_save(cli, monkeypatch):
    cli("new pig --save mine")
    cli("new pig --save outside.toml")
    monkeypatch.setenv("PVZPIG_SAVE", "mine")
    Path("script.txt").write_text(
        "roll --save outside.toml\nnew pvz\n"
        "new pig --save saves/mine.toml --seed 7\nhold --save mine\n"
    )
    files = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    game = pvzpig.run("script.txt")
    assert (game.header.seed, game.events[0].type) == (7, "held")
    assert {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()} == files


def test_python_raises_a_scripts_failed_check():
    Path("script.txt").write_text("new pig\nexpect over=true\n")
    with pytest.raises(pvzpig.PvzpigError, match="line 2: over") as raised:
        pvzpig.run("script.txt")
    assert raised.value.exit_code == 6


def test_a_game_in_memory_has_the_transcript_and_frames_of_its_save():
    game, save = pvzpig.run(EXAMPLES / "pig-ada.txt"), EXAMPLES / "pig-ada.toml"
    assert pvzpig.transcript(game) == pvzpig.transcript(save)
    assert game.frames() == pvzpig.load(save).frames()


@pytest.mark.parametrize(
    ("check", "code"),
    [
        *((c, 0) for c in ("A4.hp=0", "B3.hp=..5", "to_move=homeowner", "to_move=ada")),
        *(
            (c, 6)
            for c in ("A4.hp=..5", "A4.hp=0..", "to_move=Zed", "to_move=zombie", "winner=Ada")
        ),
        ("winner=Nobody", 2),
    ],
)
def test_an_empty_cell_has_no_hp_in_a_range_and_a_seat_may_be_named(cli, lawn, check, code):
    cli("expect", check, code=code)


def test_a_named_seat_is_answered_by_name_and_must_be_one_seat(cli):
    cli("new pig --player Ada --player Zed --player Zed")
    assert "could be seat 2 or 3" in cli("expect to_move=Zed", code=2).err
    cli("hold")
    assert "expected Ada, got 2 (Zed)" in cli("expect to_move=Ada", code=6).err


def test_undone_events_are_marked_so_that_the_rest_add_up(cli):
    cli("run -", stdin="new pig\nroll --die 4\nroll --die 5\nundo\nroll --die 6")
    rows = cli("replay --json").json_lines
    assert [row["undone"] for row in rows] == [False, False, True, False, False]
    assert rows == pvzpig.load("pig-1").frames()
    cli("replay --csv rows.csv")
    table = csv.DictReader(Path("rows.csv").read_text(encoding="utf-8-sig").splitlines())
    assert sum(int(row["die"] or 0) for row in table if row["undone"] == "False") == 10


def test_list_takes_a_folder_and_gives_numbers(cli):
    cli("new pig")
    found = {Path(each["save"]).stem: each for each in cli("list --json", EXAMPLES).json["saves"]}
    assert "pig-1" not in found
    assert found["pig-ada"]["scores"] == [100, 88]
    assert (found["pvz-zombies"]["round"], found["pvz-zombies"]["hp"]) == (13, 0)
    assert "nowhere can't be read" in cli("list nowhere", code=4).err


@pytest.mark.parametrize(
    ("game", "move", "marks"),
    [("pig", "hold", ["Turn 1: Ada", "Turn 2: Ada"]), ("pvz", "end-round", ["Round 1", "Round 2"])],
)
def test_a_script_marks_each_turn_or_round(cli, game, move, marks):
    cli("run -", stdin=f"new {game} --name Ada\n{move}\n{move}")
    assert cli("replay --script").out.splitlines()[1:-1] == [
        line for mark in marks for line in (f"# {mark}", move)
    ]
