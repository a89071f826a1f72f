"""Running a batch file, each line on the same road as in a shell. `run` and `check` share this."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from pvzpig.cli.batch.lines import Line, is_for_cmd, read_line
from pvzpig.cli.main import execute
from pvzpig.cli.output import console
from pvzpig.core.errors import CheckFailed, GameOver, PvzpigError, inside
from pvzpig.core.words import count, printable
from pvzpig.session import Session
from pvzpig.store.files.text import TextFile, read_input
from pvzpig.text.ink import Ink


class Failure(NamedTuple):
    number: int
    line: Line
    error: PvzpigError


class Runner:
    def __init__(
        self, session: Session, file: str, *, until_over: bool, quiet: bool, as_json: bool = False
    ) -> None:
        self.texts = _read_script(file)
        self.exit_line: int | None = None  # the number of a line that ended the run early
        self._session = session
        self._file = file
        self._until_over = until_over
        self._quiet = quiet
        self._as_json = as_json
        self._skipped = 0

    def run(self) -> None:
        """Stops at the first line that fails, and raises its error."""
        for number, line, error in self.failures():
            failure = error.within(f"{_name(self._file)}, line {number}")
            if "--json" in line.words and not self._as_json:  # with it, the run says so itself
                console.say_json([console.error_document(failure)])
            raise failure from error
        if self._skipped and not self._quiet:
            console.warn(f"the game is over; skipped {count(self._skipped, 'line')}")

    def failures(self) -> Iterator[Failure]:
        """Runs up to the next line that fails, and goes on only if asked for another."""
        _ = self._session.current  # settles the game in hand before another process can change it
        self._session.script = Path(self._file)
        for number, text in enumerate(self.texts, 1):
            line = Line()
            try:
                line = read_line(text, for_cmd=is_for_cmd(self._file))
                if line.ends_the_run:
                    self.exit_line = number
                    return
                self._run_line(text, _for_json(line) if self._as_json else line)
            except PvzpigError as error:
                if self._until_over and isinstance(error, GameOver):
                    self._skipped += 1
                else:
                    yield Failure(number, line, error)

    def _run_line(self, text: str, line: Line) -> None:
        with ExitStack() as stack:
            if self._quiet or line.is_silent:
                stack.enter_context(redirect_stdout(None))
            if line.echo is not None:
                console.say([printable(line.echo)])
            elif line.words:
                # Only a reader needs to be told which line the output is from.
                if console.is_terminal(sys.stdout) and "--json" not in line.words:
                    console.say(["", Ink.FAINT(f"> {printable(text.strip())}")])
                if execute(line.words, self._session):  # only `diff` fails without an error
                    raise CheckFailed("the games differ")


def _for_json(line: Line) -> Line:
    """With `--json` added, or silent if it has only text to print."""
    words = [word.lower() for word in line.words]
    if not words or words[0] == "help" or words[0].startswith("-") or {"-h", "--help"} & set(words):
        return line._replace(is_silent=True)
    return line._replace(words=(line.words[0], "--json", *line.words[1:]))


def _name(file: str) -> str:
    return "standard input" if file == "-" else file


def _read_script(file: str) -> list[str]:
    with inside(_name(file)):
        data = read_input(Path(file))
        # A mark in the middle of a line is where a file was joined to one with no last break.
        return TextFile.decode(data).text.replace("\ufeff", "\n").split("\n")
