"""One command on a 200-event save"""

from functools import partial

from tests.benchmarks.measure import against_floor, heading, megabytes, pvzpig, row
from tests.benchmarks.saves import long_save


def run():
    heading("command", "time", "floor", "ratio", "memory")
    for game, line in (
        ("pig", "hold"),
        ("pig", "show"),
        ("pvz", "end-round"),
        ("pvz", "show"),
    ):
        save = long_save(game, 200)
        restore = partial(save.write_bytes, save.read_bytes())
        command = pvzpig(f"{line} --save {save}")
        memory = megabytes(command)
        own, floor = against_floor(command, restore)
        times = f"{own * 1000:.0f} ms", f"{floor * 1000:.0f} ms"
        row(f"{game} `{line}`", *times, f"{own / floor:.2f}", f"{memory:.0f} MB")
