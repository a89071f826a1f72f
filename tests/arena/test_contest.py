"""A class contest: hand-ins, checking them, ratings, and finishing whatever happens."""

import csv
import errno
import json
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import time
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

import pvzpig
from pvzpig.arena import trial
from pvzpig.arena.archive import Archive
from pvzpig.arena.bots.process import BotProcess, Forfeit
from pvzpig.arena.entrants import Entrant
from pvzpig.arena.schedule import Schedule
from pvzpig.arena.tally import Tally
from pvzpig.arena.tournament import Tournament
from pvzpig.store.files import disk
from tests.commands import posix_only, start

BOT = """
import json, sys
for line in sys.stdin:
    state = json.loads(line)
    own, turn = state["players"][state["to_move"] - 1]["score"], state["turn_total"]
    wins = own + turn >= state["rules"]["target"]
    print("hold" if turn >= {hold} or wins else "roll", flush=True)
"""


def submission(path, source=None, hold=20):
    path = Path("class") / path
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(BOT.format(hold=hold) if source is None else source, encoding="utf-8")
    return path


def standings(outcome):
    return {each["name"]: each for each in outcome.json["standings"]}


def marks():
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def children_of(pid):
    command = ["ps", "-Aww", "-o", "ppid=,pid=,args="]  # ww: not cut at the terminal's width
    listed = subprocess.run(command, capture_output=True, text=True)
    rows = (line.split(maxsplit=2) for line in listed.stdout.splitlines())
    return [int(row[1]) for row in rows if int(row[0]) == pid and "spawn_main" in row[2]]


def is_alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


def test_a_folders_files_and_subfolders_enter_and_run_where_they_lie(cli):
    submission("ada.py")
    submission("Grace H/limit.txt", "20")
    submission("Grace H/bot.py", hold="int(open('limit.txt').read())")
    submission("notes.txt", "")
    submission("._ada.py", "junk")
    if os.name == "nt":
        submission("linus.cmd", f'@"{sys.executable}" ada.py')
    else:
        submission("linus", f'#!/bin/sh\nexec "{sys.executable}" ada.py').chmod(0o755)
    outcome = cli("arena pig --bots class --against easy --games 1 --json")
    assert {name: each["forfeits"] for name, each in standings(outcome).items()} == {
        "Grace H": 0, "ada": 0, "linus": 0,
    }  # fmt: skip
    assert "not entered: notes.txt" in outcome.err


def test_no_oddly_named_hand_in_holds_up_the_class(cli):
    for name in ("easy.py", "ada.py", "ada/bot.py", "x" * 70 + ".py", "json.py"):
        submission(name)
    checks = cli("arena pig --bots class --check --json").json["checks"]
    assert [each["name"] for each in checks] == ["ada", "ada (2)", "easy (2)", "json", "x" * 50]


