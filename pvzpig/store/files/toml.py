"""Parsing TOML that may be damaged, or built to exhaust the parser."""

import re
from pathlib import Path

import tomli

from pvzpig.core.errors import NotUnderstood, inside
from pvzpig.core.limits import Limit
from pvzpig.core.values import Document
from pvzpig.core.words import quote
from pvzpig.store.files.drive import Drive
from pvzpig.store.files.text import TextFile, is_conflict_marker


class BadToml(NotUnderstood):
    """Text that is no TOML from `line` on."""

    line = 0


class PastLimit(NotUnderstood):
    """Text that is too much to parse."""

    def __init__(self, message: str, hint: str = "Check that it is the right file.") -> None:
        super().__init__(message, hint)


def read_settings(path: Path, drive: Drive) -> Document:
    with inside(str(path)):
        return parse(read_text(path, drive))


def read_text(path: Path, drive: Drive) -> str:
    """Of a rules or bots file. A pipe is fine, since nothing is written back to it."""
    return TextFile.decode(drive.read(path, pipes=True)).text


def parse(text: str) -> Document:
    _check_size(text)
    try:
        document = tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise _explain(text, error) from error
    except RecursionError as error:
        raise PastLimit("it is nested too deeply") from error
    require_shallow(document)
    return document


def backslash_hint() -> str:
    return "Put a text with a backslash in single quotes: ada = 'python team\\bot.py'"


def strings_and_comments() -> re.Pattern[str]:
    return re.compile(
        r'#[^\n]*+|"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]++|\\.)*+"?'
        r"|'''(?:[^']++|'(?!''))*+'{0,5}|'[^'\n]*+'?",
        re.DOTALL,
    )


def require_shallow(document: Document) -> None:
    """Refuses tables and lists so deep that walking them would exhaust Python's stack."""
    level: list[Document | list[object]] = [document]
    for _ in range(Limit.DEPTH):
        below = []
        for holder in level:
            values = holder.values() if isinstance(holder, dict) else holder
            below += [value for value in values if isinstance(value, dict | list)]
        level = below
    if level:
        raise PastLimit("it is nested too deeply")


def _check_size(text: str) -> None:
    """Refuses in a moment what would take the parser minutes or gigabytes."""
    if len(text) < 20_000 and max(map(len, text.split("\n"))) < 200:
        return
    if long := re.search(r"""=[ \t]*+["'][^\n=]{10000}""", text):
        line = text.count("\n", 0, long.start()) + 1
        raise _at(line, "a text is over 10,000 characters long", "Shorten it.")
    bare = strings_and_comments().sub("", text)
    # An event has at most 6 keys, and takes 2 brackets, or a brace and 6 commas.
    counts = {mark: bare.count(mark) for mark in "=,[{."}
    tables = counts["["] / 2 + counts["{"]
    if tables > Limit.EVENTS + 200 or max(counts.values()) > 6 * Limit.EVENTS + 1000:
        raise PastLimit(f"it holds more than the limit of {Limit.EVENTS:,} events or settings")
    if counts["."] > 1000:
        raise PastLimit("it is nested too deeply")
    if long := re.search(r"(?<![\w-])[\w-]{200}", bare):
        line = bare.count("\n", 0, long.start()) + 1
        raise _at(line, f"{quote(long[0])} is too long for a number or a key", "Shorten it.")


def _explain(text: str, error: tomli.TOMLDecodeError) -> BadToml:
    lines = text.split("\n")
    # The end of the text is on a line of its own, where there is nothing to show.
    number = min(error.lineno, len(text.rstrip("\n").split("\n")))
    line = lines[number - 1].strip()
    if is_conflict_marker(line):
        cause, hint = "an unresolved merge conflict", "Keep one side, and delete the marker lines."
    elif odd := re.search("[\u00a0“”‘’]", line):
        what = "a no-break space" if odd[0].isspace() else "a curly quote"
        cause, hint = f"{quote(line)} has {what}, which is not TOML", "Retype it in a plain editor."
    elif re.search(r'"[^"]*\\', line) and re.match("Unescaped|Invalid hex|Escaped", error.msg):
        cause, hint = f"{quote(line)} has a backslash in double quotes", backslash_hint()
    elif number == len(lines):
        cause, hint = f"the file seems to be cut off at {quote(line)}", "Complete that line."
    else:
        cause, hint = f"{quote(line)} is not valid TOML ({error.msg[:120]})", "Correct that line."
    return _at(number, cause, hint)


def _at(line: int, cause: str, hint: str) -> BadToml:
    error = BadToml(f"line {line}: {cause}", hint)
    error.line = line
    return error
