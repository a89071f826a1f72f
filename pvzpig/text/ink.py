"""Colour. Text always carries it, and whoever prints takes it out where it doesn't belong."""

import re
from enum import Enum


class Ink(Enum):
    BOLD = "1"
    FAINT = "2"
    RED = "31"
    GREEN = "32"
    YELLOW = "33"
    MAGENTA = "35"
    CYAN = "36"

    def __call__(self, text: object) -> str:
        return f"\x1b[{self.value}m{text}\x1b[0m"


def without_ink(text: str) -> str:
    return re.sub(r"\x1b\[\d+m", "", text) if "\x1b" in text else text
