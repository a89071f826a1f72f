"""`pvzpig.run` and `pvzpig.check`: batch files played on a scratch drive, for a test."""

from pathlib import Path
from typing import Any

from pvzpig.api import Game, Place, path_text
from pvzpig.cli.batch.check import Checker
from pvzpig.cli.batch.outcomes import last_line
from pvzpig.cli.batch.runner import Runner
from pvzpig.core.errors import NoCurrentGame
from pvzpig.session import Session
from pvzpig.store.files.scratch import ScratchDrive
from pvzpig.text.ink import without_ink


def run(path: Place, *, until_over: bool = False) -> Game[Any]:
    """Plays a batch file without touching any save, and gives the last game that it worked on."""
    file, session = path_text(path), Session(drive=ScratchDrive())
    Runner(session, file, until_over=until_over, quiet=True).run()
    if session.in_hand is None:
        raise NoCurrentGame(f"{file} plays no game", "Start one in it, as with: new pig")
    return Game(session.in_hand.read(), {})


def check(path: Place, *, strict: bool = False, until_over: bool = False) -> list[Game[Any]]:
    """Does what `pvzpig check` does, and gives every game. A failure is an `AssertionError`."""
    __tracebackhide__ = True  # pytest then shows the caller's line and not this function
    checker = Checker(strict=strict, until_over=until_over)
    outcomes = list(checker.check([Path(path_text(path))]))
    if failures := [line for each in outcomes if not each.ok for line in each.lines()]:
        lines = [*failures, last_line(outcomes, checker.finder.walk)]
        raise AssertionError(without_ink("\n".join(lines)))
    return [Game(save.read(), {}) for each in outcomes for save in each.games]
