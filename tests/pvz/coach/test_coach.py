"""The coach of Plants vs. Zombies: hints and their lines, chances, and reviews."""

from pathlib import Path

import pytest

import pvzpig
from pvzpig.pvz.coach.advice import levels_of
from pvzpig.pvz.coach.analysis import analyse
from pvzpig.pvz.coach.chances import Estimator
from pvzpig.pvz.coach.effort import Effort
from pvzpig.pvz.coach.lines import LineFinder
from pvzpig.store.savefile import SaveFile
from tests.commands import ROOT, follow_hints
from tests.pvz_scripts import play

BEGINNER = "beginner, by unanswered HP"


def kept(homeowner, army, seed=0):
    SaveFile(Path("saves/game.toml")).create(log := play(homeowner, army, seed), force=True)
    return log


@pytest.mark.parametrize("start", ["--lawn imp-rush", "--lawn 1 --stars 3", "--puzzle 150"])
def test_a_stated_line_comes_true_even_one_move_at_a_time(cli, start):
    state, promised = cli(f"new pvz {start} --json").json["state"], []
    while not state["over"]:
        hint = cli("hint --json").json
        if promised or hint["line"]:
            promised.append((hint["line"], hint["win"]["after"]))
        state = cli(hint["moves"][0], "--json").json["state"]
    assert state["players"][state["winner"] - 1]["ai"] is None
    assert promised == [({"round": state["round"], "hp": state["hp"]}, 1)] * len(promised) != []


def test_a_line_is_told_but_none_is_promised_against_a_person(cli):
    cli("new pvz --puzzle 1")
    assert "Following the hints wins in round 4, with 1 HP left." in cli("hint").text
    Path("same.toml").write_text(cli("show --toml --at 0").out)
    cli("new pvz --rules same.toml --player Ada --player Zed")
    cli("end-round")
    assert cli("hint --json").json["line"] is None


def test_a_nudge_names_only_the_lanes(cli):
    cli("new pvz --puzzle 1")
    rows = sorted({int(move[-1]) for move in cli("hint --json").json["moves"][:-1]})
    assert cli("hint --nudge --json").json == {"lanes": rows}
    assert cli("hint --nudge").out == f"Look at lane {rows[0]}.\n"
    nudge, turn = cli("play pvz-1", stdin="h\nh\n").out.split("Ask again")
    assert ("Following" in nudge, "Following" in turn) == (False, True)
    cli("new pig")
    cli("hint --nudge", code=2)


@pytest.mark.parametrize("start", ["--puzzle 1", "--lawn 1", "--ai hard"])
def test_the_charts_last_point_is_the_hints_chance(cli, start):
    cli(f"new pvz {start}")
    cli("plant ps i3")
    last = cli("review --json").json["chances"][-1]["first"]
    assert last == cli("hint --json").json["win"]["after"]


def test_no_turn_is_advised_that_is_rated_below_passing(cli):
    cli("new pvz --player Ada --player Zed --set rounds=9 --set closed=A1:J3")
    while not cli("show --json").json["over"]:
        win = cli("hint --json").json["win"]
        assert win["after"] >= win["passing"]
        cli("hint --play")


def test_a_review_of_a_loss_has_the_losing_turn_and_charts_the_estimate_alone(cli):
    cli("new pvz --lawn 1 --stars 2")
    cli("end-round --times all")
    review, log = cli("review --json").json, pvzpig.load("pvz-1")._log
    rescue, estimator = review["rescue"], Estimator(levels_of(log))
    assert review["proved"] == {"seat": 1, "n": rescue["n"]}
    for point in review["chances"]:
        assert point["first"] == estimator.chance(log.state_at(point["n"]))
    shown = cli("review").out
    assert f"\nIn round {rescue['round']} you could still have won." in shown
    assert f"proved  {'^^^' * rescue['round']}\n" in shown
    assert "placed nothing" not in shown
    (mistake,) = (each for each in review["mistakes"] if each["n"] == rescue["n"])
    cli(f"fork again --at {rescue['n']}")
    hinted = cli("hint --json").json["moves"]
    assert rescue["moves"][: len(hinted)] == mistake["best"] == hinted


def test_a_late_losing_turn_of_a_long_game_is_found_where_the_chart_falls(cli):
    cli("run --quiet", ROOT / "tests" / "pvz" / "coach" / "late-slip.txt")
    assert cli("review --json").json["rescue"]["round"] == 9


def test_the_most_hopeful_turn_is_still_tried_when_the_later_ones_have_failed(cli):
    cli("run --quiet", ROOT / "tests" / "pvz" / "coach" / "early-slip.txt")
    assert cli("review --json").json["rescue"]["round"] == 1


