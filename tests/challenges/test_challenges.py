"""Lawns, days and puzzles: their data, playing them, and what a win earns."""

import hashlib
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import attrs
import pytest

import pvzpig
from pvzpig.challenges import library
from pvzpig.core.challenge import ChallengeKind
from pvzpig.core.log import Log
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.rules import abilities_rules
from pvzpig.pvz.engine.settled import is_broke
from pvzpig.pvz.game import Pvz
from pvzpig.store.rulesfile import dump_rules
from tests.commands import follow_hints

LAWNS = list(library.lawns())
PUZZLES = range(1, len(library.puzzle_tables()) + 1)
YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(366)]
MONEY = ("sun", "sun_per_round", "coins", "coins_per_round", "coins_growth")


def stars(cli):
    return {
        lawn["name"]: lawn["stars"] for lawn in cli("lawns --json").json["lawns"] if lawn["stars"]
    }


def test_the_lawns_are_short_and_their_odds_differ_only_in_money(cli):
    listed = cli("lawns --json").json["lawns"]
    assert [*listed[0]] == ["name", "title", "role", "stars"]
    assert min(Counter(lawn["role"] for lawn in listed).values()) >= 6
    assert len(listed) >= 16
    for name in LAWNS:
        odds = [library.lawn(name, number).rules for number in (1, 2, 3)]
        assert 6 <= odds[0].rounds <= 14 or odds[2] == abilities_rules()
        assert len(set(odds)) == 3
        assert len({attrs.evolve(rules, **dict.fromkeys(MONEY, 0)) for rules in odds}) == 1


def test_a_year_has_no_repeat_in_its_units_and_lawns():
    days = [library.day(when) for when in YEAR]
    assert len({(day.rules.kinds, day.rules.closed, day.rules.start) for day in days}) == len(YEAR)
    assert min(Counter(day.role for day in days).values()) > 120


def digest(lawns, puzzles, days=(), kind=ChallengeKind.DAY):
    scenarios = [library.lawn(name, number) for name in lawns for number in (1, 2, 3)]
    scenarios += [library.puzzle(str(number)) for number in puzzles]
    scenarios += [library.day(YEAR[0] + timedelta(day), 1 + day % 3, kind=kind) for day in days]
    text = "".join(f"{s.role}{s.seed}{dump_rules(Pvz(), s.rules)}" for s in scenarios)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def test_released_numbers_never_change():
    assert digest(LAWNS[:18], PUZZLES[:240], range(1113)) == "231c34a5c07dd604"
    assert digest(LAWNS[18:34], PUZZLES[240:366]) == "67965a4712ca097d"
    assert digest([], [], range(3 * 182), ChallengeKind.DAY_WITH_ABILITIES) == "f6d0076ef3447403"


def test_the_second_course_is_against_grandmaster_and_ends_with_the_full_game_on_each_side():
    course = [library.lawn(name, 3) for name in LAWNS[18:]]
    assert {each.lawn.opponent for each in course} == {"grandmaster"}
    assert Counter(each.role for each in course) == {"homeowner": 9, "zombies": 7}
    assert {(each.role, each.rules) for each in course[-2:]} == {
        (role, abilities_rules()) for role in Pvz.roles
    }


@pytest.mark.parametrize("grade", range(1, 6))
@pytest.mark.parametrize("stride", [8, pytest.param(1, marks=pytest.mark.slow)])
def test_passing_loses_every_puzzle_and_the_hints_win_it_in_four_turns_at_most(grade, stride):
    numbers = [n for n in PUZZLES if library.puzzle_tables()[n - 1]["grade"] == grade]
    assert len(numbers) >= 40
    for number in numbers[::stride]:
        puzzle = library.puzzle(str(number))
        log, side = Log(Pvz(), puzzle.header("Ada", 1)), 1 + Pvz.roles.index(puzzle.role)
        assert is_broke(log.state, 3 - side), number
        assert Forecast(log.state).end.winner != side, number
        game = pvzpig.Game(log, {}, reply=True)
        for _ in range(4):
            for move in [] if game.state().over else game.hint():
                game.play(move)
        assert game.state().winner == side, number


