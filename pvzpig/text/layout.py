"""Lining text up in columns, whatever its script and colour."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import TypeAlias

from pvzpig.core.words import count
from pvzpig.text.ink import Ink, without_ink

Lines: TypeAlias = list[str]
Measure: TypeAlias = Callable[[str], int]  # gives the width of a text


def width(text: str) -> int:
    """How many terminal cells the text takes."""
    text = without_ink(text)
    if text.isascii():
        return len(text)
    from wcwidth import width as cells  # slow to load, and most games never need it

    return cells(text)


def shorten(text: str, cells: int, measure: Measure = width) -> str:
    if measure(text) <= cells:
        return text
    while measure(text) > cells - 2:
        text = text[:-1]
    return f"{text}.."


def table(
    rows: Iterable[Sequence[object]], align: str, *, heading: bool = True, measure: Measure = width
) -> Lines:
    """Indented rows in columns. `align` has a `<` or a `>` for each column."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(measure, column)) for column in zip(*cells, strict=True)]

    def line(row: list[str]) -> str:
        padded = []
        for cell, side, room in zip(row, align, widths, strict=True):
            gap = " " * (room - measure(cell))
            padded.append(cell + gap if side == "<" else gap + cell)
        return f"  {'  '.join(padded)}".rstrip()

    lines = [line(row) for row in cells]
    return [Ink.FAINT(lines[0]), *lines[1:]] if heading else lines


def and_more(hidden: int, noun: str) -> Lines:
    """To go under a table that leaves so many rows out."""
    if hidden <= 0:
        return []
    return [Ink.FAINT(f"  and {count(hidden, f'more {noun}')}, which --json lists")]


def two_columns(lines: Lines, room: int = 80) -> Lines:
    """The second half beside the first, if there is room for that."""
    half, left = (len(lines) + 1) // 2, max(map(width, lines))
    pairs = zip_longest(lines[:half], lines[half:], fillvalue="")
    folded = [f"{one}{' ' * (left - width(one))}{other}".rstrip() for one, other in pairs]
    return folded if max(map(width, folded)) <= room else lines


def flow(
    lead: str, pieces: Iterable[str], separator: str = "", room: int = 80, measure: Measure = width
) -> Lines:
    """`lead` and the pieces in lines of `room` cells, broken between pieces only."""
    lines, line, fresh = [], lead, True
    for piece in pieces:
        if not fresh and measure(line) + measure(piece) + 2 * len(separator) >= room:
            lines.append(line + separator)
            line, fresh = " " * measure(lead), True
        line += piece if fresh else f"{separator} {piece}"
        fresh = False
    return [*lines, line]


def wrap(text: str, lead: str = "", room: int = 80, measure: Measure = width) -> Lines:
    return flow(lead, text.split(" "), room=room, measure=measure)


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
    lines: Lines = []
    for block in blocks:
        if lines and block:
            lines.append("")
        lines += block
    return lines