def test_only_what_was_searched_is_claimed_and_all_searches_the_rest(cli, monkeypatch):
    monkeypatch.setattr(Effort, "REVIEW", 0)
    cli("new pvz --lawn 1")
    cli("end-round --times all")
    shown, review = cli("review").text, cli("review --json").json
    assert (review["rescue"], review["left_out"]) == (None, [1, 2, 3])
    assert "did not search rounds 1 to 3. To search every turn" in shown
    assert ("pvzpig review --all" in shown, "no win" in shown) == (True, False)
    review = cli("review --all --json").json
    assert (review["rescue"]["seat"], review["left_out"]) == (1, [])
    assert "--all" not in cli("review --all").out
    assert "could still have won" in cli("play pvz-1", stdin="1\ne\n").out


def test_a_fall_is_no_mistake_if_the_coach_has_nothing_better(monkeypatch):
    game = pvzpig.new("pvz", ["Ada", "Zed"], rules={"rounds": 6, "hp": 5})
    game.play("spawn fb 2")
    game.play("end-round --times all")
    assert [each.seat for each in analyse(game._log, 0).mistakes] == [1]
    monkeypatch.setattr(LineFinder, "quick", lambda *_: ())
    assert analyse(game._log, 0).mistakes == ()


def test_a_nudge_with_nothing_to_place_gives_the_turn(cli):
    cli("new pvz --ai master --set rounds=3 --set sun=900")
    assert cli("hint --nudge").out == cli("hint").out
    assert "Ask again" not in cli("play pvz-1", stdin="h\n").out


def test_a_headline_repeats_no_reason(cli):
    cli("new pvz --lawn 1")
    while not cli("show --json").json["over"]:
        hint = cli("hint --json").json
        if len(hint["reasons"]) > 1:
            assert not any(reason and reason in hint["why"] for reason in hint["reasons"])
        cli("hint --play")


def test_a_resignation_is_called_one(cli):
    cli("new pvz --lawn 1")
    cli("resign")
    assert "In round 1 you could still have won. You resigned instead." in cli("review").text


def test_no_answer_is_feared_from_a_homeowner_with_no_money(cli):
    cli("new pvz --role zombies --set sun=0 --set sun_per_round=0 --set rounds=5 --set hp=1")
    why = cli("hint --json").json["why"]
    assert (why.startswith("breaks lane"), "unless" in why) == (True, False)


def test_where_anything_wins_the_hint_says_so_and_buys_nothing(cli):
    cli("new pvz --ai master --set rounds=3 --set sun=900")
    hint = cli("hint --json").json
    assert (hint["moves"], "won whatever you do" in hint["why"]) == (["end-round"], True)


def test_a_hint_gives_both_chances_as_an_estimate(cli):
    for line in ("new pvz --player Ada --player Zed", "spawn fb 2", *["end-round"] * 3):
        cli(line)
    hint = cli("hint --json").json
    assert (hint["exact"], hint["win"]["passing"]) == (False, 0)
    assert hint["win"]["after"] > 0.3
    assert "lane 2" in hint["why"]
    assert "Estimated chance to win" in cli("hint").out


def test_a_hint_suits_the_opponent(cli):
    def chance(level):
        cli(f"new pvz --role zombies --ai {level}")
        return cli("hint --json").json["win"]["after"]

    assert chance("level-1") > 0.95 > 0.3 > chance("level-10")


def test_a_hint_stays_the_same_while_it_is_being_followed():
    game = pvzpig.new("pvz", ["Ada", "ai:level-7"])
    first, *rest = game.hint()
    game.play(first)
    assert game.hint() == rest != ["end-round"]


def test_an_early_hint_is_the_same_turn_one_move_at_a_time():
    rules = {"coins": 110, "start.units": ["SF A1", "SF A2", "PS A3"]}
    game = pvzpig.new("pvz", ["Zed", "Ada"], abilities=True, rules=rules)
    whole = game.hint()
    assert len(whole) > 2
    for made, move in enumerate(whole):
        assert game.hint() == whole[made:]
        game.play(move)


def test_a_hint_is_a_sound_turn_even_where_any_turn_would_win():
    assert any(
        move.startswith("plant SF") for move in pvzpig.new("pvz", ["A", "ai:level-1"]).hint()
    )


def test_a_setup_has_chances_costly_turns_with_reasons_and_a_rescue(cli):
    cli("new pvz --ai master --set rounds=9 --set closed=A1:J2 --set plants.PS.name=Pea")
    assert cli("hint --json").json["win"]["after"] > 0.5
    cli("end-round --times all")
    review = cli("review --json").json
    assert review["chances"][0]["first"] > 0.5 > review["chances"][-1]["first"]
    assert review["rescue"]["seat"] == 1
    own = [each for each in review["mistakes"] if each["seat"] == 1]
    assert "lane" in own[0]["why"]


