"""The coach of Plants vs. Zombies: reasons, chances, costly turns, and proven rescues."""

from pathlib import Path

import pytest

import pvzpig
from pvzpig.pvz.text.explanations import reason_for, reason_for_unit, strategy_of
from pvzpig.store.savefile import SaveFile
from tests.commands import follow_hints
from tests.pvz.positions import position
from tests.pvz_scripts import play

BEGINNER = "beginner, by unanswered HP"


def kept(homeowner, army, seed=0):
    SaveFile(Path("saves/game.toml")).create(log := play(homeowner, army, seed), force=True)
    return log


@pytest.mark.parametrize(
    ("lawn", "turn", "mover", "why"),
    [
        ("BZ J5", "PS A5, PS B5", 1, "clears lane 5, which would break in round 6"),
        ("FB E2", "WN C2", 1, "puts off lane 2's fall from round 2 to 8"),
        ("", "SF A1, SF A2", 1, "earns 360 sun by the end, for a price of 100"),
        ("PS A3", "PS B3", 1, "would stop a"),
        ("", "", 1, "saves up, to have"),
        ("", "FB J3", 2, "breaks lane 3 in round 4, unless it is answered"),
        ("BZ A1", "", 1, "changes nothing, since the game is lost"),
    ],
)
def test_the_reason_is_what_the_forecast_shows(lawn, turn, mover, why):
    assert reason_for(position(lawn, to_move=mover), position(turn).units).startswith(why)


def test_no_answer_is_feared_from_a_homeowner_with_no_money(cli):
    cli("new pvz --role zombies --set sun=0 --set sun_per_round=0 --set rounds=5 --set hp=1")
    why = cli("hint --json").json["why"]
    assert (why.startswith("breaks lane"), "unless" in why) == (True, False)


def test_a_late_sunflower_is_said_to_stall_and_not_to_earn():
    state, turn = position("BZ D5", round=18, hp=5), position("SF B5").units
    reason = reason_for_unit(state, turn, turn[0])
    assert reason == "stalls lane 5, which would break in round 20, until the game ends"
    assert strategy_of(state, turn).startswith("The plan is to stall")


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


def test_the_ladders_mistakes_are_allowed_for_as_well_as_its_money(cli):
    def chance(level):
        cli(f"new pvz --ai {level} --set sun_per_round=58")
        return cli("review --json").json["chances"][0]["first"]

    assert chance("level-10") > chance("master") + 0.1


def test_a_hint_stays_the_same_while_it_is_being_followed():
    game = pvzpig.new("pvz", ["Ada", "ai:level-7"])
    first, *rest = game.hint()
    game.play(first)
    assert game.hint() == rest != ["end-round"]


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


def test_a_game_that_a_level_threw_has_that_turn_among_its_costliest_worst_first(cli):
    cli("new pvz --role zombies --ai level-8 --seed 6")
    for turn in ("ch 1 6", "bz 3 4", "fb 2", "fb 6, bz 1", "ch 3 5", "bz 1 4 6"):
        cli(f"spawn {turn}")
        cli("end-round")
    cli("end-round --times all")
    mistakes = cli("review --json").json["mistakes"]
    assert (1, 6, True) in [(m["seat"], m["round"], "lane 6" in m["why"]) for m in mistakes]
    costs = [each["cost"] for each in mistakes]
    assert costs == sorted(costs, reverse=True) != sorted(costs)


def test_a_hopeless_game_is_said_to_have_been_so_and_no_rescue_is_claimed(cli):
    cli("new pvz --role zombies --ai master --set rounds=9 --set sun=600")
    cli("end-round --times all")
    assert "The odds were against Player from the start" in cli("review").text
    assert cli("review --json").json["rescue"] is None


@pytest.mark.parametrize(
    ("homeowner", "army", "seat"), [(BEGINNER, "level-7", 1), ("level-7", "one zombie a round", 2)]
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


def test_a_puzzle_that_is_won_throughout_is_charted_so(cli):
    cli("new pvz --puzzle 1")
    follow_hints(cli)
    assert {each["first"] for each in cli("review --json").json["chances"]} == {1}
