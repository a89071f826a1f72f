"""`stats` on many saves"""

import re
from pathlib import Path
from statistics import median

from tests.benchmarks.measure import heading, megabytes, pvzpig, row, seconds


def fill(folder, originals, number):
    """With copies that differ in a name, so that none is left out as identical."""
    Path(folder).mkdir()
    for n in range(number):
        text = re.sub('name = "', f'name = "Game {n} ', originals[n % len(originals)], count=1)
        Path(folder, f"{n}.toml").write_text(text, encoding="utf-8")


def run():
    for game in ("pig easy normal", "pvz easy normal", "pvz easy normal --abilities"):
        seconds(pvzpig(f"arena {game} --games 5 --seed 1 --keep 'played/{game}'"))
    originals = [path.read_text(encoding="utf-8") for path in Path("played").rglob("*.toml")]
    fill("few", originals, 1000)
    fill("many", originals, 10_000)

    pairs = [(seconds(pvzpig("stats few")), seconds(pvzpig("verify few"))) for _ in range(3)]
    own, verifying = map(median, zip(*pairs, strict=True))
    tenfold = seconds(pvzpig("stats many"))
    heading("", "time", "ratio", "target")
    row("`verify`, 1,000 saves", f"{verifying:.1f} s", "", "")
    row("`stats`, 1,000 saves", f"{own:.1f} s", f"{own / verifying:.2f}", 1.5)
    row("`stats`, 10,000 saves", f"{tenfold:.1f} s", f"{tenfold / own:.1f}", 11)

    print()
    heading("`--rows units --csv` on", "rows", "memory")
    for folder in ("few", "many"):
        peak = megabytes(pvzpig(f"stats {folder} --rows units --csv {folder}.csv"))
        with Path(f"{folder}.csv").open("rb") as file:
            row(folder, f"{sum(1 for _ in file) - 1:,}", f"{peak:.0f} MB")