def test_both_sides_costly_turns_are_falls_on_the_chart_worst_first(cli):
    rules = "--set rounds=9 --set hp=5 --set closed=A1:J3 --set sun=45 --set sun_per_round=25"
    cli(f"new pvz --player ai:easy --player ai:easy {rules}")
    cli("step --all")
    review = cli("review --json").json
    chart = {each["n"]: each["first"] for each in review["chances"]}
    for each in review["mistakes"]:
        rise = chart[each["n"] + len(each["played"])] - chart[each["n"]]
        assert each["cost"] == pytest.approx(rise * (2 * each["seat"] - 3))
    costs = [each["cost"] for each in review["mistakes"]]
    assert costs == sorted(costs, reverse=True) != sorted(costs)


def test_in_a_hopeless_game_no_win_is_claimed_and_no_turn_is_blamed(cli):
    cli("new pvz --role zombies --ai master --set rounds=6 --set sun=900 --set closed=A1:J3")
    cli("end-round --times all")
    assert "and found no win from there" in cli("review").text
    review = cli("review --json").json
    assert (review["rescue"], review["mistakes"]) == (None, [])


@pytest.mark.parametrize(
    ("homeowner", "army", "seat"),
    [
        (BEGINNER, "level-7", 1),
        pytest.param("level-7", "one zombie a round", 2, marks=pytest.mark.slow),
    ],
)
def test_forking_at_the_rescue_and_following_the_hints_wins(cli, homeowner, army, seat):
    assert kept(homeowner, army).state.winner != seat
    review = cli("review game --json").json
    rescue = review["rescue"]
    assert (rescue["seat"], rescue["round"] > 2) == (seat, True)
    state = cli(f"fork again --save game --json --at {rescue['n']}").json["state"]
    assert state["round"] == rescue["round"]
    while not state["over"]:
        for move in cli("hint --json").json["moves"]:
            state = cli(move, "--json").json["state"]
    assert state["winner"] == seat


def test_a_loss_has_costly_turns_with_better_ones_and_says_why(cli):
    cli("new pvz --ai level-5")
    assert "Result: the house fell in round" in cli("end-round --times all").text
    worst = cli("review --json").json["mistakes"][0]
    assert (worst["seat"], worst["played"], worst["cost"] > 0.5) == (1, ["end-round"], True)
    assert "Better:" in cli("review").text
    cli(worst["retry"].removeprefix("pvzpig"))
    for move in worst["best"]:
        cli(move)


def test_a_game_that_was_never_in_danger_was_not_decided_and_has_no_rescue(cli):
    assert kept("level-10", "easy").state.hp == 30
    shown, review = cli("review game").text, cli("review game --json").json
    assert ("lasted 20 rounds" in shown, "decided" in shown.lower()) == (True, False)
    assert (review["rescue"], review["chances"][-1]["first"]) == (None, 1)
    assert {"rounds", "kinds", "decided"} <= set(review)


def test_scores_show_the_highest_level_beaten_and_no_win_by_resignation(cli):
    for name, level in (("a", "level-2"), ("b", "level-1")):
        SaveFile(Path(f"saves/{name}.toml")).create(play(BEGINNER, level, 0))
    cli("new pvz --player Ada --player Zed")
    cli("resign")
    scores = cli("scores --json").json
    assert {each["name"] for each in scores["scores"]} == {BEGINNER}
    assert [(each["role"], each["level"]) for each in scores["ladder"]] == [
        ("homeowner", "level-2")
    ]
    assert "homeowner level-2" in cli("scores").text


def test_a_house_that_is_doomed_from_the_start_has_a_review_and_a_plain_hint(cli):
    cli("new pvz --ai easy --set hp=9 --set", "start.units=BZ A1")
    assert cli("hint --json").json["moves"] == ["end-round"]
    cli("end-round --times all")
    assert cli("review --json").json["decided"]["row"] == 1


@pytest.mark.parametrize(
    "setting", ["closed=A1:I6", "plants={PS=false,SF=false,WN=false,BC=false,TP=false}"]
)
def test_a_side_that_can_place_nothing_is_given_no_chance(cli, setting):
    cli("new pvz --ai master --set", setting)
    hint = cli("hint --json").json
    assert (hint["win"]["after"], "nothing can be placed" in hint["why"]) == (0, True)


def test_a_puzzle_that_is_won_throughout_is_marked_so(cli):
    cli("new pvz --puzzle 1")
    follow_hints(cli)
    review = cli("review --json").json
    assert review["proved"] == {"seat": 1, "n": review["chances"][-1]["n"]}
    assert review["lesson"] is None
