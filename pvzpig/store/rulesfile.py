"""Custom rules: a rules file and `KEY=VALUE` settings, laid over the defaults."""

import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path

import tomli_w

from pvzpig.core.errors import NotUnderstood, inside
from pvzpig.core.game import AnyGame
from pvzpig.core.values import Document, Rules
from pvzpig.core.words import quote
from pvzpig.store.convert import structure, unstructure
from pvzpig.store.files import toml


def dump_rules(rules: Rules) -> str:
    return tomli_w.dumps(unstructure(rules))


def custom_rules(game: AnyGame, file: Path | None, settings: Sequence[str]) -> Rules:
    defaults = game.default_rules()
    table = unstructure(defaults)
    sources = [str(file)] * bool(file) + ["--set"] * bool(settings)
    if file:
        changes = toml.read_settings(file)
        with inside(str(file)):
            _overlay(table, changes)
    for setting in settings:
        _overlay(table, _read_setting(setting))
    with inside(" with ".join(sources)):
        return structure(table, type(defaults))


def changed_rules(game: AnyGame, changes: Mapping[str, object]) -> Rules:
    """From a table shaped like a rules file, whose keys may have dots as in a setting."""
    table = unstructure(defaults := game.default_rules())
    with inside("rules"):
        for path, value in changes.items():
            _overlay(table, _nested(str(path).split("."), deepcopy(value)))
        return structure(table, type(defaults))


def _overlay(table: Document, changes: Document) -> None:
    known = {key.casefold(): key for key in table}
    if len({key.casefold() for key in changes}) < len(changes):
        raise NotUnderstood("a key is given twice, in different letter case", "Keep one of them.")
    for typed, value in changes.items():
        key = known.get(typed.casefold(), typed)
        if isinstance(value, dict) and isinstance(table.get(key), dict):
            _overlay(table[key], value)
        else:
            table[key] = value


def _read_setting(setting: str) -> Document:
    path, equals, text = (part.strip() for part in setting.partition("="))
    keys = [key.strip() for key in path.split(".")]
    if not equals or not text or not all(keys) or len(keys) > 3:
        raise NotUnderstood(
            f"--set {quote(setting)} is not KEY=VALUE", "For example: --set target=50"
        )
    return _nested(keys, _read_value(text))


def _nested(keys: list[str], value: object) -> Document:
    for key in reversed(keys[1:]):
        value = {key: value}
    return {keys[0]: value}


def _read_value(text: str) -> object:
    """A TOML value, or else the text itself, since a shell takes the quotes off a name."""
    if re.fullmatch("[+-]?[0-9]{1,30}", text):
        return int(text)
    try:
        document = toml.parse(f"value = {text}")
    except NotUnderstood:
        return text
    return document["value"] if len(document) == 1 else text
