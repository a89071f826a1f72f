"""Keeping a tournament's games as ordinary saves, and its bots' standard error."""

import re
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path

from pvzpig.arena.tournament import Pairing, Tournament
from pvzpig.core.errors import AlreadyThere, SaveError
from pvzpig.core.log import AnyLog
from pvzpig.core.words import whole_number
from pvzpig.store.files import disk
from pvzpig.store.folder import saves_in
from pvzpig.store.format import dump
from pvzpig.store.savefile import SaveFile


class Archive:
    """It replaces no file, even one that another arena writes at the same moment."""

    def __init__(self, tournament: Tournament, folder: Path) -> None:
        self._tournament = tournament
        self._folder = folder

    def prepare(self) -> None:
        """Makes the folder, and refuses one that holds games under this tournament's names."""
        disk.make_folder(self._folder)
        for pairing in self._tournament.pairings():
            if kept := self._found.get(self._stem(pairing)):
                if not self._tournament.resume:
                    raise self._taken(kept[min(kept)])
                self.kept_game(pairing, min(kept))

    def count_kept(self) -> int:
        """How many of the tournament's games the folder holds."""
        found = (self._found.get(self._stem(each), ()) for each in self._tournament.pairings())
        return sum(number < self._tournament.games for numbers in found for number in numbers)

    def kept_game(self, pairing: Pairing, number: int) -> AnyLog | None:
        """The game from an earlier run, when resuming."""
        kept = self._found.get(self._stem(pairing), {}) if self._tournament.resume else {}
        if number not in kept:
            return None
        try:
            log = SaveFile(kept[number]).read()
            if not log.state.over and log.last < Tournament.DRAW_AT:
                raise SaveError(f"{kept[number]} is cut short")
        except SaveError as error:
            raise SaveError(error.message, "Delete it, and that game is played again.") from error
        if log.header != self._tournament.header_of(pairing, number):
            raise SaveError(
                f"{kept[number]} is from another tournament",
                "To resume, give the same --seed, players and rules as before.",
            )
        return log

    def keep_game(self, pairing: Pairing, number: int, log: AnyLog) -> None:
        digits = len(str(self._tournament.games))
        path = self._folder / f"{self._stem(pairing)}-{number + 1:0{digits}}.toml"
        try:
            disk.create(path, dump(log).encode())
        except AlreadyThere as error:
            raise self._taken(path) from error

    def keep_errors(self, pairing: Pairing, seat: int, errors: bytes) -> None:
        for run in count(1):
            name = f"{self._stem(pairing)}-seat{seat}{f'-{run}' * (run > 1)}.stderr.txt"
            with suppress(AlreadyThere):
                disk.create(self._folder / name, errors)
                return

    @cached_property
    def _found(self) -> dict[str, dict[int, Path]]:
        """The folder's saves by pairing, then by game from 0."""
        found: dict[str, dict[int, Path]] = {}
        for path in saves_in(self._folder):
            stem, _, digits = path.stem.rpartition("-")
            if number := whole_number(digits):
                found.setdefault(stem, {})[number - 1] = path
        return found

    def _taken(self, path: Path) -> SaveError:
        return SaveError(
            f"{path} is already there",
            "Give --keep another folder, or add --resume to finish that tournament.",
        )

    def _stem(self, pairing: Pairing) -> str:
        """Places keep apart the names that are alike once they are safe in a path."""
        first, second = (
            re.sub(r"[^\w-]+", "_", entrant.name)[:20]
            for entrant in self._tournament.seated(pairing)
        )
        return f"{pairing.first + 1}-{first}-v-{pairing.second + 1}-{second}"
