"""What is announced is counted, and no suggestion costs a win."""

import re
import shutil
from pathlib import Path

import pytest

import pvzpig
from pvzpig.challenges import library
from pvzpig.core.cache import Cache
from pvzpig.store.savefile import SaveFile
from pvzpig.web.table import table
from tests.commands import follow_hints


def solved(cli):
    return [each["number"] for each in cli("puzzles --json").json["puzzles"] if each["solved"]]


def test_a_win_outside_the_saves_folder_says_how_to_make_it_count(cli):
    cli("new pvz --puzzle 1 --save mine.toml")
    follow_hints(cli)
    save = Path("mine.toml")
    page = table(SaveFile(save).read(), "", save, Cache())["ending"]["verdict"]
    for told in (cli("show").text, page):
        assert ("Solved!" in told, "into the saves folder" in told) == (False, True)
    assert solved(cli) == []
    shutil.copy(save, "saves")
    assert ("Solved!" in cli("show mine").out, solved(cli)) == (True, [1])


def test_a_win_outside_the_saves_folder_is_no_record(cli):
    cli("new pig --save mine.toml")
    shown = cli("play mine.toml", stdin="roll --hold-at 20\n" * 13).text
    assert ("new record" in shown, "into the saves folder" in shown) == (False, True)


@pytest.mark.parametrize("listing", ["show", "puzzles", "lawns"])
def test_with_a_pinned_save_the_next_game_starts_beside_the_win(cli, monkeypatch, listing):
    monkeypatch.setenv("PVZPIG_SAVE", "mine")
    cli("new pvz --puzzle 1")
    follow_hints(cli)
    assert "--force" not in cli("new pvz --puzzle 2", code=4).err
    cli(re.search(r"pvzpig (new .*?)(  |$)", cli(listing).out, re.MULTILINE)[1])
    assert solved(cli) == [1]


def test_once_every_puzzle_is_solved_there_is_no_next_one(cli, monkeypatch):
    first = library.puzzle_tables()[:1]
    monkeypatch.setattr(library, "puzzle_tables", lambda: first)
    cli("new pvz --puzzle next")
    follow_hints(cli)
    assert "every puzzle is solved" in cli("new pvz --puzzle next", code=2).err
    assert "--puzzle next" not in cli("puzzles").out


@pytest.mark.parametrize("order", [(2, 1), (1, 2)])
def test_the_best_stars_count_whichever_save_is_read_last(cli, order):
    for stars in order:
        cli(f"new pvz --lawn 1 --stars {stars}")
        follow_hints(cli)
    assert cli("lawns --json").json["lawns"][0]["stars"] == 2


@pytest.mark.parametrize("game", ["pig", "pvz"])
def test_a_resignation_shows_no_score_and_the_transcript_stays(cli, game):
    cli(f"new {game} --player Ada --player Zed --save g")
    for command in ("resign", "show", "show --full"):
        told = cli(command).text
        assert "wins by resignation, which earns no score." in told
        assert not re.search("Score:|high score", told)
    assert re.search("Score:|high score", pvzpig.transcript("g"))
