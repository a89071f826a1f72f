"""Bots: good ones, and every kind of broken one."""

import csv
import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import pvzpig
from pvzpig.arena.bots.process import BotProcess
from tests.commands import ROOT, posix_only, start

HOLDS_AT_20 = """
for line in sys.stdin:
    print("hold" if json.loads(line)["turn_total"] >= 20 else "roll", flush=True)
"""


def command_of(path):
    return f'"{sys.executable}" -S "{path}"'


def bot(source, name="bot"):
    Path(f"{name}.py").write_text(f"import json, os, subprocess, sys, time\n{source}")
    return f"{name}={command_of(f'{name}.py')}"


@pytest.mark.parametrize("game", ["pig", "pvz"])
def test_the_starter_bot_plays_both_seats_and_beats_easy(cli, game):
    starter = f"starter={command_of(ROOT / 'docs' / 'bots' / f'{game}_bot.py')}"
    best = cli(f"arena {game} easy --games 4 --seed 1 --json --bot", starter).json["standings"][0]
    assert (best["name"], best["forfeits"]) == ("starter", 0)
    assert best["win_rate"] > 0.7


def test_a_bot_sees_a_state_with_legal_moves_and_no_seed_and_starts_afresh_per_order(
    cli, monkeypatch
):
    monkeypatch.setenv("PVZPIG_SEED", "5")
    spy = bot(
        "line = input()\nassert 'PVZPIG_SEED' not in os.environ\n"
        "print(line, file=open('seen', 'a'), flush=True)\n"
        f"print('ROLL ', flush=True)\n{HOLDS_AT_20}"
    )
    assert cli("arena pig normal --games 3 --json --bot", spy).json["results"][0]["forfeits"] == 0
    seen = [json.loads(line) for line in Path("seen").read_text().splitlines()]
    assert [(each["to_move"], each["legal"]) for each in seen] == [
        (n, ["roll", "hold"])
        for n in (1, 2, 1)  # its trial, then the two seat orders
    ]
    assert "seed" not in Path("seen").read_text()


BROKEN = {
    "crashes": ("input(); 1 / 0", "crashed: exit code 1: ZeroDivisionError"),
    "exits": ("", "crashed: exit code 0"),
    "hangs": ("time.sleep(60)", "timed out"),
    "never reads": ("while True: print('hold')", "flooded standard output"),
    "answers twice": ("input(); os.write(1, b'roll\\nroll\\n')", "flooded standard output"),
    "answers in a list": ("input(); print(['roll'])", "gave a wrong answer"),
    "floods stdout": ("while True: sys.stdout.write('x' * 9999)", "flooded standard output"),
    "floods stderr": ("while True: sys.stderr.write('x' * 9999)", "flooded standard error"),
    "talks nonsense": ("input(); os.write(1, b'\\x1b[2J\\xff\\n')", "gave a wrong answer"),
    "picks its die": ("input(); print('roll --die 6')", "gave a wrong answer"),
}


