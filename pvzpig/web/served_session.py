"""The saves that a browser may see: those in the saves folder, and no link that leads out of it."""

from pathlib import Path
from typing import TYPE_CHECKING

from pvzpig.core.log import AnyLog
from pvzpig.session import Session
from pvzpig.store.files import disk
from pvzpig.store.savefile import SaveFile

if TYPE_CHECKING:
    from pvzpig.store.catalogue import Entry


class ServedSession(Session):
    @property
    def default(self) -> Path | None:
        """A page always names its save."""
        return None

    def holds(self, path: Path) -> bool:
        return not path.is_symlink() or disk.real(path).parent == disk.real(self.folder.path)

    def newest_first(self) -> list[Path]:
        return list(filter(self.holds, super().newest_first()))

    def entries(self) -> "list[Entry]":
        return self.catalogue.entries(list(filter(self.holds, self.folder.saves())), lambda _: None)

    def create(self, log: AnyLog, name: str | None = None, *, force: bool = False) -> SaveFile:
        """Always under the next free name, since a pinned save may lie outside the folder."""
        return super().create(log)
