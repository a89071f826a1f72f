"""The lawns, the days and the puzzles"""

from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from statistics import fmean

from pvzpig import Dice
from pvzpig.challenges import library
from pvzpig.compiled.trials import beginners_rate, following_hints, one_kind_rate, win_rate, wins
from pvzpig.pvz.ai.classic.search import HardPlayer
from pvzpig.pvz.game import Pvz
from tests.benchmarks.games import seeds
from tests.benchmarks.measure import heading, row

COLUMNS = ("hints, 3 stars", "beginner, 1", "hard, 2", "beginner, 3", "one kind, 3")


def side_of(scenario):
    return 1 + Pvz.roles.index(scenario.role)


def measures(find, key, games):
    side, (one, two, three) = side_of(find(key)), (find(key, stars).rules for stars in (1, 2, 3))
    return (
        win_rate(three, side, following_hints, seeds(games)),
        beginners_rate(one, side, seeds(games)),
        win_rate(two, side, HardPlayer, seeds(games)),
        beginners_rate(three, side, seeds(games)),
        one_kind_rate(three, side, seeds(games)),
    )


def of_lawn(name):
    return measures(library.lawn, name, 20)


def of_day(when):
    days = [library.day(when, stars) for stars in (1, 2, 3)]
    is_won = all(wins(day.rules, side_of(day), following_hints, day.seed) for day in days)
    return is_won, measures(library.day, when, 3)


def of_puzzle(number):
    puzzle = library.puzzle(str(number))
    return beginners_rate(puzzle.rules, side_of(puzzle), seeds(3))


def percents(rates):
    return (f"{rate:.0%}" for rate in rates)


def means(rows):
    return percents(map(fmean, zip(*rows, strict=True)))


def run():
    year = [date(2027, 1, 1) + timedelta(days) for days in range(365)]
    with ProcessPoolExecutor() as pool:
        heading("lawn", *COLUMNS)
        lawns = []
        for name, rates in zip(
            library.lawns(), pool.map(of_lawn, library.lawn_tables()), strict=True
        ):
            row(name, *percents(rates))
            lawns.append(rates)
        row("all lawns", *means(lawns))
        won, days = zip(*pool.map(of_day, Dice(0, "benchmark").shuffled(year)[:60]), strict=True)
        row("60 days", *means(days))
        print(f"\nOn its own seed, the hints win {sum(won)} of the 60 days at all three odds.\n")
        grades = [table["grade"] for table in library.puzzle_tables()]
        solved = list(zip(grades, pool.map(of_puzzle, range(1, len(grades) + 1)), strict=True))
    heading("grade", *range(1, 6))
    row(
        "the beginner solves", *percents(fmean(r for g, r in solved if g == n) for n in range(1, 6))
    )
