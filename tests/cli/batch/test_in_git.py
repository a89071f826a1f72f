"""Games that are kept in a repository: each move reaches its own save, and only saves are left."""

import re
import shutil
import subprocess
from itertools import product
from pathlib import Path

import pytest

import pvzpig
from tests.commands import ROOT, posix_only, shell, start

needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def git(*words):
    return subprocess.run(["git", *words], capture_output=True, text=True, check=True).stdout


def lengths(*saves):
    return [len(pvzpig.load(save).events) for save in saves]


@pytest.mark.parametrize("line", ["new pig --save ada --force", "fork ada --force", "switch ada"])
def test_a_script_plays_the_game_that_it_took_up_and_not_the_pinned_one(cli, monkeypatch, line):
    cli("new pig --save ada")
    monkeypatch.setenv("PVZPIG_SAVE", "my-game")
    cli("new pig")
    assert "pvzpig hint --save ada" in cli("run -", stdin=f"{line}\nroll\n").out
    assert lengths("ada", "my-game") == [1, 0]


@pytest.mark.parametrize("save", ["games/one.toml", "saves/old/one.toml", "one.toml"])
@pytest.mark.parametrize("spelled", [Path, Path.absolute])
def test_a_copied_folder_plays_its_own_saves(cli, monkeypatch, tmp_path, save, spelled):
    Path("first").mkdir()
    monkeypatch.chdir("first")
    cli("new pig --save", spelled(Path(save)))
    monkeypatch.chdir(shutil.copytree(tmp_path / "first", tmp_path / "copy"))
    cli("roll")
    assert lengths(tmp_path / "first" / save, tmp_path / "copy" / save) == [0, 1]


def test_a_moved_folder_still_finds_a_save_that_was_elsewhere(cli, monkeypatch, tmp_path):
    monkeypatch.setenv("PVZPIG_DIR", "first/saves")
    cli("new pig --save", tmp_path / "one.toml")
    monkeypatch.setenv("PVZPIG_DIR", shutil.move("first/saves", "moved"))
    cli("roll")
    assert lengths("one.toml") == [1]


@needs_git
def test_git_stages_only_saves(cli):
    git("init")
    for line in ("new pig", "roll", "new pig --save games/a.toml", "roll", "fork b.toml", "list"):
        cli(line)
    git("add", "-A")
    assert git("ls-files").split() == ["b.toml", "games/a.toml", "saves/pig-1.toml"]


@pytest.mark.parametrize("command", ["replay --script", "show --toml", "rules pvz --toml"])
def test_what_is_printed_to_be_read_back_is_utf_8(cli, monkeypatch, command):
    setting = ["--set", "plants.PS.name=José李雷"]
    cli("new pvz --name 李雷", *setting)
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    words = [command, *setting * command.startswith("rules")]
    printed = start(*words, text=False).communicate()[0]
    assert printed.decode().splitlines() == cli(*words).out.splitlines()


def test_the_script_of_the_largest_set_up_reads_back(cli):
    numbers = dict.fromkeys(("cost", "hp", "damage", "range", "sun"), 1_000_000) | {"lanes": 3}
    codes = list(map("".join, product("UVWXYZ", repeat=2)))[:31]
    kinds = {code: {"name": f" {code}".ljust(60, "\\"), **numbers} for code in codes}
    zombies = {code: {"name": code * 30, "hp": 99_999} for code in ("BZ", "BH", "FB", "CH")}
    units = [f"UU {col}{row} 999999" for col, row in product("ABCDEFGHI", range(1, 7))]
    rules = {"plants": kinds, "zombies": zombies, "start.units": units}
    save = pvzpig.new("pvz", ["Ada", "Zed"], rules=rules).save("large")
    script = cli("replay large --script").out
    assert len(script) > 10_000
    cli("run -", stdin=script)
    assert Path("saves/pvz-1.toml").read_bytes() == save.read_bytes()


def test_run_finds_rules_beside_the_script_and_stops_if_the_working_folder_has_others(cli):
    Path("games").mkdir()
    Path("games/short.toml").write_text("target = 20")
    Path("games/a.txt").write_text("new pig --rules short.toml\nexpect rules.target=20")
    cli("run games/a.txt")
    Path("short.toml").write_text("target = 20")
    cli("run games/a.txt")
    Path("short.toml").write_text("target = 30")
    refusal = cli("run games/a.txt", code=2).err
    assert f"short.toml in the working folder differs from {Path('games/short.toml')}" in refusal


@pytest.mark.parametrize("name", ["start.toml", "start"])
def test_run_names_a_save_that_it_missed_beside_the_script(cli, name):
    cli("new pig --save games/start.toml")
    Path("games/a.txt").write_text(f"fork mine --save {name}")
    assert f"{Path('games/start.toml')} beside the script" in cli("run games/a.txt", code=4).err


@needs_git
@posix_only
@pytest.mark.parametrize("has_pvzpig", [True, False])
def test_the_recipe_for_git_diff_shows_the_raw_file_where_it_cannot_replay(cli, has_pvzpig):
    manual = (ROOT / "docs" / "scripting.md").read_text(encoding="utf-8")
    recipe = re.search(r"(?s)```bash\n(echo 'saves.*?)```", manual)[1]
    if not has_pvzpig:
        recipe = recipe.replace("pvzpig replay", "no-such-program replay")
    for name in ("damaged", "sound"):
        cli("new pig --name Ada --save", name)
    assert shell(f"git init; {recipe} git add -A").returncode == 0
    cli("roll --die 4")
    with Path("saves/damaged.toml").open("a") as file:
        file.write("<<<<<<< HEAD\n")
    done = shell("git diff")
    assert (done.returncode, done.stderr) == (0, "")
    assert "+<<<<<<< HEAD" in done.stdout
    assert ("+die = 4" in done.stdout) == (not has_pvzpig)


@pytest.mark.parametrize("filler", [" ", " 'a", "“", ">nul"])
def test_a_long_line_is_read_without_a_stall(cli, filler):
    """A pattern that went back over the line for each character would take a minute."""
    line = f"echo a{filler * (40_000 // len(filler))}" + "b" * (filler != ">nul")
    assert cli("run -", stdin=line).out.strip() == line[5:] * (filler != ">nul")
