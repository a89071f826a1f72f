"""Finding a lawn, a day or a puzzle in the data files."""

import json
from datetime import date
from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from pvzpig import new_game
from pvzpig.core.challenge import Challenge
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.header import Header
from pvzpig.core.values import Document, Rules
from pvzpig.core.words import did_you_mean, quote, squash, whole_number
from pvzpig.games import find_game
from pvzpig.store.files import toml
from pvzpig.store.rulesfile import changed_rules


class Scenario(NamedTuple):
    """A challenge with all that it takes to start it."""

    challenge: Challenge
    role: str
    rules: Rules
    seed: int | None = None  # a day's, so that it is the same game for everyone

    def header(self, name: str, seed: int) -> Header:
        seats = new_game.against_computer(find_game("pvz"), name, self.role, "master")
        return Header(seed, seats, self.rules, challenge=self.challenge)


@cache
def lawn_tables() -> dict[str, Document]:
    """By name, in the order that teaches."""
    return toml.parse(_read("lawns.toml"))


@cache
def puzzle_tables() -> list[Document]:
    """Puzzle n is at place n - 1."""
    return list(map(json.loads, _read("puzzles.jsonl").splitlines()))


def odds_in_words() -> tuple[str, ...]:
    """For one, two and three stars."""
    return (
        "the money is on your side",
        "a fair fight for a practised player",
        "no sun or coin to spare",
    )


def lawn(typed: str, stars: int = 1) -> Scenario:
    """By its name, its title or its number."""
    tables = lawn_tables()
    for number, (name, table) in enumerate(tables.items(), 1):
        if squash(typed) in (squash(name), squash(table["title"]), str(number)):
            challenge = Challenge("lawn", name, table["title"], table["sentence"], stars)
            return Scenario(challenge, table["role"], _rules(table, stars))
    raise NotUnderstood(
        f"there is no lawn {quote(typed)}",
        f"{did_you_mean(typed, [*tables, 'daily'])}Give a name from `pvzpig lawns`, or daily, "
        "or a date such as 2027-03-14.",
    )


def day(when: date, stars: int = 1) -> Scenario:
    """The days follow one another in a ring that is longer than a year."""
    lines = _read("days.jsonl").splitlines()
    table = json.loads(lines[when.toordinal() % len(lines)])
    challenge = Challenge("day", str(when), f"Daily Lawn {when}", table["sentence"], stars)
    return Scenario(challenge, table["role"], _rules(table, stars), table["seed"])


def puzzle(typed: str) -> Scenario:
    tables, number = puzzle_tables(), whole_number(typed.strip().removeprefix("#"))
    if number is None or not 1 <= number <= len(tables):
        raise NotUnderstood(
            f"there is no puzzle {quote(typed)}", f"Give a number from 1 to {len(tables)}, or next."
        )
    table = tables[number - 1]
    title = f"Puzzle {number}, grade {table['grade']}"
    challenge = Challenge("puzzle", str(number), title, table["sentence"])
    return Scenario(challenge, table["role"], _rules(table, stars=0))


def scenario_of(header: Header) -> Scenario | None:
    """The one that a game is, unless its rules or its seats were changed."""
    if (challenge := header.challenge) is None:
        return None
    try:
        if challenge.kind == "puzzle":
            found = puzzle(challenge.name)
        elif challenge.kind == "day":
            found = day(date.fromisoformat(challenge.name), challenge.stars or 1)
        else:
            found = lawn(challenge.name, challenge.stars or 1)
    except (NotUnderstood, ValueError):
        return None
    real = found.header("Player", header.seed)
    return found if _essentials(real) == _essentials(header) else None


def following(challenge: Challenge) -> Scenario | None:
    """The next lawn or puzzle."""
    if challenge.kind == "puzzle":
        number = int(challenge.name) + 1
        return puzzle(str(number)) if number <= len(puzzle_tables()) else None
    names = list(lawn_tables())
    later = names[names.index(challenge.name) + 1 :] if challenge.kind == "lawn" else []
    return lawn(later[0]) if later else None


def with_another_star(challenge: Challenge) -> Scenario | None:
    if challenge.stars not in (1, 2):
        return None
    if challenge.kind == "day":
        return day(date.fromisoformat(challenge.name), challenge.stars + 1)
    return lawn(challenge.name, challenge.stars + 1)


def _essentials(header: Header) -> tuple[object, ...]:
    """Not a challenge's title and sentence, whose wording may improve."""
    assert header.challenge is not None
    identity = header.challenge.kind, header.challenge.name, header.challenge.stars
    return identity, header.rules, [seat.ai for seat in header.players]


def _rules(table: Document, stars: int) -> Rules:
    """`odds` has the numbers that differ, for one, two and three stars."""
    odds = table["odds"][stars - 1] if stars else {}
    return changed_rules(find_game("pvz"), table["rules"] | odds)


def _read(name: str) -> str:
    return (get_data(__package__, name) or b"").decode()
