"""The trainer's fast copies agree with the real rules and the real net."""

from math import exp

import attrs
import pytest

from pvzpig import Dice
from pvzpig.pvz.ai.ladder.handicap import Handicap
from pvzpig.pvz.ai.ladder.inputs import Scale, layer_shapes
from pvzpig.pvz.ai.ladder.net import NetEvaluator
from pvzpig.pvz.engine.events import EndRound
from pvzpig.pvz.engine.rules import default_rules
from pvzpig.pvz.game import Pvz
from tests.commands import ROOT
from tests.games import given

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from pvzpig.trainer import rules as fast  # noqa: E402
from pvzpig.trainer.learner import Learner  # noqa: E402
from pvzpig.trainer.valuing import logits, new_desk  # noqa: E402

WEIGHTS = ROOT / "pvzpig" / "pvz" / "ai" / "ladder" / "weights.bin"


def random_game(seed, rules):
    log, dice = given(Pvz(), rules, []), Dice(seed)
    while moves := log.game.legal_moves(log.state):
        log.play(dice.choice(moves) if dice.below(5) else EndRound())
    return log


def position_of(state, shares=(100, 100)):
    position = np.zeros(fast.At.SIZE, np.int32)
    for unit in state.units:
        cell = 10 * (unit.row - 1) + unit.col - 1
        position[cell] = 1 + state.rules.kinds.index(unit.kind)
        position[fast.At.HEALTH + cell] = unit.hp
    mover = (state.to_move or 2) - 1
    numbers = state.round, mover, state.hp, state.sun, state.coins, *shares
    position[fast.At.ROUND : fast.At.ROUND + len(numbers)] = numbers
    return position


def spendable(state, shares):
    sun, coins = (Handicap(share).spendable(state, side) for side, share in enumerate(shares, 1))
    return attrs.evolve(state, sun=sun, coins=coins)


@pytest.mark.parametrize("shares", [(100, 100), (73, 41)])
def test_the_fast_rules_follow_the_reducers_on_random_games(shares):
    # A sturdy house lets games reach the crowded lawns of the late rounds.
    rules = attrs.evolve(default_rules(), hp=400)
    numbers, seen = fast.table_of(rules), set()
    for seed in range(40):
        log, position = random_game(seed, rules), fast.start(numbers, *shares)
        for step in log.steps():
            if step.after.placed:
                unit = step.after.placed[-1]
                cell = 10 * (unit.row - 1) + unit.col - 1
                fast.place(position, numbers, 1 + rules.kinds.index(unit.kind), cell)
            else:
                fast.end_turn(position, numbers)
            real = position_of(spendable(step.after, shares), shares)
            assert np.maximum(position, 0).tolist() == real.tolist(), (seed, step.n)
            seen |= {effect.type for effect in step.effects}
    assert seen >= {"shot", "bit", "died", "walked", "house-hit", "won"}


def test_the_whole_number_net_agrees_with_the_one_that_was_trained():
    flat = np.frombuffer(WEIGHTS.read_bytes(), "<i2").astype(np.float32) / np.float32(Scale.WEIGHT)
    ends = np.cumsum([rows * width for rows, width in layer_shapes()])
    layers = tuple(map(np.reshape, np.split(flat, ends[:-1]), layer_shapes()))
    assert WEIGHTS.stat().st_size == 2 * ends[-1] < 200_000
    numbers, chances = fast.table_of(default_rules()), []
    for seed in range(30):
        shares = (100, 100) if seed % 2 else (90, 45)
        evaluator = NetEvaluator(tuple(map(Handicap, shares)))
        for step in random_game(seed, default_rules()).steps():
            if (state := step.before).spare_hp > 0 and not state.placed:
                position = position_of(spendable(state, shares), shares)
                worth, chance = logits(position, numbers, layers, new_desk())
                unit = Scale.UNIT * Scale.WEIGHT
                assert evaluator.worth(state) / unit == pytest.approx(worth, abs=0.1)
                assert evaluator.chance(state) == pytest.approx(1 / (1 + exp(-chance)), abs=0.03)
                chances.append(evaluator.chance(state))
    assert min(chances) < 0.1 < 0.9 < max(chances)


def test_learning_fits_its_targets_and_is_seeded():
    numbers = fast.table_of(default_rules())
    steps = list(random_game(1, default_rules()).steps())
    positions = np.array([position_of(step.before) for step in (steps[0], steps[-1])])

    def learn():
        learner = Learner(numbers, np.random.default_rng(1))
        learner.remember(positions, np.array([[1, 0], [0, 1]], np.float32))
        for _ in range(20):
            learner.step(rate=0.01)
        return learner

    learner = learn()
    first, last = (logits(each, numbers, learner.layers, new_desk()) for each in positions)
    assert min(first[0], -first[1], -last[0], last[1]) > 2
    assert learn().weights_file() == learner.weights_file()
