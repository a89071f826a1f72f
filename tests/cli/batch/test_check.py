"""`check`: batch files as tests, with their expected saves."""

import os
from pathlib import Path

import pytest

import pvzpig

SCRIPT = "new pvz --rules rules.toml --name Ada\nplant ps a3\nend-round\nexpect round=2\n"


@pytest.fixture
def script(cli):
    Path("games").mkdir()
    Path("games/rules.toml").write_text("zombies.FB.hp = 28\nplants.WN.hp = 15")
    Path("games/a.txt").write_text(SCRIPT)
    assert "updated 1 save" in cli("check games --update").out
    return Path("games/a.txt")


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def expected_saves():
    return sorted(path.name for path in Path("games").glob("*.expected.toml"))


def test_it_changes_nothing_and_heeds_no_variable_or_working_folder(cli, script, monkeypatch):
    cli("new pig --save mine")
    Path("rules.toml").write_text("hp = 1")
    for name, value in {"SEED": "7", "SAVE": "mine", "DIR": "games", "DUE": "never"}.items():
        monkeypatch.setenv(f"PVZPIG_{name}", value)
    before = files()
    assert "1 game, as expected" in cli("check games").out
    assert (files(), os.environ["PVZPIG_SEED"]) == (before, "7")
    monkeypatch.chdir("saves")
    cli("check ../games/a.txt ../games/a.expected.toml")


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("rules.toml", "15", "16", "rules.plants.WN.hp: 15 -> 16"),  # a kind that nobody bought
        ("a.txt", "Ada", "Ada --seed 5", "seed: 400 -> 5"),
        ("a.txt", "Ada", "Zed", "players.1.name: Ada -> Zed"),
        ("a.txt", "a3", "a4", "Ada: plant PS A4"),
    ],
)
def test_another_game_fails_in_a_few_lines_until_it_is_kept(cli, script, file, old, new, words):
    path = script.with_name(file)
    path.write_text(path.read_text().replace(old, new))
    told = cli("check games", code=6).out
    assert (words in told, told.count("\n") < 25) == (True, True)
    with pytest.raises(AssertionError) as raised:
        pvzpig.check("games")
    assert f"{raised.value}\n" == told
    cli("check games --update")
    assert len(pvzpig.check(script)) == 1


def test_every_failed_check_is_told_with_its_line_and_the_old_save_is_kept(cli, script):
    script.write_text(SCRIPT + "expect hp=1\nend-round\nexpect round=9\nroll\nexpect hp=2")
    Path("games/b.bat").write_text("@echo off\nnew pig\nexit /b\nroll")
    before = Path("games/a.expected.toml").read_bytes()
    told = cli("check games --update", code=6).out
    assert f"{script}, line 5: hp: expected 1, got 30" in told
    assert Path("games/a.expected.toml").read_bytes() == before
    a, b = cli("check games --json", code=6).json["scripts"]
    assert ([each["line"] for each in a["failures"]], a["ok"], b["ok"]) == ([5, 7, 8], False, True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("# nothing\nrules pig", "plays no game"),
        (
            "new pig\nexit /b\npvzpig expect over=true",
            "line 2: it exits before the check on line 3",
        ),
        ("new pig\ncheck .", "can't be used in a batch file"),
        ("roll --save mine", f"no save saves{os.sep}mine.toml"),
    ],
)
def test_a_script_that_checks_nothing_or_cannot_run_fails(cli, text, words):
    Path("a.txt").write_text(text)
    assert words in cli("check a.txt --update", code=6).out
    assert list(files()) == [Path("a.txt")]


def test_each_game_of_a_script_has_its_own_save(cli, script):
    first = SCRIPT.replace("Ada", "Ada --save x")
    script.write_text(first + "new pig --save x --force\nroll\nfork y\nhold")
    assert "game 2 has no a.2.expected.toml" in cli("check games", code=6).out
    cli("check games --update")
    assert expected_saves() == ["a.2.expected.toml", "a.3.expected.toml", "a.expected.toml"]
    assert [len(game.events) > 1 for game in pvzpig.check(script)] == [True, False, True]
    script.write_text(script.read_text().replace("roll", "roll --die 2"))
    assert "a.2.expected.toml" in cli("check games", code=6).out
    script.write_text(first)
    assert "no game 3 for a.3.expected.toml" in cli("check games", code=6).out
    cli("check games --update")
    assert expected_saves() == ["a.expected.toml"]


def test_a_numbered_script_keeps_its_own_save(cli, script):
    Path("games/a.2.txt").write_text("new pig")
    cli("check games --update")
    script.write_text(SCRIPT + "new pvz")
    assert "would share" in cli("check games --update", code=6).out
    assert pvzpig.load("games/a.2.expected.toml").game == "pig"


def test_a_save_without_its_script_or_a_damaged_one_is_reported(cli, script):
    Path("games/a.expected.toml").write_text("<<<<<<< HEAD\n")
    assert "merge conflict" in cli("check games", code=6).out
    cli("check games --update")
    script.rename("games/b.txt")
    assert "a.expected.toml this expected save has no script" in cli("check games", code=6).text


def test_a_path_with_nothing_to_check_is_an_error(cli):
    Path("empty").mkdir()
    for path in ("empty", "missing.txt"):
        assert path in cli("check", path, code=2).err


def test_a_lawn_file_is_found_beside_its_script(cli):
    Path("games").mkdir()
    Path("games/mine.toml").write_text(cli("rules pvz --lawn 1 --toml").out)
    Path("games/a.txt").write_text("new pvz --lawn mine.toml\nexpect round=1")
    cli("check games")
    cli("run games/a.txt")
