"""Keeping a tournament's games as ordinary saves, and its bots' standard error."""

import re
from pathlib import Path

from pvzpig.arena.tournament import Pairing, Tournament
from pvzpig.core.errors import SaveError
from pvzpig.core.log import AnyLog
from pvzpig.store import disk
from pvzpig.store.folder import saves_in
from pvzpig.store.format import dump


class Keeper:
    def __init__(self, tournament: Tournament, folder: Path) -> None:
        self._tournament = tournament
        self._folder = folder

    def prepare(self) -> None:
        """Makes the folder, and refuses one where a game would replace a save."""
        disk.make_folder(self._folder)
        stems = {self._stem(pairing) for pairing in self._tournament.pairings()}
        for path in saves_in(self._folder):
            if path.stem.rpartition("-")[0] in stems:
                raise SaveError(f"{path} is already there", "Give --keep another folder.")

    def keep_game(self, pairing: Pairing, number: int, log: AnyLog) -> None:
        digits = len(str(self._tournament.games))
        name = f"{self._stem(pairing)}-{number + 1:0{digits}}.toml"
        disk.replace(self._folder / name, dump(log).encode())

    def keep_errors(self, pairing: Pairing, seat: int, errors: bytes) -> None:
        disk.replace(self._folder / f"{self._stem(pairing)}-seat{seat}.stderr.txt", errors)

    def _stem(self, pairing: Pairing) -> str:
        """Places keep apart the names that are alike once they are safe in a path."""
        first, second = (
            re.sub(r"[^\w-]+", "_", entrant.name)[:20]
            for entrant in self._tournament.seated(pairing)
        )
        return f"{pairing.first + 1}-{first}-v-{pairing.second + 1}-{second}"
