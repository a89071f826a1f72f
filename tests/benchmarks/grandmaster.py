"""The level master, and balance"""

import json
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean

from pvzpig.balance.odds import make_even, masters_rate
from pvzpig.compiled.matches import CompiledMaster
from pvzpig.core.cache import Cache
from pvzpig.core.dice import computer_dice
from pvzpig.pvz.ai.master.player import homeowners_chance
from pvzpig.pvz.engine.reducers import start, take_turn
from pvzpig.pvz.engine.rules import default_rules
from pvzpig.pvz.engine.settled import certain_loser
from pvzpig.pvz.game import Pvz
from pvzpig.store.rulesfile import custom_rules, dump_rules
from pvzpig.trainer.draws import draw_numbers, with_layout
from tests.benchmarks.games import FIRST_SEED, seeds
from tests.benchmarks.measure import heading, pvzpig, row
from tests.benchmarks.thinking import report_thinking

GIANT = ("name=Giant", "cost=180", "hp=80", "damage=30", "speed=2")
# The settings of each variant, then the kind that it makes useless and the one it makes a bargain.
VARIANTS = (
    ("plants.BC.cost=400 zombies.BZ.hp=45", "BC", "BZ"),
    ("zombies.BH.hp=2 plants.TP.damage=16", "BH", "TP"),
    ("plants.TP.cost=600 zombies.FB.cost=25 rounds=14", "TP", "FB"),
    ("zombies.CH.speed=0 plants.PS.damage=15 rounds=16", "CH", "PS"),
    ("plants.WN.hp=2 zombies.BH.cost=30 hp=15", "WN", "BH"),
)


def turns_of(rules, levels, seed):
    """Each turn's position and plan on the real reducers, and the winner. `master` is compiled."""
    players = [
        CompiledMaster(dice) if level == "master" else Pvz().strategy(level, dice, Cache())
        for level, dice in zip(
            levels, (computer_dice(seed, 1), computer_dice(seed, 2)), strict=True
        )
    ]
    state, turns = start(rules), []
    while not state.over and not certain_loser(state):
        turns.append((state, players[state.mover - 1].plan(state)))
        state = take_turn(*turns[-1])
    return turns, state.winner or 3 - certain_loser(state)


def master_wins(job):
    rules, seat, opponent, seed = job
    levels = ("master", opponent) if seat == 1 else (opponent, "master")
    return turns_of(rules, levels, seed)[1] == seat


def rates(pool, rules, opponent, games):
    jobs = ([(rules, seat, opponent, seed) for seed in seeds(games)] for seat in (1, 2))
    return [fmean(pool.map(master_wins, each)) for each in jobs]


def drawn(name, number):
    """Odd ones have closed cells or starting units. Training and tuning used other streams."""
    chance = Random(f"benchmark-{name}")
    rules = draw_numbers(chance, spread=0.3)
    return with_layout(rules, chance) if number % 2 else rules


def even_setups():
    """Twenty of them. A draw that no income makes even is passed over."""
    found, draws, rate = [], 0, masters_rate(FIRST_SEED)
    while len(found) < 20:
        rules = drawn(draws := draws + 1, len(found))
        if (evened := make_even(rules, rate(rules, 12), rate, games=36)).is_even:
            found.append(evened.rules)
    print(f"20 of {draws} drawn set-ups could be made even.\n")
    return found


def stated_chances(job):
    turns, winner = turns_of(job[0], ("master", "master"), job[1])
    return [(homeowners_chance(state), winner == 1) for state, _ in turns]


def strength(pool, setups):
    heading("against", "on", "games a side", "as the homeowner", "as the army")
    for opponent in ("hard", "level-10"):
        wins = rates(pool, default_rules(), opponent, 30)
        row(opponent, "the default rules", 30, *(f"{each:.0%}" for each in wins))
    each = [rates(pool, rules, "hard", 5) for rules in setups]
    row("hard", "20 even set-ups", 100, *(f"{fmean(side):.0%}" for side in zip(*each, strict=True)))
    print(f"\nBy set-up: {' '.join(f'{fmean(pair):.0%}' for pair in sorted(each, key=sum))}\n")


def honesty(pool, setups):
    stated = [
        pair for game in pool.map(stated_chances, product(setups, seeds(30))) for pair in game
    ]
    heading("stated", "positions", "stated on average", "won")
    for fifth in range(5):
        own = [pair for pair in stated if min(int(5 * pair[0]), 4) == fifth]
        means = (f"{fmean(column):.0%}" for column in zip(*own, strict=True))
        row(f"{20 * fifth}-{20 * fifth + 20}%", len(own), *means)


def variety():
    games = [turns_of(default_rules(), ("master", "master"), seed)[0] for seed in seeds(20)]
    army, home = (len({tuple(plan for _, plan in g[first:6:2]) for g in games}) for first in (0, 1))
    print(
        f"\nDifferent first three turns in 20 seeds: {home} as the homeowner, {army} as the army."
    )


def balance(options):
    began = time.perf_counter()
    report = json.loads(subprocess.check_output(pvzpig(f"balance --json {options}")))
    return report, time.perf_counter() - began


def homeowner_wins(job):
    return turns_of(job[0], ("master", "master"), job[1])[1] == 1


def written_rules(pool):
    wins, draws = [], 0
    while len(wins) < 10:
        rules = drawn(f"balance-{(draws := draws + 1)}", len(wins))
        Path("drawn.toml").write_text(dump_rules(Pvz(), rules))
        if balance("--rules drawn.toml --write even.toml")[0]["even"] is not None:
            even = custom_rules(Pvz(), Path("even.toml"), ())
            wins.append(fmean(pool.map(homeowner_wins, product([even], seeds(100)), chunksize=10)))
    shown = " ".join(f"{each:.0%}" for each in sorted(wins))
    print(
        f"`balance` evened 10 of {draws} drawn set-ups. In 100 games the homeowner won: {shown}\n"
    )


def verdicts():
    seconds = balance(" ".join(f"--set zombies.GG.{each}" for each in GIANT))[1]
    print(f"`balance` on the default rules with a tenth kind: {seconds:.0f} s\n")
    heading("variant", "the useless kind", "the bargain", "time")
    for settings, *kinds in VARIANTS:
        report, seconds = balance(" ".join(f"--set {each}" for each in settings.split()))
        found = {each["kind"]: each["verdict"] for each in report["kinds"]}
        row(settings, *(f"{kind}: {found[kind]}" for kind in kinds), f"{seconds:.0f} s")


def run():
    setups = even_setups()
    with ProcessPoolExecutor() as pool:
        strength(pool, setups)
        honesty(pool, setups)
        variety()
        report_thinking("master")
        written_rules(pool)
    verdicts()
