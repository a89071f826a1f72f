"""easy, normal and hard at Plants vs. Zombies"""

from concurrent.futures import ProcessPoolExecutor

from tests.benchmarks.games import series, share
from tests.benchmarks.measure import heading, row
from tests.benchmarks.thinking import report_thinking

BEGINNER = "beginner, by unanswered HP"


def run():
    heading("homeowner", "army", "games", "the homeowner wins")
    with ProcessPoolExecutor() as pool:
        for homeowner, army, games in (
            *((BEGINNER, "easy", 200), (BEGINNER, "normal", 200)),
            *(("normal", "easy", 200), ("easy", "normal", 200)),
            *(("hard", "normal", 10), ("normal", "hard", 10), ("hard", "hard", 40)),
        ):
            row(homeowner, army, games, share(series(pool, homeowner, army, games), 1))
    print()
    report_thinking("hard")
