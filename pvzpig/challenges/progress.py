"""The stars won and the puzzles solved, worked out from the saves themselves."""

from collections.abc import Iterable
from functools import cache
from math import inf
from pathlib import Path
from typing import NamedTuple

from pvzpig.challenges import library
from pvzpig.challenges.library import Course, Scenario
from pvzpig.core.challenge import Challenge, ChallengeKind
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Document
from pvzpig.core.words import count, whole_number
from pvzpig.store.catalogue import Entry, Summary


def earned(log: AnyLog) -> Scenario | None:
    """The lawn, day or puzzle that this game has won. Practice and edited set-ups win none."""
    return library.scenario_of(log.header) if log.earned_win() else None


class PlayedFile(NamedTuple):
    """A lawn file, as its saves hold it."""

    easiest: Scenario
    stars: int  # the most that were won
    save: Path  # from which it can be started again

    @property
    def stars_to_offer(self) -> int:
        return min(self.stars + 1, self.easiest.lawn.most_stars)

    def document(self) -> Document:
        return {
            "name": self.easiest.challenge.name,
            "title": self.easiest.challenge.title,
            "role": self.easiest.role,
            "stars": self.stars,
            "most_stars": self.easiest.lawn.most_stars,
            "save": str(self.save),
        }


class Try(NamedTuple):
    """A game that was started as a lawn, a day or a puzzle."""

    save: Path
    challenge: Challenge
    summary: Summary


class Achievements:
    """A win is compared with the real lawn only when asked about, since most are of past days."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._tries: dict[tuple[ChallengeKind, str], list[Try]] = {}
        for path, found, _ in sorted(entries, key=lambda entry: _order_of_starting(entry.path)):
            if isinstance(found, Summary) and found.challenge:
                key = found.challenge.kind, found.challenge.name
                self._tries.setdefault(key, []).append(Try(path, found.challenge, found))
        self._best = cache(self._most_stars)

    def tries(self, kind: ChallengeKind, name: str) -> list[Try]:
        """In the order of their saves' numbers, which no later move changes."""
        return self._tries.get((kind, name), [])

    def names_tried(self, kind: ChallengeKind) -> list[str]:
        return [name for its_kind, name in self._tries if its_kind is kind]

    def _most_stars(self, kind: ChallengeKind, name: str) -> int | None:
        wins = [each for each in self.tries(kind, name) if each.summary.earned_by]
        for win in sorted(wins, key=lambda each: -each.challenge.stars):
            if library.genuine(win.challenge, win.summary.setup):
                return win.challenge.stars
        return None

    def stars(self, kind: ChallengeKind, name: str) -> int:
        return self._best(kind, name) or 0

    def has_met_abilities(self) -> bool:
        """Whether there is a star in the course that teaches them."""
        second_course = library.lawns_of(Course.SECOND)
        return any(self.stars(ChallengeKind.LAWN, name) for name in second_course)

    def files(self) -> list[PlayedFile]:
        """Those that have been played, in the order of their first games."""
        played = []
        for name in self.names_tried(ChallengeKind.FILE):
            for each in self.tries(ChallengeKind.FILE, name):
                if library.genuine(each.challenge, each.summary.setup):
                    stars = self.stars(ChallengeKind.FILE, name)
                    played.append(PlayedFile(library.named(each.challenge, 1), stars, each.save))
                    break
        return played

    def lawns(self) -> list[Document]:
        return [
            {
                "name": name,
                "title": lawn.title,
                "role": lawn.role,
                "stars": self.stars(ChallengeKind.LAWN, name),
            }
            for name, lawn in library.lawns().items()
        ]

    def puzzles(self) -> list[Document]:
        return [
            {
                "number": n,
                "role": each["role"],
                "grade": each["grade"],
                "solved": self._best(ChallengeKind.PUZZLE, str(n)) is not None,
            }
            for n, each in enumerate(library.puzzle_tables(), 1)
        ]

    def next_lawn(self) -> Scenario:
        """The first of those with the fewest stars, for one star more."""
        weakest = min(self.lawns(), key=lambda lawn: lawn["stars"])
        return library.lawn(weakest["name"], min(weakest["stars"] + 1, 3))

    def next_puzzle(self, grade: int | None = None) -> Scenario | None:
        """The first that is not solved."""
        wanted = (each for each in self.puzzles() if grade in (None, each["grade"]))
        numbers = (str(each["number"]) for each in wanted if not each["solved"])
        return next(map(library.puzzle, numbers), None)


def _order_of_starting(save: Path) -> tuple[float, str]:
    """A save with a name of its own comes after the numbered ones."""
    number = whole_number(save.stem.removeprefix("pvz-")) if save.stem.startswith("pvz-") else None
    return inf if number is None else number, save.name


def not_counted() -> str:
    return "To make this win count, copy its save into the saves folder."


def verdict(log: AnyLog, *, is_counted: bool) -> str:
    """What a finished lawn, day or puzzle has come to. Only the saves folder is counted."""
    challenge, winner = log.header.challenge, log.state.winner
    assert challenge is not None
    if not (winner and log.header.seat(winner).human):
        return "That doesn't solve it." if challenge.is_puzzle else "No star this time."
    if not earned(log):
        if log.is_practice(log.last):
            return "That was practice, so it earns nothing. Start it afresh to make it count."
        return "This game differs from the real one, so it earns nothing."
    if not is_counted:
        return not_counted()
    if challenge.is_puzzle:
        return "Solved!"
    return f"You earn {count(challenge.stars, 'star')} on {challenge.title}!"
