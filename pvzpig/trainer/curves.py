"""Fitting the coach's estimates to how often the hints really win against each sort of level."""

from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import NamedTuple

import numpy as np

from pvzpig.challenges import library
from pvzpig.compiled.matches import CompiledMaster
from pvzpig.compiled.scripts import beginners
from pvzpig.compiled.trials import Trial, scripted
from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.master.habits import HabitsOf
from pvzpig.pvz.ai.master.search import Luck
from pvzpig.pvz.coach.chances import Bound, Curve, Estimator, curve_name, shipped_curves
from pvzpig.pvz.engine.reducers import start, take_turn
from pvzpig.pvz.engine.rules import PvzRules, abilities_rules, default_rules
from pvzpig.pvz.engine.settled import sure_winner
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.game import Pvz
from pvzpig.trainer.draws import as_short_lawn, draw_numbers


class Sample(NamedTuple):
    """A position from which the hints were followed to the end."""

    curve: str
    logit: float  # the net's, for the side that follows the hints
    rounds_left: int
    won: bool


def fit_curves(seed: int, games: int, only: str | None = None) -> dict[str, Curve]:
    """So many games against `master`, more where it matters most, and fewer against the slow."""
    counts = {"ladder": 2 * games, "master": games, "grandmaster": 3 * games, "equals": 6 * games}
    counts |= dict.fromkeys(("easy", "normal", "hard"), games // 6)
    if only:
        counts = {only: counts[only]}
    jobs = [(f"{seed}-{sort}-{n}", sort) for sort, number in counts.items() for n in range(number)]
    by_curve: dict[str, list[Sample]] = {}
    samples_of(f"{seed}", "master")  # so that the workers find it compiled
    with ProcessPoolExecutor() as pool:
        for samples in pool.map(samples_of, *zip(*jobs, strict=True), chunksize=5):
            for sample in samples:
                by_curve.setdefault(sample.curve, []).append(sample)
    fitted = {name: _fitted(samples) for name, samples in by_curve.items()}
    return dict(sorted((shipped_curves() | fitted).items()))


def careless_game(seed: str, sort: str) -> tuple[Trial, int, list[PvzState]]:
    """With its seed, and the positions at which a beginner or a careless player was to move."""
    chance = Random(seed)
    level = f"level-{chance.randint(1, 10)}" if sort == "ladder" else sort
    rules, side = default_rules(), chance.choice((Side.HOMEOWNER, Side.ARMY))
    if sort in HabitsOf.LEVELS and chance.random() < 0.7:
        lawn = chance.choice(list(library.lawns().values()))
        own, side = lawn.rules(chance.randint(1, 3)), 1 + Pvz.roles.index(lawn.role)
        assert isinstance(own, PvzRules)
        rules = own
    elif sort == "grandmaster":
        rules = abilities_rules()
    luck, number = Luck.MASTER * chance.choice((4, 16, 64)), chance.randrange(10**6)
    players = scripted(beginners(rules, side).values())
    player = chance.choice([chance.choice(players), lambda dice: CompiledMaster(dice, luck=luck)])
    trial = Trial(rules, side, level)
    unsettled = trial.positions(player, number)[:-1]
    return trial, number, [each for each in unsettled if each.mover == side]


def samples_of(seed: str, sort: str) -> list[Sample]:
    """From a game's position that looks nearly lost, and from one that looks open."""
    if sort == "equals":
        return _samples_between_equals(seed)
    trial, number, positions = careless_game(seed, sort)
    estimator, chance = Estimator(trial.levels), Random(seed)
    sign = 1 if trial.side == Side.HOMEOWNER else -1
    logits = {state: sign * estimator.logit(state) for state in positions}
    aims = (chance.uniform(-6, -2), chance.uniform(-2, 2)) if positions else ()
    chosen = dict.fromkeys(min(logits, key=lambda state: abs(logits[state] - aim)) for aim in aims)
    return [
        Sample(
            curve_name(trial.level, Side.other(trial.side)),
            logits[state],
            min(state.rounds_left, Bound.ROUNDS),
            trial.adviser(number).follow(state).end.winner == trial.side,
        )
        for state in chosen
        if logits[state] <= 4 or number % 5 == 0  # sure wins are plenty
    ]


def game_between_equals(seed: str, luck: int) -> tuple[list[PvzState], int]:
    """Its open positions and its winner. The rules are built in, or a lawn's, or drawn."""
    chance = Random(seed)
    lawn = chance.choice(list(library.lawns().values())).rules(3)
    drawn = draw_numbers(chance, 0.3, chance.choice((None, abilities_rules())))
    rules = chance.choice(
        (default_rules(), abilities_rules(), lawn, drawn, as_short_lawn(drawn, chance))
    )
    assert isinstance(rules, PvzRules)
    players = [CompiledMaster(Dice(chance.randrange(10**6)), luck=luck) for _ in range(2)]
    positions = [start(rules)]
    while not (winner := sure_winner(state := positions[-1])):
        positions.append(take_turn(state, players[state.mover - 1].plan(state)))
    return positions[:-1], winner


def _samples_between_equals(seed: str) -> list[Sample]:
    """Both play as well as each other, which may be well or carelessly."""
    chance = Random(f"{seed}-luck")
    positions, winner = game_between_equals(seed, Luck.MASTER * chance.choice((1, 4, 16)))
    estimator, name = Estimator((None, None)), curve_name(None, Side.ARMY)
    return [
        Sample(
            name,
            estimator.logit(state),
            min(state.rounds_left, Bound.ROUNDS),
            winner == Side.HOMEOWNER,
        )
        for state in chance.sample(positions, min(len(positions), 4))
    ]


def _fitted(samples: list[Sample]) -> Curve:
    """Logistic regression by Newton's method, held gently to the curve that changes nothing."""
    inputs = np.array([(each.logit, 1, each.rounds_left) for each in samples], float)
    won, plain = np.array([each.won for each in samples]), np.array(Curve())
    weights, hold = plain / 2, np.diag([25, 0.1, 30])
    for _ in range(30):
        stated = 1 / (1 + np.exp(-inputs @ weights))
        slope = inputs.T @ (stated - won) + hold @ (weights - plain)
        weights -= 0.5 * np.linalg.solve((inputs.T * stated * (1 - stated)) @ inputs + hold, slope)
    return Curve(*(round(float(each), 3) for each in weights))
