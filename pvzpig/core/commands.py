"""Commands: how a game declares one, and reading one that was typed."""

from collections.abc import Iterable, Mapping, Sequence
from math import inf
from typing import Any, NamedTuple

from pvzpig.core.errors import NotUnderstood, UnknownCommand
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Move
from pvzpig.core.words import either, pick, quote, squash, whole_number


class Option(NamedTuple):
    """`--name N`, or a bare `--name` where `lowest` is None."""

    name: str
    summary: str
    lowest: int | None = None
    highest: int | None = None
    takes_all: bool = False  # the word `all`, which is read as 0

    def read(self, text: str) -> int:
        if self.takes_all and squash(text) == "all":
            return 0
        number = whole_number(text)
        if number is None or not (self.lowest or 0) <= number <= (self.highest or inf):
            span = f"to {self.highest:,}" if self.highest else "up"
            raise NotUnderstood(
                f"--{self.name}: {quote(text)} is not a whole number from {self.lowest} {span}",
                "Give a number, or all." if self.takes_all else "Give one in plain digits.",
            )
        return number


class Typed(NamedTuple):
    """A command as it was given."""

    command: str
    words: tuple[str, ...]
    options: Mapping[str, int]


class Command(NamedTuple):
    name: str
    summary: str
    examples: tuple[str, ...]
    takes: str = ""  # the words that follow it, as the help names them
    options: tuple[Option, ...] = ()
    key: str = ""  # a letter that stands for it outside the shell

    def given(self, words: Sequence[str], options: Mapping[str, str]) -> Typed:
        if len(options) > 1:
            both = " and ".join(f"--{name}" for name in options)
            raise NotUnderstood(f"{both} can't be used together", "Leave one out.")
        if words and not self.takes:
            raise NotUnderstood(f"{self.name} takes nothing after it, not {quote(' '.join(words))}")
        numbers = {
            each.name: 1 if each.lowest is None else each.read(options[each.name])
            for each in self.options
            if each.name in options
        }
        return Typed(self.name, tuple(words), numbers)


class Order(NamedTuple):
    """What a game's command asks for: these moves, and perhaps a way to finish the turn."""

    moves: Iterable[Move] = ()
    rest_of_turn: Strategy[Any] | None = None


def common_commands() -> tuple[Command, ...]:
    """Those of every game."""
    one = Option("one", "Play a single decision.")
    all_turns = Option("all", "Go on until a human is to move.")
    to = Option("to", "Go to the position after event N, even to redo.", lowest=0)
    return (
        Command(
            "step",
            "Let the computer that is to move play its turn.",
            ("step", "step --all"),
            options=(one, all_turns),
        ),
        Command(
            "undo",
            "Take back your last move. That is free for a placement of this turn. Otherwise the "
            "game becomes practice, and its dice stay the same.",
            ("undo", "undo --to 12"),
            options=(to,),
            key="u",
        ),
        Command("resign", "Give up a two-seat game.", ("resign",)),
    )


def words_of(line: str) -> list[str]:
    """The words of a command, even one copied from the shell with its `pvzpig` and comment."""
    return line.partition("#")[0].strip().removeprefix("pvzpig ").split()


def read_command(commands: Sequence[Command], words: Sequence[str]) -> Typed:
    by_name = {command.name: command for command in commands}
    first, *rest = words or [""]
    if rest and squash(first + rest[0]) in map(squash, by_name):  # as in "end round"
        first += rest.pop(0)
    keys = {command.key: command for command in commands if command.key}
    try:
        command = pick(first, by_name, "move", keys)
    except NotUnderstood as error:
        raise UnknownCommand(error.message, error.hint) from None
    known = {option.name: option for option in command.options}
    plain, options = [], {}
    while rest:
        word = rest.pop(0)
        if not word.startswith("--"):
            plain.append(word)
            continue
        name, _, value = word[2:].lower().partition("=")
        if name not in known:
            hint = f"It takes {either(f'--{each}' for each in known)}." if known else ""
            raise NotUnderstood(f"{command.name} has no option {quote(word)}", hint)
        needs_value = known[name].lowest is not None and not value and rest
        options[name] = rest.pop(0) if needs_value else value
    return command.given(plain, options)
