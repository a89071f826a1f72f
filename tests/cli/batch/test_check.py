"""`check`: batch files as tests, with their expected saves."""

import os
from pathlib import Path

import pytest

import pvzpig
from tests.commands import posix_only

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
    cli("check games --update --prune")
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


def test_only_prune_removes_a_save(cli, script):
    Path("games/a.2.txt").write_text("new pig")
    cli("check games --update")
    Path("games/a.2.txt").rename("games/b.txt")
    for line in ("check games/a.txt", "check games/a.txt --update", "check games --update"):
        assert "--prune" in cli(line, code=6).out
    cli("check games --prune", code=2)
    assert expected_saves() == ["a.2.expected.toml", "a.expected.toml", "b.expected.toml"]
    Path("games/b.txt").unlink()
    told = cli("check games --update --prune").out
    assert [line for line in told.splitlines() if "removed" in line] == [
        f"  removed {Path('games', name)}" for name in ("a.2.expected.toml", "b.expected.toml")
    ]
    assert (expected_saves(), "1 of 1 passed" in told) == (["a.expected.toml"], True)


def test_prune_keeps_the_saves_of_a_script_that_fails(cli, script):
    script.write_text(SCRIPT + "new pig")
    cli("check games --update")
    script.write_text(SCRIPT + "plnat ps a1\nnew pig")
    cli("check games --update --prune", code=6)
    assert expected_saves() == ["a.2.expected.toml", "a.expected.toml"]


@pytest.mark.parametrize("name", ["a.expected.toml", "gone.expected.toml"])
def test_a_file_that_is_not_a_save_is_neither_replaced_nor_removed(cli, script, name):
    Path("games", name).write_text("Marks\n=======\nada = 9")
    before = files()
    assert "is not a save" in cli("check games --update --prune", code=6).out
    assert files() == before


@posix_only
def test_an_update_spares_the_save_behind_a_link(cli):
    cli("new pig --save mine")
    Path("a.txt").write_text("new pig\nroll")
    Path("a.expected.toml").symlink_to("saves/mine.toml")
    before = files()
    assert "is a link" in cli("check a.txt --update", code=6).out
    assert files() == before


def test_scripts_that_would_share_a_save_are_refused(cli, script):
    Path("games/a.bat").write_text("new pig")
    before = files()
    for path in ("games", "games/a.bat"):
        assert "would share a.expected.toml" in cli("check --update", path, code=6).out
    assert files() == before


def test_an_update_shows_what_it_accepts_and_names_what_it_writes(cli, script):
    script.write_text(SCRIPT.replace("a3", "a4"))
    told = cli("check games --update").text
    assert "plant PS A3" in told
    assert "plant PS A4" in told
    assert f"wrote {Path('games/a.expected.toml')}" in told
    assert "wrote" not in cli("check games --update").out


def test_an_update_refuses_a_random_seed(cli):
    Path("a.txt").write_text("new pig --seed random")
    cli("check a.txt")
    assert "random" in cli("check a.txt --update", code=6).out
    assert list(files()) == [Path("a.txt")]


def test_a_script_with_no_expected_save_is_counted_and_fails_if_strict(cli, script):
    Path("games/b.txt").write_text("new pig")
    assert cli("check games").out.endswith("2 of 2 passed. 1 script has no expected save.\n")
    assert "no b.expected.toml" in cli("check games --strict", code=6).out
    with pytest.raises(AssertionError, match="1 of 2 passed"):
        pvzpig.check("games", strict=True)
    cli("check games --strict --update")
    assert len(pvzpig.check("games", strict=True)) == 2


def test_moves_after_the_end_are_skipped_on_request(cli):
    Path("a.txt").write_text("new pig --set target=2\nroll --die 6\nhold\nroll\nexpect winner=1")
    assert "the game is over" in cli("check a.txt", code=6).out
    cli("check a.txt --until-over")
    assert pvzpig.check("a.txt", until_over=True)[0].state().over


def test_a_merge_conflict_says_what_to_do(cli, script):
    save = Path("games/a.expected.toml")
    save.write_text(save.read_text().replace("row = 3", "<<<<<<< a\nrow = 3\n=======\n>>>>>>> b"))
    told = cli("check games", code=6).out
    assert ("--update" in told, "fork" in told) == (True, False)
    script.write_text("<<<<<<< HEAD\n" + SCRIPT)
    assert "line 1: an unresolved merge conflict" in cli("check games", code=6).out


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


@pytest.mark.parametrize(
    "text",
    ["new pig\nrlol", "@pvzpig NEW pvz --name 'Ada\n", "new --seed x pig", "fork x --save y"],
)
def test_a_broken_script_in_a_subfolder_fails(cli, script, text):
    write("games/deep/er/b.txt", text)
    assert "1 of 2 passed" in cli("check games", code=6).out


def test_a_file_with_an_expected_save_is_a_script_even_if_it_starts_no_game(cli, script):
    write("games/sub/b.txt", "new pig")
    cli("check games --update")
    write("games/sub/b.txt", "nwe pig")
    cli("check games", code=6)
    Path("games/sub/b.txt").unlink()
    assert "has no script" in cli("check games", code=6).out


def test_notes_and_other_peoples_folders_are_skipped_and_counted(cli, script):
    write("games/sub/notes.txt", "New pig ideas\nfork the repository\nit's late")
    for folder in (".git", "env"):
        write(f"games/{folder}/b.txt", "new pig\nrlol")
    write("games/env/pyvenv.cfg", "")
    told = cli("check games").out
    assert ("1 of 1 passed. Skipped 1 file" in told, "2 folders" in told) == (True, True)
    assert len(cli("check games --json").json["skipped"]) == 3


def test_verify_goes_into_subfolders_for_what_looks_like_a_save(cli, script):
    Path("games/rules.toml").unlink()
    write("games/sub/rules.toml", "hp = 3")
    write("games/.old/b.toml", "format = 1")
    assert "skipped 1 file" in cli("verify games/").err
    write("games/sub/b.toml", "format = 1")
    assert "1 of 2 saves failed" in cli("verify games", code=4).err


@posix_only
def test_a_link_to_a_folder_is_not_followed(cli, script):
    Path("games/loop").symlink_to(".")
    assert "1 of 1 passed. Skipped 1 folder" in cli("check games").out


def test_a_lawn_file_is_found_beside_its_script(cli):
    Path("games").mkdir()
    Path("games/mine.toml").write_text(cli("rules pvz --lawn 1 --toml").out)
    Path("games/a.txt").write_text("new pvz --lawn mine.toml\nexpect round=1")
    cli("check games")
    cli("run games/a.txt")
