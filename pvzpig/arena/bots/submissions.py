"""Bots from a folder of hand-ins, or from a bots file."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from pvzpig.core.command_line import split_words
from pvzpig.core.errors import NotUnderstood, inside
from pvzpig.core.words import quote, series
from pvzpig.store.convert import check_keys, exactly
from pvzpig.store.files import toml
from pvzpig.store.files.drive import Drive
from pvzpig.store.files.os_errors import reason


class Submission(NamedTuple):
    name: str
    command: tuple[str, ...]
    folder: Path | None = None  # where it runs, if not in the current folder
    hand_in: Path | None = None  # its own file or folder, if it was found in a folder of bots


def from_option(option: str) -> Submission:
    # From the second character, so that a name may itself start with `=`.
    cut = option.find("=", 1)
    if cut < 0:
        raise NotUnderstood(
            f"--bot {quote(option)} is not NAME=COMMAND", 'Try: --bot "mine=python bot.py"'
        )
    with inside(f"the bot {option[:cut]}"):
        return Submission(option[:cut], tuple(split_words(option[cut + 1 :])))


def from_path(path: Path, warn: Callable[[str], None]) -> list[Submission]:
    if os.path.isdir(path):
        return _from_folder(path, warn)
    if path.suffix.lower() == ".py":
        raise NotUnderstood(f"{path} is one bot, not a list of bots", "Give the folder it is in.")
    return list(_from_file(path))


def _from_folder(folder: Path, warn: Callable[[str], None]) -> list[Submission]:
    try:
        paths = sorted(folder.absolute().iterdir(), key=lambda path: path.name)
    except OSError as error:
        raise NotUnderstood(f"{folder} can't be read: {reason(error)}", "Check it.") from error
    # One hand-in called json.py must not replace that module for all those beside it.
    shadowed = any(path.stem in sys.stdlib_module_names for path in paths)
    found = {
        path: _submission(path, shadowed) for path in paths if not path.name.startswith((".", "__"))
    }
    what = "a .py file, an executable, or a folder with a bot.py"
    if not any(found.values()):
        raise NotUnderstood(f"{folder} holds no bot", f"A bot is {what}.")
    if others := [path.name for path, bot in found.items() if not bot]:
        warn(f"not entered: {series(others)}. A bot is {what}.")
    return [bot._replace(hand_in=path) for path, bot in found.items() if bot]


def _submission(path: Path, shadowed: bool) -> Submission | None:
    if os.path.isdir(path):
        script = next((each for each in path.glob("[Bb][Oo][Tt].[Pp][Yy]")), None)
        return Submission(path.name, (sys.executable, str(script)), path) if script else None
    if path.suffix.lower() == ".py":
        python = (sys.executable, "-P") if shadowed else (sys.executable,)
        return Submission(path.stem, (*python, str(path)), path.parent)
    if os.name == "nt":
        runs = path.suffix.lower() in (".exe", ".com", ".bat", ".cmd")
    else:
        runs = os.access(path, os.X_OK)
    return Submission(path.stem, (str(path),), path.parent) if runs else None


def _from_file(file: Path) -> Iterator[Submission]:
    with inside(str(file)):
        text = toml.read_text(file, Drive())
        entries = toml.parse(text)
    for name, entry in entries.items():
        try:
            yield _from_entry(name, entry, file.parent, has_escapes="\\" in text)
        except NotUnderstood as error:
            hint = (
                error.hint or 'Write one NAME = "COMMAND" a line, and quote a name that has a dot.'
            )
            raise NotUnderstood(f"{file}: the bot {quote(name)}: {error.message}", hint) from error


def _from_entry(name: str, entry: object, beside: Path, *, has_escapes: bool) -> Submission:
    table = entry if isinstance(entry, dict) else {"command": entry}
    if "command" not in table:
        raise NotUnderstood("it has no command")
    check_keys(table, ["command", "folder"], required=[])
    texts = {key: exactly(value, str) for key, value in table.items()}
    # In double quotes, the `\t` of `team\test.py` has become a tab. Beside a space, it is meant.
    garbled = any(re.search(r"\S[\t\n\r]\S|[\b\f\x1b]", text) for text in texts.values())
    if has_escapes and garbled:
        raise NotUnderstood(
            "a backslash in double quotes has become a control character", toml.backslash_hint()
        )
    folder = (beside / texts["folder"]).absolute() if "folder" in texts else None
    return Submission(name, tuple(split_words(texts["command"])), folder)
