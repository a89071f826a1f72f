"""Text files as editors and shells really write them."""

import stat
from pathlib import Path
from typing import BinaryIO, Self

from attrs import frozen

from pvzpig.core.errors import NotUnderstood
from pvzpig.core.limits import Limit


def read_file(path: Path, *, pipes: bool = False) -> bytes:
    """The bytes of a file within the size limit. A pipe could block for ever, so it is opt-in."""
    try:
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise NotUnderstood("it is a folder, not a file", "Name a file in it.")
        if not stat.S_ISREG(mode) and not (pipes and stat.S_ISFIFO(mode)):
            raise NotUnderstood("it is a device or a pipe, not a file", "Copy it to a file first.")
        with path.open("rb") as stream:
            return read_stream(stream)
    except (OSError, ValueError) as error:
        raise NotUnderstood(f"it can't be read: {reason(error)}", "Check the path.") from error


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(Limit.FILE_BYTES + 1)
    if len(data) > Limit.FILE_BYTES:
        raise NotUnderstood("it is over the limit of 16 MB", "Check that it is the right file.")
    return data


def reason(error: Exception) -> str:
    """The system's words for an error, without its number and path."""
    words = getattr(error, "strerror", None) or str(error)
    return words[:1].lower() + words[1:]


@frozen(slots=False)
class TextFile:
    """A file's text with plain line ends, and how to write more in the file's own way."""

    text: str
    encoding: str
    line_end: str

    @classmethod
    def decode(cls, data: bytes, errors: str = "strict") -> Self:
        encoding = _encoding(data)
        try:
            text = data.decode(encoding, errors).removeprefix("\ufeff")
        except UnicodeDecodeError as error:
            raise _undecodable(data, encoding, error) from error
        first_break = text.find("\n")
        if first_break < 0 and "\r" in text:
            return cls(text.replace("\r", "\n"), encoding, "\r")
        line_end = "\r\n" if text[first_break - 1 : first_break] == "\r" else "\n"
        return cls(text.replace("\r\n", "\n"), encoding, line_end)

    def encode(self, more: str) -> bytes:
        return more.replace("\n", self.line_end).encode(self.encoding)


def _encoding(data: bytes) -> str:
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        if data.startswith("\ufeff".encode(encoding)):
            return encoding
    # With no mark, UTF-16 shows in the zero half of an ASCII first character.
    if len(data) > 1 and data[:2].count(0) == 1:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"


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
