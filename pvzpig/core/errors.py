"""The ways a command can fail, each with its exit code."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar, Self


class PvzpigError(Exception):
    """A failure with a cause that the user can read and a hint on what to do."""

    exit_code: ClassVar[int] = 1

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, hint)
        self.message = message
        self.hint = hint

    def __str__(self) -> str:
        return f"{self.message}\n{self.hint}".strip()

    def within(self, place: str) -> Self:
        """The same error, saying in which file, line or event it arose."""
        return type(self)(f"{place}: {self.message}", self.hint)


class NotUnderstood(PvzpigError):
    """Input that can't be read: an option, a name, a unit, a cell, a rules file."""

    exit_code = 2


class GameOver(PvzpigError):
    """A move after the end."""

    exit_code = 3


class SaveError(PvzpigError):
    """A save that is missing, damaged, already there, past a limit, or can't be written."""

    exit_code = 4


class Refused(PvzpigError):
    """A move that is understood but not allowed."""

    exit_code = 5


@contextmanager
def inside(place: str) -> Iterator[None]:
    """Says where in the input anything that can't be understood was."""
    try:
        yield
    except NotUnderstood as error:
        raise error.within(place) from error
