"""Running batch files as tests, and holding their games to the saves that lie beside them."""

import os
from collections.abc import Iterable, Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path

from attrs import Factory, frozen

from pvzpig.cli.batch.lines import read_line
from pvzpig.cli.batch.outcomes import Fault, Outcome
from pvzpig.cli.batch.runner import Runner
from pvzpig.cli.batch.script_folders import ScriptFinder, is_expected_save
from pvzpig.core.errors import CheckFailed, NotUnderstood, PvzpigError, SaveError
from pvzpig.core.words import series
from pvzpig.session import Session
from pvzpig.store.difference import Difference
from pvzpig.store.files.drive import Drive
from pvzpig.store.files.os_errors import unwritable
from pvzpig.store.files.scratch import ScratchDrive
from pvzpig.store.files.text import TextFile, is_conflict_marker, read_file
from pvzpig.store.savefile import SaveFile, SaveInMemory, looks_like_a_save


@frozen
class Checker:
    update: bool = False  # write the expected saves
    prune: bool = False  # remove those that no script makes
    strict: bool = False  # fail a script that has none
    until_over: bool = False
    finder: ScriptFinder = Factory(ScriptFinder)

    def check(self, paths: Iterable[Path]) -> Iterator[Outcome]:
        for path in self.finder.meant_by(paths):
            outcome = Outcome(path)
            try:
                if is_expected_save(path):
                    self._leftover(outcome, path, "this expected save has no script")
                else:
                    self._check_script(outcome)
            except PvzpigError as error:
                outcome.faults.append(Fault(error))
            yield outcome

    def _check_script(self, outcome: Outcome) -> None:
        script, folder = outcome.path, self.finder.folder_of(outcome.path)
        if namesakes := folder.namesakes_of(script):
            names = series(each.name for each in (script, *namesakes))
            first_save = folder.place_for(script, 1).name
            raise CheckFailed(f"{names} would share {first_save}", "Rename one.")
        self._play(outcome)
        has_run, saves = outcome.ok, folder.saves_of(script)
        is_updating = self.update and has_run
        if not saves and not is_updating:
            outcome.lacks_expected_save = True
            if self.strict and has_run:
                outcome.fail(
                    f"it has no {folder.place_for(script, 1).name}",
                    "Add that file to the repository, or write it with --update.",
                )
            return
        places = [folder.place_for(script, n) for n in range(1, len(outcome.games) + 1)]
        for n, (place, game) in enumerate(zip(places, outcome.games, strict=True), 1):
            saves.pop(n, None)
            if is_updating:
                _update(outcome, place, game)
            elif os.path.lexists(place):
                _compare(outcome, place, game)
            else:
                outcome.fail(f"game {n} has no {place.name}", "Write it with --update.")
        if has_run:  # or else the script may have stopped short of these games
            for n, save in saves.items():
                self._leftover(outcome, save, f"there is no game {n} for {save.name}")

    def _play(self, outcome: Outcome) -> None:
        """Goes on after a failed check, so that all are told, but not after any other failure."""
        drive = ScratchDrive()
        session = Session(drive=drive)
        with chdir(outcome.path.parent), _without_variables():
            file = f"{os.curdir}{os.sep}{outcome.path.name}"  # and so never `-`
            runner = Runner(session, file, until_over=self.until_over, quiet=True)
            for number, _, error in runner.failures():
                outcome.faults.append(Fault(error, number))
                if not isinstance(error, CheckFailed):
                    break
        outcome.games = [SaveInMemory(outcome.path, data) for data in drive.games]
        if runner.exit_line and (later := _first_check(runner.texts, after=runner.exit_line)):
            outcome.fail(f"it exits before the check on line {later}", "", runner.exit_line)
        if outcome.ok and not outcome.games:
            outcome.fail("it plays no game", "Start one in it, as with: new pig")
        if self.update and session.has_drawn_a_seed:
            outcome.fail(
                "a game's seed is random, so no save could be expected of it",
                "Give --seed a number.",
            )

    def _leftover(self, outcome: Outcome, save: Path, cause: str) -> None:
        if not self.prune:
            hint = "Rename it to match its script, or remove it with --update --prune."
            outcome.fail(cause, hint)
            return
        _require_a_save(save)
        try:
            save.unlink()
        except OSError as error:
            raise unwritable(save, error) from error
        outcome.removed.append(save)


def _first_check(texts: list[str], after: int) -> int | None:
    """The number of its line."""
    for number, text in enumerate(texts[after:], after + 1):
        with suppress(NotUnderstood):
            words = read_line(text, for_cmd=False).words
            if words and words[0].lower() in ("expect", "diff"):
                return number
    return None


@contextmanager
def _without_variables() -> Iterator[None]:
    """The cache may stay, since it changes no answer."""
    names = [name for name in os.environ if name.startswith("PVZPIG_") and name != "PVZPIG_CACHE"]
    hidden = {name: os.environ.pop(name) for name in names}
    try:
        yield
    finally:
        os.environ.update(hidden)


def _compare(outcome: Outcome, place: Path, game: SaveFile) -> None:
    try:
        difference = _difference(place, game)
    except SaveError:
        if not _has_merge_conflict(place):
            raise
        outcome.fail(
            f"{place} has an unresolved merge conflict",
            "Settle the script first, and then write this save afresh with --update.",
        )
        return
    if difference:
        outcome.differences[place] = difference


def _update(outcome: Outcome, place: Path, game: SaveFile) -> None:
    """A save that is right is left alone, with any comments in it."""
    difference = None
    with suppress(SaveError):  # it is missing or damaged
        difference = _difference(place, game)
        if difference is None:
            return
    if place.is_symlink():
        raise SaveError(f"{place} is a link, so it was not replaced", "Remove the link first.")
    if os.path.exists(place):
        _require_a_save(place)
    SaveFile(place).create(game.read(), force=True)
    outcome.written.append(place)
    if difference:
        outcome.accepted[place] = difference


def _difference(place: Path, game: SaveFile) -> Difference | None:
    expected = SaveFile(place)
    if expected.stamp() == game.stamp():  # the usual case, which then needs no parsing
        return None
    difference = Difference(expected.read(), game.read())
    return None if difference.is_same else difference


def _require_a_save(path: Path) -> None:
    is_empty = os.path.isfile(path) and path.stat().st_size == 0
    if not (is_empty or looks_like_a_save(path, Drive()) or _has_merge_conflict(path)):
        raise SaveError(f"{path} is not a save, so it was left alone", "Rename it, or delete it.")


def _has_merge_conflict(path: Path) -> bool:
    with suppress(NotUnderstood):
        lines = TextFile.decode(read_file(path), errors="replace").text.split("\n")
        # A line of equals signs alone may be the underline of a heading.
        return any(is_conflict_marker(line) and not line.startswith("=") for line in lines)
    return False
