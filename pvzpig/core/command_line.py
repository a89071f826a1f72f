"""Splitting a command into words, the same on every system, with nothing expanded."""

import re

from pvzpig.core.errors import NotUnderstood


def split_words(line: str, *, comments: bool = False) -> list[str]:
    """Words end at spaces, quotes group them, and a backslash is an ordinary character."""
    piece = re.compile(
        r"""
          "(?P<straight>[^"]*)"
        | ["“”„](?P<curly>[^"“”]*)["“”]
          # An apostrophe is a quote only at a word's ends, so O'Brien needs no quoting.
        | (?<![^\s=])['‘‚’](?P<single>.*?)['’‘](?!\S)
        | (?P<open>["“”„]|(?<![^\s=])['‘‚])
        | (?P<plain>[^\s"“”„=]+=?|=)
        """,
        re.VERBOSE,
    )
    words: list[str] = []
    end = -1
    for found in piece.finditer(line):
        starts_a_word = found.start() != end
        if found["open"]:
            raise NotUnderstood(f"the quote {found['open']} is never closed", "Close it.")
        if comments and starts_a_word and found[0].startswith("#"):
            break
        text = found[found.lastgroup or 0]
        if starts_a_word:
            words.append(text)
        else:
            words[-1] += text
        end = found.end()
    return words
