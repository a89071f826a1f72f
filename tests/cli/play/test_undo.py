"""What the shell and `play` say about the cost of an undo."""

from pathlib import Path

import pytest

import pvzpig
from tests.commands import EXAMPLES, posix_only
from tests.terminal import Terminal

PRACTICE, STILL_COUNTS = "The game is now practice", "The win still counts"


def test_the_first_undo_of_an_unfinished_game_says_that_it_is_now_practice(cli):
    cli("run -", stdin="new pig\nroll\nroll")
    assert PRACTICE in cli("undo").text
    assert "practice" not in cli("undo").text
    assert PRACTICE not in cli("replay").text


def test_an_undo_after_a_win_says_that_the_win_still_counts(cli):
    Path("saves").mkdir()
    Path("saves/won.toml").write_bytes((EXAMPLES / "pig-ada.toml").read_bytes())
    shown = cli("undo --save won").text
    assert (STILL_COUNTS in shown, PRACTICE in shown) == (True, False)
    assert len(cli("scores --json").json["scores"]) == 1


@pytest.mark.parametrize(
    "game",
    [
        "new pig --set target=50\nroll",
        "new pig\nroll --die 3",
        "new pig\nroll\nfork copy",
        "new pig\nresign",
        "new pig --player Ada --player Zed\nresign",
        "new pig --set target=5\nroll\nhold",
        "new pig --player ai:easy --player ai:easy\nstep --one",
    ],
    ids=["custom", "entered die", "fork", "lost", "resigned", "custom win", "no human"],
)
def test_nothing_is_said_of_a_game_that_could_not_have_counted(cli, game):
    cli("run -", stdin=game)
    assert "Note:" not in cli("undo --to 0").text


def test_a_piped_undo_is_told_its_cost_and_needs_no_further_answer(cli):
    cli("new pig")
    assert cli("play pig-1", stdin="1\nundo\n1\nundo\n").text.count(PRACTICE) == 1
    assert [event.type for event in pvzpig.load("pig-1").events] == ["rolled", "undone"] * 2


@posix_only
def test_the_screen_asks_before_the_undo_that_makes_a_game_practice(cli):
    cli("new pig")
    with Terminal("play pig-1") as terminal:
        terminal.wait_for(r"\? help$")
        terminal.type("u\r", "nothing to undo")
        terminal.type("1\r", "Turn total: 6")
        for no in ("2", "n", ""):
            terminal.type("u\r", "This undo makes the game practice.* Really undo")
            terminal.type(f"{no}\r", "^(?!.*Really).*Turn total: 6")
        assert len(pvzpig.load("pig-1").events) == 1
        terminal.type("undo --to 0\r1\r", f"Turn total: 0.*{PRACTICE}")
        terminal.type("1\r", "Turn total: 6")
        terminal.type("u\r", "^(?!.*practice).*Turn total: 0")
