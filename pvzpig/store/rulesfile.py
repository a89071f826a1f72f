"""Custom rules: rules files and `KEY=VALUE` settings, laid over the default rules or a variant."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy, deepcopy
from itertools import accumulate
from pathlib import Path

import tomli_w

from pvzpig.core.errors import NotUnderstood, inside
from pvzpig.core.game import AnyGame
from pvzpig.core.limits import Limit
from pvzpig.core.values import Coded, Document, Rules
from pvzpig.core.words import either, pick, quote
from pvzpig.store.convert import coded_parts, structure, unstructure
from pvzpig.store.files import toml
from pvzpig.store.files.drive import Drive


def dump_rules(game: AnyGame, rules: Rules) -> str:
    """A rules file that gives these rules, with every number in it."""
    table, usual = unstructure(rules), unstructure(game.default_rules())
    for key in coded_parts(type(rules)):
        table[key] = {code: False for code in usual[key] if code not in table[key]} | table[key]
    return tomli_w.dumps(table)


def settings_for(game: AnyGame, rules: Rules, base: Rules | None = None) -> list[str]:
    """The `KEY=VALUE` settings that turn the base into these rules."""
    return list(
        _differences(unstructure(base or game.default_rules()), unstructure(rules), prefix="")
    )


def custom_rules(
    game: AnyGame,
    files: Sequence[Path],
    settings: Sequence[str],
    base: Rules,
    drive: Drive,
    warn: Callable[[str], None] = lambda _: None,
) -> Rules:
    """The files are laid in order, and then the settings. `warn` is told of each idle change."""
    draft = _Draft(game, base)
    for file in files:
        document = toml.read_settings(file, drive)
        changes = {key: value for key, value in document.items() if key.casefold() != "lawn"}
        before = draft.rules_so_far()
        with inside(str(file)):
            draft.lay(changes)
        if before is not None and draft.rules_so_far() == before:
            warn(f"{file} changes nothing in the rules")
    sources = [str(file) for file in files]
    if settings:
        sources.append("--set")
    for changes in map(_read_setting, settings):
        with inside("--set"):
            draft.lay(changes)
    with inside(" with ".join(sources)):
        rules = draft.rules()
    for note in _overridden(settings, unstructure(rules).get("start", {})):
        warn(note)
    return rules


def _overridden(settings: Sequence[str], start: Document) -> Iterator[str]:
    """A note on each setting that a later one replaces, or that the set-up's start does."""
    later: dict[str, str] = {}
    for setting in reversed(settings):
        key = "".join(setting.partition("=")[0].casefold().split())
        tables = accumulate(key.split("."), "{}.{}".format)
        other = next((later[each] for each in tables if each in later), setting)
        if other != setting:
            yield f"--set {quote(other)} replaces --set {quote(setting)}"
        elif key in start:
            yield f"--set {quote(setting)} has no effect, since start.{key} is set"
        if "{" not in setting:  # a table is merged into what is there
            later.setdefault(key, setting)


def changed_rules(game: AnyGame, changes: Mapping[str, object], base: Rules | None = None) -> Rules:
    """From a table shaped like a rules file, whose keys may have dots as in a setting."""
    draft = _Draft(game, base)
    with inside("rules"):
        for path, value in changes.items():
            keys = str(path).split(".")
            if len(keys) > Limit.DEPTH:
                raise NotUnderstood(
                    f"the key {quote(str(path))} is nested too deeply", "Shorten it."
                )
            draft.lay(_nested(keys, _plain(value)))
        return draft.rules()


class _Draft:
    """A table of rules, over which changes are laid one after another."""

    def __init__(self, game: AnyGame, base: Rules | None) -> None:
        self._game = game
        self._base = base or game.default_rules()
        self._table = unstructure(self._base)

    def lay(self, changes: Document) -> None:
        _overlay(self._table, changes)
        start, roles = self._table.get("start"), self._game.roles
        if roles and isinstance(start, dict) and isinstance(role := start.get("to_move"), str):
            start["to_move"] = pick(
                role, {name: seat for seat, name in enumerate(roles, 1)}, "role"
            )
        for key, _, kinds in self._kinds():
            for code in [code for code, kind in kinds.items() if isinstance(kind, bool)]:
                is_wanted, kind = kinds.pop(code), self._built_in(key, code.upper())
                if is_wanted:
                    kinds[code.upper()] = kind

    def rules(self) -> Rules:
        for key, part, kinds in self._kinds():
            for code, kind in kinds.items():
                with inside(f"{key}: {code[:40]}"):
                    kinds[code] = part.completed(kind) if isinstance(kind, dict) else kind
        return structure(self._table, type(self._base))

    def rules_so_far(self) -> Rules | None:
        """None if they are not valid, which a later change may yet mend."""
        trial = copy(self)
        trial._table = deepcopy(self._table)
        with suppress(NotUnderstood):
            return trial.rules()
        return None

    def _kinds(self) -> Iterator[tuple[str, type[Coded], Document]]:
        for key, part in coded_parts(type(self._base)).items():
            if isinstance(self._table[key], dict):
                yield key, part, self._table[key]

    def _built_in(self, key: str, code: str) -> Document:
        """The base's kind of that code, or else one from any rules that come with the game."""
        game, kinds = self._game, Document()
        for rules in (*(each.rules() for each in game.variants), game.default_rules(), self._base):
            kinds |= unstructure(rules)[key]
        if code not in kinds:
            raise NotUnderstood(
                f"{key}: there is no kind {quote(code)} to take away or bring back",
                f"Use {either(sorted(kinds))}.",
            )
        return dict(kinds[code])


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
    return str(value).lower() if isinstance(value, bool) else str(value)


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
