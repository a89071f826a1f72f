"""What a script expects of a position: `winner=1`, `hp=20..`, `B3=SF`, or a refusal."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import attrs

from pvzpig.core.cache import Cache
from pvzpig.core.errors import GameOver, NotUnderstood, Refused, inside
from pvzpig.core.log import AnyLog, Log
from pvzpig.core.values import Document, Rules
from pvzpig.core.words import did_you_mean, either, pick, quote, series, squash, whole_number
from pvzpig.match import Match, computers
from pvzpig.store.documents import Documents


class Outcome(NamedTuple):
    key: str
    expected: str
    got: str
    ok: bool


class Expectations:
    """Checks the position after event `n`."""

    def __init__(self, log: AnyLog, n: int) -> None:
        self._log = log
        self._n = n
        self._state = log.state_at(n)
        document = Documents(log).state(n)
        document.pop("units", None)  # they are checked by cell
        self._facts = dict(_flattened(document | log.game.facts(self._state)))

    def check(self, text: str) -> Outcome:
        typed_key, equals, expected = (part.strip() for part in text.partition("="))
        if not (equals and typed_key and expected):
            raise NotUnderstood(
                f"the check {quote(text)} is not KEY=VALUE", "For example: winner=1 or hp=20.."
            )
        key = self._key(typed_key)
        got = self._facts[key]
        with inside(f"the check {quote(text)}"):
            is_met = self._matches(key, got, expected)
        if key.endswith(".hp") and self._facts.get(key.removesuffix(".hp")) == "empty":
            # A range asks after a unit, so it must not pass where there is none.
            is_met = is_met and _read_range(expected) == (0, 0)
            got = got if is_met else "an empty cell"
        elif got and not is_met and self._names_a_seat(key, expected):
            got = f"{got} ({self._facts[f'players.{got}.name']})"
        return Outcome(key, expected, _shown(got), is_met)

    def check_refused(self, move: str, cache: Cache) -> Outcome:
        try:
            _try(self._log.copy(up_to=self._n), move, cache)
        except (Refused, GameOver, NotUnderstood) as error:
            # A slip of the keys must not pass for a refusal, but a kind that was removed does.
            slip = self._slip_in(move, self._log.header.rules, cache)
            if slip and self._slip_in(move, self._log.game.default_rules(), cache):
                raise slip.within(f"--refused {quote(move)}") from error
        else:
            return Outcome(move, "refused", "allowed", ok=False)
        return Outcome(move, "refused", "refused", ok=True)

    def _slip_in(self, move: str, rules: Rules, cache: Cache) -> NotUnderstood | None:
        """Why the move can't be read at the start of a game between humans on these rules."""
        humans = tuple(attrs.evolve(seat, ai=None) for seat in self._log.header.players)
        header = attrs.evolve(self._log.header, players=humans, rules=rules)
        try:
            with suppress(Refused):
                _try(Log(self._log.game, header), move, cache)
        except NotUnderstood as error:
            return error
        return None

    def _key(self, typed: str) -> str:
        keys = {key.casefold(): key for key in self._facts}
        spelled = re.sub(r"^(\d)([a-j])\b", r"\2\1", "".join(typed.casefold().split()))  # 3b is B3
        if key := keys.get(spelled.replace("-", "_")):
            return key
        plain = [key for key in self._facts if "." not in key and key.islower()]
        cells = " A cell, such as B3 or B3.hp, is a key too." if "B3" in self._facts else ""
        raise NotUnderstood(
            f"there is no key {quote(typed)} to check",
            f"{did_you_mean(typed, self._facts)}The keys are {series(plain)}, and those inside "
            f"rules and players, such as players.1.name.{cells}",
        )

    def _matches(self, key: str, got: object, expected: str) -> bool:
        if isinstance(got, list):
            parts = [part.strip(" \"'") for part in expected.strip("[]").split(",")]
            pairs = zip(got, parts, strict=False)
            return len(parts) == len(got) and all(self._matches(key, *pair) for pair in pairs)
        if isinstance(got, bool):
            return got == pick(expected, {"true": True, "false": False}, "answer")
        if expected.lower() in ("none", "null") and (got is None or not isinstance(got, str)):
            return got is None
        if self._names_a_seat(key, expected):
            return got == self._seat(expected)
        if isinstance(got, int) or key in ("winner", "to_move"):
            lowest, highest = _read_range(expected)
            return isinstance(got, int) and lowest <= got <= highest
        return got == self._log.game.read_fact(self._state, key, expected)

    def _names_a_seat(self, key: str, expected: str) -> bool:
        has_letters = any(map(str.isalpha, expected)) and expected.lower() not in ("none", "null")
        return has_letters and key in ("winner", "to_move")

    def _seat(self, typed: str) -> int:
        """The one with this role or this player's name."""
        roles = list(enumerate(self._log.game.roles, 1))
        names = [(n, seat.name) for n, seat in enumerate(self._log.header.players, 1)]
        singulars = [(n, role.rstrip("s")) for n, role in roles]
        seats = {n for n, word in roles + singulars + names if squash(word) == squash(typed)}
        if len(seats) > 1:
            meant = either(sorted(seats))
            raise NotUnderstood(f"{quote(typed)} could be seat {meant}", "Give the seat's number.")
        if not seats:
            known = either(word for _, word in roles + names)
            raise NotUnderstood(f"no seat is called {quote(typed)}", f"Give a number, or {known}.")
        return seats.pop()


def _try(log: AnyLog, move: str, cache: Cache) -> None:
    Match(log, computers(log, cache)).perform(move, reply=False)


def _flattened(document: Document, prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in document.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            value = {str(number): each for number, each in enumerate(value, 1)}
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _read_range(text: str) -> tuple[float, float]:
    """`5` is 5 alone, `5..9` includes both ends, and either end may be left out."""
    first, *rest = re.split(r"\.\.|…", text, maxsplit=1)
    last = rest[0] if rest else first
    lowest = whole_number(first) if first.strip() else 0
    highest = whole_number(last) if last.strip() else float("inf")
    if lowest is None or highest is None or not (first + last).strip() or lowest > highest:
        raise NotUnderstood(
            f"{quote(text)} is not a number or a range", "Write 5, 5..9, 5.. or ..9."
        )
    return lowest, highest


def _shown(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(_shown, value))
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
