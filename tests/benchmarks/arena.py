"""The arena"""

import csv
import random
import time
from pathlib import Path

from tests.benchmarks.measure import heading, megabytes, pvzpig, row, seconds
from tests.benchmarks.solver import forget

BOT = Path(__file__).parents[2] / "docs" / "bots" / "pig_bot.py"
GAMES = 40_000


def open_spiel_rate():
    """Games a second of Pig to 100 between random players, driven from Python."""
    import pyspiel

    game, chance, start = pyspiel.load_game("pig"), random.Random(1), time.perf_counter()
    for _ in range(GAMES // 2):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
    return GAMES // 2 / (time.perf_counter() - start)


def sampled(games, jobs=1):
    return pvzpig(f"arena pig normal normal --seed 1 --games {games // 2} --jobs {jobs}")


def run():
    heading("what", "measured", "ratio", "target")
    one, two = (GAMES / seconds(sampled(GAMES, jobs)) for jobs in (1, 2))
    row("two jobs against one", f"{two:,.0f} and {one:,.0f} games/s", f"{two / one:.2f}", 1.6)
    forget()
    exact = seconds(pvzpig("arena pig hard keep-pace --exact"))
    try:
        rate = open_spiel_rate()
        row(
            "one job against OpenSpiel",
            f"{one:,.0f} and {rate:,.0f} games/s",
            f"{one / rate:.2f}",
            0.33,
        )
        times = f"{exact:.1f} s and {10**6 / rate:.0f} s"
        row("`--exact`, cold, against a million of those", times, f"{10**6 / rate / exact:.0f}", 50)
    except ImportError:
        print('To compare with OpenSpiel: pip install -e ".[bench]"')
    few, many = megabytes(sampled(400)), megabytes(sampled(GAMES))
    row(
        f"memory, {GAMES:,} games against 400",
        f"{many:.1f} and {few:.1f} MB",
        f"{many / few:.2f}",
        1,
    )
    Path("class").mkdir()
    for hold in range(11, 31):
        Path(f"class/at-{hold}.py").write_text(BOT.read_text().replace(">= 20", f">= {hold}"))
    row(
        "`--check` on 20 bots", f"{seconds(pvzpig('arena pig --bots class --check')):.1f} s", "", ""
    )
    rating = "arena pig --bots class --against hard --within 0.5 --jobs 2 --seed 1 --csv marks.csv"
    time_taken = seconds(pvzpig(rating))
    with Path("marks.csv").open(encoding="utf-8-sig") as marks:
        bots = list(csv.DictReader(marks))
    margin = max(float(bot["rating_high"]) - float(bot["rating"]) for bot in bots)
    games = sum(int(bot["games"]) for bot in bots)
    measured = f"{time_taken:.0f} s and {games:,} games, to within {100 * margin:.3f} points"
    row("rating them, two jobs", measured, "", "120 s, 0.5 points")
