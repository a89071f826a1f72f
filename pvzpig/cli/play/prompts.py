"""Asking questions until the answer makes sense, at a terminal or from a pipe."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import TextIO, TypeVar

from pvzpig.cli.output import console
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.game import Level
from pvzpig.core.words import pick, printable, quote, squash, whole_number
from pvzpig.store.files.text import read_lines
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, flow

T = TypeVar("T")


class Leave(Exception):
    """The player quit, or the input ended."""


def read_line(prompt: str) -> str:
    console.write(f"{prompt} ")
    at_terminal = console.is_terminal(sys.stdin)
    line = sys.stdin.readline(10_000) if at_terminal else next(_piped(sys.stdin), "")
    answer = line.strip()
    # A terminal shows what was typed; from a pipe it would be missing from the conversation.
    if not line or not at_terminal:
        console.say([printable(answer[:200])])
    if not line:
        raise Leave
    return answer


@cache  # one reader for all the questions, since the first line shows the encoding of the rest
def _piped(stdin: TextIO | None) -> Iterator[str]:
    """Python would take a pipe on Windows for the legacy code page, whatever wrote to it."""
    return read_lines(stdin.buffer, legacy=stdin.encoding) if stdin else iter(())


def is_interactive() -> bool:
    """Whether a person is at a terminal. Only then does an empty answer take a default."""
    return console.is_terminal(sys.stdin) and console.can_redraw(sys.stdout)


def leave_if_asked(answer: str) -> None:
    if squash(answer) in ("q", "quit"):
        raise Leave


def ask(
    prompt: str, read: Callable[[str], T], default: str | None = None, *, is_free_text: bool = False
) -> T:
    """`q` leaves, unless it could be the answer itself, as a name could."""
    # Specification C4 - Bulletproof Menu
    default = default if is_interactive() else None
    while True:
        try:
            answer = read_line(f"{prompt} [{default}]:" if default else f"{prompt}:")
            if not is_free_text:
                leave_if_asked(answer)
            return read(answer or default or "")
        except NotUnderstood as error:
            explain(error.message, error.hint)


def explain(cause: str, hint: str) -> None:
    console.say([explanation(cause, hint)])


def explanation(cause: str, hint: str) -> str:
    sentence = printable(f"{cause[:1].upper()}{cause[1:]}.")
    return f"{Ink.YELLOW(sentence)} {printable(' '.join(hint.split()))}".strip()


def choose(question: str, labels: Sequence[str], default: int | None = None) -> int:
    """The index of the label whose number is given."""
    _show(question, numbered(labels))
    return ask_number(len(labels), default)


def ask_number(choices: int, default: int | None) -> int:
    offered = None if default is None else str(default + 1)
    return ask(f"Choose 1-{choices}", lambda answer: menu_index(answer, choices), offered)


def choose_key(question: str, labels: Mapping[str, str], default: str | None) -> str:
    """From a menu whose keys are the numbers from 1, and some letters."""
    numbers = sum(map(str.isdigit, labels))

    def read(answer: str) -> str:
        if answer.lower() in labels:
            return answer.lower()
        return str(1 + menu_index(answer, numbers, ", or one of the letters"))

    _show(question, labels)
    return ask(f"Choose 1-{numbers} or a letter", read, default)


def choose_level(levels: Sequence[Level], default: Level) -> Level:
    def read(answer: str) -> Level:
        if any(map(str.isalpha, answer)):
            return pick(answer, {level.name: level for level in levels}, "level")
        return levels[menu_index(answer, len(levels), ", or a level's name")]

    _show("How good is the computer?", numbered(f"{e.name:<11} {e.how}" for e in levels))
    return ask(f"Choose 1-{len(levels)} or a name", read, default.name)


def numbered(entries: Iterable[T]) -> dict[str, T]:
    return {str(number): entry for number, entry in enumerate(entries, 1)}


def _show(question: str, labels: Mapping[str, str]) -> None:
    room = max(map(len, labels))
    rows = (f"  {Ink.CYAN(key.rjust(room))} {label}" for key, label in labels.items())
    console.say(["", Ink.BOLD(question), *rows])


def menu_line(labels: Sequence[str]) -> Lines:
    return flow("  ", (f"{Ink.CYAN(n)} {label}" for n, label in enumerate(labels, 1)), "  ")


def menu_index(answer: str, choices: int, other_way: str = "") -> int:
    number = whole_number(answer)
    if number is None or not 1 <= number <= choices:
        cause = f"{quote(answer)} is not on the menu" if answer else "nothing was typed"
        raise NotUnderstood(cause, f"Type a number from 1 to {choices}{other_way}.")
    return number - 1
