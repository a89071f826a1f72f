"""The compiled levels are the real ones, the net learns, and the tools built on them work.

Whatever needs the search compiled is in the slow set, since that takes a minute or two.
"""

import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from pvzpig.pvz.coach.chances import shipped_curves
from pvzpig.pvz.engine.abilities import Abilities
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.reducers import start
from pvzpig.pvz.engine.rules import default_rules
from pvzpig.pvz.game import Pvz
from pvzpig.store.rulesfile import changed_rules
from tests import pvz_scripts
from tests.commands import STARTED, posix_only

np = pytest.importorskip("numpy")
pytest.importorskip("numba")
pytestmark = pytest.mark.xdist_group("compiled")

from pvzpig.balance.odds import Evened, _fine_tuned  # noqa: E402
from pvzpig.compiled import arrays, compile_cache  # noqa: E402
from pvzpig.compiled.matches import CompiledMaster, self_play  # noqa: E402
from pvzpig.compiled.trials import Trial  # noqa: E402
from pvzpig.core.dice import Dice  # noqa: E402
from pvzpig.lawnmaker import days, puzzles  # noqa: E402
from pvzpig.pvz.ai.master.player import Master, shipped_weights  # noqa: E402
from pvzpig.trainer import curves, draws, training  # noqa: E402
from pvzpig.trainer.curriculum import draw_lesson  # noqa: E402
from pvzpig.trainer.learner import Learner  # noqa: E402

SHORT = "--set rounds=9 --set hp=10 --set closed=A1:J2 --games 40"


@pytest.mark.slow
def test_compiled_games_are_the_real_games():
    chance = Random(5)
    for seed in range(6):
        rules = draws.as_short_lawn(draws.draw_numbers(chance, 0.3), chance)
        rules = draws.with_abilities(draws.with_layout(rules, chance), chance, 0.3 * (seed % 2))
        (fast,), log = self_play(rules, [seed]), pvz_scripts.play(*["grandmaster"] * 2, seed, rules)
        # The compiled game stops as soon as the house is doomed.
        steps = [step for step in log.steps() if step.after.placed and step.before.spare_hp > 0]
        bought = [step.after.placed[-1].kind for step in steps]
        assert (fast.winner, fast.bought) == (log.state.winner, [*map(bought.count, rules.kinds)])
        for state in (step.before for step in steps[:4]):
            plans = (each(Dice(seed), "master").plan(state) for each in (Master, CompiledMaster))
            assert len(set(plans)) == 1


@pytest.mark.slow
def test_the_curriculum_has_every_sort_of_game_and_most_are_contests():
    chance, tables = Random(1), arrays.tables_of(shipped_weights("grandmaster"))
    drawn = [draw_lesson(chance, done=0.5) for _ in range(60)]
    for sort in (
        lambda rules: rules == default_rules(),
        lambda rules: rules.closed,
        lambda rules: rules.start.units,
        lambda rules: len(rules.kinds) > 9,
        lambda rules: rules.sun_per_round == 0,
        lambda rules: any(kind.abilities for kind in rules.kinds),
    ):
        assert any(sort(rules) for rules, _ in drawn)
    targets = [training.examples_of(*each, tables).targets[:, 1] for each in drawn]
    assert 0.3 < np.concatenate(targets).mean() < 0.7
    assert sum(len(each) and each.min() == 0 and each.max() == 1 for each in targets) >= 30


@pytest.mark.slow
def test_learning_brings_the_whole_number_net_to_its_targets():
    rules, learner = default_rules(), Learner(1, arrays.tables_of(shipped_weights("master")))
    lesson = draw_lesson(Random(1), done=0)[1]._replace(
        games=1, careless_turns=0, evened=False, spread=0.0, trace=0.0
    )
    examples = training.examples_of(rules, lesson, learner.tables())
    learner.remember(examples._replace(targets=np.full_like(examples.targets, 0.3)))
    for _ in range(150):
        learner.step(rate=0.002)
    # With no trace, a position's target is the net's own opinion of the one after it.
    opinion = training.examples_of(rules, lesson, learner.tables()).targets[0, 1]
    assert opinion == pytest.approx(0.3, abs=0.05)


@pytest.mark.slow
def test_training_is_seeded_and_changes_the_weights():
    def weights():
        return [each for _, each in training.train(1, 128, shipped_weights("master"), 0.001)]

    first, *_, last = weights()
    assert first != last == weights()[-1]


def test_the_mean_of_two_nets_lies_halfway():
    tables = arrays.tables_of(shipped_weights("master"))
    low, middle, high = (arrays.weights_of([t + step for t in tables]) for step in (0, 3, 6))
    assert training.mean_of([low, high]) == middle


def test_kept_code_goes_by_its_sources_and_damage_costs_only_a_compile(monkeypatch):
    def compiles():
        told = []
        with compile_cache.on_compiling(lambda: told.append(1)):
            assert compile_cache.compiled_once(double)(2) == 4
        return len(told)

    monkeypatch.setenv("PVZPIG_CACHE", "cache")
    assert [compiles(), compiles()] == [1, 0]
    (file,) = Path("cache").iterdir()
    for damaged in (b"", file.read_bytes()[:99]):
        file.write_bytes(damaged)
        assert [compiles(), compiles()] == [1, 0]
    source = compile_cache.getsource
    monkeypatch.setattr(
        compile_cache, "getsource", lambda module: source(module).replace("def hurt", "")
    )
    assert [compiles(), compiles()] == [1, 0]
    monkeypatch.setenv("PVZPIG_CACHE", str(file / "not a folder"))
    assert [compiles(), compiles()] == [1, 1]


