"""The compiled `master` is the real one, it learns, and the tools that are built on it work."""

from pathlib import Path
from random import Random

import pytest

from pvzpig.pvz.engine.reducers import start
from pvzpig.pvz.engine.rules import default_rules
from pvzpig.pvz.game import Pvz
from pvzpig.store.rulesfile import changed_rules
from tests import pvz_scripts

np = pytest.importorskip("numpy")
pytest.importorskip("numba")
pytestmark = pytest.mark.xdist_group("compiled")

from pvzpig.compiled.matches import self_play  # noqa: E402
from pvzpig.pvz.ai.master.convert import board_of, numbers_of  # noqa: E402
from pvzpig.pvz.ai.master.player import shipped_weights  # noqa: E402
from pvzpig.trainer import compiled, days, puzzles, selfplay, training, trials  # noqa: E402
from pvzpig.trainer.curriculum import draw_lesson  # noqa: E402
from pvzpig.trainer.learner import Learner  # noqa: E402

SHORT = "--set rounds=12 --set hp=10 --set closed=A1:J1,A5:J6 --games 40"


def examples_of(rules, lesson, weights):
    search = compiled.compiled_search(numbers_of(rules), compiled.tables_of(weights))
    return selfplay.play_lesson(compiled.as_arrays(board_of(start(rules))), search, lesson)


def test_compiled_games_are_the_real_games():
    chance = Random(5)
    for seed in range(6):
        rules = draw_lesson(chance, done=1)[0]
        (fast,), log = self_play(rules, [seed]), pvz_scripts.play("master", "master", seed, rules)
        # The compiled game stops as soon as the house is doomed.
        steps = [step for step in log.steps() if step.after.placed and step.before.spare_hp > 0]
        bought = [step.after.placed[-1].kind for step in steps]
        assert (fast.winner, fast.bought) == (log.state.winner, [*map(bought.count, rules.kinds)])


def test_the_curriculum_has_every_sort_of_game_and_most_are_contests():
    chance = Random(1)
    drawn = [draw_lesson(chance, done=0.5) for _ in range(60)]
    for sort in (
        lambda rules: rules == default_rules(),
        lambda rules: rules.closed,
        lambda rules: rules.start.units,
        lambda rules: len(rules.kinds) > 9,
        lambda rules: rules.sun_per_round == 0,
    ):
        assert any(sort(rules) for rules, _ in drawn)
    targets = [examples_of(*each, shipped_weights()).targets[:, 1] for each in drawn]
    assert 0.3 < np.concatenate(targets).mean() < 0.7
    assert sum(len(each) and each.min() == 0 and each.max() == 1 for each in targets) >= 30


def test_learning_brings_the_whole_number_net_to_its_targets():
    rules, learner = default_rules(), Learner(seed=1)
    lesson = draw_lesson(Random(1), done=0)[1]._replace(
        games=1, careless_turns=0, evened=False, spread=0.0
    )
    examples = examples_of(rules, lesson, learner.weights_file())
    learner.remember(examples._replace(targets=np.full_like(examples.targets, 0.9)))
    for _ in range(150):
        learner.step(rate=0.002)
    search = compiled.compiled_search(numbers_of(rules), compiled.tables_of(learner.weights_file()))
    opinion = selfplay._opinion(compiled.as_arrays(board_of(start(rules))), search)
    assert opinion == pytest.approx((0.9, 0.9), abs=0.03)


def test_training_is_seeded_and_changes_the_weights():
    first, *_, last = (weights for _, weights in training.train(seed=1, games=128))
    assert first != last == list(training.train(seed=1, games=128))[-1][1]


def test_balance_finds_even_rules_and_a_useless_kind(cli):
    report = cli(f"balance {SHORT} --set plants.WN.cost=900 --write even.toml --json").json
    assert report["low"] <= report["homeowner_wins"] <= report["high"]
    assert abs(report["homeowner_wins"] - 0.5) > 0.3
    verdicts = {each["kind"]: each["verdict"] for each in report["kinds"]}
    assert (verdicts["WN"], len(verdicts), "useful" in verdicts.values()) == ("idle", 9, True)
    written = cli("rules pvz --rules even.toml --json").json
    assert report["even"] == {key: written[key] for key in report["even"]} != {}
    rules = changed_rules(Pvz(), written)
    assert 20 <= sum(each.winner == 1 for each in self_play(rules, range(100))) <= 80


def test_balance_says_why_no_income_makes_a_game_even_and_replaces_no_other_file(cli):
    shown = cli("balance --set rounds=3 --games 8 --write even.toml").text
    assert "no zombies could bring the house down in time" in shown
    assert "strong play" in shown
    assert not Path("even.toml").exists()
    Path("mine.toml").write_text("rounds = 3")
    cli("balance --rules mine.toml --write mine.toml", code=4)


def test_balance_says_how_to_install_what_it_needs(cli, monkeypatch):
    monkeypatch.setattr("pvzpig.compiled.extra.find_spec", lambda name: None)
    assert 'pip install ".[train]"' in cli("balance", code=1).err


def test_a_new_day_is_won_by_the_hints_on_its_seed():
    day = next(days.make_days(seed=7))
    side = 1 + Pvz.roles.index(day["role"])
    for odds in day["odds"]:
        rules = changed_rules(Pvz(), day["rules"] | odds)
        assert trials.wins(rules, side, trials.following_hints, day["seed"])


def test_a_puzzle_found_in_a_game_is_lost_by_passing_and_is_a_twin_of_itself():
    chance = Random(3)
    positions = (state for _ in range(20) for state in puzzles._played_game(chance))
    puzzle = next(filter(None, (puzzles._puzzle_in(state, 1, chance) for state in positions)))
    rules = changed_rules(Pvz(), puzzle.table["rules"])
    assert trials.wins(rules, 1, trials.following_hints, 0)
    assert not trials.wins(rules, 1, lambda dice: trials.Script(dice, lambda *_: None), 0)
    assert puzzles._are_twins(puzzle, puzzle)
