"""Custom rules: a rules file and `KEY=VALUE` settings, laid over the defaults."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import tomli_w

from pvzpig.core.errors import NotUnderstood, inside
from pvzpig.core.game import AnyGame
from pvzpig.core.values import Document, Rules
from pvzpig.core.words import either, quote
from pvzpig.store.convert import structure, unstructure
from pvzpig.store.files import toml


def dump_rules(game: AnyGame, rules: Rules) -> str:
    """A rules file that gives these rules, with every number in it."""
    table = unstructure(rules)
    for key, kinds in _kind_tables(unstructure(game.default_rules())).items():
        table[key] = {code: False for code in kinds if code not in table[key]} | table[key]
    return tomli_w.dumps(table)


def settings_for(game: AnyGame, rules: Rules) -> list[str]:
    """The `KEY=VALUE` settings that turn the defaults into these rules."""
    return list(_differences(unstructure(game.default_rules()), unstructure(rules), prefix=""))


def custom_rules(game: AnyGame, file: Path | None, settings: Sequence[str]) -> Rules:
    table = unstructure(game.default_rules())
    sources = [str(file)] * bool(file) + ["--set"] * bool(settings)
    if file:
        changes = toml.read_settings(file)
        with inside(str(file)):
            _overlay(table, changes)
    for setting in settings:
        _overlay(table, _read_setting(setting))
    with inside(" with ".join(sources)):
        return _rules_in(table, game)


def changed_rules(game: AnyGame, changes: Mapping[str, object]) -> Rules:
    """From a table shaped like a rules file, whose keys may have dots as in a setting."""
    table = unstructure(game.default_rules())
    with inside("rules"):
        for path, value in changes.items():
            _overlay(table, _nested(str(path).split("."), _plain(value)))
        return _rules_in(table, game)


def _kind_tables(defaults: Document) -> Document:
    return {key: value for key, value in defaults.items() if isinstance(value, dict)}


def _rules_in(table: Document, game: AnyGame) -> Rules:
    defaults = game.default_rules()
    for key, usual in _kind_tables(unstructure(defaults)).items():
        kinds = table[key] if isinstance(table[key], dict) else {}
        for code in [code for code, kind in kinds.items() if isinstance(kind, bool)]:
            if code not in usual:
                raise NotUnderstood(
                    f"{key}: there is no kind {quote(code)} to take away or bring back",
                    f"Use {either(usual)}.",
                )
            if kinds.pop(code):
                kinds[code] = usual[code]
    return structure(table, type(defaults))


def _plain(value: object) -> object:
    """A copy made of the types that TOML has. NumPy's numbers and arrays have `tolist`."""
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return list(map(_plain, value))
    return value.tolist() if hasattr(value, "tolist") else value


def _overlay(table: Document, changes: Document) -> None:
    known = {key.casefold(): key for key in table}
    if len({key.casefold() for key in changes}) < len(changes):
        raise NotUnderstood("a key is given twice, in different letter case", "Keep one of them.")
    for typed, value in changes.items():
        # A key that the defaults leave out is in lower case, unless it is a new kind's code.
        key = known.get(typed.casefold(), typed.lower() if len(typed) > 2 else typed)
        if isinstance(value, dict) and isinstance(table.setdefault(key, {}), dict):
            _overlay(table[key], value)
        else:
            table[key] = value


def _differences(usual: Document, changed: Document, prefix: str) -> Iterator[str]:
    yield from (f"{prefix}{key}=false" for key in usual if key not in changed)
    for key, value in changed.items():
        if isinstance(value, dict):
            yield from _differences(usual.get(key, {}), value, f"{prefix}{key}.")
        elif value != usual.get(key):
            yield f"{prefix}{key}={_setting_text(value)}"


def _setting_text(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value))
    if isinstance(value, str) and (value != value.strip() or _read_value(value) != value):
        return tomli_w.dumps({"v": value}).removeprefix("v = ").strip()
    return str(value)


def _read_setting(setting: str) -> Document:
    path, equals, text = (part.strip() for part in setting.partition("="))
    keys = [key.strip() for key in path.split(".")]
    if not equals or not text or not all(keys) or len(keys) > 3:
        raise NotUnderstood(
            f"--set {quote(setting)} is not KEY=VALUE", "For example: --set target=50"
        )
    value = _read_value(text)
    # A shell takes the quotes off the items of a list, and the brackets are easily left out.
    if keys[-1].lower() in ("closed", "units", "scores") and not isinstance(value, list):
        value = [_read_value(item.strip()) for item in text.strip("[]").split(",") if item.strip()]
    return _nested(keys, value)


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
