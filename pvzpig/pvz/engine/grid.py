"""The shape of the field, and the names of its cells."""

from typing import ClassVar


class Grid:
    ROWS: ClassVar[range] = range(1, 7)
    COLUMNS: ClassVar[range] = range(1, 11)
    LETTERS: ClassVar[str] = "ABCDEFGHIJ"
    DOOR: ClassVar[int] = 1  # column A, from where zombies hit the house
    STREET: ClassVar[int] = 10  # column J, where zombies are placed
    LAWN: ClassVar[range] = range(1, 10)  # the columns that take plants


def cell_name(row: int, col: int) -> str:
    return f"{Grid.LETTERS[col - 1]}{row}"
