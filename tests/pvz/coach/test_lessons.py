"""The lesson of a loss is true, and is the one that a player could use."""

from collections import Counter
from random import Random

import attrs
import pytest

import pvzpig
from pvzpig.core.header import Header, Seat
from pvzpig.core.log import Log
from pvzpig.pvz.ai.planner import moves_of
from pvzpig.pvz.coach.lesson_wording import lesson_in_words
from pvzpig.pvz.coach.lessons import Pair, Topic, lesson_of
from pvzpig.pvz.coach.lines import Line
from pvzpig.pvz.coach.loser import Loser
from pvzpig.pvz.coach.losing_turn import LosingTurn
from pvzpig.pvz.coach.turns import turns_of
from pvzpig.pvz.engine.abilities import Abilities
from pvzpig.pvz.engine.rules import abilities_rules
from pvzpig.pvz.game import Pvz
from pvzpig.trainer.draws import as_short_lawn, with_layout
from tests.pvz.coach.test_reasons import any_turn
from tests.pvz.lesson_checks import is_true


def random_line(state, chance):
    line = Line((), state)
    while not line.end.over:
        line = line.continued(any_turn(line.end, chance))
    return line


def random_lessons(games):
    """Any two lines can be compared, so these need not wait for the coach to find one that wins."""
    chance = Random(1)
    for _ in range(games):
        rules = with_layout(as_short_lawn(abilities_rules(), chance), chance)
        log = Log(Pvz(), Header(0, (Seat("Ada"), Seat("Zed")), rules))
        for plan in random_line(log.state, chance).plans:
            for move in moves_of(plan):
                log.play(move)
        turns = turns_of(log)
        for turn in chance.sample(turns, 2):
            for losing in (None, LosingTurn(turn, random_line(turn.state, chance))):
                if found := lesson_of(turn.state.mover, turns, losing):
                    yield *found, turns, losing


def test_every_sort_of_lesson_holds_on_the_reducers_and_gives_its_figures():
    sorts = Counter()
    for lesson, window, turns, losing in random_lessons(200):
        assert is_true(lesson, window, turns, losing), lesson
        words = lesson_in_words(lesson, window, Loser())
        assert "Squashs" not in words
        if lesson.topic is not Topic.SUN:
            assert all(str(figure) in words for figure in lesson.amount if figure)
        sorts.update([lesson.topic, lesson.ability and lesson.ability.ability.key])
    assert set(sorts) >= {*Topic, *(ability.key for ability in Abilities.ALL)}


def test_the_check_knows_a_false_lesson():
    lesson, *rest = next(random_lessons(5))
    assert not is_true(attrs.evolve(lesson, amount=Pair(lesson.amount.game + 1, 0)), *rest)


def review(cli, *lines):
    cli("run - --quiet --until-over", stdin="\n".join([*lines, "end-round --times all"]))
    return cli("review --json").json


def test_a_kind_that_was_never_bought_is_named_with_its_ability(cli):
    lesson = review(cli, "new pvz --lawn rush-hour --stars 2")["lesson"]
    assert lesson["kind"] == "CB"
    assert "Cherry Bombs" in lesson["text"]
    assert "splash" in lesson["text"]
    assert cli("review").out.startswith("Lesson: ")


def test_a_waste_that_the_winning_line_shares_is_not_the_lesson(cli):
    moves = "plant ML A1", "plant PS A3", "end-round", "end-round", "plant PS B5"
    lesson = review(cli, "new pvz --lawn tin-opener --stars 3", *moves)["lesson"]
    assert (lesson["about"], "rmour" in lesson["text"]) == ("soon", False)


@pytest.mark.parametrize(("name", "whose"), [("Ada", "Ada's"), ("", "your")])
def test_without_a_line_the_largest_waste_is_told_as_a_fact(name, whose):
    rules = {"rounds": 12, "hp": 5, "start.units": ["WN H1"], "plants.WN.hp": 999}
    rules |= {"coins": 0, "coins_per_round": 45, "coins_growth": 0}
    game = pvzpig.new("pvz", ["Zed", "Ada"], rules=rules)
    for move in (
        "spawn bz 1",
        "end-round --times 2",
        "spawn bz 1",
        "end-round --times 4",
        "resign",
    ):
        game.play(move)
    words = lesson_in_words(*lesson_of(2, turns_of(game._log), None), Loser(name))
    assert words == (
        "The largest waste, which need not be why the game was lost: "
        f"{whose} Basic Zombies stood in a queue for 2 of their 5 fights."
    )
