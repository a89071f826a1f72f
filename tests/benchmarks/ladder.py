"""The Plants vs. Zombies ladder"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median, quantiles

from pvzpig.pvz.history import History
from pvzpig.pvz.rules import default_rules
from tests import pvz_scripts
from tests.benchmarks.measure import FLOOR, heading, pvzpig, row, seconds
from tests.commands import in_process

FIRST_SEED = 2_000_000  # tuning uses seeds below this


def outcome(homeowner, army, seed):
    log = pvz_scripts.play(homeowner, army, seed)
    spent = Counter({each.kind: each.spent for each in History(log).totals()})
    return log.state.winner, log.state.round, spent


def series(pool, homeowner, army, games):
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    return list(pool.map(partial(outcome, homeowner, army), seeds))


def match_ups():
    """Homeowner, army, games, the seat whose wins count, and the target."""
    for beginner in pvz_scripts.beginner_homeowners():
        yield beginner, "easy", 400, 1, "80% or more"
        yield beginner, "normal", 400, 1, "25-65%"
    yield "easy", "Basic Zombies only", 400, 2, "80% or more"
    for lower, upper, games in (("easy", "normal", 400), ("normal", "hard", 40)):
        yield upper, lower, games, 1, "80% or more"
        yield lower, upper, games, 2, "80% or more"
    for trick in pvz_scripts.one_trick_armies():
        yield "hard", trick, 20, 1, "85% or more"
    for trick in pvz_scripts.one_trick_homeowners():
        yield trick, "hard", 20, 2, "85% or more"


def thinking_times():
    """Every turn of three hard games as a whole `step` command, each beside a run of the floor."""
    for seed in range(FIRST_SEED, FIRST_SEED + 3):
        in_process(f"new pvz --player ai:hard --player ai:hard --seed {seed}")
        while not in_process("show --json").json["over"]:
            yield seconds(pvzpig("step")), seconds(FLOOR)


def run():
    heading("homeowner", "army", "games", "wins", "target")
    with ProcessPoolExecutor() as pool:
        for homeowner, army, games, seat, target in match_ups():
            wins = [result[0] for result in series(pool, homeowner, army, games)].count(seat)
            side = "homeowner" if seat == 1 else "army"
            row(homeowner, army, games, f"{side} {wins / games:.0%}", target)
        winners, rounds, spending = zip(*series(pool, "hard", "hard", 200), strict=True)
    row("hard", "hard", 200, f"homeowner {winners.count(1) / 200:.0%}", "40-60%")
    print(f"\nhard against hard: {sum(last > 14 for last in rounds) / 200:.0%} last past round 14.")
    spent = sum(spending, Counter())
    for kinds in (default_rules().plants, default_rules().zombies):
        total = sum(spent[kind.code] for kind in kinds)
        print(
            "Spending:", ", ".join(f"{kind.code} {spent[kind.code] / total:.0%}" for kind in kinds)
        )
    turns, floors = zip(*thinking_times(), strict=True)
    slow, floor = quantiles(turns, n=20)[-1], median(floors)
    print(
        f"A turn of hard, over {len(turns)} turns: median {median(turns) * 1000:.0f} ms, 95th "
        f"percentile {slow * 1000:.0f} ms, which is {slow / floor:.1f} x the floor (target 6)."
    )
