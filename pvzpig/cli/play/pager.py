"""Showing a text that is longer than the window, a page at a time."""

import os
import sys
from itertools import groupby

from pvzpig.cli.output import console
from pvzpig.cli.play import prompts
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, fit


def paginate(text: Lines, columns: int, rows: int, *, spaced: bool = False) -> list[Lines]:
    """A paragraph that fits on one page is not split over two. `spaced` keeps the blank lines."""
    pages: list[Lines] = []
    gap = [""] if spaced else []
    for is_text, paragraph in groupby(text, key=bool):
        if not is_text:
            continue
        lines = [part for line in paragraph for part in fit(line, columns)]
        if pages and len(pages[-1]) + len(gap) + len(lines) <= rows:
            pages[-1] += gap + lines
        else:
            pages += [lines[start : start + rows] for start in range(0, len(lines), rows)]
    return pages


def show(text: Lines) -> None:
    """At a terminal it waits after each page, so that the next menu pushes nothing out of sight."""
    if not prompts.is_interactive():
        console.say(["", *text])
        return
    columns, rows = os.get_terminal_size(sys.stdout.fileno())
    columns, rows = columns or 80, rows or 24
    pages = paginate(text, columns, max(rows - 2, 1), spaced=True)
    for number, page in enumerate(pages, 1):
        console.say(["", *page])
        if len(pages) == 1 and len(page) <= rows // 3:
            return
        way_on = "more, q for the menu" if number < len(pages) else "the menu"
        answer = prompts.read_line(Ink.FAINT(f"-- Enter for {way_on} --"))
        console.write("\x1b[A\x1b[K")  # wipes that line
        if answer.lower() in ("q", "quit"):
            return
