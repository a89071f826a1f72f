"""The stars won and the puzzles solved, worked out from the saves themselves."""

from collections.abc import Iterable
from functools import cache

from pvzpig.challenges import library
from pvzpig.challenges.library import Scenario
from pvzpig.core.challenge import Challenge
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Document
from pvzpig.core.words import count
from pvzpig.store.catalogue import Entry, Summary


def earned(log: AnyLog) -> Scenario | None:
    """The lawn, day or puzzle that this game has won. Practice and edited set-ups win none."""
    return library.scenario_of(log.header) if log.earned_win() else None


class Achievements:
    """A win is compared with the real lawn only when asked about, since most are of past days."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._wins: dict[tuple[str, str], list[tuple[Challenge, str]]] = {}  # by kind and name
        for _, found, _ in entries:
            if isinstance(found, Summary) and (won := found.challenge) and found.earned_by:
                self._wins.setdefault((won.kind, won.name), []).append((won, found.setup))
        self._best = cache(self._most_stars)

    def _most_stars(self, kind: str, name: str) -> int | None:
        wins = sorted(self._wins.get((kind, name), ()), key=lambda win: -win[0].stars)
        return next((won.stars for won, setup in wins if library.genuine(won, setup)), None)

    def stars(self, kind: str, name: str) -> int:
        return self._best(kind, name) or 0

    def lawns(self) -> list[Document]:
        return [
            {
                "name": name,
                "title": lawn.title,
                "role": lawn.role,
                "stars": self.stars("lawn", name),
            }
            for name, lawn in library.lawns().items()
        ]

    def puzzles(self) -> list[Document]:
        return [
            {
                "number": n,
                "role": each["role"],
                "grade": each["grade"],
                "solved": self._best("puzzle", str(n)) is not None,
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


def not_counted() -> str:
    return "To make this win count, copy its save into the saves folder."


def verdict(log: AnyLog, *, is_counted: bool) -> str:
    """What a finished lawn, day or puzzle has come to. Only the saves folder is counted."""
    challenge, winner = log.header.challenge, log.state.winner
    assert challenge is not None
    is_puzzle = challenge.kind == "puzzle"
    if not (winner and log.header.seat(winner).human):
        return "That doesn't solve it." if is_puzzle else "No star this time."
    if not earned(log):
        if log.is_practice(log.last):
            return "That was practice, so it earns nothing. Start it afresh to make it count."
        return "This game differs from the real one, so it earns nothing."
    if not is_counted:
        return not_counted()
    return (
        "Solved!"
        if is_puzzle
        else f"You earn {count(challenge.stars, 'star')} on {challenge.title}!"
    )
