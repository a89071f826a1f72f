"""Every daily lawn with abilities"""

from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from itertools import combinations

from pvzpig.challenges import library
from pvzpig.compiled.matches import self_play
from pvzpig.core.challenge import ChallengeKind
from pvzpig.lawnmaker.days import Calendar, changes_a_fight, distance, one_kind_wins
from pvzpig.pvz.engine.abilities import Abilities
from pvzpig.pvz.engine.reducers import start
from pvzpig.pvz.engine.rules import abilities_rules
from tests.benchmarks.lawns import trial_of
from tests.benchmarks.measure import heading, row

DATES = [date(2027, 1, 4) + timedelta(later) for later in range(182)]


def scenario(when, stars):
    return library.day(when, stars, ChallengeKind.DAY_WITH_ABILITIES)


def of_day(when):
    seed, ability = scenario(when, 1).seed, Abilities.ALL[when.weekday()]
    one, _, three = trials = [trial_of(scenario(when, stars)) for stars in (1, 2, 3)]
    lines = [trial.adviser(seed).follow(start(trial.rules)) for trial in trials]
    played = list(zip(trials, lines, strict=True))
    return (
        all(line.end.winner == trial.side for trial, line in played),
        not any(one_kind_wins(three, kind, seed) for kind in three.own_kinds),
        all(changes_a_fight(start(trial.rules), line, ability) for trial, line in played),
        one.beginners_rate([seed]) > 0,
    )


def run():
    self_play(abilities_rules(), [0])  # so that the workers find it compiled
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(of_day, DATES))
    names = (
        "the hints win at each of the three odds",
        "at three stars, the hints lose with each single kind",
        "the day's ability changes a fight in each winning line",
        "a beginner's script wins at one star",
    )
    heading("", f"of {len(DATES)} days", "those that miss")
    for name, column in zip(names, zip(*results, strict=True), strict=True):
        missed = [str(when) for when, is_met in zip(DATES, column, strict=True) if not is_met]
        row(name, sum(column), ", ".join(missed) or "none")
    kinds = [scenario(when, 1).rules.kinds for when in DATES]
    twins = [
        f"{DATES[one]} and {DATES[other]}"
        for one, other in combinations(range(len(DATES)), 2)
        if kinds[one] == kinds[other] and distance(one, other, len(DATES)) <= Calendar.UNLIKE_FOR
    ]
    row("pairs within four weeks with the same kinds", len(twins), ", ".join(twins) or "none")
