"""The ways a command can fail, each with its exit code.

Hints here suit any front end. Where a shell command would help, the error has a class of its own,
and `cli/output/suggestions.py` names the command.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import ClassVar, Self


class PvzpigError(Exception):
    """A failure with a cause that the user can read and a hint on what to do."""

    exit_code: ClassVar[int] = 1
    has_own_json: ClassVar[bool] = True  # whether `--json` prints it too

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message}\n{self.hint}".strip()

    def within(self, place: str) -> Self:
        """The same error, saying in which file, line or event it arose."""
        placed = copy(self)
        placed.message = f"{place}: {self.message}"
        return placed


class NotUnderstood(PvzpigError):
    """Input that can't be read: an option, a name, a unit, a cell, a rules file."""

    exit_code = 2


class UnknownCommand(NotUnderstood):
    """A line whose first word is none of the game's commands."""


class GameOver(PvzpigError):
    """A move after the end."""

    exit_code = 3


class SaveError(PvzpigError):
    """A save that is missing, damaged, already there, past a limit, or can't be written."""

    exit_code = 4


class NoSuchSave(SaveError):
    """A name or a path that leads to no file."""

    path = ""


class NoCurrentGame(SaveError):
    """No save was named, and none is current."""


class AlreadyThere(SaveError):
    """A new file would replace an old one."""


class WorthKeeping(AlreadyThere):
    """A new save would replace a win, or a file of another kind."""


class TooLarge(SaveError):
    """A write would take a file past its limit."""


class Damaged(SaveError):
    """A file that is a sound game only up to event `sound`."""

    path = ""
    sound = 0


class PartlyUnread(SaveError):
    """Some of many saves could not be read, and the answer for the rest has been given."""

    has_own_json = False


class Refused(PvzpigError):
    """A move that is understood but not allowed."""

    exit_code = 5


class Stale(Refused):
    """The game has moved on since the caller last saw it."""


class ComputersTurn(Refused):
    """A human's move while a computer is to move."""


class HumansTurn(Refused):
    """A step while a human is to move."""


class NothingToUndo(Refused):
    """No move by a human is in effect."""


class CheckFailed(PvzpigError):
    """A position that is not as a script expects."""

    exit_code = 6


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Says where in the input anything that can't be understood was."""
    try:
        yield
    except NotUnderstood as error:
        raise error.within(place) from error
