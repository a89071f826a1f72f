"""The second course of lawns, and its puzzles"""

from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean

import attrs

from pvzpig.challenges import library
from pvzpig.compiled.matches import CompiledMaster, self_play
from pvzpig.compiled.trials import Trial
from pvzpig.lawnmaker.puzzles import AtRandom, luck_of
from pvzpig.pvz.ai.planner import Planner
from pvzpig.pvz.coach.effort import Effort
from pvzpig.pvz.engine.reducers import start, take_turn
from pvzpig.pvz.engine.rules import abilities_rules
from pvzpig.pvz.engine.settled import sure_winner
from pvzpig.pvz.game import Pvz
from tests.benchmarks.games import FIRST_SEED, seeds
from tests.benchmarks.measure import heading, row

# The kind that each lawn teaches, where it is the player's own.
TAUGHT = {"cold-snap": "SN", "stop-press": "NZ", "big-game": "SQ", "take-the-bait": "BZ"}
TAUGHT |= {"pole-position": "PV", "tin-opener": "ML", "screen-test": "SD", "single-file": "FU"}
TAUGHT |= {"shoulder-to-shoulder": "ML", "rush-hour": "CB"}


def trial_of(scenario):
    return Trial(scenario.rules, 1 + Pvz.roles.index(scenario.role), scenario.lawn.opponent)


def without(trial, code):
    rules = trial.rules
    sides = {
        key: [k for k in getattr(rules, key) if k.code != code] for key in ("plants", "zombies")
    }
    units = tuple(unit for unit in rules.start.units if not unit.startswith(code))
    return trial._replace(
        rules=attrs.evolve(rules, start=attrs.evolve(rules.start, units=units), **sides)
    )


class Careless(Planner):
    """grandmaster, but one turn in four is played at random."""

    def _plan_turn(self, state, dice):
        return (CompiledMaster if dice.below(4) else AtRandom)(dice).plan(state)


def last_chance(trial, own_seeds, losses=20):
    """In the careless player's losses: the last round with a win, as a share of their length."""
    shares = []
    for seed in own_seeds:
        if len(shares) == losses:
            break
        *positions, end = trial.positions(Careless, seed)
        if sure_winner(end) != trial.side:
            finder, own = (
                trial.adviser(seed).finder,
                [s for s in positions if s.mover == trial.side],
            )
            won = (s.round for s in own[::-1] if finder.search(s, Effort.HINT).win)
            shares.append(next(won, 0) / end.round)
    return fmean(shares) if shares else None


def of_lawn(name):
    one, two, three = (trial_of(library.lawn(name, stars)) for stars in (1, 2, 3))
    return (
        *(each.hints_rate(seeds(10)) for each in (one, two, three)),
        one.beginners_rate(seeds(30)),
        *(each.rate(CompiledMaster, seeds(50)) for each in (two, three)),
        max(three.one_kind_rates(seeds(30)).values()),
        without(three, TAUGHT[name]).hints_rate(seeds(10)) if name in TAUGHT else None,
        last_chance(two, seeds(200)),
    )


def of_puzzle(number):
    """Whether the hints solve it, the scripts that do, and whether thirty random tries would."""
    trial = trial_of(library.puzzle(str(number)))
    opening = start(trial.rules)
    opening = opening if opening.mover == trial.side else take_turn(opening, ())
    luck = luck_of(opening, Random(FIRST_SEED + number), most=300)
    solvers = [name for name, rate in trial.one_kind_rates(seeds(1)).items() if rate]
    return trial.hints_rate(seeds(1)), solvers, 1 - (1 - luck) ** 30


def puzzles(pool):
    tables = library.puzzle_tables()[240:]
    hinted, solvers, lucky = zip(*pool.map(of_puzzle, range(241, 241 + len(tables))), strict=True)
    names, ideas = [name for own in solvers for name in own], [table["idea"] for table in tables]
    script, idea = (max(map(each.count, each), default=0) for each in (names, ideas))
    print(f"\nThe hints solve {sum(hinted):.0f} of {len(tables)} puzzles, and the best", end=" ")
    print(f"one-kind script {script}. The commonest idea has {idea}.\n")
    heading("grade", *range(1, 6))
    by_grade = (
        [r for r, t in zip(lucky, tables, strict=True) if t["grade"] == n] for n in range(1, 6)
    )
    row("solved in 30 random tries", *(f"{fmean(each):.0%}" for each in by_grade))


def run():
    self_play(abilities_rules(), [0])  # so that the workers find it compiled
    names = list(library.lawns())[18:]
    with ProcessPoolExecutor() as pool:
        players = "beginner, 1", "grandmaster, 2", "3", "one kind, 3"
        heading("lawn", "hints, 1", "2", "3", *players, "hints without its kind", "last chance")
        for name, rates in zip(names, pool.map(of_lawn, names), strict=True):
            row(name, *("-" if rate is None else f"{rate:.0%}" for rate in rates))
        puzzles(pool)
