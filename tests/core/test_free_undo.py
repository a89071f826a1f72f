"""Taking back a placement of one's own turn costs nothing, and any other undo makes practice."""

from pathlib import Path
from random import Random

import pytest

import pvzpig
from pvzpig.core.values import Undone
from pvzpig.pvz.engine.events import Planted, Spawned
from tests.commands import follow_hints


@pytest.mark.parametrize(
    ("start", "moves", "is_practice"),
    [
        ("", "plant ps a3, undo", False),
        ("", "plant ps a3 a4, undo, undo, plant sf a1, undo --to 4", False),  # which restores both
        ("--role zombies", "spawn bz 3, undo --to 0", False),
        ("--player A --player B", "spawn bz 3, end-round, plant ps a3, undo", False),
        ("", "plant ps a3, undo --to 0", True),  # the computer's turn
        ("", "plant ps a3, end-round, undo", True),
        ("", "plant ps a3, end-round --no-reply, undo", True),
        ("", "plant ps a3, resign, undo", True),
        ("", "end-round, plant ps a3, undo, undo", True),
        ("--player A --player B", "spawn bz 3, end-round, undo", True),
        ("--no-reply", "step --one, undo --to 0", True),  # a computer's placement
    ],
)
def test_which_undos_are_free(cli, start, moves, is_practice):
    cli(f"new pvz {start}")
    for move in moves.split(", "):
        told = cli(move, "--json").json
    assert (told["events"][0]["type"], told["state"]["practice"]) == ("undone", is_practice)
    assert cli("verify --json").json["practice"] == is_practice


@pytest.mark.parametrize("seed", range(20))
def test_an_undo_is_free_just_if_all_that_differs_is_the_movers_placements(seed):
    chance, game = Random(seed), pvzpig.new("pvz", ["Ada", "Zed"])
    log = game._log
    for _ in range(30):
        to = chance.randint(max(log.last - 4, 0), log.last)
        differing = {step.n for step in log.in_effect(log.last)}
        differing ^= {step.n for step in log.in_effect(to)}
        events = [log.events[n - 1] for n in differing]
        assert log.is_free_undo(to) == all(isinstance(e, Planted | Spawned) for e in events)
        if chance.random() < 0.3:
            log.append(Undone(to))
        elif not log.state.over:
            game.play(chance.choice(game.legal_moves()))


def test_a_win_after_a_free_undo_counts_even_where_an_older_summary_was_cached(cli, monkeypatch):
    for line in ("new pvz --lawn 1", "plant ps a3", "undo"):
        cli(line)
    follow_hints(cli)
    with monkeypatch.context() as earlier:
        earlier.setattr("pvzpig.core.log.Log.is_free_undo", lambda *_: False)
        earlier.setattr("pvzpig.store.catalogue.Catalogue.VERSION", 1)
        assert cli("lawns --json").json["lawns"][0]["stars"] == 0
    assert cli("lawns --json").json["lawns"][0]["stars"] == 1


def test_the_shell_and_the_menu_say_what_an_undo_will_cost(cli):
    def offers():
        shown = [line for line in cli("show").out.splitlines() if "pvzpig undo" in line]
        menu = cli("play pvz-1").text.partition("4 Undo")[2].partition("5 Resign")[0]
        return [line.split()[-1] for line in shown], menu.strip()

    cli("new pvz")
    assert offers() == ([], "")
    cli("plant ps a3")
    assert offers() == (["free"], "(free)")
    cli("end-round")
    assert offers() == (["practice"], "(practice)")
    assert "now practice" in cli("undo").out
    assert offers() == ([], "")
    assert Path("saves/pvz-1.toml").read_text().count("undone") == 1
