"""Its one command."""

from pvzpig.core.commands import Command


def commands():
    return (Command("mark", "Mark a square, 1 to 9.", ("mark 5",), takes="SQUARE"),)
