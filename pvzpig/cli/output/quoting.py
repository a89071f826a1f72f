"""Putting a path into a command that the user can paste."""

import os
import re

from pvzpig.core.words import printable


def shell_word(text: str) -> str:
    """The text as one word that this system's shell leaves alone."""
    text = printable(text)
    if re.fullmatch(r"[\w./:+-]+", text.replace(os.sep, "/")):
        return text
    if os.name == "nt":
        return f'"{text}"'
    import shlex

    return shlex.quote(text)
