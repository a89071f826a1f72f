"""Looking ahead, copying, and what the Python names do with arguments that they can't use."""

import copy
import inspect
import re
from pathlib import Path

import pytest

import pvzpig
from tests.commands import ROOT


def test_after_gives_the_state_that_the_move_would():
    game = pvzpig.new("pvz", ["Ada", "Zed"])
    for move in ("spawn bz 1 2", "end-round", "sf a1 a2", "end-round", "resign"):
        expected = pvzpig.after(game.state(), move)
        game.play(move)
        assert game.state() == expected
    start = pvzpig.new("pig").state()
    assert pvzpig.after(pvzpig.after(start, "roll --die 4"), "hold").scores == (4, 0)
    with pytest.raises(pvzpig.PvzpigError, match="roll --die 4"):
        pvzpig.after(start, "roll")


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pvzpig.Game.copy])
def test_a_copy_is_a_game_of_its_own(duplicate):
    game = pvzpig.new("pig", ["Ada", lambda state, legal: "hold"])
    twin = duplicate(game)
    twin.play("hold")
    assert (len(game.events), len(twin.events)) == (0, 2)


def test_functions_with_one_name_take_their_seats_in_order():
    def holding_at(total):
        return lambda state, legal: "hold" if state.turn_total >= total else "roll"

    bots = holding_at(8), holding_at(25)
    saved = pvzpig.load(pvzpig.new("pig", bots).save("start"))
    assert saved.resume(*bots).play_out().events == pvzpig.new("pig", bots).play_out().events
    with pytest.raises(pvzpig.PvzpigError, match="3 functions were given for 2 seats"):
        saved.resume(*bots, bots[0])


def test_numpy_numbers_are_numbers():
    np = pytest.importorskip("numpy")
    rules = {"target": np.int64(40), "start": {"scores": np.array([5, 6])}}
    state = pvzpig.new("pig", seed=np.int32(3), rules=rules).state(np.int64(0))
    assert (state.rules.target, state.scores) == (40, (5, 6))


@pytest.mark.parametrize(
    "call",
    [
        *(f"pvzpig.{name}(None)" for name in ("load", "new", "transcript", "saves", "run")),
        *("pvzpig.load(b'x')", "pvzpig.new('pig', rules=0)", "pvzpig.new('pig', seed=None)"),
        *("game.state('1')", "game.state(1.0)", "game.undo('x')", "game.save(None)"),
        *("game.save('.')", "game.save('..')", "game.save('')", "game.save(Path('.'))"),
        *("pvzpig.after(None, 'hold')", "pvzpig.after(game.state(), None)"),
        *("saved.state('1')", "saved.resume('ai:hard')"),
    ],
)
def test_a_wrong_argument_raises_the_packages_own_error_and_writes_nothing(call):
    game = pvzpig.new("pig")
    saved = pvzpig.load(game.save("game"))
    with pytest.raises(pvzpig.PvzpigError):
        eval(call, {"pvzpig": pvzpig, "game": game, "saved": saved, "Path": Path})
    assert [path.name for path in Path().rglob("*.toml")] == ["game.toml"]


@pytest.mark.parametrize("bounds", [(1.5, 6.5), ("1", 6), (1, None)])
def test_a_range_that_is_not_of_whole_numbers_is_a_bad_range(bounds):
    assert pvzpig.Dice(1).random_number(*bounds) == -1


def test_the_manual_gives_every_signature_as_it_is():
    def plain(name, function):
        signature = inspect.signature(function)
        parameters = [
            each.replace(annotation=each.empty)
            for each in signature.parameters.values()
            if each.name != "self"
        ]
        text = str(inspect.Signature(parameters))
        return name + text.replace("'", '"')

    named = [(name, getattr(pvzpig, name)) for name in pvzpig.__all__ if name.islower()]
    for kind in (pvzpig.Game, pvzpig.SavedGame):
        named += [
            pair for pair in inspect.getmembers(kind, inspect.isfunction) if pair[0][0] != "_"
        ]
    real = {plain(*pair) for pair in [*named, ("Dice", pvzpig.Dice)]}
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    assert set(re.findall(r"(?m)^\| `(\w+\(.*?\))` \|", manual)) == real
