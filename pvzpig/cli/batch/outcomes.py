"""What `check` found, for people and for programs."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pvzpig.cli.output.differences import difference_lines
from pvzpig.core.errors import CheckFailed, PvzpigError
from pvzpig.core.values import Document
from pvzpig.core.words import count, printable
from pvzpig.store.difference import Difference
from pvzpig.store.savefile import SaveFile
from pvzpig.store.walk import Walk
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines


class Fault(NamedTuple):
    error: PvzpigError
    line: int | None = None


class Outcome:
    """What came of one script, or of an expected save that has none."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.games: list[SaveFile] = []
        self.faults: list[Fault] = []
        self.differences: dict[Path, Difference] = {}  # by expected save
        self.lacks_expected_save = False
        self.accepted: dict[Path, Difference] = {}  # the differences that an update has kept
        self.written: list[Path] = []
        self.removed: list[Path] = []

    @property
    def ok(self) -> bool:
        return not (self.faults or self.differences)

    def fail(self, message: str, hint: str, line: int | None = None) -> None:
        self.faults.append(Fault(CheckFailed(message, hint), line))

    def lines(self) -> Lines:
        details = [*self._fault_lines(), *self._difference_lines(), *self._change_lines()]
        return [self._heading(), *(f"  {line}" for line in details)]

    def document(self) -> Document:
        return {
            "script": str(self.path),
            "ok": self.ok,
            "games": len(self.games),
            "has_expected_save": not self.lacks_expected_save,
            "failures": [
                {"line": line, "message": error.message, "hint": error.hint}
                for error, line in self.faults
            ],
            "differences": _documents(self.differences),
            "accepted": _documents(self.accepted),
            "updated": [str(path) for path in self.written + self.removed],
            "removed": [str(path) for path in self.removed],
        }

    def _heading(self) -> str:
        name = printable(str(self.path))
        if not self.ok:
            return f"{Ink.RED('FAIL')}  {name}"
        if not self.games:
            return f"{Ink.GREEN('ok')}    {name}: it had no script"
        if self.written or self.removed:
            note = f"updated {count(len(self.written + self.removed), 'save')}"
        elif self.lacks_expected_save:
            note = "with no expected save"
        else:
            note = "as expected"
        return f"{Ink.GREEN('ok')}    {name}: {count(len(self.games), 'game')}, {note}"

    def _fault_lines(self) -> Lines:
        lines = []
        for error, line in self.faults:
            lines.append(f"{self.path}, line {line}: {error.message}" if line else error.message)
            only_counts_the_checks = line and isinstance(error, CheckFailed)
            if not only_counts_the_checks:
                lines += filter(None, error.hint.split("\n"))
        return [printable(line) for line in lines]

    def _difference_lines(self) -> Lines:
        """Later games mostly differ because the first one does."""
        lines: Lines = []
        for save, difference in self.differences.items():
            if lines:
                lines.append(printable(f"{save.name} differs too"))
            else:
                lines += self._told(save, difference)
        return lines

    def _change_lines(self) -> Lines:
        lines = []
        for save in self.written:
            if save in self.accepted:
                lines += self._told(save, self.accepted[save])
            lines.append(printable(f"wrote {save}"))
        return lines + [printable(f"removed {save}") for save in self.removed]

    def _told(self, save: Path, difference: Difference) -> Lines:
        return difference_lines(difference, save.name, f"what {self.path.name} makes")


def _documents(differences: dict[Path, Difference]) -> list[Document]:
    return [{"expected": str(save), **each.document()} for save, each in differences.items()]


def last_line(outcomes: Sequence[Outcome], walk: Walk) -> str:
    # A leftover save that was pruned is no test.
    tests = [each for each in outcomes if each.games or not each.ok]
    sentences = [f"{sum(each.ok for each in tests)} of {len(tests)} passed."]
    if lacking := sum(each.lacks_expected_save for each in tests):
        has = "has" if lacking == 1 else "have"
        sentences.append(f"{count(lacking, 'script')} {has} no expected save.")
    if skipped := walk.skipped_in_words():
        sentences.append(f"Skipped {skipped}.")
    if any(each.differences and not each.faults for each in tests):
        sentences.append("If the new game is right, keep it with `pvzpig check PATH --update`.")
    return " ".join(sentences)
