"""Solving Pig"""

import sys
import time
import timeit
from pathlib import Path

from pvzpig.pig.ai.solver import solve
from tests.benchmarks.measure import against_floor, heading, pvzpig, row


def forget():
    for table in Path().glob("pig-to-*"):
        table.unlink()


def run():
    heading("what", "time", "against", "ratio", "target")
    hint = pvzpig("hint --position 41,49,22")
    for name, before, target in (("cold", forget, "10"), ("warm", lambda: None, "1.8")):
        own, floor = against_floor(hint, before, repeats=15)
        times = f"{own * 1000:.0f} ms", f"floor, {floor * 1000:.0f} ms"
        row(f"{name} `hint`", *times, f"{own / floor:.2f}", f"at most {target}")
    try:
        import pyspiel
        from open_spiel.python.algorithms.value_iteration import value_iteration
    except ImportError:
        print('To compare with OpenSpiel: pip install -e ".[bench]"')
        return
    sys.setrecursionlimit(100_000)
    game = pyspiel.load_game("pig", {"winscore": 20})
    start = time.perf_counter()
    values = value_iteration(game, depth_limit=-1, threshold=1e-9, cyclic_game=True)
    theirs = time.perf_counter() - start
    ours = timeit.timeit(lambda: solve(20, lambda _: None), number=20) / 20
    their_answer = (values[str(game.new_initial_state())] + 1) / 2
    assert abs(solve(20, lambda _: None)[0] - their_answer) < 1e-6
    times = f"{ours * 1000:.1f} ms", f"OpenSpiel, {theirs:.1f} s"
    row("target 20", *times, f"{theirs / ours:,.0f} x faster", "100 x")
