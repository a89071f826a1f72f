"""Set-ups: closed cells, removed kinds, starting units and starting scores."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pvzpig
from pvzpig import Dice
from pvzpig.core.cache import Cache
from pvzpig.games import screen_view
from pvzpig.pvz.game import Pvz
from pvzpig.web.page import replay_page
from tests.commands import FIXTURES

SETUP = """
closed = ["J1", "C4"]
[plants]
TP = false
[start]
units = ["SF A1", "WN D3 7", "CH H3"]
"""
SETTINGS = "--set closed=c4,J1 --set plants.tp=false --set 'start.units=conehead h3,SF A1,WN D3 7'"
CHANGES = {"closed": ("J1", "C4"), "plants.TP": False, "start.units": ["SF A1", "WN D3 7", "CH H3"]}
CELLS = [f"{letter}{row}" for letter in "ABCDEFGHIJ" for row in range(1, 7)]
PLANTS, ZOMBIES = ["PS", "SF", "WN", "BC", "TP"], ["BZ", "CH", "FB", "BH"]


@pytest.fixture(autouse=True)
def _setup_file():
    Path("setup.toml").write_text(SETUP)


def test_a_file_settings_and_python_give_the_same_save_of_format_2(cli):
    cli("new pvz --player A --player B --rules setup.toml --save one")
    cli(f"new pvz --player A --player B {SETTINGS} --save two")
    pvzpig.new("pvz", ["A", "B"], rules=CHANGES).save("three")
    (save,) = {path.read_text() for path in pvzpig.saves("saves")}
    assert save.startswith("format = 2\n")
    cli("expect round=1 sun=191 A1=SF D3=WN D3.hp=7 H3=CH")


def test_a_removed_kind_can_be_brought_back(cli):
    assert (
        cli("rules pvz --rules setup.toml --set plants.TP=true --json").json["plants"]["TP"]["cost"]
        == 110
    )


def test_a_change_of_numbers_alone_stays_format_1(cli):
    cli("new pvz --set rounds=5 --set closed=[] --set start.units=[]")
    assert Path("saves/pvz-1.toml").read_text().startswith("format = 1\n")


def test_nothing_is_placed_on_a_closed_cell_but_zombies_walk_through_it(cli):
    cli("new pvz --player A --player B --set closed=J1,G2")
    assert "J1 is closed" in cli("spawn bz 1", code=5).err
    cli("spawn bz 2")
    shown = cli("end-round").out
    assert (shown.count("####"), shown.count("#<-#")) == (1, 1)
    assert "G2 is closed" in cli("plant wn g2", code=5).err
    cli("end-round")
    cli("expect G2=BZ")


@pytest.mark.parametrize(
    ("game", "setting", "named"),
    [
        ("pvz", "start.units=SF A1,PS A1", "A1 already holds a Sunflower"),
        ("pvz", "start.units=SF J1", "can't stand in column J"),
        ("pvz", "start.units=WN D3 16", "Wall-nut has 1 to 15 HP"),
        ("pvz", "start.units=XX D3", "no kind 'XX'"),
        ("pvz", "start.units=TP D3", "no kind 'TP'"),
        ("pvz", "start.units=SF C4", "C4 is closed"),
        ("pvz", "start.units=SF", "not a kind and a cell"),
        ("pvz", "closed=K9", "'K9' is not a cell"),
        ("pvz", "plants.XX=false", "no kind 'XX' to take away"),
        ("pvz", "start.unit=SF A1", "unknown key 'unit'"),
        ("pig", "start.scores=90,100", "100 has already won"),
        ("pig", "start.scores=1,2,3", "3 scores, but there are 2 players"),
        ("pig", "start.scores=a,b", "must be a whole number"),
    ],
)
def test_a_wrong_setup_is_refused_by_name(cli, game, setting, named):
    file = "--rules setup.toml" * (game == "pvz")
    assert named in cli(f"new {game} {file} --set", setting, code=2).err
    assert not Path("saves").exists()


def test_pig_starts_from_its_scores_and_the_coach_and_the_arena_are_exact_there(cli):
    cli("new pig --ai hard --set start.scores=90,95")
    assert cli("hint --json").json == cli("hint --position 90,95,0 --json").json
    results = cli("arena pig hard hard --exact --set start.scores=90,95 --json").json["results"]
    chance = cli("hint --json").json["win"]["roll"]
    assert results[0]["first_win_chance"] == pytest.approx(chance)
    for move in ("roll --hold-at 10",) * 9:
        cli(move, code=None)
    assert cli("show --json").json["over"]
    assert cli("scores --json").json["scores"] == []


@pytest.mark.parametrize("level", [level.name for level in Pvz.levels])
@pytest.mark.slow
def test_every_level_copes_with_a_side_that_has_no_kinds_no_money_or_no_room(level):
    for changes in (
        {"plants": dict.fromkeys(PLANTS, False)},
        {"zombies": dict.fromkeys(ZOMBIES, False)},
        dict.fromkeys(("sun", "sun_per_round", "coins", "coins_per_round", "coins_growth"), 0),
        {"closed": [cell for cell in CELLS if cell not in ("J2", "C2")]},
    ):
        game = pvzpig.new("pvz", [f"ai:{level}"] * 2, rules={"rounds": 7} | changes)
        assert game.hint()[-1] == "end-round"
        assert game.play_out().state().over


def test_rules_explains_a_variant_and_prints_it_whole(cli):
    explained = cli("rules pvz --rules setup.toml").out
    assert ("Threepeater" in explained, "####" in explained, "WN7" in explained) == (
        False,
        True,
        True,
    )
    Path("whole.toml").write_text(cli("rules pvz --rules setup.toml --toml").out)
    assert cli("rules pvz --rules whole.toml --json") == cli("rules pvz --rules setup.toml --json")
    assert "90 and 95" in cli("rules pig --set start.scores=90,95").out


def test_the_same_moves_from_a_printed_position_give_the_same_fights(cli):
    game = pvzpig.new("pvz", ["ai:normal", "ai:normal"], rules=CHANGES).play_out()
    game.save("game")
    frames = game.frames()
    n = next(n for n, frame in enumerate(frames) if frame["state"]["round"] == 6)
    Path("position.toml").write_text(cli("show game --toml --at", n).out)
    cli("new pvz --player A --player B --rules position.toml --save again")
    again = pvzpig.load("again").resume()
    for event, frame in zip(game.events[n:], frames[n + 1 :], strict=True):
        again.play(Pvz().command_for(event))
        state = again.frames()[-1]["state"]
        for key in ("units", "hp", "sun", "coins", "winner"):
            assert state[key] == frame["state"][key]
    assert again.state().over


def test_a_position_from_the_middle_of_a_round_keeps_its_purses_and_its_turn(cli):
    cli("new pvz --ai hard")
    before, printed = cli("show --json").json, cli("show --toml").out
    assert before["coins"] < 80
    Path("position.toml").write_text(printed)
    after = cli("new pvz --player A --player B --rules position.toml --json").json["state"]
    assert [after[key] == before[key] for key in ("coins", "sun", "units", "to_move")] == [True] * 4
    cli("resign")
    assert "the game is over" in cli("show --toml", code=2).err


@pytest.mark.parametrize("save", sorted(FIXTURES.glob("format-2/*.toml")), ids=lambda p: p.stem)
def test_a_save_of_format_2_opens_as_it_did(cli, save):
    assert pvzpig.transcript(save) == save.with_suffix(".transcript").read_text(encoding="utf-8")
    cli("run", save.with_suffix(".txt"))
    assert Path("saves", save.name).read_bytes() == save.read_bytes()


@st.composite
def setups(draw):
    if draw(st.integers(0, 3)) == 3:
        return "pig", {"target": 30, "start.scores": draw(st.tuples(*[st.integers(0, 29)] * 2))}
    removed = draw(st.sets(st.sampled_from(PLANTS + ZOMBIES)))
    closed = draw(st.sets(st.sampled_from(CELLS), max_size=25))
    units = draw(st.dictionaries(st.sampled_from(CELLS), st.sampled_from(PLANTS + ZOMBIES)))
    allowed = (
        f"{code} {cell} {draw(st.integers(1, 3))}"
        for cell, code in units.items()
        if code not in removed and (code in ZOMBIES or (cell[0] != "J" and cell not in closed))
    )
    changes = {"closed": sorted(closed), "start.units": list(allowed)}
    changes |= {f"{'plants' if code in PLANTS else 'zombies'}.{code}": False for code in removed}
    money = {key: draw(st.sampled_from((70, 0))) for key in ("sun_per_round", "coins_per_round")}
    return "pvz", changes | money | {"rounds": draw(st.integers(2, 7))}


@settings(max_examples=25)
@given(setups(), st.sampled_from(["ai:easy", "ai:normal", 'O\'Brien "Z"']), st.integers(0, 99))
def test_any_setup_goes_through_play_undo_a_save_its_script_a_review_and_a_page(
    cli, setup, rival, seed
):
    dice = Dice(seed)
    game = pvzpig.new(setup[0], dice.shuffled(["Ada L", rival]), seed=seed, rules=setup[1])
    for _ in range(dice.below(30)):
        if game.events and (game.state().over or not dice.below(8)):
            game.undo(to=dice.below(len(game.events)))
        elif not game.header.seat(game.state().to_move).human:
            game.play("step")
        else:
            moves = game.legal_moves() + ["roll --die 3"] * (setup[0] == "pig")
            game.play(dice.choice([moves[-1], dice.choice(moves)]))
    save = game.save("game", force=True)
    assert pvzpig.load(save).frames() == game.frames()
    Path("script.txt").write_text(cli("replay game --script").out)
    assert pvzpig.run("script.txt").save("again", force=True).read_bytes() == save.read_bytes()
    chances = cli("review game --json").json["chances"]
    assert {0 <= each["first"] <= 1 for each in chances} == {True}
    assert "Ada L" in replay_page(game._log, Cache())


def test_the_screens_example_move_is_on_open_cells():
    log = pvzpig.new("pvz", rules={"closed": ["A1:J1"]})._log
    assert screen_view(log).keys(log.state)[0] == ("ps a2 a3", "plant")


def test_a_starting_unit_needs_some_hp(cli):
    assert "has 1 to 15 HP, not '0'" in cli("new pvz --set", "start.units=WN D3 0", code=2).err


def test_a_set_up_that_only_removes_a_kind_is_saved_as_format_2(cli):
    cli("new pvz --set plants.TP=false")
    assert Path("saves/pvz-1.toml").read_text().startswith("format = 2\n")
