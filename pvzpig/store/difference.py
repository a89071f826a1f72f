"""When two games are the same, and where they part if they are not. `diff` and `check` ask this."""

from collections.abc import Iterator
from hashlib import sha256
from itertools import groupby, islice
from typing import NamedTuple

from pvzpig.core.log import AnyLog, Step
from pvzpig.core.values import Document, State
from pvzpig.store.convert import unstructure
from pvzpig.store.documents import Documents, event_document


class Change(NamedTuple):
    key: str  # with dots, as in rules.plants.WN.hp
    a: object
    b: object


class Difference:
    """Two games are the same if their rules, seats, seeds and events are."""

    def __init__(self, a: AnyLog, b: AnyLog) -> None:
        self.logs = a, b
        self.settings = list(_changes(_settings(a), _settings(b)))
        self.shared = _shared_events(a, b)
        self.shares_every_event = self.shared == a.last == b.last
        self.is_same = self.shares_every_event and not self.settings

    def parting(self) -> int | None:
        """The first event after which the positions differ. A rule can make it an early one."""
        a, b = self.logs
        for n in range(max(a.last, b.last) + 1):
            if _board(a, n) != _board(b, n):
                return n
        return None

    def next_turns(self, log: AnyLog) -> list[list[Step[State]]]:
        """After the shared events: the rest of the turn, and the one that answers it."""
        turns = groupby(log.steps(self.shared), lambda step: getattr(step.event, "player", None))
        return [list(steps) for _, steps in islice(turns, 2)]

    def document(self) -> Document:
        a, b = self.logs
        parting = self.parting()
        return {
            "same": self.is_same,
            "settings": [change._asdict() for change in self.settings],
            "shared": self.shared,
            "a": self._side(a, parting),
            "b": self._side(b, parting),
        }

    def _side(self, log: AnyLog, parting: int | None) -> Document:
        documents = Documents(log)
        steps = [step for turn in self.next_turns(log) for step in turn]
        return {
            "next": [event_document(step.n, step.event) for step in steps],
            # A game that is shorter stays at its end.
            "position": None if parting is None else documents.state(min(parting, log.last)),
            "result": documents.state(log.last),
        }


def digest_of(log: AnyLog) -> bytes:
    """Equal for two games just if they are the same, for where there are too many to compare."""
    header = log.header
    facts = log.game.name, header.seed, header.players, header.rules, log.events
    return sha256(ascii(facts).encode()).digest()[:16]


def _shared_events(a: AnyLog, b: AnyLog) -> int:
    shared = 0
    for one, other in zip(a.events, b.events, strict=False):
        if one != other:
            break
        shared += 1
    return shared


def _settings(log: AnyLog) -> Document:
    seats = enumerate(log.header.players, 1)
    return {
        "game": log.game.name,
        "seed": log.header.seed,
        "players": {str(n): {"name": seat.name, "ai": seat.ai} for n, seat in seats},
        "rules": unstructure(log.header.rules),
    }


def _changes(a: Document, b: Document, prefix: str = "") -> Iterator[Change]:
    for key in a | b:
        one, other = a.get(key), b.get(key)
        if isinstance(one, dict) and isinstance(other, dict):
            yield from _changes(one, other, f"{prefix}{key}.")
        elif one != other:
            yield Change(f"{prefix}{key}", one, other)


def _board(log: AnyLog, n: int) -> object:
    game, state = log.game, log.state_at(min(n, log.last))
    seats = [game.describe_seat(state, seat + 1) for seat in range(len(log.header.players))]
    return state.to_move, state.winner, unstructure(game.describe(state)), seats
