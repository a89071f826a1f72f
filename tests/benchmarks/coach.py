"""The PvZ coach"""

import shutil
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean

import attrs

from pvzpig import Dice
from pvzpig.challenges import library
from pvzpig.compiled.matches import self_play
from pvzpig.compiled.trials import Trial
from pvzpig.pvz.coach.chances import Estimator
from pvzpig.pvz.engine.reducers import start, take_turn
from pvzpig.pvz.engine.rules import abilities_rules
from pvzpig.pvz.game import Pvz
from pvzpig.store.rulesfile import dump_rules
from pvzpig.trainer.curves import careless_game
from tests.benchmarks.games import FIRST_SEED, seeds
from tests.benchmarks.lawns import trial_of
from tests.benchmarks.measure import fifths, heading, timed
from tests.commands import EXAMPLES, in_process
from tests.pvz.reason_checks import checked


def hints_in_a_game(name, stars, seed):
    """The hints are asked for afresh in each turn, and each reason and promise is checked."""
    trial, counts = trial_of(library.lawn(name, stars)), Counter()
    state, adviser, promises = start(trial.rules), trial.adviser(seed), []
    while not state.over:
        if state.mover != trial.side:
            state = take_turn(state, adviser.finder.answer(state))
            continue
        plan, _, _, line, _ = adviser.advise(state)
        reasons = [holds for _, holds in checked(state, plan, line)]
        promises += [(line.end.round, line.end.hp, trial.side)] if line else [None] * bool(promises)
        counts.update(hints=1, lines=bool(line), placing=bool(plan), explained=bool(reasons))
        counts.update(reasons=len(reasons), false=reasons.count(False))
        state = take_turn(state, plan)
    counts.update(broken=sum(each != (state.round, state.hp, state.winner) for each in promises))
    return counts


def truth(pool, names):
    games = zip(*product(names, (1, 2, 3), seeds(3)), strict=True)
    counts = sum(pool.map(hints_in_a_game, *games), Counter())
    print(
        f"{counts['hints']:,} hints gave {counts['reasons']:,} "
        f"reasons and credits, of which {counts['false']} were false. "
        f"{counts['lines'] / counts['hints']:.0%} of the hints stated a line, and "
        f"{counts['broken']} of those did not come true. "
        f"{counts['explained'] / counts['placing']:.0%} of those that place gave a reason.\n"
    )


def lawn_rate(name, stars):
    return trial_of(library.lawn(name, stars)).hints_rate(seeds(10))


def day_is_won(when, stars):
    return trial_of(day := library.day(when, stars)).hints_rate([day.seed])


def puzzle_is_won(number):
    return trial_of(library.puzzle(str(number))).hints_rate([400])


def full_game_is_won(side, seed):
    return Trial(abilities_rules(), side).hints_rate([seed])


def in_the_full_game(pool, games=200):
    for side, role in enumerate(Pvz.roles, 1):
        won = sum(pool.map(full_game_is_won, [side] * games, seeds(games)))
        print(f"As the {role}, they win {won / games:.0%} of {games} even full games.")
    print()


def strength(pool, names):
    odds = list(product(names, (1, 2, 3)))
    rates = dict(zip(odds, pool.map(lawn_rate, *zip(*odds, strict=True)), strict=True))
    short = ", ".join(
        f"{name} {stars}: {rate:.0%}" for (name, stars), rate in rates.items() if rate < 1
    )
    print(f"The hints win {fmean(rates.values()):.1%} of the lawns' games. Not all of: {short}.")
    year = Dice(0, "benchmark").shuffled([date(2027, 1, 1) + timedelta(n) for n in range(365)])
    days = list(pool.map(day_is_won, *zip(*product(year[:60], (1, 2, 3)), strict=True)))
    puzzles = list(
        pool.map(puzzle_is_won, range(1, len(library.puzzle_tables()) + 1), chunksize=10)
    )
    print(f"They win {sum(days):.0f} of {len(days)} days' games,", end=" ")
    print(f"and {sum(puzzles):.0f} of {len(puzzles)} puzzles.\n")


def charted(number, sort):
    """A careless game's chance that is nearest to a drawn one, and whether the hints then win."""
    trial, seed, positions = careless_game(f"benchmark-{sort}-{number}", sort)
    estimator, aim = Estimator(trial.levels), Random(number).random()
    if not positions:
        return None
    state = min(positions, key=lambda each: abs(estimator.chance(each, trial.side) - aim))
    if (stated := estimator.chance(state, trial.side)) > 0.8 and number % 4:
        return None  # these are plenty
    return stated, trial.adviser(seed).follow(state).end.winner == trial.side


def honesty(pool):
    heading("stated / won (games)", *(f"{20 * n}-{20 * n + 20}%" for n in range(5)))
    for sort, games in (("ladder", 1000), ("grandmaster", 1200)):
        fifths(sort, list(filter(None, pool.map(charted, range(games), [sort] * games))))
    print()


def hints_along(starts):
    for line in starts:
        in_process(f"new pvz {line} --seed {FIRST_SEED}")
        while not in_process("show --json").json["over"]:
            yield "hint --json"
            in_process("hint --play")


def largest():
    """200 rounds of passes, and a game of 40 kinds."""
    in_process("new pvz --save long --ai easy --set rounds=200 --set hp=1000000")
    in_process("end-round --times 198")
    full = abilities_rules()
    sides = ((key, getattr(full, key)) for key in ("plants", "zombies"))
    many = {
        key: [
            attrs.evolve(
                own[n % len(own)],
                code=f"{key[0]}{chr(97 + n)}".upper(),
                cost=own[n % len(own)].cost + n,
            )
            for n in range(20)
        ]
        for key, own in sides
    }
    Path("many.toml").write_text(dump_rules(Pvz(), attrs.evolve(full, **many)))
    in_process("new pvz --save many --ai grandmaster --rules many.toml")
    for _ in range(3):
        in_process("hint --play")
    for save in ("long", "many"):
        timed(f"`hint`, {save}", [f"hint --save {save}"])
        in_process(f"end-round --times all --save {save}")
        timed(f"`review`, {save}", [f"review {save}"])
        timed(f"page, {save}", [f"replay {save} --html {save}.html"])


def speed(names):
    heading("command", "runs", "median", "95th percentile")
    timed("`hint` on lawns", hints_along(f"--lawn {name} --stars 2" for name in names[1::5]))
    timed("`hint` in full games", hints_along(["--abilities", "--ai level-5 --role zombies", ""]))
    shutil.copy(EXAMPLES / "pvz-homeowner.toml", "example.toml")
    timed("`review` of `pvz-homeowner`", ["review example.toml"] * 3)
    largest()


def run():
    self_play(abilities_rules(), [0])  # so that the workers find it compiled
    names = list(library.lawns())
    with ProcessPoolExecutor() as pool:
        truth(pool, names)
        strength(pool, names)
        in_the_full_game(pool)
        honesty(pool)
    speed(names)
