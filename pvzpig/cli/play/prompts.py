"""Asking questions until the answer makes sense, at a terminal or from a pipe."""

import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TextIO, TypeVar

from pvzpig.cli.output import console
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.game import Level
from pvzpig.core.words import either, pick, printable, quote, whole_number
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


def ask(prompt: str, read: Callable[[str], T], default: str | None = None) -> T:
    # Specification C4 - Bulletproof Menu
    default = default if is_interactive() else None
    while True:
        try:
            answer = read_line(f"{prompt} [{default}]:" if default else f"{prompt}:")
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
    digits = len(str(len(labels)))
    numbered = (f"  {Ink.CYAN(f'{n:>{digits}}')} {label}" for n, label in enumerate(labels, 1))
    console.say(["", Ink.BOLD(question), *numbered])
    offered = None if default is None else str(default + 1)
    return ask(f"Choose 1-{len(labels)}", lambda answer: menu_index(answer, len(labels)), offered)


def choose_level(levels: Sequence[Level], default: Level | None) -> Level:
    """At a terminal, a level's name will do, and a number on a ladder is that level's own."""
    question = "How good is the computer?"
    labels = [f"{level.name:<11} {level.how}" for level in levels]
    if default is None:  # piped answers count from the top of the list
        return levels[choose(question, labels)]
    keys = _level_keys(levels)
    room = max(map(len, keys))
    rows = (f"  {Ink.CYAN(key.rjust(room))} {row}" for key, row in zip(keys, labels, strict=True))
    console.say(["", Ink.BOLD(question), *rows])
    by_name = {level.name: level for level in levels}
    by_key = dict(zip(keys, levels, strict=True))

    def read(answer: str) -> Level:
        level = by_key.get(answer.lower())
        if level is None and not any(map(str.isalpha, answer)):
            raise NotUnderstood(f"{quote(answer)} is not on the menu", f"Type {either(keys)}.")
        return level or pick(answer, by_name, "level")

    return ask("Choose a level", read, default.name)


def _level_keys(levels: Sequence[Level]) -> list[str]:
    """Beside a ladder, the other levels go by their first letter, if no two share it."""
    if not any(level.rank for level in levels):
        return [str(number) for number in range(1, len(levels) + 1)]
    initials = [level.name[0] for level in levels if not level.rank]
    return [
        str(rank) if rank else name[0] if initials.count(name[0]) == 1 else name
        for name, rank in ((level.name, level.rank) for level in levels)
    ]


def menu_line(labels: Sequence[str]) -> Lines:
    return flow("  ", (f"{Ink.CYAN(n)} {label}" for n, label in enumerate(labels, 1)), "  ")


def menu_index(answer: str, choices: int) -> int:
    number = whole_number(answer)
    if number is None or not 1 <= number <= choices:
        cause = f"{quote(answer)} is not on the menu" if answer else "nothing was typed"
        raise NotUnderstood(cause, f"Type a number from 1 to {choices}.")
    return number - 1
