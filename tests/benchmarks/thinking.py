"""How long a PvZ level takes over a turn."""

from statistics import median, quantiles

from tests.benchmarks.games import seeds
from tests.benchmarks.measure import FLOOR, pvzpig, seconds
from tests.commands import in_process


def report_thinking(level, options=""):
    """Every turn of three games as a whole `step` command, each beside a run of the floor."""
    turns, floors = [], []
    for seed in seeds(3):
        in_process(f"new pvz --player ai:{level} --player ai:{level} --seed {seed} {options}")
        while not in_process("show --json").json["over"]:
            turns.append(seconds(pvzpig("step")))
            floors.append(seconds(FLOOR))
    slow = quantiles(turns, n=20)[-1]
    print(
        f"A turn of {level}, over {len(turns)} turns: median {median(turns) * 1000:.0f} ms, 95th "
        f"percentile {slow * 1000:.0f} ms, which is {slow / median(floors):.1f} x the floor."
    )
