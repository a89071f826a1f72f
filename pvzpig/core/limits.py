"""The bounds that every save keeps to."""

from enum import IntEnum


class Limit(IntEnum):
    EVENTS = 100_000
    FILE_BYTES = 16 * 2**20
    NAME_LENGTH = 60
    NUMBER = 1_000_000
    SEED = 2**53 - 1  # the largest integer that every JSON reader holds exactly
