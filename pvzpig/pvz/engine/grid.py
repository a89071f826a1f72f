"""The shape of the field, and the names of its cells."""

import re
from typing import ClassVar, TypeAlias

from pvzpig.core.errors import NotUnderstood
from pvzpig.core.words import either, quote

Cell: TypeAlias = tuple[int, int]  # a row and a column


class Grid:
    ROWS: ClassVar[range] = range(1, 7)
    COLUMNS: ClassVar[range] = range(1, 11)
    LETTERS: ClassVar[str] = "ABCDEFGHIJ"
    DOOR: ClassVar[int] = 1  # column A, from where zombies hit the house
    STREET: ClassVar[int] = 10  # column J, where zombies are placed
    LAWN: ClassVar[range] = range(1, 10)  # the columns that take plants


def cell_name(row: int, col: int) -> str:
    return f"{Grid.LETTERS[col - 1]}{row}"


def read_cell(typed: str) -> Cell:
    parts = re.findall(r"[0-9]{1,9}|[^\s,:-]", typed.upper())
    numbers = [int(part) for part in parts if part.isascii() and part.isdigit()]
    if len(parts) == len(numbers) == 2:
        cells = {
            cell_name(row, col)
            for row, col in (numbers, numbers[::-1])
            if row in Grid.ROWS and col in Grid.COLUMNS
        }
        raise NotUnderstood(
            f"{quote(typed)} is ambiguous: either number could be the row",
            f"Give the column as a letter, as in {either(sorted(cells) or ['B3'])}.",
        )
    letters = [part for part in parts if part in Grid.LETTERS]
    if len(parts) != 2 or not letters or not numbers or numbers[0] not in Grid.ROWS:
        raise NotUnderstood(
            f"{quote(typed)} is not a cell", "A cell is a column A to J and a row 1 to 6, as in B3."
        )
    return numbers[0], Grid.LETTERS.index(letters[0]) + 1
