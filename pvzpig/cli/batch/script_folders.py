"""Which files `check` takes for scripts, and which expected saves belong to each."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import ClassVar, NamedTuple

from pvzpig.cli.batch.lines import read_line
from pvzpig.core.errors import NotUnderstood, SaveError
from pvzpig.games import Games
from pvzpig.store.files.drive import Drive
from pvzpig.store.files.text import TextFile, read_file
from pvzpig.store.walk import Walk


class _Ending:
    SCRIPTS: ClassVar[tuple[str, ...]] = (".txt", ".bat", ".cmd")
    EXPECTED: ClassVar[str] = ".expected.toml"


def is_expected_save(path: Path) -> bool:
    return path.name.endswith(_Ending.EXPECTED)


def _is_named_like_a_script(path: Path) -> bool:
    return path.suffix.lower() in _Ending.SCRIPTS


class _Owner(NamedTuple):
    stem: str  # of the script
    game: int


class ScriptFolder:
    """Scripts and their saves: NAME.expected.toml, then NAME.2.expected.toml and so on."""

    def __init__(self, path: Path) -> None:
        files = sorted(each for each in Drive().listing(path) if not each.name.startswith("."))
        self._scripts: dict[str, list[Path]] = {}  # by stem
        for script in filter(_is_named_like_a_script, files):
            self._scripts.setdefault(script.stem, []).append(script)
        self._saves: dict[str, dict[int, Path]] = {}
        for save in filter(is_expected_save, files):
            stem, game = self._owner_of(save)
            self._saves.setdefault(stem, {})[game] = save

    def scripts_of(self, save: Path) -> list[Path]:
        return self._scripts.get(self._owner_of(save).stem, [])

    def namesakes_of(self, script: Path) -> list[Path]:
        """The other scripts that would have the same expected saves."""
        return [each for each in self._scripts.get(script.stem, []) if each.name != script.name]

    def saves_of(self, script: Path) -> dict[int, Path]:
        """Those that are there, by the number of their game."""
        return dict(self._saves.get(script.stem, {}))

    def place_for(self, script: Path, game: int) -> Path:
        if game == 1:
            return script.with_name(f"{script.stem}{_Ending.EXPECTED}")
        stem = f"{script.stem}.{game}"
        save = script.with_name(f"{stem}{_Ending.EXPECTED}")
        if stem in self._scripts:
            raise SaveError(f"game {game} and another script would share {save}", "Rename one.")
        return save

    def _owner_of(self, save: Path) -> _Owner:
        name = save.name.removesuffix(_Ending.EXPECTED)
        numbered = re.fullmatch(r"(.+)\.([2-9]|[1-9][0-9]+)", name)
        if numbered and name not in self._scripts:
            return _Owner(numbered[1], int(numbered[2]))
        return _Owner(name, 1)


class ScriptFinder:
    def __init__(self) -> None:
        self.walk = Walk(Drive(), "a script", self._has_the_name, self._has_the_contents)
        self._folders: dict[Path, ScriptFolder] = {}

    def folder_of(self, path: Path) -> ScriptFolder:
        if path.parent not in self._folders:
            self._folders[path.parent] = ScriptFolder(path.parent)
        return self._folders[path.parent]

    def meant_by(self, paths: Iterable[Path]) -> list[Path]:
        """The scripts, and the expected saves that have none, each once."""
        found = [each for path in paths for each in self._meant_by(path)]
        return list(dict.fromkeys(found))

    def _meant_by(self, path: Path) -> list[Path]:
        if not os.path.exists(path):
            raise NotUnderstood(f"there is no script or folder {path}", "Check the path.")
        if os.path.isdir(path):
            found = self.walk.files_in(path)
            if not found:
                raise NotUnderstood(f"there are no scripts in {path}", "Name them NAME.txt.")
            return found
        if is_expected_save(path):
            return self.folder_of(path).scripts_of(path) or [path]
        return [path]

    def _has_the_name(self, path: Path) -> bool:
        if is_expected_save(path):
            return not self.folder_of(path).scripts_of(path)
        return _is_named_like_a_script(path)

    def _has_the_contents(self, path: Path) -> bool:
        if is_expected_save(path) or self.folder_of(path).saves_of(path):
            return True
        try:
            text = TextFile.decode(read_file(path), errors="replace").text
        except NotUnderstood:
            return False
        return any(map(_starts_a_game, text.split("\n")))


def _starts_a_game(text: str) -> bool:
    """It must hold for a line with a fault in it too, but not for prose such as `New pig ideas`."""
    words: list[str] = []
    with suppress(NotUnderstood):
        without_quotes = re.sub("[\"'“”‘’]", "", text)
        words = [word.lower() for word in read_line(without_quotes, for_cmd=False).words]
    if len(words) < 2 or words[0] not in ("new", "fork"):
        return False
    if any(word.startswith("--") for word in words[1:3]):
        return True
    return words[0] == "new" and len(words) == 2 and words[1] in Games.PACKAGES
