"""Whole games from Python."""

from pathlib import Path

import pytest

import pvzpig
from tests.commands import EXAMPLES


def first_legal(state, legal):
    return legal[0]


def test_the_tour(cli):
    game = pvzpig.new("pig", players=["Ada Lovelace", "ai:hard"], seed=7, rules={"target": 40})
    assert game.legal_moves() == ["roll", "hold"]
    game.play("roll")
    assert [event.player for event in game.events] == [1, 2, 2]
    game.undo()
    assert (game.hint(), game.state().scores, len(game.events)) == (["roll"], (0, 0), 4)
    game.save("ada.toml")
    pvzpig.load("ada.toml").resume().play("hold")
    assert pvzpig.load("ada.toml").frames() == cli("replay ada.toml --json").json_lines
    finished = pvzpig.new("pvz", players=[first_legal, "ai:normal"]).play_out()
    assert finished.state().over
    assert finished.header.players[0].ai == "bot:first_legal"
    cli("verify", finished.save("bot.toml"))


@pytest.mark.parametrize(
    ("name", "players", "rules", "options"),
    [
        ("pig", ["Ada", "ai:easy"], {"target": 30}, "--ai easy --set target=30"),
        ("pvz", ["Ada", "ai:level-2"], None, "--ai level-2"),
        (
            "pvz",
            ["ai:normal", "Ada"],
            {"plants": {"PS": {"hp": 5}}},
            "--role zombies --set plants.PS.hp=5",
        ),
    ],
)
def test_a_whole_game_gives_the_same_bytes_as_the_shell(cli, name, players, rules, options):
    game = pvzpig.new(name, players, seed=3, rules=rules)
    cli(f"new {name} --name Ada --seed 3 --save shell.toml {options}")
    while not game.state().over:
        for move in game.hint() if name == "pig" else game.legal_moves()[:1]:
            game.play(move)
            cli(move)
    assert game.save("python.toml").read_bytes() == Path("shell.toml").read_bytes()


@pytest.mark.parametrize(
    "move", ["plant sf a1 a1", "spawn bz 1", "roll", "", "undo", "step", None, ["roll"]]
)
def test_a_refusal_changes_nothing(move):
    game = pvzpig.new("pvz")
    before = game.events, game.state()
    with pytest.raises(pvzpig.PvzpigError) as refusal:
        game.play(move)
    assert (game.events, game.state()) == before
    assert "pvzpig " not in refusal.value.hint


@pytest.mark.parametrize("answer", ["plant PS J1", None, "dance"])
def test_a_functions_wrong_answer_names_it_and_takes_back_the_humans_move(answer):
    game = pvzpig.new("pig", ["Ada", lambda state, legal: answer])
    with pytest.raises(pvzpig.PvzpigError, match=f"lambda answered {answer!r}"):
        game.play("hold")
    assert game.events == ()


@pytest.mark.parametrize(
    "wrong",
    [
        {"players": "Ada"},
        {"players": ["Ada", 3]},
        {"seed": -1},
        {"rules": "x.toml"},
        {"players": 3},
        {"rules": {"targt": 5}},
    ],
    ids=str,
)
def test_a_wrong_set_up_is_the_same_kind_of_error(wrong):
    with pytest.raises(pvzpig.PvzpigError):
        pvzpig.new("pig", **wrong)


def test_saving_adds_to_an_earlier_stage_and_never_loses_moves_made_elsewhere(cli):
    game = pvzpig.new("pig", ["Ada", "Bo"])
    path = game.save("g1")
    path.write_bytes(b"# a note\n" + path.read_bytes())
    game.play("roll")
    assert game.save("g1").read_bytes().startswith(b"# a note")
    cli("hold --save g1")
    game.play("roll")
    theirs = path.read_bytes()
    for other in (game, pvzpig.new("pvz")):
        with pytest.raises(pvzpig.PvzpigError, match="holds"):
            other.save("g1")
    assert path.read_bytes() == theirs
    assert pvzpig.load(game.save("g1", force=True)).events == game.events


def test_resuming_leaves_the_saved_game_alone_and_can_seat_a_function_again():
    pvzpig.new("pig", ["Ada", first_legal], seed=7).save("g1")
    saved = pvzpig.load("g1")
    with pytest.raises(pvzpig.PvzpigError, match="a bot"):
        saved.resume().play("hold")
    game = saved.resume(first_legal)
    game.play("hold")
    assert (len(game.events), saved.state().turns) == (2, 0)


def test_a_hints_short_form_can_be_played_whatever_the_codes():
    kind = {"name": "Endive", "cost": 5, "hp": 1, "damage": 0, "range": 0, "lanes": 1, "sun": 0}
    game = pvzpig.new("pvz", rules={"plants.EN": kind})
    game.play("EN A5, SF A1 A2")
    assert len(game.state().placed) == 3
    with pytest.raises(pvzpig.PvzpigError, match="None of them was made"):
        game.play("en b1 b1")


def test_a_game_prints_as_its_position_and_dir_lists_the_names():
    assert "Round 1 of 20 | house 30/30 HP" in str(pvzpig.new("pvz"))
    assert {"new", "load", "saves", "Game", "PigState", "PvzState"} <= set(dir(pvzpig))
    assert all(hasattr(pvzpig, name) for name in dir(pvzpig))


def test_saves_are_in_order_without_hidden_files_and_none_is_an_error():
    for name in ("x-10.toml", "x-2.TOML", "._x.toml", "notes.txt"):
        Path(name).write_bytes((EXAMPLES / "pig-ada.toml").read_bytes())
    assert [path.name for path in pvzpig.saves(".")] == ["x-2.TOML", "x-10.toml"]
    Path("empty").mkdir()
    for folder in ("empty", "missing"):
        with pytest.raises(pvzpig.PvzpigError, match=folder):
            pvzpig.saves(folder)
