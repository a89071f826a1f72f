"""Validators for the fields of rules, seats and events."""

from collections.abc import Callable
from typing import Any, TypeAlias

from attrs import Attribute

from pvzpig.core.errors import NotUnderstood
from pvzpig.core.limits import Limit
from pvzpig.core.words import is_control, quote

Validator: TypeAlias = Callable[[Any, "Attribute[Any]", Any], None]


def between(lowest: int, highest: int = Limit.NUMBER) -> Validator:
    def check(_: object, key: "Attribute[int]", number: int) -> None:
        if not lowest <= number <= highest:
            raise NotUnderstood(f"{key.name} must be {lowest} to {highest:,}, not {number}")

    return check


def plain_text(_: object, key: "Attribute[Any]", text: str | None) -> None:
    if text is not None and not text.isprintable() and any(map(is_control, text)):
        raise NotUnderstood(f"the {key.name} {quote(text)} has a control character in it")


def proper_name(owner: object, key: "Attribute[str]", name: str) -> None:
    if len(name) > Limit.NAME_LENGTH:
        raise NotUnderstood(f"the name {quote(name)} is over {Limit.NAME_LENGTH} characters long")
    plain_text(owner, key, name)
    if not any(map(str.isalpha, name)):
        raise NotUnderstood(f"the name {quote(name)} needs at least one letter")
