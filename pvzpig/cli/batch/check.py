"""Running batch files as tests, and holding their games to the saves that lie beside them."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from pvzpig.cli.batch.command import read_script, run_line
from pvzpig.cli.batch.lines import is_for_cmd, read_line
from pvzpig.cli.batch.scratch import ScratchSession
from pvzpig.cli.output.differences import Difference
from pvzpig.core.errors import CheckFailed, NotUnderstood, PvzpigError, SaveError
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Document
from pvzpig.core.words import count, printable
from pvzpig.store.savefile import SaveFile
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines


class Outcome:
    """What came of one script, or of an expected save that has none."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.games: list[AnyLog] = []
        self.failures: list[tuple[int | None, PvzpigError]] = []  # each with its line
        self.differences: dict[Path, Difference] = {}  # by expected save
        self.compared = 0
        self.updated: list[Path] = []

    @property
    def ok(self) -> bool:
        return not (self.failures or self.differences)

    def fail(self, message: str, hint: str = "", line: int | None = None) -> None:
        self.failures.append((line, CheckFailed(message, hint)))

    def lines(self) -> Lines:
        name = printable(str(self.path))
        if self.ok:
            note = ", as expected" if self.compared else ", with no expected save"
            note = f", updated {count(len(self.updated), 'save')}" if self.updated else note
            return [f"{Ink.GREEN('ok')}    {name}: {count(len(self.games), 'game')}{note}"]
        details = []
        for line, error in self.failures:
            details.append(f"{self.path}, line {line}: {error.message}" if line else error.message)
            if not (line and isinstance(error, CheckFailed)):  # that hint only counts the checks
                details += filter(None, error.hint.split("\n"))
        details = list(map(printable, details))
        for number, (save, difference) in enumerate(self.differences.items()):
            told = difference.lines(save.name, f"what {self.path.name} makes")
            details += [printable(f"{save.name} differs too")] if number else told
        return [f"{Ink.RED('FAIL')}  {name}", *(f"  {line}" for line in details)]

    def document(self) -> Document:
        return {
            "script": str(self.path),
            "ok": self.ok,
            "games": len(self.games),
            "failures": [
                {"line": line, "message": error.message, "hint": error.hint}
                for line, error in self.failures
            ],
            "differences": [
                {"expected": str(save), **difference.document()}
                for save, difference in self.differences.items()
            ],
            "updated": list(map(str, self.updated)),
        }


def tally(outcomes: Sequence[Outcome]) -> Lines:
    passed = sum(each.ok for each in outcomes)
    can_update = any(each.differences and not each.failures for each in outcomes)
    hint = " If the new game is right, keep it with `pvzpig check PATH --update`." * can_update
    return [f"{passed} of {len(outcomes)} passed.{hint}"]


def check_all(paths: Iterable[Path], *, update: bool = False) -> Iterator[Outcome]:
    folders: dict[Path, _Folder] = {}
    chosen: dict[Path, _Folder] = {}
    for path in paths:
        if not os.path.exists(path):
            raise NotUnderstood(f"there is no script or folder {path}", "Check the path.")
        place = path if os.path.isdir(path) else path.parent
        folder = folders[place] = folders.get(place) or _Folder(place)
        chosen |= dict.fromkeys(folder.meant_by(path), folder)
    for path, folder in chosen.items():
        outcome = Outcome(path)
        if _is_expected(path):
            outcome.fail("this expected save has no script", "Delete it, or rename it to match.")
        else:
            _play(outcome)
            try:
                _compare(outcome, folder, update=update and outcome.ok)
            except SaveError as error:
                outcome.failures.append((None, error))
        yield outcome


def _is_expected(path: Path) -> bool:
    return path.name.endswith(".expected.toml")


