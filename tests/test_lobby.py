"""What is offered after a game, which is the same in the terminal and in the browser."""

from pathlib import Path

import pytest

from pvzpig.core.values import Undone
from pvzpig.lobby import Lobby, sequel_of
from pvzpig.session import Session
from pvzpig.store.savefile import SaveFile
from tests.pvz_scripts import play

BEGINNER = "beginner, by unanswered HP"


def offers(log):
    """The level offered right after this game, and the one offered for a new game."""
    SaveFile(Path("saves/game.toml")).create(log, force=True)
    sequel = sequel_of(log)
    later = Lobby(Session(), "1").offered_level(log.game, BEGINNER, "homeowner")
    return sequel and sequel.name, later.name


@pytest.fixture(scope="module")
def won():
    return play(BEGINNER, "level-1", 0)


def test_a_win_leads_to_the_next_level(won):
    assert offers(won) == ("level-2", "level-2")


def test_a_win_after_an_undo_leads_nowhere(won):
    log = won.copy(up_to=won.last - 1)
    log.append(Undone(0))
    log.append(Undone(log.last - 1))
    log.append(won.events[-1])
    assert log.state.winner == 1
    assert offers(log) == (None, "level-1")


def test_an_undo_after_a_win_takes_nothing_away(cli, won):
    offers(won)
    before = cli("scores --json").json
    cli("undo --save game")
    assert cli("scores --json").json == before
    assert [len(before["scores"]), before["ladder"][0]["level"]] == [1, "level-1"]


def test_after_the_top_level_the_top_level_is_offered_again(won):
    offers(won)
    save = Path("saves/game.toml")
    save.write_text(save.read_text().replace('"level-1"', '"level-10"'))
    assert offers(SaveFile(save).read()) == (None, "level-10")


def test_a_guests_name_is_not_offered_as_the_players(cli):
    cli("new pig --name Ada")
    cli("new pvz --player Guest --player Ada")
    assert Lobby(Session(), "1").last_name() == "Ada"
