"""Tournaments between built-in levels."""

import csv
import os
import signal
import time
import tracemalloc
from pathlib import Path

import pytest

import pvzpig
from pvzpig.core.intervals import wilson_interval
from tests.commands import in_terminal, posix_only, start


def test_every_pair_plays_in_both_orders_unless_told_not_to(cli):
    command = "arena pig easy normal keep-pace --games 3 --json"
    results = cli(command).json["results"]
    assert len({(each["first"], each["second"]) for each in results}) == 6
    assert {each["first_wins"] + each["second_wins"] for each in results} == {3}
    assert [each["first"] for each in cli(command, "--no-swap").json["results"]] == [
        *("easy", "easy", "normal"),
    ]


def test_the_seed_is_printed_and_repeats_the_result_whatever_the_jobs(cli):
    command = "arena pvz easy normal --games 6 --json"
    first = cli(command).json
    assert cli(command, "--seed", first["seed"], "--jobs", 2).json == first
    assert "seed 5" in cli("arena pig easy normal --games 1 --seed 5").out


@pytest.mark.slow
def test_sampled_results_agree_with_exact_ones(cli):
    command = "arena pig easy hold-at-3 hard --set target=30 --json"
    exact = cli(command, "--exact").json["results"]
    sampled = cli(command, "--games", 1500, "--seed", 1).json["results"]
    for worked_out, played in zip(exact, sampled, strict=True):
        chance = worked_out["first_win_chance"]
        # Six 95% intervals would miss one time in four; 3.3 standard errors, one time in 170.
        tolerance = 3.3 * (chance * (1 - chance) / 1500) ** 0.5
        assert worked_out["first"] == played["first"]
        assert played["first_wins"] / 1500 == pytest.approx(chance, abs=tolerance)


def test_the_interval_is_wilsons():
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_the_standings_say_when_a_lead_is_noise(cli):
    assert "is within noise" in cli("arena pig hold-at-20 hold-at-21 --seed 1").out
    assert "is beyond noise" in cli("arena pig easy normal --seed 1").out


def test_kept_games_are_ordinary_saves_on_the_same_seeds_in_both_orders(cli):
    command = "arena pig easy normal --games 2 --seed 1 --keep kept"
    cli(command)
    saves = sorted(Path("kept").iterdir())
    seeds = [pvzpig.load(save).header.seed for save in saves]
    assert (seeds[:2], len(set(seeds))) == (seeds[2:], 2)
    cli("verify kept")
    cli(f"new pig --player ai:easy --player ai:normal --seed {seeds[0]} --save again.toml")
    cli("step --all")
    assert pvzpig.load("again.toml").events == pvzpig.load(saves[0]).events
    cli(command, code=4)


def test_a_game_of_10000_events_is_a_draw(cli):
    endless = "hold-at-999 hold-at-998 --set target=1000 --games 1 --no-swap --keep kept"
    report = cli(f"arena pig {endless} --json").json
    assert (report["results"][0]["draws"], report["standings"][0]["win_rate"]) == (1, 0.5)
    assert len(pvzpig.load(*Path("kept").iterdir()).events) == 10_000


@pytest.mark.slow
def test_memory_does_not_grow_with_the_number_of_games(cli):
    def peak(games):
        tracemalloc.start()
        cli(f"arena pig normal normal --set target=5 --games {games}")
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    assert peak(3000) < peak(100) + 100_000


@pytest.mark.parametrize(
    "options",
    ["pig easy", "pig easy nobody", "pvz easy normal --exact", "pig easy normal --games 0"],
)
def test_wrong_usage(cli, options):
    assert cli(f"arena {options}", code=2).out == ""


def test_the_csv_never_replaces_a_save(cli):
    cli("new pig --save a/game")
    cli("arena pig easy normal --csv a/game", code=4)
    cli("verify a/game")
    assert cli("arena pig easy normal --csv a", code=4).out == ""


@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_the_standings_of_the_games_finished(jobs):
    command = f"arena pig easy normal --games 1000000 --keep kept --jobs {jobs}"
    arena = start(command, start_new_session=True)
    while not list(Path().glob("kept/*.toml")):
        assert arena.poll() is None
        time.sleep(0.02)
    os.killpg(arena.pid, signal.SIGINT)
    out, err = arena.communicate(timeout=30)
    assert (arena.returncode, "95% interval" in out, "Traceback" in err) == (1, True, False)
    assert f"of the {len(list(Path('kept').iterdir()))} game" in err


@posix_only
@pytest.mark.slow
def test_slow_work_shows_a_progress_bar_on_a_terminal():
    assert "100%" in in_terminal("arena pig easy normal --games 2000").split("Playing")[-1]


def test_hard_says_when_it_is_not_perfect(cli):
    assert "keep-pace" in cli("arena pig hard easy --games 1 --set target=201").err


def test_pvz_results_are_given_by_side_after_the_old_columns(cli):
    command = "arena pvz normal normal --games 10 --seed 1 --set rounds=2 --csv out.csv"
    report = cli(command, "--json").json
    assert [(each["side"], each["wins"], each["games"]) for each in report["sides"]] == [
        ("homeowner", 20, 20),
        ("zombies", 0, 20),
    ]
    assert report["sides"][0]["low"] == wilson_interval(1, 10)[0]
    assert "normal 10 of 10 0 of 10 all games 20 of 20 0 of 20" in cli(command).text
    row = next(csv.DictReader(Path("out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert list(row) == list(report["standings"][0])
    assert list(row)[16:19] == ["feedback", "homeowner_games", "homeowner_wins"]
    assert (row["homeowner_wins"], row["zombies_wins"], row["zombies_games"]) == ("10", "0", "10")


@pytest.mark.parametrize(("players", "distinct"), [("normal normal", 10), ("normal easy", 20)])
def test_a_swap_that_repeats_a_game_counts_once_in_the_interval(cli, players, distinct):
    best = cli(f"arena pig {players} --games 10 --seed 1 --json").json["standings"][0]
    assert (best["low"], best["high"]) == wilson_interval(best["win_rate"], distinct)
