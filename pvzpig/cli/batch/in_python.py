"""`pvzpig.run` and `pvzpig.check`: batch files played in a temporary folder, for a test."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pvzpig.api import Game, Place, path_text
from pvzpig.cli.batch.check import check_all, tally
from pvzpig.cli.batch.command import run_file
from pvzpig.cli.batch.scratch import ScratchSession
from pvzpig.core.errors import NoCurrentGame
from pvzpig.text.ink import without_ink


def run(path: Place, *, until_over: bool = False) -> Game[Any]:
    """Plays a batch file without touching any save, and gives the last game that it worked on."""
    file = path_text(path)
    with TemporaryDirectory() as folder:
        session = ScratchSession(Path(folder))
        run_file(session, file, until_over=until_over, quiet=True)
        if session.in_hand is None:
            raise NoCurrentGame(f"{file} plays no game", "Start one in it, as with: new pig")
        return Game(session.in_hand.read(), {})


def check(path: Place) -> list[Game[Any]]:
    """Does what `pvzpig check` does, and gives every game. A failure is an `AssertionError`."""
    __tracebackhide__ = True  # pytest then shows the caller's line and not this function
    outcomes = list(check_all([Path(path_text(path))]))
    if failures := [line for each in outcomes if not each.ok for line in each.lines()]:
        raise AssertionError(without_ink("\n".join([*failures, *tally(outcomes)])))
    return [Game(log, {}) for each in outcomes for log in each.games]
