"""Saves in a few facts each, remembered so that a folder of thousands is read only once."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import ClassVar, NamedTuple

import cattrs
from attrs import frozen

from pvzpig.core.cache import Progress
from pvzpig.core.challenge import Challenge
from pvzpig.core.errors import PvzpigError, SaveError
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Decision
from pvzpig.games import shell_view
from pvzpig.store.convert import unstructure
from pvzpig.store.files import disk
from pvzpig.store.files.diskcache import recall, remember
from pvzpig.store.files.drive import Drive
from pvzpig.store.savefile import SaveFile


@frozen
class Player:
    name: str
    ai: str | None


@frozen
class Summary:
    game: str
    seed: int
    players: list[Player]
    last_event: int
    progress: str
    scores: list[int] | None  # these three are the progress in numbers, where a game has them
    round: int | None
    hp: int | None
    over: bool
    winner: int | None
    to_move: int | None
    practice: bool
    custom_rules: bool
    variant: str | None
    score: int | None  # that of `earned_by`, if the game counts for the high scores
    earned_by: int | None  # the human who won it before any practice, even if that was then undone
    challenge: Challenge | None
    setup: str  # the header's digest


class Entry(NamedTuple):
    path: Path
    found: Summary | PvzpigError
    stamp: str = ""  # the same for files with the same bytes


def summarise(log: AnyLog) -> Summary:
    state, practice = log.state, log.is_practice(log.last)
    won, facts = log.earned_win(), log.game.describe(state) | log.game.facts(state)
    return Summary(
        game=log.game.name,
        seed=log.header.seed,
        players=[Player(seat.name, seat.ai) for seat in log.header.players],
        last_event=log.last,
        progress=shell_view(log).progress(state),
        scores=facts.get("scores"),
        round=facts.get("round"),
        hp=facts.get("hp"),
        over=state.over,
        winner=state.winner,
        to_move=state.to_move,
        practice=practice,
        custom_rules=log.has_custom_rules,
        variant=log.variant.name if log.variant else None,
        score=log.game.score(won) if won and not log.has_custom_rules else None,
        earned_by=won.winner if won else None,
        challenge=log.header.challenge,
        setup=log.header.setup,
    )


def verified(save: SaveFile) -> Entry:
    """Reads the file afresh, and checks its dice against its seed as well."""
    try:
        log = save.read()
        _check_dice(log, save.path)
    except PvzpigError as error:
        return Entry(save.path, error)
    return Entry(save.path, summarise(log))


def _check_dice(log: AnyLog, path: Path) -> None:
    for step in log.steps():
        try:
            if isinstance(step.event, Decision):
                log.game.check_chance(step.before, step.event, log.header.seed)
        except PvzpigError as error:
            raise SaveError(
                f"{path}: event {step.n}: {error.message}",
                "The die or the seed was changed after the game was played.",
            ) from error


class Catalogue:
    """Keeps a folder's summaries in the cache folder, by each file's bytes, so none goes stale."""

    VERSION: ClassVar[int] = 2  # raise it whenever the same save comes to have another summary

    def __init__(self, folder: Path, drive: Drive) -> None:
        self._drive = drive
        place = sha256(os.fsencode(disk.real(folder))).hexdigest()[:16]
        self._name = f"summaries-{self.VERSION}-{place}"
        self._known: dict[str, Summary] = {}
        with suppress(ValueError, cattrs.BaseValidationError):
            self._known = cattrs.structure(json.loads(recall(self._name)), dict[str, Summary])

    def remembered(self) -> list[Summary]:
        """Without reading any save, so some may have gone since."""
        return list(self._known.values())

    def entry(self, path: Path) -> Entry:
        try:
            save = SaveFile(path, self._drive)
            if (stamp := save.stamp()) not in self._known:
                log, stamp = save.read_stamped()
                self._known[stamp] = summarise(log)
        except PvzpigError as error:
            return Entry(path, error)
        return Entry(path, self._known[stamp], stamp)

    def entries(self, paths: Sequence[Path], progress: Progress) -> list[Entry]:
        """For all of the folder's saves."""
        before, entries = set(self._known), []
        for path in paths:
            entries.append(self.entry(path))
            progress(len(entries) / len(paths))
        sound = {each.stamp: each.found for each in entries if each.stamp}
        if set(sound) != before and self._drive.KEEPS_WRITES:
            remember(self._name, json.dumps(unstructure(sound)).encode())
        return entries
