"""A game in the shell: short reports, several moves at once, and commands that can be pasted."""

import csv
import re
import shutil
from pathlib import Path

import pytest

import pvzpig
from pvzpig.store.savefile import SaveFile
from tests.commands import EXAMPLES


def test_the_last_23_lines_hold_the_lawn_the_shop_and_what_to_type(cli):
    long_name = "Ada " + "Lovelace" * 7
    for role in ("homeowner", "zombies"):
        lines = cli(f"new pvz --role {role} --name", long_name).out.splitlines()
        while (game := pvzpig.load(f"pvz-{1 + (role == 'zombies')}").resume()).legal_moves():
            last = "\n".join(lines[-23:])
            assert re.search(r"(?s)Round \d+ of.* A +B .*6\|.*(PS|BZ) .*Next:.*hint", last)
            assert max(map(len, last.splitlines()[-12:])) <= 80
            lines = cli(
                game.legal_moves()[0] if game.state().round < 6 else "end-round"
            ).out.splitlines()


def test_a_move_says_less_and_show_full_has_everything(cli):
    for line in ("new pvz --player Ada --player Zed", "spawn fb 2", "end-round"):
        cli(line)
    brief, full = cli("end-round").text, cli("show --full").text
    assert [word in brief for word in ("steps FB", "Forecast", "damage")] == [False] * 3
    assert [word in full for word in ("steps FB", "Forecast", "damage")] == [True] * 3


def test_a_long_game_of_pig_prints_no_more_than_a_short_one(cli):
    cli("new pig --player A --player B")
    lengths = [len(cli("hold").out.splitlines()) for _ in range(60)]
    assert lengths[20] == lengths[-2] <= 23
    assert " 1 +0 0" in cli("show --full").text


@pytest.mark.parametrize(
    ("typed", "cells"),
    [
        ("plant sf a1 a2", ["A1", "A2"]),
        ("plant bonk choy 1b, c2", ["B1", "C2"]),
        ("plant sf a1, ps b3", ["A1", "B3"]),
        ("plant ps b 3", ["B3"]),
    ],
)
def test_several_plants_at_once(cli, typed, cells):
    cli("new pvz")
    cli(typed)
    assert [unit.cell for unit in pvzpig.load("pvz-1").state().units] == cells


@pytest.mark.parametrize(
    ("role", "typed", "code"),
    [
        ("homeowner", "plant sf a1 a2 a3 a4", 5),
        ("homeowner", "plant sf a1 z9", 2),
        ("zombies", "spawn bz 3 3", 5),
        ("zombies", "spawn bz 3 7", 2),
        ("zombies", "end-round --times 0", 2),
    ],
)
def test_it_is_all_or_nothing(cli, role, typed, code):
    cli(f"new pvz --role {role}")
    before = Path("saves/pvz-1.toml").read_bytes()
    cli(typed, code=code)
    assert Path("saves/pvz-1.toml").read_bytes() == before


@pytest.mark.parametrize("role", ["homeowner", "zombies"])
def test_times_is_that_many_end_rounds_and_stops_at_the_end(cli, role):
    cli(f"new pvz --role {role} --save one")
    cli("run - --until-over", stdin="end-round\n" * 25)
    cli(f"new pvz --role {role} --save many")
    assert cli("end-round --times 3 --json").json["state"]["round"] == 4
    cli("end-round --times all")
    assert pvzpig.load("many").events == pvzpig.load("one").events


@pytest.mark.parametrize("how", ["--save one", ""])
@pytest.mark.parametrize("command", ["hint", "show", "undo", "step", "end-round --expect 9"])
def test_every_printed_command_names_its_game(cli, monkeypatch, command, how):
    cli("new pvz --save one")
    cli("new pvz --save two")
    if not how:
        monkeypatch.setenv("PVZPIG_SAVE", "one")
    outcome = cli(f"{command} {how}", code=None)
    printed = re.findall(r"pvzpig [a-z].*", outcome.out + outcome.err)
    assert printed
    assert [line for line in printed if "--save one" not in line] == []


def test_help_lists_the_commands_or_explains_one(cli):
    assert cli("help").out == cli("--help").out
    assert cli("help plant").out == cli("plant -h").out
    assert "Did you mean plant?" in cli("help plnt", code=2).err


def test_play_opens_without_reading_every_save_and_still_finds_an_old_game(cli, monkeypatch):
    cli("new pig --save old")
    Path("saves/.current").unlink()
    finished = (EXAMPLES / "pig-ada.toml").read_bytes()
    for number in range(60):
        Path(f"saves/done-{number}.toml").write_bytes(b"# %d\n" % number + finished)
    read, decode = [], SaveFile._decode
    monkeypatch.setattr(SaveFile, "_decode", lambda *given: read.append(1) or decode(*given))
    cli("play", stdin="5\n")
    assert len(read) == 25
    assert "pvzpig play old" in cli("play", stdin="1\n3\n").out
    read.clear()
    assert (len(cli("scores --json").json["scores"]), read) == (60, [])


def test_the_csv_has_a_row_for_each_event_with_the_figures_after_it(cli):
    def rows(*options):
        cli("replay --csv out.csv --force", *options)
        with Path("out.csv").open(encoding="utf-8-sig", newline="") as stream:
            return list(csv.DictReader(stream))

    cli("new pig --name =Ada --seed 400")
    cli("run -", stdin="roll\nhold --no-reply\nundo\n")
    keys = ("n", "type", "name", "die", "turn_total", "score_1", "to_move")
    assert [[row[key] for key in keys] for row in rows()] == [
        ["1", "rolled", "'=Ada", "6", "6", "0", "1"],
        ["2", "held", "'=Ada", "", "0", "6", "2"],
        ["3", "undone", "", "", "6", "0", "1"],
    ]
    shutil.copy(EXAMPLES / "pvz-homeowner.toml", "game.toml")
    (row,) = rows("game.toml", "--from", 69, "--to", 69)
    assert [row[key] for key in ("round", "hp", "sun", "coins")] == ["13", "30", "93", "55"]
    cli("replay --csv game.toml", code=4)


def test_a_quiet_run_prints_errors_only(cli):
    quiet = cli("run - --quiet --until-over", stdin="new pig\nshow --json\nresign\nroll\nhelp\n")
    assert (quiet.out, quiet.err, pvzpig.load("pig-1").state().over) == ("", "", True)
    assert "line 1" in cli("run - --quiet", stdin="roll", code=3).err
