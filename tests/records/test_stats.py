"""`stats`: which games count, what it says of them, and its rows."""

import csv
import io
import shutil
from pathlib import Path

import pytest

import pvzpig
from pvzpig.core.intervals import wilson_interval
from pvzpig.web.handlers import Handlers
from tests.commands import follow_hints


def run(cli, *lines):
    cli("run - --quiet", stdin="\n".join(lines))


def test_who_wins_is_what_the_arena_found(cli):
    found = cli("arena pig easy normal --games 10 --seed 1 --keep games --json").json["results"]
    results = cli("stats games --json").json["results"]
    assert {(each["player"], each["wins"]) for each in results} == {
        (each["first"], each["first_wins"]) for each in found
    }
    for each in results:
        assert (each["low"], each["high"]) == wilson_interval(each["wins"] / 10, 10)
    own = cli("stats games --player NORMAL --json").json
    assert [(e["player"], e["games"]) for e in own["results"]] == [("normal", 10)] * 2
    (habits,) = own["totals"]["pig"]
    assert (20 <= habits["usual_hold"] <= 23, 0.5 < habits["busts"] < 0.7) == (True, True)
    assert "Did you mean normal?" in cli("stats games --player nromal", code=2).err


def test_no_move_is_counted_twice(cli):
    run(cli, "new pvz", "plant ps a1", "plant ps a2", "undo", "fork copy", "plant sf a3")
    shutil.copy("saves/pvz-1.toml", "saves/twin.toml")

    def plants(*paths):
        rows = cli("stats --rows units --json", *paths).json_lines
        return sorted(row["cell"] for row in rows if row["seat"] == 1)

    assert plants() == ["A1"]
    assert plants("copy") == ["A1", "A3"]
    assert plants("saves", "copy") == ["A1", "A1", "A3"]
    assert "Left out: 1 fork, 1 undone move and 1 identical game." in cli("stats").text


def test_kinds_whose_numbers_differ_are_kept_apart_and_a_wall_gets_no_bar(cli):
    for rules in ("", "--abilities --ai easy", "--set plants.PS.damage=4"):
        run(cli, f"new pvz {rules}", "plant ps a3", "plant wn a1")
    totals = cli("stats --player Player --json").json["totals"]["pvz"]
    assert {each["label"]: each["bought"] for each in totals} == {
        "Peashooter, classic": 1,
        "Peashooter, full": 1,
        "Peashooter, custom 1": 1,
        "Wall-nut, classic": 2,
        "Wall-nut, full": 1,
    }
    walls = [line for line in cli("stats").out.splitlines() if "Wall-nut" in line]
    assert [line.endswith("see took") for line in walls] == [True, True]


def test_overkill_is_not_counted_as_dealt_and_the_review_agrees(cli):
    run(cli, "new pvz --abilities --ai easy --set 'start.units=BZ E1' --set coins_per_round=0")
    run(cli, "plant sq d1", "end-round")
    (squash,) = cli("stats --player Player --json").json["totals"]["pvz"]
    assert (squash["dealt"], squash["lost"]) == (12, 24 / 36)
    kinds = cli("review --json").json["kinds"]
    assert [each["damage"] for each in kinds if each["kind"] == "SQ"] == [12]


def test_a_damaged_save_is_named_and_the_rest_are_counted(cli):
    run(cli, "new pig", "new pvz")
    Path("saves/pig-1.toml").write_text("format = 1\n")
    before = {path: path.read_bytes() for path in Path("saves").iterdir()}
    told = cli("stats", code=4)
    assert ("pig-1.toml" in told.err, told.out.startswith("1 game")) == (True, True)
    rows = cli("stats --rows games --json", code=4).json_lines
    assert [(row["game"], row["won"]) for row in rows] == [("pvz", None)] * 2
    assert {path: path.read_bytes() for path in Path("saves").iterdir()} == before
    with pytest.raises(pvzpig.PvzpigError, match=r"pig-1\.toml"):
        pvzpig.stats("saves")


@pytest.mark.parametrize("sort", ["games", "units", "turns"])
def test_csv_json_and_python_give_the_same_rows(cli, sort):
    run(cli, "new pig --name '=Zoë, \"A\"'", "hold", "new pvz --name '=Zoë, \"A\"'", "plant ps a1")
    rows = cli(f"stats --rows {sort} --json").json_lines
    assert rows == pvzpig.stats([Path("saves")], rows=sort) == pvzpig.stats(rows=sort) != []
    for _ in range(2):
        cli(f"stats --rows {sort} --csv rows.csv")
    text = Path("rows.csv").read_text(encoding="utf-8-sig")
    cells = [{key: "" if v is None else str(v) for key, v in row.items()} for row in rows]
    cells = [{key: f"'{v}" if v.startswith("=") else v for key, v in row.items()} for row in cells]
    assert list(csv.DictReader(io.StringIO(text))) == cells
    Path("rows.csv").write_text(f"{text}mine", encoding="utf-8")
    cli(f"stats --rows {sort} --csv rows.csv", code=4)


def test_python_takes_games_in_memory():
    games = [pvzpig.new("pig", ["ai:easy", "ai:normal"], seed=n).play_out() for n in (1, 2, 2)]
    rows = pvzpig.stats(games, player="normal")
    assert [(row["save"], row["score"]) for row in rows] == [
        (f"<game {n}>", games[n - 1].state().scores[1]) for n in (1, 2)
    ]
    with pytest.raises(pvzpig.PvzpigError, match="games, turns or units"):
        pvzpig.stats(games, rows="rounds")


@pytest.mark.parametrize("options", ["--rows units", "--csv x.csv", "--rows moves --json"])
def test_rows_need_a_sort_and_a_place(cli, options):
    cli(f"stats {options}", code=2)


def test_with_no_saves_it_says_so(cli):
    assert cli("stats").out == "There are no games to count.\n"
    assert "there is no save" in cli("stats missing", code=4).err


def test_the_start_pages_record_is_one_persons(cli):
    cli("new pvz --lawn 1 --name Ada")
    follow_hints(cli)
    run(cli, "new pig --name Zed", "resign")
    record = Handlers(None, "1", None).record("ada")
    assert [(each["game"], each["wins"]) for each in record["results"]] == [("the lawns", 1)]
    spent = sum(row["cost"] for row in pvzpig.stats(rows="units", player="Ada"))
    assert sum(each["spent"] for each in record["kinds"]) == spent > 0
    assert Handlers(None, "1", None).record("Nobody") == {"basis": "", "results": [], "kinds": []}
