"""From 3,000 to 30,000 events"""

from pathlib import Path

from tests.benchmarks.measure import heading, megabytes, pvzpig, row, seconds
from tests.benchmarks.saves import long_save
from tests.commands import EXAMPLES


def run():
    heading("command", "time", "grows", "memory", "grows")
    for game in ("pig", "pvz"):
        saves = long_save(game, 3000), long_save(game, 30_000)
        for line in ("show", "replay", "verify"):
            commands = [pvzpig(f"{line} {save}") for save in saves]
            short, long = (min(seconds(command) for _ in range(3)) for command in commands)
            small, large = map(megabytes, commands)
            row(
                f"{game} `{line}`",
                *(f"{short:.2f} to {long:.2f} s", f"{long / short:.1f} x"),
                *(f"{small:.0f} to {large:.0f} MB", f"{large / small:.1f} x"),
            )
    Path("saves").mkdir()
    finished = (EXAMPLES / "pig-ada.toml").read_bytes()
    for number in range(5000):
        Path(f"saves/pig-{number}.toml").write_bytes(b"# %d\n" % number + finished)
    print()
    heading("with 5,000 finished saves", "time")
    for name, line in (("`play` opens", "play"), ("`scores`", "scores"), ("again", "scores")):
        row(name, f"{seconds(pvzpig(line)):.2f} s")
