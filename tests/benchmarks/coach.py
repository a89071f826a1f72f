"""The PvZ coach against the ladder"""

import time
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from pvzpig import Dice
from pvzpig.core.cache import Cache
from pvzpig.games import coach_of
from pvzpig.match import Match, computers
from pvzpig.pvz.coaching.analysis import Analyst
from pvzpig.pvz.engine.settled import certain_loser
from pvzpig.text.voice import Voice
from tests import pvz_scripts
from tests.benchmarks.games import seeds
from tests.benchmarks.measure import heading, row

SCRIPTS = {
    1: [*pvz_scripts.beginner_homeowners(), "one plant a round"],
    2: ["everything at random", "one zombie a round"],
}
IN_EACH_FIFTH = 150


def beginners_game(seed, top_rank):
    dice = Dice(seed, "benchmark")
    seat, level = 1 + dice.below(2), f"level-{1 + dice.below(top_rank)}"
    pair = dice.choice(SCRIPTS[seat]), level
    return seat, pvz_scripts.play(*(pair if seat == 1 else pair[::-1]), seed)


def fifth(chance):
    return min(int(5 * chance), 4)


def positions_in(seed):
    """For each fifth that the chart of this game reaches, one of the beginner's turns in it."""
    seat, log = beginners_game(seed, top_rank=10)
    analyst, found = Analyst(log), {}
    for step in Dice(seed).shuffled(list(log.steps())):
        state = step.before
        if state.to_move == seat and not state.placed and not certain_loser(state):
            chance = analyst.chance(state) if seat == 1 else 1 - analyst.chance(state)
            found.setdefault(fifth(chance), (seed, step.n - 1, chance))
    return found


def play_on(position):
    """The chart's chance, the hint's chance, and whether following the hints won."""
    seed, n, charted = position
    seat, log = beginners_game(seed, top_rank=10)
    log = log.copy(up_to=n)
    hinted = coach_of(log, Cache()).hint(Voice()).report.record.win.after
    Match(log, computers(log, Cache()) | {seat: Analyst(log).adviser(seat)}).play_on()
    return charted, hinted, log.state.winner == seat


def honesty(pool):
    games = list(pool.map(positions_in, seeds(1500), chunksize=20))
    by_fifth = ([game[each] for game in games if each in game] for each in range(5))
    results = list(pool.map(play_on, [p for found in by_fifth for p in found[:IN_EACH_FIFTH]]))
    heading("stated", "the chart: positions", "stated", "won", "hint: positions", "stated", "won")
    for each in range(5):
        cells = []
        for source in (0, 1):
            own = [result for result in results if fifth(result[source]) == each]
            stated, won = (fmean(result[at] for result in own) for at in (source, 2))
            cells += [len(own), f"{stated:.0%}", f"{won:.0%}"]
        row(f"{20 * each}-{20 * each + 20}%", *cells)
    print()


def review_of_a_loss(seed):
    seat, log = beginners_game(seed, top_rank=7)
    if log.state.winner == seat:
        return None
    start = time.process_time()
    rescue = coach_of(log, Cache()).review(Voice(), lambda _: None).record.rescue
    return seat, rescue and log.state.round - rescue.round, time.process_time() - start


def rescues(pool):
    losses = [each for each in pool.map(review_of_a_loss, seeds(300), chunksize=5) if each]
    heading("beginner", "losses", "rescued", "rounds before the end", "slowest review")
    for seat, side in enumerate(("homeowner", "army"), 1):
        own = [loss for loss in losses if loss[0] == seat]
        saved = [back for _, back, _ in own if back is not None]
        slowest = f"{max(seconds for *_, seconds in own):.1f} s"
        row(side, len(own), f"{len(saved) / len(own):.0%}", f"{fmean(saved):.1f}", slowest)
    print()


def run():
    with ProcessPoolExecutor() as pool:
        honesty(pool)
        rescues(pool)
