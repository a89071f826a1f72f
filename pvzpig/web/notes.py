"""What the coach says about each event, including those that were taken back."""

from collections.abc import Iterator

from pvzpig.core.cache import Cache
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Document, Undone


def review(log: AnyLog, cache: Cache) -> Document:
    # No commands to retry with: they name the save's path, and the page is for sending away.
    return log.game.coach(cache).review(log, retry=lambda _: "").document


def notes_by_event(log: AnyLog, cache: Cache) -> list[Document]:
    """For each event, its entries in a review's lists (`chances`, `rounds`...), by list.

    A review leaves out what was taken back, so each stretch between undos gets one of its own.
    Every decision is then judged once, however many undos there are.
    """
    notes: list[Document] = [{} for _ in range(log.last + 1)]
    undos = [n for n, event in enumerate(log.events, 1) if isinstance(event, Undone)]
    for start, stop in zip([0, *undos], [*undos, log.last + 1], strict=True):
        for key, entry in _entries(review(log.stretch(start, stop - 1), cache)):
            n = start + entry["n"]
            notes[n][key] = entry | {"n": n}
    return notes


def _entries(document: Document) -> Iterator[tuple[str, Document]]:
    """The tables that name an event, from lists at any depth, each with its list's key."""
    for key, value in document.items():
        for entry in value if isinstance(value, list) else ():
            if isinstance(entry, dict):
                yield from [(key, entry)] if "n" in entry else _entries(entry)
