"""Printing. No problem with the output may turn a saved move into a failure."""

import errno
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from io import TextIOWrapper
from typing import TYPE_CHECKING, TextIO

import click

from pvzpig.core.errors import PvzpigError
from pvzpig.core.values import Document
from pvzpig.core.words import printable, visible
from pvzpig.store.convert import unstructure
from pvzpig.text.ink import Ink, without_ink
from pvzpig.text.layout import fit

if TYPE_CHECKING:
    from pvzpig.coach import Report


def prepare() -> None:
    """Has the streams escape what they can't encode, and read what they can't decode."""
    for stream, errors in (
        (sys.stdout, "backslashreplace"),
        (sys.stderr, "backslashreplace"),
        (sys.stdin, "surrogateescape"),
    ):
        with suppress(AttributeError, OSError, ValueError):
            stream.reconfigure(errors=errors)  # type: ignore[union-attr]  # suppressed above
    _allow_escape_codes()


def _allow_escape_codes() -> None:
    """The classic Windows console prints them as text until it is asked not to."""
    if sys.platform == "win32":
        import ctypes

        with suppress(AttributeError, OSError):
            kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
            for handle in map(kernel.GetStdHandle, (-11, -12)):  # standard output and error
                if kernel.GetConsoleMode(handle, ctypes.byref(mode)):
                    kernel.SetConsoleMode(handle, mode.value | 4)  # virtual terminal processing


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def is_silenced() -> bool:
    """Whether nothing that is said will be seen, as under `--quiet`."""
    return sys.stdout is None


def can_redraw(stream: TextIO | None) -> bool:
    return is_terminal(stream) and os.environ.get("TERM") != "dumb"


def say(lines: Iterable[str]) -> bool:
    return write(_text_of(lines, sys.stdout))


def _text_of(lines: Iterable[str], stream: TextIO | None) -> str:
    """On a terminal, which would cut a long line in the middle of a word, it is broken first."""
    if stream and is_terminal(stream):
        with suppress(OSError):
            room = os.get_terminal_size(stream.fileno()).columns or 80
            lines = [part for line in lines for part in fit(line, room)]
    return "".join(f"{line}\n" for line in lines)


def say_json(documents: Iterable[object]) -> bool:
    import json

    return write("".join(f"{json.dumps(document)}\n" for document in documents))


def present(report: "Report", *, as_json: bool) -> None:
    if as_json:
        say_json([unstructure(report.record)])
    else:
        say(report.lines)


def warn(message: str) -> None:
    say_aside([f"{Ink.YELLOW('Note:')} {printable(message)}"])


def say_aside(lines: Iterable[str]) -> None:
    write(_text_of(lines, sys.stderr), error=True)


def complain(error: PvzpigError, *, as_json: bool = False) -> None:
    lines = [f"{Ink.RED('Error:')} {visible(error.message)}"]
    lines += [printable(line) for line in error.hint.split("\n") if line]
    say_aside(lines)
    if as_json and error.has_own_json:
        say_json([error_document(error)])


def error_document(error: PvzpigError) -> Document:
    return {"error": {"code": error.exit_code, "message": error.message, "hint": error.hint}}


def write(text: str, *, error: bool = False) -> bool:
    """Whether the text could be written."""
    stream = sys.stderr if error else sys.stdout
    if stream is None:
        return False
    if not can_redraw(stream) or os.environ.get("NO_COLOR"):
        text = without_ink(text)
    try:
        click.echo(_encodable(text, stream), file=stream, nl=False, color=True)
    except (OSError, ValueError) as problem:
        silence(stream)
        if not error and not is_closed_pipe(problem):
            warn(f"the output could not be written ({problem})")
        return False
    return True


def write_file(text: str) -> None:
    """What is printed to be read back is UTF-8, whatever the console's code page."""
    stream = sys.stdout
    if not isinstance(stream, TextIOWrapper) or is_terminal(stream):
        write(text)
        return
    encoding, errors = stream.encoding, stream.errors
    stream.reconfigure(encoding="utf-8")
    write(text)
    stream.reconfigure(encoding=encoding, errors=errors)


def is_closed_pipe(problem: Exception) -> bool:
    """Windows calls a write to one an invalid argument."""
    if sys.platform == "win32" and isinstance(problem, OSError) and problem.filename is None:
        return problem.errno in (errno.EINVAL, errno.EPIPE)
    return isinstance(problem, BrokenPipeError)


def _encodable(text: str, stream: TextIO) -> str:
    """Charts fall back to ASCII where the stream has no block characters."""
    try:
        "█▄".encode(stream.encoding or "utf-8")
    except UnicodeEncodeError:
        return text.replace("█", "#").replace("▄", "_")
    return text


def silence(stream: TextIO) -> None:
    """Python flushes once more on exit, and would fail the command for it."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
