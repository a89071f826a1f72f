"""The level grandmaster, and the game with abilities"""

import json
import subprocess
import sys
import tarfile
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from itertools import product
from math import exp
from random import Random
from statistics import fmean

from pvzpig import Dice
from pvzpig.balance.stars import Purses, grandmasters_rate
from pvzpig.compiled.matches import CompiledMaster, self_play
from pvzpig.compiled.trials import Trial
from pvzpig.pvz.ai.master.player import homeowners_logit
from pvzpig.pvz.engine.rules import abilities_rules
from pvzpig.pvz.engine.settled import sure_winner
from pvzpig.trainer.draws import as_short_lawn, draw_numbers, with_abilities, with_layout
from tests.benchmarks.games import FIRST_SEED, seeds
from tests.benchmarks.measure import fifths, heading, pvzpig, row
from tests.benchmarks.thinking import report_thinking
from tests.commands import ROOT

THINKING = """
import time, pvzpig
began = time.process_time()
pvzpig.new("pvz", ["ai:master"] * 2, seed={seed}).play_out()
print(time.process_time() - began)
"""


def even_setup(has_abilities, is_short, number):
    """Odd ones have closed cells or starting units. A draw that no money evens is passed over."""
    draw = 0
    while True:
        draw += 1
        chance = Random(f"benchmark-{has_abilities}-{is_short}-{number}-{draw}")
        is_full = has_abilities and number % 4 < 2
        rules = draw_numbers(chance, 0.3, abilities_rules() if is_full else None)
        rules = with_abilities(rules, chance, 0.25) if has_abilities and not is_full else rules
        rules = as_short_lawn(rules, chance) if is_short else rules
        rules = with_layout(rules, chance) if number % 2 else rules
        if has_abilities == any(kind.abilities for kind in rules.kinds):
            purses = Purses(Trial(rules, 1), Dice(FIRST_SEED + draw))
            trial = purses.trial(purses.edge_for(grandmasters_rate, 0.5, games=12))
            if 0.3 <= grandmasters_rate(trial, purses.seeds(20)) <= 0.7:
                return trial.rules


def wins(rules, opponent, games):
    return [Trial(rules, side, opponent).rate(CompiledMaster, seeds(games)) for side in (1, 2)]


def strength(pool, setups):
    heading("against", "abilities", "games", "homeowner", "army", "together", "worst set-up")
    for opponent, has_abilities, games in (("master", 0, 20), ("master", 1, 20), ("hard", 0, 5)):
        rates = list(
            pool.map(
                wins, *zip(*product(setups[has_abilities, 0], [opponent], [games]), strict=True)
            )
        )
        sides, each = map(fmean, zip(*rates, strict=True)), sorted(map(fmean, rates))
        shares = (f"{rate:.0%}" for rate in (*sides, fmean(each), each[0]))
        row(opponent, "yes" if has_abilities else "no", 40 * games, *shares)
        print(f"By set-up: {' '.join(f'{rate:.0%}' for rate in each)}", file=sys.stderr)
    print()


def homeowners_chance(state):
    return 1 / (1 + exp(-max(homeowners_logit(state), -30)))


def stated_chances(rules):
    games = (Trial(rules, 1).positions(CompiledMaster, seed) for seed in seeds(16))
    return [(homeowners_chance(s), sure_winner(game[-1]) == 1) for game in games for s in game[:-1]]


def honesty(pool, setups):
    heading("stated / won (positions)", *(f"{20 * n}-{20 * n + 20}%" for n in range(5)))
    for (has_abilities, is_short), own in setups.items():
        title = f"{'short' if is_short else 'long'}, {'with' if has_abilities else 'no'} abilities"
        fifths(title, [pair for pairs in pool.map(stated_chances, own) for pair in pairs])
    print()


def script_rates(side):
    return Trial(abilities_rules(), side).one_kind_rates(seeds(60))


def full_game(pool):
    report = json.loads(
        subprocess.check_output(pvzpig(f"balance --abilities --json --seed {FIRST_SEED}"))
    )
    wins = fmean(each.winner == 1 for each in self_play(abilities_rules(), seeds(300)))
    print(f"The homeowner wins {wins:.0%} of 300 games; `balance`: {report['homeowner_wins']:.0%}.")
    print(
        *(f"{each['kind']} {each['share']:.0%} {each['verdict']}" for each in report["kinds"]),
        sep=", ",
    )
    rates = {name: rate for own in pool.map(script_rates, (1, 2)) for name, rate in own.items()}
    winners = ", ".join(f"{name} {rate:.0%}" for name, rate in rates.items() if rate) or "none"
    print(f"Of {len(rates)} one-kind scripts, those that won any game: {winners}.\n")


def masters_speed():
    """Beside the release that brought it, on the same games."""
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", "7a7fefa", "pvzpig"])
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall("release", filter="data")
    seconds = {"release": 0.0, ROOT: 0.0}
    for seed, folder in product(seeds(3), seconds):
        command = [sys.executable, "-c", THINKING.format(seed=seed)]
        seconds[folder] += float(subprocess.check_output(command, cwd=folder))
    print(
        f"master plays three games {seconds['release'] / seconds[ROOT]:.1f} x as fast as 7a7fefa."
    )


def run():
    self_play(abilities_rules(), [0])  # so that the workers find it compiled
    with ProcessPoolExecutor() as pool:
        sorts = list(product((0, 1), (0, 1)))
        setups = {
            s: list(pool.map(even_setup, *zip(*product(*zip(s), range(20)), strict=True)))
            for s in sorts
        }
        strength(pool, setups)
        honesty(pool, setups)
        full_game(pool)
    masters_speed()
    report_thinking("grandmaster", "--abilities")
