"""A person's record on the start page, from the same code as `stats`."""

from typing import ClassVar

from pvzpig.core.values import Document
from pvzpig.core.words import count
from pvzpig.records.selection import Selection
from pvzpig.records.summary import Summary
from pvzpig.session import Session
from pvzpig.store import catalogue


class _Most:
    GAMES: ClassVar[int] = 100  # each has to be read, and the page should not wait long
    RESULTS: ClassVar[int] = 6
    KINDS: ClassVar[int] = 8


def record(session: Session, name: str) -> Document:
    """Of the person's latest games."""
    own = {entry.path for entry in session.entries() if _is_played_by(entry, name)}
    latest = [path for path in session.newest_first() if path in own][: _Most.GAMES]
    selection = Selection(session, name)
    selection.add_found(latest)
    summary = Summary(selection).document()

    basis = count(summary["games"], "game")
    if len(own) > len(latest):
        basis = f"your latest {basis}"
    kinds = summary["totals"].get("pvz", [])[: _Most.KINDS]
    return {
        "basis": f"From {basis}." if summary["games"] else "",
        "results": summary["results"][: _Most.RESULTS],
        "kinds": [_use_of(kind) for kind in kinds],
    }


def _is_played_by(entry: catalogue.Entry, name: str) -> bool:
    if not isinstance(entry.found, catalogue.Summary):
        return False
    people = [seat.name.casefold() for seat in entry.found.players if not seat.ai]
    return name.strip().casefold() in people


def _use_of(kind: Document) -> Document:
    """Each is told by its own job, so that a wall is not judged by its damage."""
    verb, amount = {
        "attack": ("dealt", kind["dealt"] + kind["house"]),
        "earn": ("earned", kind["earned"]),
        "block": ("took", kind["taken"]),
    }[kind["job"]]
    return {
        "name": kind["label"],
        "bought": kind["bought"],
        "spent": kind["cost"],
        "gave": f"{verb} {100 * amount / kind['cost']:,.1f}",
    }
