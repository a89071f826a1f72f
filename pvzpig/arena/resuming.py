"""Matching a tournament's pairings with the games in its `--keep` folder.

A pairing's games share a stem, such as `1-ada-v-3-hard`. Its numbers are places in the list, which
a late hand-in shifts, so games are matched by who played them and by the bots' versions.
"""

import re
from itertools import count
from math import comb
from pathlib import Path
from typing import ClassVar

import attrs

from pvzpig.arena.archive import Archive, foreign, read_game, taken
from pvzpig.arena.tournament import Pairing, Tournament
from pvzpig.core.words import series
from pvzpig.store.files import disk


class Matcher:
    MOST_WHO_LEFT: ClassVar[int] = 100  # entrants of the first run who are no longer in the list

    def __init__(self, tournament: Tournament, folder: Path) -> None:
        disk.make_folder(folder)
        self._tournament = tournament
        self._archive = Archive(tournament, folder)
        self._stems: dict[str, list[str]] = {}  # by the names in them
        for stem in self._archive.found:
            self._stems.setdefault(_names_in(stem), []).append(stem)
        self._usual = {self._usual_stem(each): each for each in tournament.pairings()}
        self._claimed: set[str] = set()
        self._pairs: dict[int, dict[int, int]] = {}  # by game number, then by seed
        self._changed: set[str] = set()  # bots, by name
        self._unrecorded = False

    def matched(self) -> Tournament:
        """The tournament, with each pairing's stem, and on the seeds that its kept games had."""
        tournament, pairings = self._tournament, self._tournament.pairings()
        kept = {pairing: self._kept(pairing) for pairing in pairings}
        pairs = {pairing.pair: found.pair for pairing, found in kept.items() if found}
        matched = tuple(
            found or self._fresh(pairing, pairs.get(pairing.pair, pairing.pair))
            for pairing, found in kept.items()
        )
        for pairing in matched:
            if any(versions := self._versions(pairing)):
                self._archive.keep_versions(pairing.stem, versions)
        return attrs.evolve(tournament, kept_as=matched)

    def notes(self) -> list[str]:
        """What the user should know of the match."""
        notes = []
        if names := sorted(self._changed):
            has, its = ("has", "its") if len(names) == 1 else ("have", "their")
            notes.append(f"{series(names)} {has} changed, so {its} earlier games are not counted")
        if self._unrecorded:
            notes.append(
                "some kept games have no record of their bots' contents, and count as they are; "
                "if a bot has changed since, delete its games"
            )
        return notes

    def _kept(self, pairing: Pairing) -> Pairing | None:
        """The pairing as an earlier run kept it, if its players are still the same."""
        usual, found = self._usual_stem(pairing), self._archive.found
        if not self._tournament.resume:
            if usual in found:
                raise taken(found[usual][min(found[usual])])
            return None
        candidates = self._candidates(pairing)
        wanted = self._versions(pairing)
        recorded = {each: self._archive.versions(each.stem) for each in candidates}
        same = [each for each in candidates if recorded[each] == wanted]
        same += [each for each in candidates if recorded[each] is None]
        if same:
            if any(wanted) and recorded[same[0]] is None:
                self._unrecorded = True
            self._claimed.add(same[0].stem)
            return same[0]
        for versions in recorded.values():
            self._changed.update(
                bot.name
                for bot in self._tournament.seated(pairing)
                if not isinstance(versions, list) or bot.version not in versions
            )
        return None

    def _candidates(self, pairing: Pairing) -> list[Pairing]:
        """The unclaimed stems whose games had these players, this seed and these rules."""
        tournament, usual = self._tournament, self._usual_stem(pairing)
        candidates, strangers, is_known = [], [], False
        for stem in sorted(self._stems.get(_names_in(usual), []), key=lambda stem: stem != usual):
            number, path = min(self._archive.found[stem].items())
            header, wanted = read_game(path).header, tournament.header_of(pairing, number)
            if header.players != wanted.players:
                continue
            pair = pairing.pair if header.seed == wanted.seed else self._pair(header.seed, number)
            if pair is None or header.rules != wanted.rules:
                strangers.append(path)
                continue
            is_known = True
            # Where a player is listed twice, each of its places keeps to its own games.
            owner = self._usual.get(stem, pairing)
            is_twins = owner != pairing and tournament.seated(owner) == tournament.seated(pairing)
            if stem not in self._claimed and not is_twins:
                candidates.append(attrs.evolve(pairing, pair=pair, stem=stem))
        if strangers and not is_known:
            raise foreign(strangers[0])
        return candidates

    def _pair(self, seed: int, number: int) -> int | None:
        """The pair that had this seed in a round robin, whose pairs are numbered in list order."""
        tournament = self._tournament
        if tournament.has_common_opponent:  # everyone must meet it on the same seeds
            return None
        if number not in self._pairs:
            pairs = range(comb(len(tournament.entrants) + self.MOST_WHO_LEFT, 2))
            self._pairs[number] = {tournament.seed_of(pair, number): pair for pair in pairs}
        return self._pairs[number].get(seed)

    def _fresh(self, pairing: Pairing, pair: int) -> Pairing:
        """The pairing under a stem that holds no games, so that a bot's earlier ones stay."""
        usual = self._usual_stem(pairing)
        stem = next(
            stem
            for stem in (f"{usual}.{n}" if n > 1 else usual for n in count(1))
            if stem not in self._archive.found
            and self._archive.versions(stem) in (None, self._versions(pairing))
        )
        return attrs.evolve(pairing, pair=pair, stem=stem)

    def _versions(self, pairing: Pairing) -> list[str]:
        return [entrant.version for entrant in self._tournament.seated(pairing)]

    def _usual_stem(self, pairing: Pairing) -> str:
        """Places keep apart the names that are alike once they are safe in a path."""
        first, second = (
            re.sub(r"[^\w-]+", "_", entrant.name)[:20]
            for entrant in self._tournament.seated(pairing)
        )
        return f"{pairing.first + 1}-{first}-v-{pairing.second + 1}-{second}"


def _names_in(stem: str) -> str:
    return re.sub(r"\d+-", "", stem.partition(".")[0])
