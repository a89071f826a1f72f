"""Who takes part: built-in levels and bots."""

import os
from collections.abc import Container, Iterable, Sequence
from functools import cached_property
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from attrs import frozen

from pvzpig import new_game
from pvzpig.arena.bots.submissions import Submission
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.game import AnyGame
from pvzpig.core.header import Seat
from pvzpig.core.words import did_you_mean, printable, quote


class Fault(NamedTuple):
    """Why a bot failed on trial."""

    cause: str
    detail: str
    errors: bytes

    def __str__(self) -> str:
        return f"{self.cause}: {self.detail}"


@frozen
class Entrant:
    name: str
    command: tuple[str, ...] = ()  # none for a built-in level
    folder: Path | None = None
    hand_in: Path | None = None
    fault: Fault | None = None  # for a bot that can't answer at all
    seconds_per_answer: float | None = None  # as timed on trial
    version: str = ""  # a digest of a bot's contents, where games are kept

    @cached_property
    def seat(self) -> Seat:
        return new_game.bot_seat(self.name) if self.command else Seat(self.name, self.name)

    def files(self) -> dict[str, Path]:
        """What a bot is made of, by name: its hand-in, or else the files that its command names."""
        if self.hand_in is None:
            found = {word: Path(self.folder or "", word) for word in self.command}
        elif os.path.isdir(self.hand_in):
            inside = (path.relative_to(self.hand_in) for path in self.hand_in.rglob("*"))
            found = {
                path.as_posix(): self.hand_in / path
                for path in inside
                if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
            }
        else:
            found = {self.hand_in.name: self.hand_in}
        return {name: path for name, path in found.items() if os.path.isfile(path)}


def gather(
    game: AnyGame, players: Sequence[str], submissions: Iterable[Submission], against: str | None
) -> tuple[Entrant, ...]:
    """The players as listed, every bot that wasn't listed, and last the one to play against."""
    bots: dict[str, Entrant] = {}
    for submission in submissions:
        bot = _bot(game, _renamed(game, submission, bots) if submission.hand_in else submission)
        if bots.setdefault(bot.name, bot) is not bot:
            raise NotUnderstood(f"two bots are called {quote(bot.name)}", "Rename one.")
    entrants = [bots.get(player) or _level(game, player, list(bots)) for player in players]
    common = [] if against is None else [bots.get(against) or _level(game, against, list(bots))]
    return (*entrants, *(bot for bot in bots.values() if bot not in entrants + common), *common)


def _level(game: AnyGame, typed: str, bots: list[str]) -> Entrant:
    try:
        return Entrant(game.read_level(typed.removeprefix("ai:")))
    except NotUnderstood as error:
        hint = f"{did_you_mean(typed, bots)}{error.hint} Bots need --bot or --bots."
        raise NotUnderstood(error.message, hint) from error


def _is_reserved(game: AnyGame, name: str) -> bool:
    """Only the oldest levels' names are, so that a new level never takes a bot's name away."""
    if name not in ("easy", "normal", "hard", "keep-pace") and not name.startswith("hold-at-"):
        return False
    try:
        return game.read_level(name) == name
    except NotUnderstood:
        return False


def _renamed(game: AnyGame, submission: Submission, taken: Container[str]) -> Submission:
    """With a name that is allowed and free, since one odd file must not hold up a class."""
    name = printable(submission.name).strip()
    tries = chain([name[:50]], (f"{name[:44]} ({number})" for number in count(2)))
    free = (
        each
        for each in tries
        if each and each.strip() not in taken and not _is_reserved(game, each)
    )
    return submission._replace(name=next(free))


def _bot(game: AnyGame, submission: Submission) -> Entrant:
    name = submission.name.strip()
    if not 0 < len(name) <= 50 or printable(name) != name:
        raise NotUnderstood(
            f"{quote(name)} can't be a bot's name", "Use 1 to 50 printable characters."
        )
    if _is_reserved(game, name):
        raise NotUnderstood(f"{name} is the name of a level", "Call the bot something else.")
    if not submission.command:
        raise NotUnderstood(f"the bot {name} has no command", f'Try: --bot "{name}=python bot.py"')
    return Entrant(name, submission.command, submission.folder, submission.hand_in)
