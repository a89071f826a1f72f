"""Text files as editors and shells really write them."""

import codecs
import os
import re
import stat
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pvzpig.core.errors import NotUnderstood
from pvzpig.core.limits import Limit
from pvzpig.store.files.disk import patiently
from pvzpig.store.files.os_errors import advice, reason


def read_file(path: Path, *, pipes: bool = False) -> bytes:
    """The bytes of a file within the size limit. A pipe could block for ever, so it is opt-in."""
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise NotUnderstood("it is a folder, not a file", "Name a file in it.")
        if not stat.S_ISREG(mode) and not (pipes and stat.S_ISFIFO(mode)):
            raise NotUnderstood("it is a device or a pipe, not a file", "Copy it to a file first.")
        patience = 2 if os.name == "nt" else 0
        with patiently(lambda: path.open("rb"), seconds=patience) as stream:
            return read_stream(stream)
    except (OSError, ValueError) as error:
        raise NotUnderstood(f"it can't be read: {reason(error)}", advice(error)) from error


def read_input(path: Path) -> bytes:
    """Of a file that is only read, and so may be a pipe, or `-` for standard input."""
    if str(path) != "-":
        return read_file(path, pipes=True)
    if sys.stdin is None:
        raise NotUnderstood("it is closed", "Name a file instead of -.")
    return read_stream(sys.stdin.buffer)


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(Limit.FILE_BYTES + 1)
    if len(data) > Limit.FILE_BYTES:
        raise NotUnderstood("it is over the limit of 16 MB", "Check that it is the right file.")
    return data


def read_lines(stream: BinaryIO, legacy: str, longest: int = 10_000) -> Iterator[str]:
    """Each line as soon as it is whole, since its writer may be waiting for the answer to it.

    A line that is not Unicode is taken to be in the `legacy` encoding.
    """
    encoding = "utf-8"
    for number in count():
        data = b""
        if encoding == "utf-8":
            data = stream.readline(longest)
            if number == 0:
                encoding = _encoding(data)
            elif marked := _marked(data):
                encoding = marked
        end = "\n".encode(encoding)
        # In UTF-16, the byte of a line break can also be half of another character.
        while len(data) < longest * len(end) and (len(data) % len(end) or not data.endswith(end)):
            if not (byte := stream.read(1)):
                break
            data += byte
        if not data:
            return
        try:
            line = data.decode(encoding, "strict" if encoding == "utf-8" else "replace")
        except UnicodeDecodeError:
            line = data.decode(legacy, "surrogateescape")
        yield line.removeprefix("\ufeff")


def is_conflict_marker(line: str) -> bool:
    """As git leaves them in a file that it could not merge."""
    return line.startswith(("<<<<<<<", "=======", ">>>>>>>"))


class Manner(NamedTuple):
    """How to write more in a file's own way."""

    encoding: str
    line_end: str

    def encode(self, text: str) -> bytes:
        return text.replace("\n", self.line_end).encode(self.encoding)


class TextFile(NamedTuple):
    text: str  # with plain line ends
    manner: Manner

    @classmethod
    def decode(cls, data: bytes, errors: str = "strict") -> "TextFile":
        encoding = _encoding(data)
        if errors == "strict":
            _refuse_a_mixture(data, encoding)
        try:
            # Files that were joined keep a mark at the start of each.
            text = data.decode(encoding, errors).removeprefix("\ufeff").replace("\n\ufeff", "\n")
        except UnicodeDecodeError as error:
            raise _undecodable(data, encoding, error) from error
        first_break = text.find("\n")
        if first_break < 0 and "\r" in text:
            return cls(text.replace("\r", "\n"), Manner(encoding, "\r"))
        line_end = "\r\n" if text[first_break - 1 : first_break] == "\r" else "\n"
        return cls(text.replace("\r\n", "\n"), Manner(encoding, line_end))


def _marked(data: bytes) -> str | None:
    """The wide encoding whose byte order mark the data starts with."""
    marks = {
        "utf-32-le": codecs.BOM_UTF32_LE,
        "utf-32-be": codecs.BOM_UTF32_BE,
        "utf-16-le": codecs.BOM_UTF16_LE,
        "utf-16-be": codecs.BOM_UTF16_BE,
    }
    return next((encoding for encoding, mark in marks.items() if data.startswith(mark)), None)


def _encoding(data: bytes) -> str:
    if encoding := _marked(data):
        return encoding
    # With no mark, UTF-16 shows in the zero half of an ASCII first character.
    if len(data) > 1 and data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


def _refuse_a_mixture(data: bytes, encoding: str) -> None:
    """As `>>` leaves one: PowerShell 5 adds UTF-16 to any file, and cmd adds single bytes."""
    if encoding == "utf-8":
        suspect = b"\0" in data and re.search(rb"\xff\xfe[^\0]\0|(?:[\t\r -~]\0){2}", data)
        first, second = "UTF-8", "UTF-16"
    else:
        suspect = (
            re.search(rb"(?<=\0)[\t -~]{3}[^\0\n]*+\n(?!\0)", data) if "16" in encoding else None
        )
        first, second = "UTF-16", "UTF-8"
    if suspect:
        line = data[: suspect.start()].decode(encoding, "replace").count("\n") + 1
        raise NotUnderstood(
            f"the file mixes encodings: it starts in {first}, but line {line} is in {second}",
            "Retype it from that line on, and save it as UTF-8. In PowerShell, use Add-Content.",
        )


def _undecodable(data: bytes, encoding: str, error: UnicodeDecodeError) -> NotUnderstood:
    line = data[: error.start].decode(encoding).count("\n") + 1
    if error.end == len(data) and (encoding != "utf-8" or "end of data" in error.reason):
        return NotUnderstood(f"line {line}: the file is cut off in the middle of a character")
    if encoding != "utf-8":
        return NotUnderstood(f"line {line} is not valid {encoding.upper()}", "Save it as UTF-8.")
    # The same byte is a different letter in each code page, so a guess could garble a name.
    return NotUnderstood(
        f"line {line} is not UTF-8 (byte 0x{data[error.start]:02X}); the file seems to be in "
        "a legacy Windows encoding such as Windows-1252 (ANSI)",
        "Open it in an editor and save it as UTF-8.",
    )
