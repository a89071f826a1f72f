"""The bounds that every save keeps to."""

from typing import ClassVar


class Limit:
    DEPTH: ClassVar[int] = 20  # of nested tables and lists; far more would exhaust the stack
    EVENTS: ClassVar[int] = 100_000
    FILE_BYTES: ClassVar[int] = 16 * 2**20
    NAME_LENGTH: ClassVar[int] = 60
    NUMBER: ClassVar[int] = 1_000_000
    SEED: ClassVar[int] = 2**53 - 1  # the largest integer that every JSON reader holds exactly
