"""Reading words as people type them, and quoting them back safely."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from pvzpig.core.errors import NotUnderstood

T = TypeVar("T")


def squash(text: str) -> str:
    """The letters and digits alone, in lower case: `Wall-nut` and `WALL NUT` are one word."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def pick(
    typed: str, choices: Mapping[str, T], what: str, aliases: Mapping[str, T] | None = None
) -> T:
    """The choice that was meant, whatever its letter case and spacing."""
    spellings = [*choices.items(), *(aliases or {}).items()]
    for spelling, choice in spellings:
        if squash(spelling) == squash(typed):
            return choice
    guess = did_you_mean(typed, (spelling for spelling, _ in spellings))
    hint = f"{guess}Choose {either(choices)}." if choices else f"This game has no {what} at all."
    raise NotUnderstood(f"there is no {what} {quote(typed)}", hint)


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence naming the nearest known word, with a space after it, or nothing."""
    from difflib import get_close_matches

    word = squash(typed[:100])
    by_letters = {squash(spelling): spelling for spelling in known}
    near = get_close_matches(word, by_letters, n=1, cutoff=0.7)
    near += [letters for letters in by_letters if len(word) > 2 and letters.startswith(word)]
    return f"Did you mean {by_letters[near[0]]}? " if near else ""


def whole_number(text: str) -> int | None:
    """The number in plain digits, or None. Unlike `int`, it takes no `²`, `1_0` or giant."""
    text = text.strip()
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 20 else None


def is_control(character: str) -> bool:
    """Whether a terminal would act on this character rather than show it."""
    overrides_direction = "\u202a" <= character <= "\u202e" or "\u2066" <= character <= "\u2069"
    return overrides_direction or unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")


def printable(text: str) -> str:
    """The text with its control characters spelled out."""
    if text.isprintable():
        return text
    return "".join(ascii(each)[1:-1] if is_control(each) else each for each in text)


def visible(text: str) -> str:
    """The text with whatever can't be seen spelled out, such as a zero-width space."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def quote(text: str) -> str:
    return f"'{visible(text[:40])}{'...' if len(text) > 40 else ''}'"


def either(words: Iterable[object]) -> str:
    return series(words, "or")


def series(words: Iterable[object], conjunction: str = "and") -> str:
    *most, last = [str(word) for word in words] or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def a_or_an(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
