"""Lining text up in columns, whatever its script and colour."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from pvzpig.text.ink import Ink, without_ink

Lines: TypeAlias = list[str]


def width(text: str) -> int:
    """How many terminal cells the text takes."""
    text = without_ink(text)
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")
    )


def shorten(text: str, cells: int) -> str:
    if width(text) <= cells:
        return text
    while width(text) > cells - 2:
        text = text[:-1]
    return f"{text}.."


def table(rows: Iterable[Sequence[object]], align: str, *, heading: bool = True) -> Lines:
    """Indented rows in columns. `align` has a `<` or a `>` for each column."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]

    def line(row: list[str]) -> str:
        padded = []
        for cell, side, room in zip(row, align, widths, strict=True):
            gap = " " * (room - width(cell))
            padded.append(cell + gap if side == "<" else gap + cell)
        return f"  {'  '.join(padded)}".rstrip()

    lines = [line(row) for row in cells]
    return [Ink.FAINT(lines[0]), *lines[1:]] if heading else lines


def flow(lead: str, pieces: Iterable[str], separator: str = "", room: int = 80) -> Lines:
    """`lead` and the pieces in lines of `room` cells, broken between pieces only."""
    lines, line, fresh = [], lead, True
    for piece in pieces:
        if not fresh and width(line) + width(piece) + 2 * len(separator) >= room:
            lines.append(line + separator)
            line, fresh = " " * width(lead), True
        line += piece if fresh else f"{separator} {piece}"
        fresh = False
    return [*lines, line]


def wrap(text: str, lead: str = "", room: int = 80) -> Lines:
    return flow(lead, text.split(" "), room=room)


def fit(line: str, room: int) -> Lines:
    """The line, broken between words if it is too wide. A command in it stays whole."""
    if width(line) <= room:
        return [line]
    text = line.lstrip(" ")
    pieces = re.findall(r"\S*`[^`]*`\S*|\S*pvzpig [a-z].*|\S+", text)
    return flow(line.removesuffix(text), pieces, room=room)


def annotated(commands: Iterable[tuple[str, str]]) -> Lines:
    """Commands with a remark beside each, if there is room for the remarks."""
    rows = [(Ink.CYAN(command), Ink.FAINT(remark)) for command, remark in commands]
    lines = table(rows, "<<", heading=False)
    return lines if max(map(width, lines)) < 80 else [f"  {command}" for command, _ in rows]


def paragraphs(*blocks: Sequence[str]) -> Lines:
    """The blocks that have anything in them, with a blank line between."""
    return [line for block in blocks if block for line in ("", *block)][1:]
