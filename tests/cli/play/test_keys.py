"""`play` as a terminal program: keys typed ahead, pastes, Ctrl-C, Ctrl-Z and signals."""

import os
import shlex
import shutil
import signal
from pathlib import Path

import pytest

import pvzpig
from tests.commands import PVZPIG, posix_only
from tests.terminal import SLOW, Terminal

pytestmark = posix_only
PROMPT = r"\? help$"
COMPUTERS = "new pig --player ai:easy --player ai:normal --set target=1000"


def events(save):
    return [event.type for event in pvzpig.load(save).events]


def test_keys_typed_past_the_end_do_not_reach_the_next_game(cli):
    cli("new pig")
    with Terminal("play pig-1 --seed 400") as terminal:
        terminal.wait_for(PROMPT)
        terminal.type("resign\r1\r1\r", r"What next.*\]:$")
        terminal.type("\n", r"in pig-2 .*\? help$")
        terminal.type("1\r", "Turn total: 6")
    assert (events("pig-1"), events("pig-2")) == (["resigned"], ["rolled"])
    assert b"Traceback" not in terminal.raw


def test_keys_typed_while_the_computer_thinks_are_played_but_answer_no_menu(cli):
    cli("new pvz --set rounds=3")
    with Terminal("play pvz-1", program=SLOW) as terminal:
        terminal.wait_for(PROMPT)
        # More keys than prompt_toolkit reads at once, so that some are still in the terminal.
        terminal.type("e\r" * 1000, r"What next.*\]:$")
        assert b"not on the menu" not in terminal.raw
        terminal.type("\n", r"in pvz-2 Round 1 of 3 .*\? help$")
    assert pvzpig.load("pvz-1").state().over
    assert pvzpig.load("pvz-2").state().round == 1


def test_a_paste_is_played_in_order_up_to_the_first_refusal(cli):
    cli("new pvz --player Ada --player Zed")
    with Terminal("play pvz-1") as terminal:
        terminal.wait_for(PROMPT)
        terminal.paste("bz 3", "> bz 3")
        terminal.paste(" 4\r\n\r\n# the homeowner\npvzpig end-round\rsf a1", r"1\| SF.*> .*help$")
        assert events("pvz-1") == ["spawned", "spawned", "turn-ended", "planted"]
        terminal.paste("sf a2\nsf a1\nsf a3\ne\n", "stopped at 'sf a1', with 2 more lines unplayed")
        assert ("A1" in terminal.lines[-3] + terminal.lines[-4], terminal.lines[-2]) == (True, ">")
        assert len(events("pvz-1")) == 5
        terminal.paste("resign\n1\n1\n", r"What next.*\]:$")
    assert b"Traceback" not in terminal.raw


def test_the_prompt_comes_back_after_a_line_wider_than_the_window(cli):
    cli("new pig")
    with Terminal("play pig-1") as terminal:
        terminal.wait_for(PROMPT)
        terminal.type("x" * 120 + "y", "xy")
        terminal.type("\r", "There is no move")
        assert terminal.lines[-2] == ">"
        terminal.type("x" * 120 + "y", "xy")
        terminal.type("\x7f" * 119, "> xx 1 Roll")


def test_ctrl_c_stops_computers_that_play_each_other_and_keeps_their_moves(cli):
    cli(COMPUTERS)
    with Terminal("play pig-1", program=SLOW) as terminal:
        terminal.wait_for(r"Thinking\.\.\. Ctrl-C stops")
        terminal.type("\x03", "Resume it with: pvzpig play pig-1")
        assert (terminal.child.wait(30), terminal.is_alternate) == (1, False)
    game = pvzpig.load("pig-1")
    assert (len(game.events) > 0, game.state().over) == (True, False)


def test_ctrl_c_during_the_computers_answer_saves_no_half_of_a_command(cli):
    cli("new pvz")
    before = Path("saves/pvz-1.toml").read_bytes()
    with Terminal("play pvz-1", program=SLOW) as terminal:
        terminal.wait_for(PROMPT)
        terminal.type("e all\r\x03", "Round 1 of 20.* Resume it with")
        assert terminal.child.wait(30) == 1
    assert Path("saves/pvz-1.toml").read_bytes() == before


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=["TERM", "INT"])
@pytest.mark.parametrize(("game", "shown"), [("new pig", PROMPT), (COMPUTERS, "Thinking.* stops")])
def test_a_signal_to_end_leaves_the_terminal_as_it_was(cli, game, shown, number):
    import termios

    cli(game)
    with Terminal("play pig-1", program=SLOW) as terminal:
        terminal.wait_for(shown)
        terminal.child.send_signal(number)
        assert terminal.child.wait(30) == (1 if number == signal.SIGINT else -number)
        terminal.wait_for("Welcome")
        assert not terminal.is_alternate
        assert terminal.raw.rfind(b"\x1b[?2004l") > terminal.raw.rfind(b"\x1b[?2004h")  # pastes
        assert termios.tcgetattr(terminal.device)[3] & termios.ECHO


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(("game", "shown"), [("new pig", PROMPT), (COMPUTERS, "Thinking.* stops")])
def test_ctrl_z_goes_to_the_shell_and_fg_comes_back(cli, game, shown):
    cli(game)
    with Terminal("--norc", program=["bash"], PS1="shell:", HISTFILE=os.devnull) as terminal:
        terminal.type(f"{shlex.join(SLOW)} play pig-1\n", shown)
        terminal.type("\x1a", "Stopped.* shell:$")
        assert not terminal.is_alternate
        terminal.type("fg\n", f"in pig-1 .*{shown}")
        assert (terminal.is_alternate, terminal.lines[-2]) == (True, ">")
        terminal.type("\x03", "Goodbye! shell:$")


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_a_stopped_game_can_be_killed_from_the_shell(cli):
    cli("new pig")
    with Terminal("--norc -b", program=["bash"], PS1="shell:", HISTFILE=os.devnull) as terminal:
        terminal.type(f"{shlex.join(PVZPIG)} play pig-1\n", PROMPT)
        terminal.type("\x1a", "Stopped.* shell:$")
        # At its prompt, bash sometimes misses the end of a job until it runs another program.
        terminal.type("kill %1; while kill -0 %1; do sleep 0.1; done\n", "Terminated")
        assert not terminal.is_alternate
