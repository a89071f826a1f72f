"""Sending an export to its file, or to standard output."""

import codecs
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import chain
from pathlib import Path

import click

from pvzpig.cli.output import console
from pvzpig.core.errors import NotUnderstood
from pvzpig.store.export import ExportFile
from pvzpig.store.files import disk


class Export:
    """What one option such as `--csv FILE` asks for. A FILE of `-` is standard output."""

    def __init__(self, option: str, file: ExportFile) -> None:
        self.option = option
        self.path = file.path
        self.is_stdout = _is_stdout(file.path)
        self._file = file

    def check(self) -> None:
        if not self.is_stdout:
            self._file.check()

    def room_kept(self) -> AbstractContextManager[None]:
        return nullcontext() if self.is_stdout else self._file.room_kept()

    def write(self, data: disk.Data) -> None:
        if not self.is_stdout:
            self._file.write(data)
        elif not console.is_silenced():
            for piece in disk.pieces_of(data):
                click.echo(piece, nl=False)

    def write_csv(self, data: disk.Data) -> None:
        """A file gets a byte-order mark, or Excel garbles names. A program would trip over one."""
        if self.is_stdout or self._file.is_stream():
            self.write(data)
        else:
            self.write(chain([codecs.BOM_UTF8], disk.pieces_of(data)))


def check_all(exports: Sequence[Export], *, as_json: bool) -> None:
    """Refuses a command before it writes anything, if any of its exports would be refused."""
    taken: dict[Path | None, str] = {None: "--json"} if as_json else {}
    for export in exports:
        place = None if export.is_stdout else disk.real(export.path)
        if place in taken:
            where = export.path if place else "standard output"
            raise NotUnderstood(
                f"{taken[place]} and {export.option} would both write to {where}",
                f"Give {export.option} a file of its own.",
            )
        taken[place] = export.option
        export.check()


def say_beside(exports: Iterable[Export], lines: Iterable[str]) -> None:
    """Prints for a person, on standard error if an export has standard output."""
    if any(export.is_stdout for export in exports):
        console.say_aside(lines)
    else:
        console.say(lines)


def _is_stdout(path: Path) -> bool:
    if str(path) in ("-", "/dev/stdout"):
        return True
    with suppress(AttributeError, OSError, ValueError):  # it may have other names: /dev/fd/1
        found = path.stat()
        return bool(found.st_ino) and os.path.samestat(found, os.fstat(sys.stdout.fileno()))
    return False
