"""What Python programs get: the dice, and saves to read."""

from os import PathLike
from pathlib import Path
from typing import Any

from attrs import field, frozen

from pvzpig.core.dice import Dice
from pvzpig.core.errors import PvzpigError
from pvzpig.core.header import Header
from pvzpig.core.ink import without_ink
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Event
from pvzpig.store.savefile import SaveFile

__all__ = ["Dice", "PvzpigError", "SavedGame", "load", "transcript"]


@frozen(slots=False)
class SavedGame:
    """A read-only game. Event number n is `events[n - 1]`."""

    game: str
    header: Header
    events: tuple[Event, ...]
    _log: AnyLog = field(eq=False, repr=False)

    def state(self, at: int | None = None) -> Any:
        """The position now, or after event `at`: a `PigState` or a `PvzState`."""
        return self._log.state if at is None else self._log.state_at(at)


def load(path: str | PathLike[str]) -> SavedGame:
    """Reads and checks a save. Raises `PvzpigError` if it is missing or damaged."""
    log = SaveFile(Path(path)).read()
    return SavedGame(log.game.name, log.header, tuple(log.events), log)


def transcript(path: str | PathLike[str]) -> str:
    """The text of `pvzpig replay`, without colour. It depends on the save's contents alone."""
    log = SaveFile(Path(path)).read()
    parts = log.game.view(log).replay(1, log.last)
    return "".join(f"{without_ink(line)}\n" for part in parts for line in part)
