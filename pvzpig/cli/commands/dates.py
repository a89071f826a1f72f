"""Reading a date in any of its usual spellings, and refusing one that could mean two days."""

import re
from contextlib import suppress
from datetime import date

from pvzpig.core.errors import NotUnderstood
from pvzpig.core.words import either, quote, squash


def read_due(typed: str) -> date | None:
    if squash(typed) == "none":
        return None
    days = set()
    for year, month, day in _readings(typed[:100].lower()):
        with suppress(ValueError, OverflowError):
            days.add(date(year, month, day))
    if len(days) == 1:
        return days.pop()
    if days:
        raise NotUnderstood(
            f"the due date {quote(typed)} is ambiguous", f"Write it as {either(sorted(days))}."
        )
    raise NotUnderstood(
        f"the due date {quote(typed)} is not a date",
        "--due and PVZPIG_DUE take 2026-12-25, 25 Dec 2026, December 25, 2026, or none.",
    )


def _readings(text: str) -> list[tuple[int, int, int]]:
    """Each (year, month, day) that the text could mean. The year has four digits."""
    text = re.sub(r"[t ]\d\d?:\d\d[\d:.z+-]*$", "", text.strip())  # a time of day
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", text)
    numbers = re.findall(r"[0-9]+", text)
    words = [word for word in re.findall(r"[^\W\d]+", text) if not _is_filler(word)]
    years = [number for number in numbers if len(number) == 4]
    rest = [int(number) for number in numbers if len(number) != 4]
    if len(years) != 1 or len(rest) + len(words) != 2 or not rest:
        return []
    year = int(years[0])
    if words:
        return [(year, _month(words[0]), rest[0])]
    first, second = rest
    if numbers[0] == years[0]:
        return [(year, first, second)]
    return [(year, first, second), (year, second, first)]


def _month(word: str) -> int:
    """1 to 12, or 0. In English whatever the locale, so that a script means the same anywhere."""
    months = "january february march april may june july august september october november december"
    return _place(word, months)


def _is_filler(word: str) -> bool:
    weekdays = "monday tuesday wednesday thursday friday saturday sunday"
    return word in ("st", "nd", "rd", "th", "of", "the", *"年月日") or _place(word, weekdays) > 0


def _place(word: str, names: str) -> int:
    found = (
        n for n, name in enumerate(names.split(), 1) if len(word) > 2 and name.startswith(word)
    )
    return next(found, 0)
