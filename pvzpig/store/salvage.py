"""Getting the good part out of a damaged save."""

import re
from contextlib import suppress
from itertools import islice

from pvzpig.core.errors import PvzpigError
from pvzpig.core.limits import Limit
from pvzpig.core.log import AnyLog
from pvzpig.store.files import toml
from pvzpig.store.files.text import TextFile
from pvzpig.store.format import read_events, read_header


def event_headings(text: str, most: int = Limit.EVENTS + 1) -> list[int]:
    """Where each `[[events]]` starts; by default up to one more than a save may have."""
    headings = re.finditer(
        r"""^[ \t]*+\[\[[ \t]*+["']?events["']?[ \t]*+\]\]""", text, re.MULTILINE
    )
    return [heading.start() for heading in islice(headings, most)]


def salvage(data: bytes, most: int = Limit.EVENTS, bad_line: int = 0) -> AnyLog | None:
    """The game up to its first fault or its event `most`. None if the header itself is bad."""
    try:
        text = TextFile.decode(data).text
    except PvzpigError:
        # TOML allows a NUL nowhere, so the parser stops at the line that couldn't be decoded.
        text = TextFile.decode(data, errors="replace").text.replace("\ufffd", "\0")
    if bad_line:
        text = _before_line(text, bad_line)
    headings = event_headings(text)
    # A table that no save has, such as a misspelt [[event]], is where the damage starts.
    stray = re.compile(r"""^[ \t]*+\[++[ \t"']*+(?!(events|players|rules)\b)""", re.MULTILINE)
    if headings and (found := stray.search(text, headings[0])):
        text = text[: found.start()]
    if most < len(headings) and (log := _good_part(text[: headings[most]], most)):
        return log
    return _good_part(text, most)


def _good_part(text: str, most: int) -> AnyLog | None:
    try:
        try:
            document = toml.parse(text)
        except toml.BadToml as error:
            document = toml.parse(_before_line(text, error.line))
        log = read_header(document)
    except PvzpigError:
        return None
    with suppress(PvzpigError):
        read_events(log, document, most)
    return log


def _before_line(text: str, number: int) -> str:
    *good, bad = text.split("\n")[:number]
    text = "\n".join(good)
    # A broken key belongs to the event above it, which can't be trusted without it.
    if good and good[-1].strip() and re.match(r"\s*[a-z]+\s*(=|$)", bad):
        return text[: max(event_headings(text), default=0)]
    return text
