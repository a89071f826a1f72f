"""Reviews of careless losses"""

import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice, product
from pathlib import Path
from random import Random

from pvzpig import Dice, new_game
from pvzpig.challenges import library
from pvzpig.compiled.matches import CompiledMaster, self_play
from pvzpig.core.header import Header
from pvzpig.core.log import Log
from pvzpig.match import Match
from pvzpig.pvz.ai.master.search import Luck
from pvzpig.pvz.ai.planner import plan_of
from pvzpig.pvz.coach.advice import levels_of, opponent_at
from pvzpig.pvz.coach.analysis import analyse, losing_person
from pvzpig.pvz.coach.chances import Estimator
from pvzpig.pvz.coach.effort import Effort
from pvzpig.pvz.engine.rules import abilities_rules, default_rules
from pvzpig.pvz.game import Pvz
from pvzpig.store.savefile import SaveFile
from pvzpig.trainer.curves import game_between_equals
from tests.benchmarks.games import FIRST_SEED
from tests.benchmarks.lawns import Careless
from tests.benchmarks.measure import fifths, heading, row, timed
from tests.commands import ROOT
from tests.pvz import lesson_checks, reason_checks

BEFORE_THE_LINES = "7a7fefa"  # whose coach followed `master` from a few turns


def careless_game(header):
    log, players = Log(Pvz(), header), {}
    for seat, level in enumerate(levels_of(log), 1):
        own = Careless(Dice(header.seed))
        players[seat] = (
            opponent_at(level, seat, header.seed, CompiledMaster).player if level else own
        )
    Match(log, players).play_on()
    return log


def losses(header_for, number, first_seed=FIRST_SEED):
    games = (careless_game(header_for(seed)) for seed in count(first_seed))
    return list(islice(filter(losing_person, games), number))


def whole_game(rules, role, level, seed):
    return Header(seed, new_game.against_computer(Pvz(), "Ada", role, level), rules)


def lawn_losses(name, number):
    return losses(lambda seed: library.lawn(name, 3).header("Ada", seed), number)


def classic_losses(number):
    def header_for(seed):
        level = ("normal", "level-6", "level-7", "level-8", "level-10")[seed % 5]
        return whole_game(default_rules(), Pvz.roles[seed // 5 % 2], level, seed)

    return losses(header_for, number)


def full_losses(role, number):
    return losses(lambda seed: whole_game(abilities_rules(), role, "grandmaster", seed), number)


def analysed(log, budget=Effort.REVIEW):
    return analyse(log, budget, master=CompiledMaster)


def checks_of_lawn(name):
    counts = Counter()
    for log in lawn_losses(name, 6):
        analysis = analysed(log)
        found = []
        for mistake in analysis.mistakes:
            state = log.state_at(mistake.retry)
            played, better = plan_of(state, mistake.played), plan_of(state, mistake.better)
            found += [holds for _, holds in reason_checks.checked(state, better, played=played)]
        if analysis.lesson:
            found.append(
                lesson_checks.is_true(*analysis.lesson, analysis.turns, analysis.losing_turn)
            )
        counts.update(reviews=1, claims=len(found), false=found.count(False))
        counts.update(lessons=bool(analysis.lesson), found=bool(analysis.losing_turn))
    return counts


def on_the_lawns(pool):
    names = list(library.lawns())
    by_lawn = dict(zip(names, pool.map(checks_of_lawn, names), strict=True))
    every = sum(by_lawn.values(), Counter())
    second = sum((by_lawn[name] for name in library.lawns_of(library.Course.SECOND)), Counter())
    print(
        f"{every['reviews']} reviews gave {every['claims']} reasons and lessons, of which "
        f"{every['false']} were false. They found {every['found']} losing turns. On the second "
        f"course, {second['lessons']} of {second['reviews']} losses got a lesson.\n"
    )


def both_rounds(path):
    """Of the losing turn: today's, and the older commit's. 0 is for none."""
    losing = analysed(SaveFile(path).read()).losing_turn
    command = [sys.executable, "-m", "pvzpig", "review", "--json", path.absolute()]
    older = json.loads(subprocess.check_output(command, cwd="older"))["rescue"]
    return losing.turn.state.round if losing else 0, older["round"] if older else 0


def saved(logs, name):
    paths = [Path(f"{name}-{number}.toml") for number in range(len(logs))]
    for path, log in zip(paths, logs, strict=True):
        SaveFile(path).create(log, force=True)
    return paths


def in_the_classic_game(pool):
    Path("older").mkdir()
    archive = subprocess.check_output(["git", "archive", BEFORE_THE_LINES, "pvzpig"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd="older", check=True)
    rounds = list(pool.map(both_rounds, saved(classic_losses(40), "classic")))
    as_late = sum(now >= before - 1 and (now or not before) > 0 for now, before in rounds)
    later = sum(now > before for now, before in rounds)
    print(f"Of 40 losses of the classic game, the losing turn is as late as in {BEFORE_THE_LINES},")
    print(f"to within a round, in {as_late}, and later in {later}.\n")


def is_found(path):
    log = SaveFile(path).read()
    at_once = bool(analysed(log).losing_turn)
    return at_once, at_once or bool(analysed(log, None).losing_turn)


def in_the_full_game(pool):
    heading("20 losses of the full game", "a losing turn is found", "with `--all`")
    for role in Pvz.roles:
        found = list(pool.map(is_found, saved(full_losses(role, 20), role)))
        row(role, *(f"{sum(column) / 20:.0%}" for column in zip(*found, strict=True)))
    print()


def charted(number, luck):
    positions, winner = game_between_equals(f"benchmark-{number}", luck)
    some = Random(number).sample(positions, min(len(positions), 3))
    return [(Estimator((None, None)).chance(state), winner == 1) for state in some]


def between_equals(pool):
    heading("stated / won (positions)", *(f"{20 * n}-{20 * n + 20}%" for n in range(5)))
    for name, luck in (("two of `grandmaster`", Luck.MASTER), ("two careless", 16 * Luck.MASTER)):
        games = pool.map(charted, *zip(*product(range(1500), [luck]), strict=True), chunksize=10)
        fifths(name, [pair for game in games for pair in game])
    print()


def speed():
    heading("`review`", "runs", "median", "95th percentile")
    lawns = [lawn_losses(name, 1)[0] for name in list(library.lawns())[:32]]
    timed("on lawns", [f"review {path}" for path in saved(lawns, "lawn")])
    long = [*classic_losses(10), *(log for role in Pvz.roles for log in full_losses(role, 5))]
    timed("on long games", [f"review {path}" for path in saved(long, "long")])


def run():
    self_play(abilities_rules(), [0])  # so that the workers find it compiled
    with ProcessPoolExecutor() as pool:
        on_the_lawns(pool)
        in_the_classic_game(pool)
        in_the_full_game(pool)
        between_equals(pool)
    speed()