def test_a_bot_that_is_slow_only_in_a_crowd_is_tried_again(cli, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    ask, slow = BotProcess.ask, [Forfeit(Forfeit.TOO_SLOW)] * 2

    def ask_in_a_crowd(*given):
        if slow:
            raise slow.pop()
        return ask(*given)

    monkeypatch.setattr(BotProcess, "ask", ask_in_a_crowd)
    submission("a.py")
    submission("b.py")
    assert cli("arena pig --bots class --check").text.count(" pass ") == 2


def test_check_reaches_a_branch_for_a_large_turn_total(cli):
    submission(
        "typo.py", BOT.format(hold=30).replace('"hold" if', '("hold" if wins else "hodl") if')
    )
    assert "'hodl'" in cli("arena pig --bots class --check", code=4).out


def test_a_table_in_a_bots_file_has_a_folder_beside_the_file(cli):
    submission("ada/play.py")
    command = f"'\"{sys.executable}\" play.py'"
    submission("bots.toml", f"ada = {{ command = {command}, folder = 'ada' }}\nplain = {command}")
    checks = cli("arena pig --bots class/bots.toml --check --json", code=4).json["checks"]
    assert [each["ok"] for each in checks] == [True, False]


def test_check_prints_a_line_each_and_plays_nothing(cli):
    submission("good.py")
    assert cli("arena pig --bots class --check --keep kept").text.startswith("good pass")
    submission("late.py", BOT.format(hold="(20 if own < 30 else oops)"))
    submission("typo.py", "print(")
    lines = cli("arena pig --bots class --check", code=4).out.splitlines()
    assert [line.split()[0] for line in lines] == ["good", "late", "typo"]
    assert ("NameError" in lines[1], "SyntaxError" in lines[2]) == (True, True)
    assert not Path("kept").exists()


def test_a_bot_that_cannot_answer_is_reported_and_never_wins(cli):
    missing = [word for name in "ab" for word in ("--bot", f'{name}="{sys.executable}" nope.py')]
    outcome = cli("arena pig easy --games 3 --json", *missing)
    assert outcome.err.count("can't answer") == 2
    for name in "ab":
        assert [standings(outcome)[name][key] for key in ("wins", "losses", "forfeits")] == [
            0,
            12,
            12,
        ]
    rated = standings(cli("arena pig --against hard --games 3 --json --set target=20", *missing))
    assert rated["a"]["rating"] == 0


def test_everyone_meets_the_one_opponent_on_the_same_seeds(cli):
    report = cli(
        "arena pig easy hold-at-9 hold-at-30 --against normal --games 2 --keep kept --json"
    )
    assert all("normal" in (each["first"], each["second"]) for each in report.json["results"])
    assert len({pvzpig.load(save).header.seed for save in pvzpig.saves("kept")}) == 2
    assert [each["rating"] for each in standings(report).values()] == [None] * 3


@pytest.mark.slow
def test_ratings_agree_with_the_exact_chances_for_levels_rewritten_as_bots(cli):
    for hold in (6, 12, 25):
        submission(f"at-{hold}.py", hold=hold)
    rules = "--against hard --set target=40"
    rated = standings(
        cli(f"arena pig --bots class {rules} --games 150 --seed 1 --json --csv marks.csv")
    )
    for hold in (6, 12, 25):
        first, second = cli(f"arena pig hold-at-{hold} {rules} --exact --json").json["results"]
        exact = (first["first_win_chance"] + 1 - second["first_win_chance"]) / 2
        bot = rated[f"at-{hold}"]
        margin = bot["rating_high"] - bot["rating"]
        # 3.3 standard errors, which three estimates would pass by chance one time in 300.
        assert bot["rating"] == pytest.approx(exact, abs=margin * 3.3 / 1.96)
        assert margin < (bot["high"] - bot["low"]) / 2 / 2
    assert list(rated) == sorted(rated, key=lambda name: -rated[name]["rating"])
    assert "It holds too soon" in marks()[-1]["feedback"]
    lapse = rated["at-6"]["feedback"][0]
    assert (lapse["best"], int(lapse["position"].split(",")[2]) >= 6) == ("roll", True)


@pytest.mark.slow
def test_within_plays_each_player_only_until_its_rating_is_that_sure(cli):
    submission("poor.py", hold=6)
    command = "arena pig hard hold-at-12 --bots class --against hard --set target=30 --seed 1"
    outcome = cli(command, "--within", 1.2, "--json")
    rated = standings(outcome)
    assert rated["hard"]["games"] == 200 < rated["poor"]["games"] < 4000
    assert all(each["rating_high"] - each["rating"] <= 0.012 for each in rated.values())
    assert rated["poor"]["rating_high"] - rated["poor"]["rating"] > 0.011
    assert cli(command, "--within", 1.2, "--json", "--jobs", 2).json == outcome.json


def test_within_stops_at_games_and_resumes_to_the_same_results(cli):
    command = "arena pig hold-at-6 --against hard --set target=30 --seed 1 --no-swap --within 2.5"
    whole = cli(command, "--json").json
    assert "up to 30 games" in cli(command, "--games", 30, "--keep", "kept").out
    assert len(pvzpig.saves("kept")) == 30
    assert cli(command, "--keep", "kept", "--resume", "--json").json == whole
    assert len(pvzpig.saves("kept")) == whole["standings"][0]["games"]


@pytest.mark.parametrize(
    "line",
    [
        "pig easy hard --within 1",
        "pig easy --against normal --within 1",
        "pig easy --against hard --set target=201 --within 1",
        "pvz easy --against hard --within 1",
        "pig easy --against hard --exact --within 1",
        "pig easy --against hard --within 0",
        "pig easy --against hard --within nan",
    ],
)
def test_within_is_refused_where_it_can_mean_nothing(cli, line):
    assert "--within" in cli(f"arena {line}", code=2).err


def test_a_perfect_player_rates_a_half_and_a_forfeit_is_a_loss(cli):
    submission("quits.py", BOT.format(hold="(20 if state['last_event'] < 12 else oops)"))
    options = "--against hard --set target=30 --games 8 --seed 1 --json"
    rated = standings(cli(f"arena pig hard hold-at-20 --bots class {options}"))
    assert (rated["hard"]["rating"], rated["hard"]["best_share"]) == (pytest.approx(0.5), 1)
    assert rated["quits"]["rating"] < rated["hold-at-20"]["rating"] - 0.05
    assert rated["quits"]["feedback"][0]["kind"] == "forfeits"


def test_a_big_class_gets_no_table_unless_it_asks(cli):
    command = f"arena pig {' '.join(f'hold-at-{n}' for n in range(11, 20))} --games 1"
    assert ("v 9" in cli(command).out, "v 9" in cli(command, "--table").out) == (False, True)


def test_a_bot_may_finish_after_the_end_of_its_input(cli):
    submission(
        "diary.py", BOT.format(hold=20) + "print('bye', flush=True)\nopen('diary', 'a').write('x')"
    )
    cli("arena pig easy --bots class --games 1")
    assert Path("class/diary").read_text() == "xxx"  # its trial, and the two seat orders


@pytest.mark.parametrize("jobs", [1, 2])
def test_resuming_plays_only_the_missing_games_to_the_same_results(cli, jobs):
    command = "arena pig easy normal --against hard --set target=30 --games 12 --keep kept --json"
    whole = cli(command, "--seed", 1).json
    saves = {save: (save.read_bytes(), save.stat().st_mtime_ns) for save in pvzpig.saves("kept")}
    for save in list(saves)[5:40:3]:
        save.unlink()
    stayed = pvzpig.saves("kept")
    assert "another tournament" in cli(command, "--resume", "--seed", 2, code=4).err
    assert cli(command, "--resume", "--seed", 1, "--jobs", jobs).json == whole
    assert all(save.read_bytes() == data for save, (data, _) in saves.items())
    assert all(save.stat().st_mtime_ns == saves[save][1] for save in stayed)
    cli(command, "--resume", code=2)


def test_a_full_disk_still_gives_the_standings_and_the_csv(cli, monkeypatch):
    sync = disk._sync

    def fill(handle):
        if len(list(Path("kept").glob("*.toml"))) == 12 and list(Path("kept").glob(".*.tmp")):
            raise OSError(errno.ENOSPC, "No space left on device")
        sync(handle)

    monkeypatch.setattr(disk, "_sync", fill)
    outcome = cli("arena pig easy normal --keep kept --csv marks.csv --json", code=4)
    assert [each["games"] for each in outcome.json["standings"]] == [12, 12]
    assert [row["games"] for row in marks()] == ["12", "12"]
    assert all(part in outcome.err for part in ("12 games", "no space left", "--resume"))


def test_an_unwritable_csv_is_refused_before_the_first_game(cli):
    cli("arena pig easy normal --keep kept --csv", "x" * 250 + ".csv", code=4)
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("has_links", [True, False])
def test_a_game_never_replaces_one_that_another_arena_has_just_kept(cli, monkeypatch, has_links):
    theirs, link = Path("kept/1-easy-v-2-normal-2.toml"), os.link

    def raced(*paths):
        if not theirs.exists():
            theirs.write_text("theirs")
        if not has_links:
            raise OSError(errno.EPERM, "no links here")
        link(*paths)

    monkeypatch.setattr(os, "link", raced)
    assert "already there" in cli("arena pig easy normal --games 3 --keep kept", code=4).err
    assert (theirs.read_text(), len(pvzpig.saves("kept"))) == ("theirs", 3)


@posix_only
def test_a_dead_worker_still_gives_the_standings_and_the_csv():
    arena = start(
        "arena pig easy normal --games 999999 --jobs 2 --keep kept --csv marks.csv --json"
    )
    until(lambda: len(list(Path().glob("kept/*.toml"))) > 20)
    os.kill(children_of(arena.pid)[0], signal.SIGKILL)
    out, err = arena.communicate(timeout=30)
    assert (arena.returncode, "a worker process died" in err) == (1, True)
    assert json.loads(out)["standings"][0]["games"] == int(marks()[0]["games"]) > 0


@posix_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGHUP", "SIGKILL"])
@pytest.mark.slow
def test_a_signal_ends_a_long_game_and_its_workers(ending):
    endless = "--set rounds=200 --set hp=1000000 --games 1 --jobs 2 --json"
    arena = start(f"arena pvz hard hard {endless}", start_new_session=True)
    until(lambda: len(children_of(arena.pid)) == 2)
    workers = children_of(arena.pid)
    time.sleep(1)
    arena.send_signal(getattr(signal, ending))
    out, err = arena.communicate(timeout=20)  # such a game takes minutes
    until(lambda: not any(map(is_alive, workers)))
    assert "Traceback" not in err
    assert ending == "SIGKILL" or json.loads(out)["standings"][0]["games"] == 0


def test_workers_ignore_the_current_folders_modules_and_bots_still_find_their_own():
    for name in ("math.py", "signal.py"):
        Path(name).write_text("raise SystemExit('a hand-in was imported')")
    submission("ada/limit.py", "LIMIT = 20")
    submission("ada/bot.py", hold="__import__('limit').LIMIT")
    program = [shutil.which("pvzpig", path=sysconfig.get_path("scripts"))]
    arena = start("arena pig easy --bots class --games 1 --jobs 2 --json", program=program)
    out, err = arena.communicate(timeout=60)
    assert (arena.returncode, err) == (0, "")
    assert [(each["games"], each["forfeits"]) for each in json.loads(out)["results"]] == [
        (1, 0)
    ] * 2


def test_a_run_that_stops_early_has_games_of_every_bot(cli, monkeypatch):
    for name in "abc":
        submission(f"{name}.py")
    keep_game = Archive.keep_game

    def keep_and_interrupt(*given):
        keep_game(*given)
        if len(pvzpig.saves("kept")) == 24:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(Archive, "keep_game", keep_and_interrupt)
    outcome = cli("arena pig --bots class --against easy --set target=9 --keep kept --json", code=1)
    assert [each["games"] for each in outcome.json["results"]] == [4] * 6


def test_a_slow_pairing_waits_until_the_quick_ones_have_had_as_much_time(monkeypatch):
    entrants = Entrant("slow", ("x",), seconds_per_answer=0.3), Entrant("quick", ("x",))
    plan = Tournament("pig", None, (*entrants, Entrant("hard")), 100, 1, False, True)
    clock, order = [0], []
    monkeypatch.setattr(time, "monotonic", lambda: clock[0])
    schedule = Schedule(plan, {pairing: Tally() for pairing in plan.pairings()})
    while batch := schedule.take():
        name = entrants[batch.pairing.first].name
        order.append(f"{name} {batch.games.stop}")
        clock[0] += len(batch.games) * (300 if name == "slow" else 1)
        schedule.finish(batch.pairing)
    assert ", ".join(order) == (
        "quick 4, slow 4, quick 16, quick 64, quick 100, slow 16, slow 64, slow 100"
    )


def test_a_bots_standard_error_is_one_file_however_often_it_starts(cli):
    submission(
        "ada.py", "import sys; sys.stderr.write('x'); sys.stderr.flush()" + BOT.format(hold=5)
    )
    cli("arena pig --bots class --against easy --no-swap --games 5 --set target=9 --keep kept")
    assert [path.read_text() for path in Path("kept").glob("*.txt")] == ["xx"]


@pytest.mark.parametrize(
    "source", ["oops", BOT.format(hold="(oops if turn or own else 9)")], ids=["at once", "later"]
)
def test_within_stops_a_bot_that_always_crashes(cli, source):
    submission("ada.py", source)
    outcome = cli(
        "arena pig --bots class --against hard --set target=60 --within 0.5 --seed 1 --json"
    )
    assert [standings(outcome)["ada"][key] for key in ("games", "rating")] == [40, 0]
    assert "ada was stopped early" in outcome.err


def test_a_slow_bots_pace_is_shown_by_the_check_and_before_a_run(cli, monkeypatch):
    submission("ada.py")
    monkeypatch.setattr(trial, "time", SimpleNamespace(perf_counter=count(step=0.3).__next__))
    command = "arena pig --bots class --against easy"
    (check,) = cli(command, "--check", "--json").json["checks"]
    assert check["seconds_per_answer"] == pytest.approx(0.3)
    assert 200 * 0.3 * 20 < check["estimated_seconds"] < 200 * 0.3 * 80  # answers in a game of Pig
    pace = f"0.3 s an answer, about {check['estimated_seconds'] / 60:.0f} min for 200 games"
    assert cli(command, "--check").text == f"ada pass {pace}"
    assert "ada is slow: 0.3 s an answer" in cli(command, "--games", 5).err


@pytest.mark.parametrize(
    "rules",
    [
        "pig --set target=2",
        "pvz --set rounds=2 --set sun=0 --set sun_per_round=0",
        "pvz --set rounds=2 --set coins=0 --set coins_per_round=0 --set coins_growth=0",
        "pvz --rules at-the-door.toml",
    ],
)
def test_bots_are_tried_and_played_in_the_shortest_of_games(cli, rules):
    Path("at-the-door.toml").write_text('rounds = 2\nhp = 1\nsun = 0\n[start]\nunits = ["FB A1"]\n')
    submission(
        "ada.py",
        "import json, sys\nfor line in sys.stdin: print(json.loads(line)['legal'][-1], flush=True)",
    )
    assert cli(f"arena {rules} --bots class --check").text.startswith("ada pass")
    if rules.startswith("pvz"):
        ada = standings(cli(f"arena {rules} --bots class --against easy --games 1 --json"))["ada"]
        assert (ada["games"], ada["forfeits"]) == (2, 0)
