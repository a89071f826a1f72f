"""Tables to and from frozen values, with nothing coerced, guessed or skipped."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar, get_args, get_origin

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

from pvzpig.core.errors import NotUnderstood
from pvzpig.core.values import Coded, Document
from pvzpig.core.words import did_you_mean, either, quote, series

T = TypeVar("T")


def structure(table: object, kind: type[T]) -> T:
    try:
        return _converter().structure(table, kind)
    except cattrs.BaseValidationError as group:
        raise _first_cause(group) from group


def unstructure(value: object) -> Any:
    """Plain tables and lists, less the fields that are at their default."""
    return _converter().unstructure(value)


def exactly(value: object, kind: type[T]) -> T:
    """The value, if it is of this very type: `true` and `4.0` are not whole numbers."""
    if type(value) is not kind:
        names: dict[type, str] = {
            int: "a whole number", str: "text in quotes", bool: "true or false",
            dict: "a table", list: "a list of tables",
        }  # fmt: skip
        raise NotUnderstood(f"must be {names[kind]}, not {_shown(value)}")
    if isinstance(value, int) and abs(value) >= 2**63:
        raise NotUnderstood("is far too large a number")
    return value


def keys_of(kind: type) -> list[str]:
    return [key.name for key in attrs.fields(kind)]


def coded_parts(rules: type) -> dict[str, type[Coded]]:
    """The class of each part of the rules that goes by its code, by the key that holds them."""
    keys = (key for key in attrs.fields(rules) if _is_coded_tuple(key.type))
    return {key.name: get_args(key.type)[0] for key in keys}


def check_keys(table: Document, known: list[str], required: list[str]) -> None:
    for key in table:
        if key not in known:
            raise NotUnderstood(
                f"unknown key {quote(key)}", f"{did_you_mean(key, known)}Use {either(known)}."
            )
    for key in required:
        if key not in table:
            raise NotUnderstood(f"the key '{key}' is missing", "Add it.")


@cache
def _converter() -> cattrs.Converter:
    converter = cattrs.Converter(omit_if_default=True)
    for kind in (int, str, bool):
        converter.register_structure_hook(kind, exactly)
    converter.register_structure_hook(StrEnum, _structure_choice)
    converter.register_unstructure_hook(StrEnum, attrgetter("value"))
    converter.register_structure_hook(Document | None, lambda table, _: exactly(table, dict))
    converter.register_structure_hook_factory(attrs.has, _class_hook)
    converter.register_structure_hook_func(_is_coded_tuple, _structure_coded)
    converter.register_structure_hook_func(_is_plain_tuple, _structure_list)
    converter.register_unstructure_hook_func(_is_plain_tuple, list)
    converter.register_unstructure_hook_func(_is_coded, attrgetter("code"))
    converter.register_unstructure_hook_factory(_is_coded_tuple, _table_hook)
    return converter


def _class_hook(kind: type[T], converter: cattrs.Converter) -> Callable[[Any, Any], T]:
    build = make_dict_structure_fn(kind, converter)
    keys = attrs.fields(kind)  # type: ignore[arg-type]  # the hook is for attrs classes
    known = keys_of(kind)
    required = [key.name for key in keys if key.default is attrs.NOTHING]

    def hook(table: Any, _: Any) -> T:
        check_keys(exactly(table, dict), known, required)
        return build(table, kind)

    return hook


def _is_coded(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Coded)


def _is_coded_tuple(kind: Any) -> bool:
    return get_origin(kind) is tuple and _is_coded(get_args(kind)[0])


def _is_plain_tuple(kind: Any) -> bool:
    return get_origin(kind) is tuple and get_args(kind)[0] in (int, str)


def _structure_choice(value: Any, kind: type[StrEnum]) -> StrEnum:
    try:
        return kind(exactly(value, str))
    except ValueError as error:
        raise NotUnderstood(f"must be {either(kind)}, not {quote(value)}") from error


def _structure_list(items: Any, kind: Any) -> tuple[Any, ...]:
    item = get_args(kind)[0]
    if not isinstance(items, list):
        example = '["B3", "C4"]' if item is str else "[90, 95]"
        raise NotUnderstood(f"must be a list, not {_shown(items)}", f"A list looks like {example}.")
    return tuple(exactly(each, item) for each in items)


def _table_hook(kind: Any, converter: cattrs.Converter) -> Callable[[Any], Document]:
    table_of = make_dict_unstructure_fn(
        get_args(kind)[0], converter, _cattrs_omit_if_default=True, code=override(omit=True)
    )
    return lambda parts: {part.code: table_of(part) for part in parts}


def _structure_coded(tables: Any, kind: Any) -> tuple[Any, ...]:
    parts, part = [], get_args(kind)[0]
    for code, table in exactly(tables, dict).items():
        try:
            if "code" in exactly(table, dict):
                raise NotUnderstood("unknown key 'code'", "The table's name is its code.")
            check_keys(table, [key for key in keys_of(part) if key != "code"], required=[])
            parts.append(structure({"code": code, **table}, part))
        except NotUnderstood as error:
            hint = error.hint
            if isinstance(table, dict) and "name" not in table:
                given = ["code", *part.completed({})]
                required = (key for key in attrs.fields(part) if key.default is attrs.NOTHING)
                needs = series(key.name for key in required if key.name not in given)
                known = [each for each in tables if each != code]
                hint = f"To change a kind, use its code: {either(known)}. A new one needs {needs}."
            raise NotUnderstood(f"{code[:40]}: {error.message}", hint) from error
    return tuple(parts)


def _first_cause(group: cattrs.BaseValidationError) -> NotUnderstood:
    cause = group.exceptions[0]
    error = _first_cause(cause) if isinstance(cause, cattrs.BaseValidationError) else cause
    if not isinstance(error, NotUnderstood):
        raise error
    for note in getattr(cause, "__notes__", ()):
        if isinstance(note, cattrs.AttributeValidationNote):
            return error.within(note.name)
    return error


def _shown(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case str():
            return f"the text {quote(value)}"
        case dict():
            return "a table"
        case list():
            return "a list"
        case int() if abs(value) >= 2**63:
            return "a giant number"
    return str(value)
