"""A bot's process: a line in, a line out, in bounded time and memory."""

import math
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, ClassVar, NamedTuple

from pvzpig.core.words import printable


class Forfeit(Exception):
    """A bot failed. The cause is one of a few fixed phrases; the detail is about this time."""

    NO_START: ClassVar[str] = "could not be started"
    TOO_SLOW: ClassVar[str] = "timed out"

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = printable(detail)[:120]


class Stopped(Exception):
    """The tournament was interrupted."""


class Output(NamedTuple):
    """What a bot wrote for one question. A sound bot writes one line."""

    lines: list[str]
    is_too_long: bool  # if so, `lines` has only the whole lines before the limit


class BotProcess:
    """Threads do the reading and writing, since Windows can't wait on a pipe with a time-out."""

    LONGEST_ANSWER: ClassVar[int] = 1000
    MOST_ERRORS: ClassVar[int] = 2**20  # bytes of standard error between two questions
    POLL: ClassVar[float] = 0.1  # seconds between looks at whether the arena is stopping
    GRACE: ClassVar[float] = 1  # seconds in which to finish after the end of its input

    def __init__(
        self, command: Sequence[str], folder: Path | None, keep_errors: Callable[[bytes], None]
    ) -> None:
        self._process = subprocess.Popen(
            [windows_program(command[0], folder) if os.name == "nt" else command[0], *command[1:]],
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={key: value for key, value in os.environ.items() if key != "PVZPIG_SEED"},
            # A group of its own hides it from Ctrl-C, and lets `stop` reach what it starts.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._keep_errors = keep_errors
        self._questions: SimpleQueue[bytes | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes | Forfeit] = SimpleQueue()
        self._kill_at: float | None = None
        self._errors_since_question = 0
        self._last_errors = b""
        self._talker = Thread(target=self._talk, daemon=True)
        self._listener = Thread(target=self._listen, daemon=True)
        self._talker.start()
        self._listener.start()

    def ask(self, question: str, timeout: float, stopping: Callable[[], bool]) -> Output:
        self._errors_since_question = 0
        self._questions.put(f"{question}\n".encode())
        # The waits are counted, and not the clock, which runs on while Ctrl-Z suspends the arena.
        waits = math.ceil(timeout / self.POLL)
        for _ in range(waits):
            with suppress(Empty):
                return self._read(self._answers.get(timeout=timeout / waits))
            if stopping():
                raise Stopped
            # Its pipe may stay open in a child after the bot itself has died.
            if self._process.poll() and self._answers.empty():
                raise self._crash()
        raise Forfeit(Forfeit.TOO_SLOW, f"no answer in {timeout:g} s; does it flush its output?")

    def hang_up(self) -> None:
        """Ends its input, which is how a bot learns that it is time to finish."""
        self._questions.put(None)
        self._kill_at = self._kill_at or time.monotonic() + self.GRACE

    def stop(self) -> None:
        """Ends the bot and whatever it started, once it has had its moment."""
        self.hang_up()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait((self._kill_at or 0) - time.monotonic())
        if sys.platform == "win32":
            if self._process.poll() is None:  # afterwards its number may be another's
                kill_tree = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
                subprocess.run(kill_tree, capture_output=True, check=False)
        else:
            with suppress(OSError, AttributeError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        self._talker.join(1)
        self._listener.join(1)

    def _read(self, answer: bytes | Forfeit) -> Output:
        if isinstance(answer, Forfeit):
            raise answer
        if not answer:
            raise self._crash()
        text = answer.decode("utf-8-sig", errors="replace")
        is_too_long = len(answer) >= self.LONGEST_ANSWER
        lines = text.split("\n")[:-1] if is_too_long else text.rstrip().split("\n")
        return Output([line.strip() for line in lines], is_too_long)

    def _crash(self) -> Forfeit:
        try:
            code = self._process.wait(0.5)
        except subprocess.TimeoutExpired:
            return Forfeit("crashed", "it closed its input or output")
        self._listener.join(0.5)
        last_words = self._last_errors.decode(errors="replace").strip().splitlines()[-1:]
        return Forfeit("crashed", ": ".join([f"exit code {code}", *last_words]))

    def _talk(self) -> None:
        stdin, stdout = _pipe(self._process.stdin), _pipe(self._process.stdout)
        with suppress(OSError), stdout, stdin:
            while (question := self._questions.get()) is not None:
                # A bot may answer and exit before it is asked; what it wrote still counts.
                with suppress(OSError):
                    stdin.write(question)
                    stdin.flush()
                self._answers.put(self._take_line(stdout))
            stdin.close()
            while os.read(stdout.fileno(), 2**16):
                pass  # a goodbye must not cost it a broken pipe

    def _take_line(self, stdout: IO[bytes]) -> bytes:
        """A line, with whatever else came with it, so that answers nobody asked for show."""
        line = b""
        while b"\n" not in line and len(line) < self.LONGEST_ANSWER:
            if not (chunk := os.read(stdout.fileno(), self.LONGEST_ANSWER)):
                break
            line += chunk
        return line

    def _listen(self) -> None:
        with _pipe(self._process.stderr) as stderr:
            while chunk := os.read(stderr.fileno(), 2**16):
                self._keep_errors(chunk)
                self._last_errors = (self._last_errors + chunk)[-500:]
                self._errors_since_question += len(chunk)
                if self._errors_since_question > self.MOST_ERRORS:
                    self._answers.put(Forfeit("flooded standard error", "over 1 MB for one move"))
                    return


def windows_program(name: str, folder: Path | None) -> str:
    """Windows would look beside this Python before the PATH, and for no `.cmd` or `.bat`.

    `shutil.which` would look in the current folder before the bot's, and run another's bot.
    """
    here, place = (folder or Path()).absolute(), Path(name)
    if place.name != name:
        search = str(here / place.parent)
    else:
        search = os.pathsep.join([str(here), os.environ.get("PATH", "")])
    endings = ["", *os.environ.get("PATHEXT", ".COM;.EXE;.BAT;.CMD").split(";")]
    tries = (Path(each, place.name + end) for each in search.split(os.pathsep) for end in endings)
    return next((str(each) for each in tries if each.suffix and os.path.isfile(each)), name)


def _pipe(stream: IO[bytes] | None) -> IO[bytes]:
    assert stream is not None
    return stream
