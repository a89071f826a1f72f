"""`play` on a terminal: one screen, few keys, and the lawn always in its place."""

import re
from pathlib import Path

import pytest

import pvzpig
from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.master.player import Master
from pvzpig.pvz.text.phrases import turn_in_short
from pvzpig.store.savefile import SaveFile
from tests.commands import posix_only
from tests.pvz_scripts import play
from tests.terminal import Terminal

pytestmark = posix_only
UP, PROMPT = "\x1b[A", r"\? help$"


def lawn_is_whole(terminal, state):
    """In the same rows every time, with each unit in its own cell."""
    letters, *rows = terminal.lines[2:9]
    assert letters.split() == list("ABCDEFGHIJ")
    drawn = [
        (unit[1], row, col, int(unit[2]))
        for row, line in enumerate(rows, 1)
        for col in range(1, 11)
        if (unit := re.search(r"([A-Z]{2})(\d+)", line[1 + 6 * col :][:6]))
    ]
    assert [line[5:7] + line[67] for line in rows] == [f"{row}||" for row in range(1, 7)]
    assert drawn == [(unit.kind.code, unit.row, unit.col, unit.hp) for unit in state.units]
    assert all(kind.code in terminal.lines[9] for kind in state.stock)
    assert terminal.lines[-2] == ">"
    return True


def saved(name="pvz-1"):
    return pvzpig.load(name)


@pytest.mark.parametrize("side", [1, 2])
def test_a_whole_game_keeps_the_lawn_in_place_and_leaves_the_result_on_show(side):
    import termios

    master = Master(Dice(1), "master")
    with Terminal("play --seed 1") as terminal:
        settings = termios.tcgetattr(terminal.device)
        terminal.type(f"3\nAda\n{side}\nlevel-3\n", PROMPT)
        while not (state := saved().state()).over:
            assert lawn_is_whole(terminal, state)
            if plan := master.plan(state):
                left = state.purse - sum(unit.kind.cost for unit in plan)
                terminal.type(f"{turn_in_short(plan)}\r", rf" {left} (sun|coins) .*{PROMPT}")
                assert lawn_is_whole(terminal, saved().state())
            terminal.type("e\r", rf"Round {state.round + 1} of 20 .*(help|\]:)$")
        terminal.wait_for(r"\]:$")  # the last round is drawn once before the screen closes
        assert not terminal.is_alternate
        assert re.search(r"A B C D E F G H I J .* Ada wins .* Result: the house", terminal.text)
        assert termios.tcgetattr(terminal.device) == settings
        terminal.type("\n", r"\(level-4\).*, in pvz-2")


@pytest.mark.parametrize("role", ["homeowner", "zombies"])
def test_a_hint_leaves_the_lawn_in_place_and_up_and_enter_play_it(cli, role):
    cli(f"new pvz --ai easy --role {role}")
    *placings, _ = cli("hint --json").json["moves"]
    with Terminal("play pvz-1") as terminal:
        terminal.wait_for(PROMPT)
        for shown in ("Ask again", r"^(?!.*Ask again).*Hint:"):
            terminal.type("h\r", shown)
            assert lawn_is_whole(terminal, saved().state())
        if placings:
            terminal.type(f"{UP}\r", r"^(?!.*Hint:).*help$")
        assert lawn_is_whole(terminal, saved().state())
    assert len(saved().state().placed) == len(placings)


def test_two_plants_and_the_end_of_the_round_take_eleven_keys(cli):
    cli("new pvz")
    with Terminal("play pvz-1") as terminal:
        terminal.wait_for(PROMPT)
        terminal.type(keys := "sf a1 a2\re\r", "Round 2 of 20")
    assert (len(keys), [unit.cell for unit in saved().state().units]) == (11, ["A1", "A2"])


def test_typos_help_detail_and_consequences_are_shown_around_the_lawn(cli):
    cli("new pvz --player Ada --player Zed")
    with Terminal("play pvz-1", NO_COLOR="1") as terminal:
        terminal.wait_for(PROMPT)
        for keys, shown in (
            ("bz 3 4\r", r"\(BZ cheap 45\)"),
            ("e\r", "Zed sent BZ 3 4"),
            ("peashoter a1\r", r"Did you mean Peashooter\?"),
            ("sf i3, wn i4\r", r"SF3x +<BZ12 .* WN15\*<BZ12 .* x will die \* will be bitten"),
            ("?\r", "Tab completes .* Threepeater"),
            ("\r", "Buckethead"),
            ("d\r", "bites BZ J3 on SF I3"),
            ("u\r", r"^(?!.*WN15).*! round 4"),
            ("won\r", "There is no move 'won'"),
        ):
            terminal.type(keys, shown)
            assert lawn_is_whole(terminal, saved().state())
        terminal.type("wal\t b\t", "> wall-nut b1")
        assert not re.search(rb"\x1b\[[\d;]*3[1-6]m", terminal.raw)


def test_it_follows_a_resize_and_a_move_made_in_the_shell(cli):
    cli("new pvz")
    with Terminal("play pvz-1") as terminal:
        terminal.wait_for(PROMPT)
        terminal.resize(44, 13)
        cli("plant sf b6")
        terminal.wait_for(r"A B C D E F G H I J 1\|.* 6\| \. SF \. \. \. \. \. \. \. \. \|")
        terminal.resize(120, 40)
        terminal.wait_for("PS Peashooter 50")
        terminal.type("\x03", "Resume it with: pvzpig play pvz-1")
        assert (terminal.child.wait(30), terminal.is_alternate) == (1, False)


def test_a_whole_game_of_pig_with_the_coach_and_undo():
    with Terminal("play --seed 400") as terminal:
        terminal.type("2\nAda\n\n", "1 Roll 2 Hold 3 Quit")
        terminal.type("1\r", "Turn total: 6")
        terminal.type("hint\r", "Hint: .* roll")
        terminal.type("undo\r1\r", "Turn total: 0")
        while not (state := saved("pig-1").state()).over:
            assert [line.split()[-2] for line in terminal.lines[2:4]] == list(
                map(str, state.scores)
            )
            assert terminal.lines[-2] == ">"
            terminal.type("roll --hold-at 20\r", rf" {state.turns // 2 + 1} (\+|bust).*(help|\]:)$")
        assert "Ada wins! The game's high score is 100." in terminal.text


def test_enter_takes_the_last_name_and_the_next_level_and_a_loss_offers_the_rescue():
    SaveFile(Path("saves/won.toml")).create(play("one plant a round", "level-1", 0))
    with Terminal("play --seed 1") as terminal:
        terminal.type("3\n\n\n\n", r"one plant a round v Computer \(level-2\).*help$")
        terminal.type("e 9\r", r"Round 10 of|What next")
        if terminal.is_alternate:
            assert "end-round --times all" in terminal.text
            terminal.type("e all\r", "What next")
        terminal.type("4\n", "The coach's hints win from here")
    assert (saved("pvz-2").header.practice, saved("pvz-2").state().to_move) == (True, 1)


@pytest.mark.parametrize("command", ["roll --expect 9", f"new pig --name {'x' * 61}", "plnt"])
def test_no_word_is_cut_at_the_edge(cli, command):
    cli("new pig")
    words = set(cli(command, code=None).err.split())
    with Terminal(command, columns=57) as terminal:
        terminal.child.wait(30)
        terminal.wait_for("Error")
        assert set(terminal.text.split()) == words
