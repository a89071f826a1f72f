"""Storing each distinct value once, since a position is mostly the one before it."""

from collections.abc import Hashable, Iterator


def pack(value: object) -> list[object]:
    """A flat list in which each part comes before what holds it, and `value` itself is last.

    A list is stored as `[None, *items]` and a table as `[keys, *values]`, all of them places in
    the flat list. `assets/common/packing.js` puts the value together again.
    """
    parts: list[object] = []
    places: dict[Hashable, int] = {}

    def place_of(part: object) -> int:
        if isinstance(part, dict):
            part = (place_of([str(key) for key in part]), *map(place_of, part.values()))
        elif isinstance(part, list | tuple | Iterator):
            part = (None, *map(place_of, part))
        elif isinstance(part, float):
            part = round(part, 6)  # the page shows four places at most
        # With its type, because True == 1.
        place = places.setdefault((type(part), part), len(parts))
        if place == len(parts):
            parts.append(part)
        return place

    place_of(value)
    return parts
