"""The ladder of Plants vs. Zombies"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from statistics import fmean

from pvzpig.pvz.engine.rules import default_rules
from tests import pvz_scripts
from tests.benchmarks.games import series, share
from tests.benchmarks.measure import heading, row
from tests.benchmarks.thinking import report_thinking

LEVELS = [f"level-{rank}" for rank in range(1, 11)]
HOMEOWNERS = [*pvz_scripts.beginner_homeowners(), "one plant a round"]
ARMIES = ["everything at random", "one zombie a round"]


def the_top(pool):
    heading("level-10 as", "against", "games", "wins")
    row("homeowner", "hard", 100, share(series(pool, "level-10", "hard", 100), 1))
    row("army", "hard", 100, share(series(pool, "hard", "level-10", 100), 2))
    for trick in pvz_scripts.one_trick_armies():
        row("homeowner", trick, 20, share(series(pool, "level-10", trick, 20), 1))
    for trick in pvz_scripts.one_trick_homeowners():
        row("army", trick, 20, share(series(pool, trick, "level-10", 20), 2))
    games = series(pool, "level-10", "level-10", 100)
    print(f"\nAgainst itself, the homeowner wins {share(games, 1)} of 100.")
    print(f"Spending: {by_kind(games)}\n")


def by_kind(games):
    spent, rules = sum((game.spent for game in games), Counter()), default_rules()
    return "; ".join(
        ", ".join(f"{k.code} {spent[k.code] / sum(spent[e.code] for e in side):.0%}" for k in side)
        for side in (rules.plants, rules.zombies)
    )


def the_steps(pool):
    heading("level", "as the homeowner", "as the army", "together")
    for lower, upper in pairwise(LEVELS):
        home, army = series(pool, upper, lower, 50), series(pool, lower, upper, 50)
        wins = sum(game.winner == 1 for game in home) + sum(game.winner == 2 for game in army)
        row(upper, share(home, 1), share(army, 2), f"{wins / 100:.0%}")
        if lower == LEVELS[0]:
            lowest = by_kind(home + army)
    print(f"\nSpending of levels 1 and 2: {lowest}\n")


def the_beginners(pool):
    heading("level", *HOMEOWNERS, *ARMIES)
    for level in LEVELS:
        homes = [share(series(pool, script, level, 100), 1) for script in HOMEOWNERS]
        row(level, *homes, *(share(series(pool, level, script, 50), 2) for script in ARMIES))
    print()


def steadiness(pool):
    """Over the games that reach round 10, against scripts that use no dice."""
    heading("level", "the army's coins", "furthest from it", "the homeowner's sun", "furthest")
    for level in LEVELS:
        cells = []
        for seat, pair in ((2, ("a sturdy lawn", level)), (1, (level, "a slow patrol"))):
            games = [game for game in series(pool, *pair, 20) if game.rounds > 10]
            spent = [game.early[seat] for game in games]
            mean = fmean(spent or [0])
            worst = max((abs(each / mean - 1) for each in spent), default=0)
            cells += [f"{mean:.0f} ({len(spent)} games)", f"{worst:.0%}"]
        row(level, *cells)
    print()


def run():
    with ProcessPoolExecutor() as pool:
        for part in (the_top, the_steps, the_beginners, steadiness):
            part(pool)
    report_thinking("level-10")