def double(number):
    return 2 * number


@posix_only
def test_ctrl_c_stops_the_first_compile(monkeypatch):
    monkeypatch.setenv("PVZPIG_CACHE", "empty")
    command = [sys.executable, "-m", "pvzpig", "balance"]
    STARTED.append(running := subprocess.Popen(command, stderr=subprocess.PIPE, text=True))
    assert "compiling" in running.stderr.readline()
    running.send_signal(signal.SIGINT)
    assert "Traceback" not in running.communicate(timeout=20)[1]
    assert running.returncode
    assert not Path("empty").exists()


@pytest.mark.slow
def test_balance_finds_even_rules_and_a_useless_kind(cli):
    uneven = "--set plants.WN.cost=900 --set sun_per_round=130"
    report = cli(f"balance {SHORT} {uneven} --write even.toml --json").json
    assert report["low"] <= report["homeowner_wins"] <= report["high"]
    assert abs(report["homeowner_wins"] - 0.5) > 0.3
    verdicts = {each["kind"]: each["verdict"] for each in report["kinds"]}
    assert (verdicts["WN"], len(verdicts), "useful" in verdicts.values()) == ("idle", 9, True)
    written = cli("rules pvz --rules even.toml --json").json
    assert report["even"] == {key: written[key] for key in report["even"]} != {}
    rules = changed_rules(Pvz(), written)
    assert 20 <= sum(each.winner == 1 for each in self_play(rules, range(100))) <= 80


@pytest.mark.slow
def test_balance_says_why_no_income_makes_a_game_even_and_replaces_no_other_file(cli):
    shown = cli("balance --set rounds=3 --games 8 --write even.toml", code=6).text
    assert "no zombies could bring the house down in time" in shown
    assert "strong play" in shown
    assert "Simple scripts beat grandmaster in some games: " in shown
    assert not Path("even.toml").exists()
    Path("mine.toml").write_text("rounds = 3")
    cli("balance --rules mine.toml --write mine.toml", code=4)


def test_fine_tuning_changes_the_purse_that_the_start_sets():
    rules = changed_rules(Pvz(), {"start.sun": 100})
    tuned = _fine_tuned(Evened(rules, 0), lambda rules, _: 0.5 * (rules.start.sun > 110), 12)
    assert (tuned.is_even, tuned.rules.start.sun, tuned.rules.sun) == (True, 112, rules.sun)


@pytest.mark.slow
def test_balance_fills_in_a_lawns_odds(cli):
    Path("mine.toml").write_text(cli("rules pvz --lawn 1 --toml").out.partition("odds")[0])
    report = cli("balance --rules mine.toml --write done.toml --games 24 --json").json
    assert report["hints_win"] == all(each["hints"] >= 0.9 for each in report["odds"])
    for stars, odds in enumerate(report["odds"], 1):
        rules = cli(f"rules pvz --lawn done.toml --stars {stars} --json").json
        assert odds["money"].items() <= rules.items()


def test_balance_says_how_to_install_what_it_needs(cli, monkeypatch):
    monkeypatch.setattr("pvzpig.compiled.extra.find_spec", lambda name: None)
    assert 'pip install ".[train]"' in cli("balance", code=1).err


@pytest.mark.slow
def test_a_new_day_is_won_by_the_hints_and_by_no_one_kind():
    day = next(days.make_days(seed=1, number=7))
    side = 1 + Pvz.roles.index(day["role"])
    for odds in day["odds"]:
        trial = Trial(changed_rules(Pvz(), day["rules"] | odds), side)
        assert trial.hints_rate([day["seed"]]) == 1
    assert not any(days.one_kind_wins(trial, kind, day["seed"]) for kind in trial.own_kinds)


@pytest.mark.slow
def test_one_kind_is_seen_to_win_where_it_does():
    trial = Trial(changed_rules(Pvz(), {"rounds": 8, "sun": 2000, "coins_growth": 0}), side=1)
    shooter, _, wall = trial.own_kinds[:3]
    assert (shooter.code, wall.code) == ("PS", "WN")
    assert days.one_kind_wins(trial, shooter, seed=0)


@pytest.mark.slow
def test_a_new_puzzle_is_won_by_the_hints_and_lost_by_passing():
    chance = Random(3)
    drawn = (puzzles.draw_puzzle(chance, 1, Abilities.ALL[0]) for _ in range(500))
    rules = changed_rules(Pvz(), next(filter(None, drawn))[1].table["rules"])
    assert Trial(rules, 1).hints_rate([0]) == 1
    assert Forecast(start(rules)).end.winner == 2


def test_a_curve_is_fitted_to_results():
    chance, logits = Random(1), [each / 100 for each in range(-400, 400)]
    wins = [chance.random() < 1 / (1 + np.exp(-0.5 * logit - 1)) for logit in logits]
    samples = [curves.Sample("", logit, 0, won) for logit, won in zip(logits, wins, strict=True)]
    assert curves._fitted(samples) == pytest.approx((0.5, 1, 0), abs=0.15)


@pytest.mark.slow
def test_fitting_one_sort_of_curve_keeps_the_others():
    fitted = curves.fit_curves(seed=1, games=6, only="equals")
    changed = [name for name, curve in shipped_curves().items() if fitted[name] != curve]
    assert changed == ["equals"]
