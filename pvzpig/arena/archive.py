"""Keeping a tournament's games as ordinary saves, and its bots' standard error."""

import json
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path

from pvzpig.arena.tournament import Pairing, Tournament
from pvzpig.core.errors import AlreadyThere, NotUnderstood, SaveError
from pvzpig.core.log import AnyLog
from pvzpig.core.words import whole_number
from pvzpig.store.files import disk
from pvzpig.store.files.drive import Drive
from pvzpig.store.files.text import read_file
from pvzpig.store.folder import saves_in
from pvzpig.store.format import dump
from pvzpig.store.savefile import SaveFile


class Archive:
    """It replaces no file, even one that another arena writes at the same moment."""

    def __init__(self, tournament: Tournament, folder: Path) -> None:
        self._tournament = tournament
        self._folder = folder

    def count_kept(self) -> int:
        """How many of the tournament's games the folder holds."""
        found = (self.found.get(each.stem, ()) for each in self._tournament.pairings())
        return sum(number < self._tournament.games for numbers in found for number in numbers)

    def kept_game(self, pairing: Pairing, number: int) -> AnyLog | None:
        """The game from an earlier run, when resuming."""
        kept = self.found.get(pairing.stem, {}) if self._tournament.resume else {}
        if number not in kept:
            return None
        log = read_game(kept[number])
        if log.header != self._tournament.header_of(pairing, number):
            raise foreign(kept[number])
        return log

    def versions(self, stem: str) -> object:
        """The versions of the players of these games, if they were recorded."""
        with suppress(NotUnderstood, ValueError):
            return json.loads(read_file(self._folder / f"{stem}.bots.json"))
        return None

    def keep_versions(self, stem: str, versions: list[str]) -> None:
        with suppress(AlreadyThere):
            disk.create(self._folder / f"{stem}.bots.json", f"{json.dumps(versions)}\n".encode())

    def keep_game(self, pairing: Pairing, number: int, log: AnyLog) -> None:
        digits = len(str(self._tournament.games))
        path = self._folder / f"{pairing.stem}-{number + 1:0{digits}}.toml"
        try:
            disk.create(path, dump(log).encode())
        except AlreadyThere as error:
            raise taken(path) from error

    def keep_errors(self, pairing: Pairing, seat: int, errors: bytes) -> None:
        for run in count(1):
            numbering = f"-{run}" if run > 1 else ""
            name = f"{pairing.stem}-seat{seat}{numbering}.stderr.txt"
            with suppress(AlreadyThere):
                disk.create(self._folder / name, errors)
                return

    @cached_property
    def found(self) -> dict[str, dict[int, Path]]:
        """The folder's saves by stem, then by game from 0."""
        found: dict[str, dict[int, Path]] = {}
        for path in saves_in(self._folder, Drive()):
            stem, _, digits = path.stem.rpartition("-")
            if number := whole_number(digits):
                found.setdefault(stem, {})[number - 1] = path
        return found


def read_game(path: Path) -> AnyLog:
    try:
        log = SaveFile(path).read()
        if not log.state.over and log.last < Tournament.DRAW_AT:
            raise SaveError(f"{path} is cut short")
    except SaveError as error:
        raise SaveError(error.message, "Delete it, and that game is played again.") from error
    return log


def taken(path: Path) -> SaveError:
    return SaveError(
        f"{path} is already there",
        "Give --keep another folder, or add --resume to finish that tournament.",
    )


def foreign(path: Path) -> SaveError:
    return SaveError(
        f"{path} is from another tournament",
        "To resume, give the same --seed, --against and rules as before.",
    )