@pytest.mark.parametrize(("source", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_broken_bot_forfeits_and_the_game_is_kept(cli, monkeypatch, source, cause):
    monkeypatch.setattr(BotProcess, "GRACE", 0.05)
    timeout = 0.4 if cause == "timed out" else 20
    options = f"--games 2 --no-swap --set target=1000 --timeout {timeout} --keep kept"
    shown = cli(f"arena pig bot hold-at-900 {options} --bot", bot(source))
    cause, _, detail = cause.partition(": ")
    assert f"bot {cause} in 2 games: {detail}" in shown.out
    assert "\x1b" not in shown.out
    for save in Path("kept").glob("*.toml"):
        game = pvzpig.load(save)
        assert (game.header.players[0].ai, game.state().winner) == ("bot:bot", 2)
        assert game.events[-1].reason == cause
    cli("verify kept")
    assert sum(path.stat().st_size for path in Path("kept").glob("*.txt")) <= 2**18


def test_an_illegal_move_forfeits(cli):
    cheat = bot("input(); print('plant ps j1')")
    report = cli("arena pvz bot easy --games 1 --json --bot", cheat).json
    assert report["standings"][1]["forfeit_causes"] == {"gave a wrong answer": 2}


def test_standard_error_is_kept(cli):
    chatty = bot(f"print('thinking', file=sys.stderr, flush=True)\n{HOLDS_AT_20}")
    cli("arena pig bot easy --games 1 --no-swap --keep kept --bot", chatty)
    assert [path.read_text() for path in Path("kept").glob("*.txt")] == ["thinking\n"]


@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
def test_no_process_is_left_behind(cli, jobs):
    parent = bot(
        "child = subprocess.Popen(['sleep', '60'])\n"
        "print(os.getpid(), child.pid, file=open('pids', 'a'), flush=True)\n" + HOLDS_AT_20
    )
    cli(f"arena pig easy --games 1 --jobs {jobs} --bot", parent)
    pids = ",".join(Path("pids").read_text().split())
    states = subprocess.run(["ps", "-o", "stat=", "-p", pids], capture_output=True, text=True)
    assert pids.count(",") == 5
    assert all(state.startswith("Z") for state in states.stdout.split())


@pytest.mark.parametrize(
    "option", ["x=no-such-program", "x=", "nothing", 'x="open', "hold-at-25=python", "x=."]
)
def test_a_bad_bot_is_reported_before_any_game(cli, option):
    cli("arena pig easy normal --keep kept --bot", option, code=2)
    assert not Path("kept").exists()


def test_every_bot_in_a_file_enters_and_no_name_becomes_a_formula(cli):
    bot(HOLDS_AT_20)
    names = ["=1+1", "@SUM(A1)", "Zoë, K"]
    lines = "".join(f"'{name}' = '{command_of('bot.py')}'\n" for name in names)
    Path("bots.toml").write_text(lines, encoding="utf-16")
    cli("arena pig --bots bots.toml --games 1 --csv out.csv --keep kept")
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    assert {(row["name"], row["games"]) for row in rows} == {
        *(("'=1+1", "4"), ("'@SUM(A1)", "4"), ("Zoë, K", "4")),
    }
    cli("verify kept")
    cli("arena pig --bots bots.toml --exact", code=2)


@pytest.mark.parametrize(
    "answer",
    [
        r"os.write(1, b'thinking\nroll\n')",
        r"os.write(1, b'roll\nthinking\n')",
        r"os.write(1, b'thinking\n'); time.sleep(0.1); os.write(1, b'roll\n')",
        r"os.write(1, b'thinking\n' * 500)",
    ],
)
def test_a_debug_print_has_one_cause_and_points_to_standard_error(cli, answer):
    shown = cli("arena pig --check --bot", bot(f"for _ in sys.stdin: {answer}"), code=4).text
    assert (
        "gave a wrong answer: 'thinking' is not a move; print anything else to standard error"
        in shown
    )


@pytest.mark.parametrize("game", ["pig", "pvz"])
def test_a_bot_resigns_as_a_function_does(cli, game):
    quitter = bot("for _ in sys.stdin: print('Resign', flush=True)")
    report = cli(
        f"arena {game} bot easy --games 1 --no-swap --keep kept --json --bot", quitter
    ).json
    assert [report["results"][0][key] for key in ("second_wins", "forfeits")] == [1, 0]
    played = pvzpig.new(game, [lambda *_: "Resign", "ai:easy"]).play_out()
    assert pvzpig.load(*pvzpig.saves("kept")).events == played.events


def test_a_resignation_is_not_called_a_forfeit_in_the_feedback(cli):
    quitter = bot("for _ in sys.stdin: print('resign', flush=True)")
    shown = cli("arena pig --against hard --set target=30 --games 1 --seed 1 --bot", quitter).out
    assert ("It resigns" in shown, "forfeit" in shown.lower()) == (True, False)


@posix_only
def test_time_spent_suspended_is_not_charged_to_a_bot():
    waits = """
print(input() and "roll", flush=True)
input()
open("asked", "w")
while not os.path.exists("woken"):
    time.sleep(0.01)
print("roll", flush=True)
"""
    arena = start("arena pig --check --timeout 2 --bot", bot(waits + HOLDS_AT_20))
    while not Path("asked").exists():
        assert arena.poll() is None
        time.sleep(0.01)
    arena.send_signal(signal.SIGSTOP)
    time.sleep(2.2)
    arena.send_signal(signal.SIGCONT)
    time.sleep(0.2)
    Path("woken").touch()
    assert "pass" in arena.communicate(timeout=30)[0]


@pytest.mark.parametrize("name", ["master", "level-3", "keep-pace"])
def test_a_new_level_does_not_take_a_bots_name(cli, name):
    passer = bot("for _ in sys.stdin: print('end-round', flush=True)", name)
    cli(f"arena pvz {name} easy --games 1 --no-swap --set rounds=2 --keep kept --bot", passer)
    assert pvzpig.load(*pvzpig.saves("kept")).header.players[0].ai == f"bot:{name}"


def test_a_bot_is_not_taken_for_a_person_in_a_new_game(cli):
    assert "--bot" in cli("new pig --player Ada --player bot:class/ada.py", code=2).err
    assert not Path("saves").exists()