def test_a_win_earns_its_stars_and_offers_the_next_lawn_and_an_undo_then_takes_nothing(cli):
    assert "First Shoots (2 stars)" in cli("new pvz --lawn 'First Shoots' --stars 2").out
    assert follow_hints(cli)["winner"] == 1
    shown = cli("show").text
    assert "You earn 2 stars" in shown
    assert f"--lawn {LAWNS[1]}" in shown
    assert "--lawn first-shoots --stars 3" in shown
    Path("again.txt").write_text(cli("replay --script").out)
    assert (
        pvzpig.run("again.txt").save("copy").read_bytes() == Path("saves/pvz-1.toml").read_bytes()
    )
    Path("saves/copy.toml").unlink()
    cli("undo")
    assert (stars(cli), cli("scores --json").json["scores"]) == ({"first-shoots": 2}, [])


@pytest.mark.parametrize(
    ("old", "new"), [("hp = 5", "hp = 6"), ("stars = 1", "stars = 3"), ('"master"', '"easy"')]
)
def test_an_edited_lawn_earns_nothing(cli, old, new):
    cli("new pvz --lawn 1")
    save = Path("saves/pvz-1.toml")
    assert old in save.read_text()
    save.write_text(save.read_text().replace(old, new, 1))
    assert follow_hints(cli)["winner"] == 1
    assert (stars(cli), "earns nothing" in cli("show").text) == ({}, True)


def test_a_practice_win_earns_nothing(cli):
    for line in ("new pvz --lawn 1", "end-round", "undo"):
        cli(line)
    assert follow_hints(cli)["winner"] == 1
    assert (stars(cli), "That was practice" in cli("show").text) == ({}, True)


def test_a_day_is_the_same_game_for_everyone_and_ends_with_a_line_to_share(cli, monkeypatch):
    today = date.today()
    cli(f"new pvz --lawn {today} --save one")
    monkeypatch.setenv("PVZPIG_SEED", "9")
    cli("new pvz --lawn daily --save two")
    assert Path("saves/one.toml").read_bytes() == Path("saves/two.toml").read_bytes()
    cli("new pvz --stars 3 --lawn", "14 March 2027")
    follow_hints(cli)
    assert "\npvzpig 2027-03-14, 3 stars, try 1: won " in cli("show").out


def test_a_puzzle_asks_for_no_empty_round_and_next_is_the_first_unsolved(cli):
    cli("new pvz --puzzle next")
    while not cli("end-round --json").json["state"]["over"]:
        pass
    assert "--puzzle 1 try again" in cli("show").text
    cli("new pvz --puzzle 1")
    opening = cli("show --json").json["last_event"]
    turn = cli("hint --json").json["moves"]
    assert cli("hint --play --json").json["state"]["winner"] == 1
    assert cli("undo --json").json["events"][0]["to"] == opening + len(turn) - 1
    assert cli("puzzles --json").json["puzzles"][0] == {
        "number": 1,
        "role": "homeowner",
        "grade": 1,
        "solved": True,
    }
    assert "Puzzle 2," in cli("new pvz --puzzle next").out


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("pvz --lawn nite", "no lawn 'nite'"),
        ("pvz --lawn 3.4.2027", "ambiguous"),
        ("pvz --lawn 2027-02-30", "not a date"),
        ("pvz --lawn night --stars 4", "1 to 3"),
        ("pvz --lawn night --set hp=99", "takes no --set"),
        ("pvz --lawn night --ai easy", "takes no --ai"),
        ("pvz --lawn night --puzzle 1", "together"),
        ("pvz --puzzle 0", "no puzzle '0'"),
        ("pvz --puzzle 1 --stars 2", "only a lawn"),
        ("pig --lawn night", "Pig has no lawns"),
    ],
)
def test_a_wrong_choice_is_named(cli, options, named):
    assert named in cli(f"new {options}", code=2).err


def test_play_offers_a_newcomer_the_first_lawn_and_then_the_next(cli):
    cli("new pvz --lawn 1 --name Ada --save ./model.toml")
    turns = []
    while not cli("show --json").json["over"]:
        turns += cli("hint --json").json["moves"]
        cli("hint --play")
    Path("saves/.current").unlink()
    shown = cli("play --seed 400", stdin="\n".join(["6", "Ada", *turns, "4"])).out
    assert "6 The first lawn, First Shoots" in shown
    assert Path("saves/pvz-1.toml").read_bytes() == Path("model.toml").read_bytes()
    assert pvzpig.load("pvz-2").header.challenge.name == LAWNS[1]
    cli("play", stdin="8\n7\nAda\nq\n")
    assert pvzpig.load("pvz-3").header.challenge.name == "7"