class _Folder:
    """Scripts and their saves: NAME.expected.toml, then NAME.2.expected.toml and so on."""

    def __init__(self, path: Path) -> None:
        files = sorted(each for each in path.iterdir() if not each.name.startswith("."))
        self._path = path
        self._scripts = [each for each in files if each.suffix.lower() in (".txt", ".bat", ".cmd")]
        self._names = {script.stem for script in self._scripts}
        self._owners = {save: self._owner(save) for save in filter(_is_expected, files)}

    def meant_by(self, path: Path) -> list[Path]:
        """The scripts, and the expected saves that have none."""
        if path in self._owners:
            return [each for each in self._scripts if each.stem == self._owners[path][0]] or [path]
        if path != self._path:
            return [path]
        orphans = [save for save, (name, _) in self._owners.items() if name not in self._names]
        if not self._scripts + orphans:
            raise NotUnderstood(f"there are no scripts in {path}", "Name them NAME.txt.")
        return self._scripts + orphans

    def saves_of(self, script: Path) -> dict[int, Path]:
        """Those that are there, by the number of their game."""
        return {n: save for save, (name, n) in self._owners.items() if name == script.stem}

    def place_for(self, script: Path, n: int) -> Path:
        save = script.with_name(f"{script.stem}{f'.{n}' * (n > 1)}.expected.toml")
        if n > 1 and f"{script.stem}.{n}" in self._names:
            raise SaveError(f"game {n} and another script would share {save}", "Rename one.")
        return save

    def _owner(self, save: Path) -> tuple[str, int]:
        name = save.name.removesuffix(".expected.toml")
        numbered = re.fullmatch(r"(.+)\.([2-9]|[1-9][0-9]+)", name)
        return (
            (numbered[1], int(numbered[2])) if numbered and name not in self._names else (name, 1)
        )


def _play(outcome: Outcome) -> None:
    try:
        texts = read_script(str(outcome.path))
    except NotUnderstood as error:
        outcome.failures.append((None, error))
        return
    with TemporaryDirectory() as scratch, chdir(outcome.path.parent), _without_variables():
        session = ScratchSession(Path(scratch))
        _run(outcome, session, texts)
    outcome.games = session.games
    for _, each in outcome.failures:  # the temporary folder is gone, and differs from run to run
        each.message = each.message.replace(f"{scratch}{os.sep}", "")
        each.hint = each.hint.replace(f"{scratch}{os.sep}", "")
    if outcome.ok and not outcome.games:
        outcome.fail("it plays no game", "Start one in it, as with: new pig")


def _run(outcome: Outcome, session: ScratchSession, texts: list[str]) -> None:
    """Goes on after a failed check, so that all are told, but not after any other failure."""
    for_cmd, lines = is_for_cmd(outcome.path.name), enumerate(texts, 1)
    for number, text in lines:
        try:
            if (line := read_line(text, for_cmd=for_cmd)).ends_the_run:
                if later := next((n for n, each in lines if _is_check(each)), None):
                    outcome.fail(f"it exits before the check on line {later}", line=number)
                return
            run_line(session, text, line, quiet=True)
        except PvzpigError as error:
            outcome.failures.append((number, error))
            if not isinstance(error, CheckFailed):
                return


def _is_check(text: str) -> bool:
    with suppress(NotUnderstood):
        return " ".join(read_line(text, for_cmd=False).words[:1]).lower() in ("expect", "diff")
    return False


@contextmanager
def _without_variables() -> Iterator[None]:
    """The cache may stay, since it changes no answer."""
    names = [name for name in os.environ if name.startswith("PVZPIG_") and name != "PVZPIG_CACHE"]
    hidden = {name: os.environ.pop(name) for name in names}
    try:
        yield
    finally:
        os.environ.update(hidden)


def _compare(outcome: Outcome, folder: _Folder, *, update: bool) -> None:
    saves, has_run = folder.saves_of(outcome.path), outcome.ok
    if not (saves or update):
        return
    for n, game in enumerate(outcome.games, 1):
        place = folder.place_for(outcome.path, n)
        save = saves.pop(n, None)
        if update:
            _update(outcome, place, game)
        elif save is None:
            outcome.fail(f"game {n} has no {place.name}", "Write it with --update.")
        elif not (difference := Difference(SaveFile(save).read(), game)).is_same:
            outcome.differences[save] = difference
        outcome.compared += 1
    for n, save in saves.items() if has_run else ():
        if update:
            save.unlink()
            outcome.updated.append(save)
        else:
            outcome.fail(f"there is no game {n} for {save.name}", "Remove it with --update.")


def _update(outcome: Outcome, place: Path, game: AnyLog) -> None:
    """A save that is right is left alone, with any comments in it."""
    with suppress(SaveError):
        if Difference(SaveFile(place).read(), game).is_same:
            return
    SaveFile(place).create(game, force=True)
    outcome.updated.append(place)
