"""Reading a date in any of its usual spellings, and refusing one that could mean two days."""

import re
from contextlib import suppress
from datetime import date, datetime

from pvzpig.core.errors import NotUnderstood
from pvzpig.core.words import either, quote, series, squash


def read_due(typed: str | None) -> date | None:
    hint = "--due and PVZPIG_DUE take 2026-12-25, 25 Dec 2026, December 25, 2026, or none."
    if typed is None or squash(typed) == "none":
        return None
    return read_date(typed, "the due date", hint)


def read_date(typed: str, what: str, hint: str = "Write it as 2027-03-14.") -> date:
    # dateutil would let a weekday move a date, or stand in for a missing day.
    weekday = re.compile(r"(?i)\(?(?<![a-z])(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?\)?")
    named = {each.lower() for each in weekday.findall(typed[:100])}
    readings = _readings(weekday.sub(" ", typed[:100]).strip())
    days = {day for day in readings if named <= {f"{day:%a}".lower()}}
    if readings and not days:
        facts = series(f"{day} is a {day:%A}" for day in sorted(readings))
        raise NotUnderstood(f"{what} {quote(typed)} has the wrong weekday: {facts}", "Correct one.")
    if len(days) > 1:
        raise NotUnderstood(
            f"{what} {quote(typed)} is ambiguous", f"Write it as {either(sorted(days))}."
        )
    if not days:
        raise NotUnderstood(f"{what} {quote(typed)} is not a date", hint)
    return days.pop()


def _readings(text: str) -> set[date]:
    """Each day that the text could mean. The year must be given, in four digits."""
    with suppress(ValueError):
        if "W" not in text:  # a week, as in 2027-W10, is not a day
            return {date.fromisoformat(text)}
    from dateutil.parser import parse  # slow to load, and the usual spelling needs none of it

    # These say nothing that the numbers don't, and dateutil doesn't know them all.
    text = re.sub(r"(?i)\bthe\b|[年月日,]", " ", text)
    first_number = re.search(r"[0-9]+", text)
    day_first = first_number is not None and len(first_number[0]) < 4
    with suppress(ValueError, ArithmeticError):
        # dateutil guesses the order, and takes a missing part from the default. So it is asked
        # both ways with two defaults, and the answers may differ only by a swap.
        one = parse(text, default=datetime(2000, 1, 27), ignoretz=True)
        other = parse(text, default=datetime(2004, 3, 28), dayfirst=day_first, ignoretz=True)
        is_whole = (one.year, {one.month, one.day}) == (other.year, {other.month, other.day})
        if is_whole and f"{one.year:04}" in text:
            return {one.date(), other.date()}
    return set()
