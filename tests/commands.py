"""Running pvzpig from a test, in this process or in one of its own."""

import io
import json
import os
import select
import shlex
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import attrs
import pytest

from pvzpig.cli.main import run

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "saves" / "examples"
FIXTURES = ROOT / "tests" / "fixtures"
PVZPIG = (sys.executable, "-m", "pvzpig")
STARTED = []  # the processes of the running test

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX system")


@attrs.frozen
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def json_lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def text(self):
        """The output with its line breaks and alignment taken out."""
        return " ".join(self.out.split())


def words_of(arguments):
    """The first argument is split like a shell line; each later one is a single word."""
    first, *rest = arguments or ("",)
    return [*shlex.split(first), *map(str, rest)]


def checked(outcome, code):
    assert "Traceback" not in outcome.err
    assert code is None or outcome.code == code, outcome.err
    return outcome


def in_process(*arguments, code=0, stdin=""):
    out, err = io.StringIO(), io.StringIO()
    data = stdin if isinstance(stdin, bytes) else stdin.encode()
    with (
        patch("sys.stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8")),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        exit_code = run(words_of(arguments))
    return checked(Outcome(exit_code, out.getvalue(), err.getvalue()), code)


def in_subprocess(*arguments, code=0, env=None, **options):
    done = subprocess.run(
        [*PVZPIG, *words_of(arguments)],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | (env or {}),
        timeout=120,
        **options,
    )
    return checked(Outcome(done.returncode, done.stdout, done.stderr), code)


def start(*arguments, program=PVZPIG, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    STARTED.append(subprocess.Popen([*program, *words_of(arguments)], **(pipes | options)))
    return STARTED[-1]


def in_terminal(*arguments, typed="", env=None):
    """What the command shows on a pseudo-terminal."""
    import pty

    screen, device = pty.openpty()
    streams = {"stdin": device, "stdout": device, "stderr": device}
    child = start(*arguments, env=os.environ | {"TERM": "xterm"} | (env or {}), **streams)
    os.close(device)
    os.write(screen, typed.encode())
    shown = b""
    try:
        while select.select([screen], [], [], 60)[0] and (chunk := os.read(screen, 65536)):
            shown += chunk
    except OSError:
        pass  # how Linux says that the other end has closed
    os.close(screen)
    try:
        assert child.wait(10) == 0
    finally:
        child.kill()
    return shown.decode()


def shell(script, *arguments):
    """Runs a POSIX shell with this environment's `pvzpig` and `python` first on its path."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(
        ["sh", "-c", script, *arguments],
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=120,
    )


def follow_hints(cli):
    """Plays the current game to its end, and gives its last state."""
    while not (state := cli("hint --play --json").json["state"])["over"]:
        pass
    return state
