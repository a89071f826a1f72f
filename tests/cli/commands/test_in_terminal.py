"""Shell commands on a terminal: a long `step`, and `serve` with no display."""

import re
import sys
from pathlib import Path

import pytest

import pvzpig
from pvzpig.match import Computer
from tests.commands import posix_only
from tests.terminal import SLOW, Terminal

COMPUTERS = "new pig --player ai:easy --player ai:normal --set target=1000"


@posix_only
def test_step_all_shows_progress_and_ctrl_c_keeps_what_was_played(cli):
    cli(COMPUTERS, "--save", "whole")
    cli("step --all")
    cli(COMPUTERS)
    with Terminal("step --all", program=SLOW) as terminal:
        terminal.wait_for(r"Playing: event \d+ \(\d+-\d+ of 1000\)\. Ctrl-C stops\.")
        terminal.type("\x03", "Go on with: pvzpig step --all")
        assert terminal.child.wait(30) == 1
        assert terminal.text.startswith("Error: interrupted; the game is saved up to event")
        kept = int(re.search(r"event (\d+)", terminal.text)[1])
    assert 0 < kept == len(pvzpig.load("pig-1").events)
    cli("step --all")
    assert pvzpig.load("pig-1").events == pvzpig.load("whole").events


@pytest.mark.parametrize(
    ("players", "command", "kept"),
    [
        ("ai:easy", "step --all", 3),
        ("ai:easy", "step --all --expect 9", 0),
        ("Ada", "end-round --times all", 0),
    ],
)
def test_only_a_step_is_kept_in_part(cli, monkeypatch, players, command, kept):
    cli(f"new pvz --player {players} --player ai:normal")
    start, choose, asked = len(pvzpig.load("pvz-1").events), Computer.choose, []

    def interrupted(self, state):
        asked.append(state)
        if len(asked) > 3:
            raise KeyboardInterrupt
        return choose(self, state)

    monkeypatch.setattr(Computer, "choose", interrupted)
    failure = cli(command, code=None)
    assert len(pvzpig.load("pvz-1").events) - start == kept
    assert (failure.code > 0, "is saved" in failure.err) == (True, kept > 0)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a real browser")
@pytest.mark.parametrize(("chosen", "shown"), [("", "no browser could be"), ("w3m", "w3m is open")])
def test_serve_opens_a_text_browser_only_if_it_is_asked_for(chosen, shown):
    Path("w3m").write_text("#!/bin/sh\necho w3m is open\n")
    Path("w3m").chmod(0o755)
    no_display = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "PATH": str(Path.cwd()), "BROWSER": chosen}
    with Terminal("serve --port 0", **no_display) as terminal:
        terminal.wait_for("no browser could be|w3m is open")
        assert re.search(rf"http://127\.0\.0\.1.* {shown}", terminal.text)
