"""The replay page, and a served move"""

import json
import time
from pathlib import Path
from statistics import median
from string import ascii_uppercase
from urllib.request import ProxyHandler, Request, build_opener

import attrs

from pvzpig.core.values import Undone
from pvzpig.pig.engine.events import Hold
from pvzpig.pvz.engine.events import EndRound
from pvzpig.store.savefile import SaveFile
from tests.benchmarks.measure import heading, megabytes, pvzpig, row, seconds
from tests.commands import EXAMPLES, start
from tests.games import pig, pvz, pvz_rules


def largest():
    """The most events and the most kinds of unit that a save may have."""
    plants = pvz_rules().plants
    codes = [first + second for first in "QX" for second in ascii_uppercase][:31]
    log = pvz(plants=plants + tuple(attrs.evolve(plants[0], code=code) for code in codes))
    while log.last < 100_000:
        log.append(Undone(0)) if log.state.over else log.play(EndRound())
    SaveFile(path := Path("largest.toml")).create(log)
    return path


def played(game, events):
    """An open game. PvZ can't last so long, so every tenth event takes it back to the start."""
    log, move = (pig(), Hold()) if game == "pig" else (pvz(rounds=30), EndRound())
    while log.last < events:
        log.append(Undone(0)) if game == "pvz" and log.last % 10 == 9 else log.play(move)
    SaveFile(path := Path(f"saves/{game}-{events}.toml")).create(log)
    return path


def served_move(address, path, command):
    """From sending a click to having read its answer."""
    click = {"save": path.name, "stamp": SaveFile(path).stamp(), "command": command}
    headers = {"Content-Type": "application/json"}
    request = Request(address.replace("/?", "/api/move?"), json.dumps(click).encode(), headers)
    opener = build_opener(ProxyHandler({}))
    began = time.perf_counter()
    with opener.open(request) as answer:
        answer.read()
    return time.perf_counter() - began


def served_moves():
    """The median of 30 moves, made turn about in the two games."""
    heading("a served move", "from 10 events", "from 5,000 events", "ratio")
    server = start("serve --no-browser --port 0")
    try:
        address = server.stdout.readline().strip()
        for game, command in (("pig", "roll"), ("pvz", "end-round")):
            saves = played(game, 10), played(game, 5000)
            times = [[served_move(address, save, command) for save in saves] for _ in range(30)]
            short, long = map(median, zip(*times, strict=True))
            row(game, f"{short * 1000:.0f} ms", f"{long * 1000:.0f} ms", f"{long / short:.1f}")
    finally:
        server.kill()


def run():
    heading("game", "page", "time", "memory")
    for name, save in (
        ("`pig-ada`, 99 events", EXAMPLES / "pig-ada.toml"),
        ("`pvz-homeowner`, 20 rounds", EXAMPLES / "pvz-homeowner.toml"),
        ("100,000 events, 40 kinds", largest()),
    ):
        command = (*pvzpig("replay --html page.html"), str(save))
        memory, taken = megabytes(command), seconds(command)
        size = Path("page.html").stat().st_size
        row(name, f"{size / 1000:,.0f} kB", f"{taken:.1f} s", f"{memory:.0f} MB")
    print()
    served_moves()
