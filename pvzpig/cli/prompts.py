"""Asking questions until the answer makes sense, at a terminal or from a pipe."""

import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from pvzpig.cli import console
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.ink import Ink
from pvzpig.core.layout import flow
from pvzpig.core.words import printable, quote, whole_number

T = TypeVar("T")


class Leave(Exception):
    """The player quit, or the input ended."""


def read_line(prompt: str) -> str:
    console.write(f"{prompt} ")
    line = sys.stdin.readline(10_000) if sys.stdin else ""
    answer = line.removeprefix("\ufeff").strip()
    # A terminal shows what was typed; from a pipe it would be missing from the conversation.
    if not line or not console.is_terminal(sys.stdin):
        console.say([printable(answer[:200])])
    if not line:
        raise Leave
    return answer


def ask(prompt: str, read: Callable[[str], T]) -> T:
    while True:
        try:
            return read(read_line(prompt))
        except NotUnderstood as error:
            explain(error.message, error.hint)


def explain(cause: str, hint: str) -> None:
    console.say([f"{Ink.YELLOW(printable(cause[:1].upper() + cause[1:]) + '.')} {hint}".strip()])


def choose(question: str, labels: Sequence[str]) -> int:
    """The index of the label whose number is given."""
    numbered = (f"  {Ink.CYAN(number)} {label}" for number, label in enumerate(labels, 1))
    console.say(["", Ink.BOLD(question), *numbered])
    return ask(f"Choose 1-{len(labels)}:", lambda answer: menu_index(answer, len(labels)))


def show_menu_line(labels: Sequence[str]) -> None:
    numbered = (f"{Ink.CYAN(number)} {label}" for number, label in enumerate(labels, 1))
    console.say(flow("  ", numbered, "  "))


def menu_index(answer: str, choices: int) -> int:
    number = whole_number(answer)
    if number is None or not 1 <= number <= choices:
        cause = f"{quote(answer)} is not on the menu" if answer else "nothing was typed"
        raise NotUnderstood(cause, f"Type a number from 1 to {choices}.")
    return number - 1
