"""The recipe for adding a game works, even for one that ends in a draw."""

from pathlib import Path

import pytest

import pvzpig
from pvzpig.games import Games

DRAW = (5, 9, 2, 7, 6)


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setitem(Games.PACKAGES, "noughts", "tests.noughts")


def test_the_shell_plays_it_to_a_draw_and_every_command_copes(cli):
    cli("new noughts --name Ada")
    assert cli("hint").out == "pvzpig mark 5\n"
    cli("roll", code=5)
    for square in DRAW:
        shown = cli("mark", square)
    assert "The game is a draw." in shown.out
    last = cli("replay --json").json_lines[-1]
    assert last["effects"] == [{"type": "drawn", "why": "the board is full"}]
    assert (last["state"]["over"], last["state"]["winner"]) == (True, None)
    assert "it was a draw" in cli("mark 1", code=3).err
    assert all("a draw" in cli(command).out for command in ("list", "verify", "show", "replay"))
    assert cli("scores --json").json["scores"] == []
    assert "mark" in cli("help").out
    assert "has no page" in cli("replay --html x.html", code=2).err
    for command in ("review", "rules noughts", "replay --csv x.csv", "undo", "fork x", "resign"):
        cli(command)


def test_python_and_the_menus_play_it_to_the_same_bytes(cli):
    game = pvzpig.new("noughts", ["Ada", "ai:habit"])
    for square in DRAW:
        game.play(f"mark {square}")
    answers = [4, "Ada", 1, 1, DRAW[0], *(f"mark {square}" for square in DRAW[1:])]
    assert "a draw" in cli("play --seed 400", stdin="\n".join(map(str, answers))).out
    assert game.save("x.toml").read_bytes() == Path("saves/noughts-1.toml").read_bytes()


def test_the_arena_counts_its_draws(cli):
    results = cli("arena noughts habit habit --games 2 --json").json["results"]
    assert [each["draws"] for each in results] == [2, 2]
