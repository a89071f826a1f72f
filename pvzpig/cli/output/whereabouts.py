"""Telling someone who has no saves here where theirs may be."""

import os
from contextlib import suppress
from pathlib import Path

from pvzpig.cli.output import console
from pvzpig.cli.output.quoting import shell_word
from pvzpig.core.words import printable
from pvzpig.session import Session
from pvzpig.store.files import disk
from pvzpig.store.files.drive import Drive
from pvzpig.store.folder import SavesFolder
from pvzpig.store.savefile import looks_like_a_save


def saves_above(session: Session) -> str:
    """A sentence on the nearest folder above that has saves, if there are none here."""
    if not _follows_the_working_folder(session) or not session.folder.is_empty():
        return ""
    for parent in _folders_above():
        folder = SavesFolder(parent / session.folder.path, session.drive)
        if not folder.is_empty() and any(map(_is_a_save, folder.saves())):
            return (
                f"There are no saves here, but {folder.path} has some. To use those, "
                f"set PVZPIG_DIR to that folder, or: cd {shell_word(str(parent))}"
            )
    return ""


def mention_saves_above(session: Session) -> None:
    if sentence := saves_above(session):
        console.warn(sentence)


def where_games_will_go(session: Session) -> list[str]:
    """For `play` and `serve`, which would otherwise look as if every star were gone."""
    if sentence := saves_above(session):
        return [printable(sentence)]
    if not _follows_the_working_folder(session) or not session.folder.is_empty():
        return []
    return [
        printable(f"Starting a new saves folder: {disk.real(session.folder.path)}"),
        "To keep one for everywhere, set PVZPIG_DIR to its path.",
    ]


def _folders_above() -> list[Path]:
    with suppress(OSError):  # the working folder may be gone
        return list(Path.cwd().parents)
    return []


def _is_a_save(path: Path) -> bool:
    """Another program may have a folder called saves too."""
    return looks_like_a_save(path, Drive())


def _follows_the_working_folder(session: Session) -> bool:
    return session.drive.KEEPS_WRITES and not os.environ.get("PVZPIG_DIR")
