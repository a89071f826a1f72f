"""Finding a lawn, a day or a puzzle in the data files, or a lawn in a file of its own."""

import json
from contextlib import suppress
from datetime import date
from enum import Enum
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from pvzpig import new_game
from pvzpig.challenges.lawnfile import Lawn, read_lawn
from pvzpig.core.challenge import Challenge, ChallengeKind
from pvzpig.core.errors import NotUnderstood, PvzpigError, inside
from pvzpig.core.header import Header
from pvzpig.core.values import Document, Rules
from pvzpig.core.words import did_you_mean, quote, squash, whole_number
from pvzpig.games import find_game
from pvzpig.store.files import toml
from pvzpig.store.files.drive import Drive
from pvzpig.store.savefile import SaveFile


class Scenario(NamedTuple):
    """A challenge with all that it takes to start it."""

    challenge: Challenge
    lawn: Lawn
    rules: Rules
    seed: int | None = None  # a day's, so that it is the same game for everyone

    @property
    def role(self) -> str:
        return self.lawn.role

    def header(self, name: str, seed: int) -> Header:
        seats = new_game.against_computer(find_game("pvz"), name, self.role, self.lawn.opponent)
        return Header(seed, seats, self.rules, challenge=self.challenge)


class Course(Enum):
    """Each has a folder in `lawns/`, and a title."""

    FIRST = "first", "The first course"
    SECOND = "second", "The second course, against grandmaster"

    def __init__(self, folder: str, title: str) -> None:
        self.folder = folder
        self.title = title


@cache
def lawns_of(course: Course) -> dict[str, Lawn]:
    """By name, in the order that teaches. Each file's name starts with its number."""
    paths = sorted((Path(__file__).with_name("lawns") / course.folder).glob("*.toml"))
    return {path.stem.partition("-")[2]: unchecked_lawn(path, Drive()) for path in paths}


def lawns() -> dict[str, Lawn]:
    return {name: each for course in Course for name, each in lawns_of(course).items()}


def course_of(name: str) -> Course:
    return next(course for course in Course if name in lawns_of(course))


@cache
def puzzle_tables() -> list[Document]:
    """Puzzle n is at place n - 1."""
    return list(map(json.loads, _lines_of("puzzles.jsonl")))


def odds_in_words() -> tuple[str, ...]:
    """For one, two and three stars."""
    return (
        "the money is on your side",
        "a fair fight for a practised player",
        "no sun or coin to spare",
    )


def lawn(typed: str, stars: int = 1) -> Scenario:
    """By its name, its title or its number."""
    for number, (name, each) in enumerate(lawns().items(), 1):
        if squash(typed) in (squash(name), squash(each.title), str(number)):
            return _scenario(ChallengeKind.LAWN, name, each, stars)
    raise NotUnderstood(
        f"there is no lawn {quote(typed)}",
        f"{did_you_mean(typed, [*lawns(), 'daily'])}Give a name from `pvzpig lawns`, or daily, "
        "or a date such as 2027-03-14, or a file that ends in .toml.",
    )


def own_lawn(document: Document, stars: int = 1) -> Scenario:
    """One that somebody wrote. It goes by a digest, so its stars count for no other lawn."""
    found = read_lawn(document)
    found.check()
    whole = found.document()
    name = sha256(json.dumps(whole, sort_keys=True).encode()).hexdigest()[:12]
    challenge = Challenge(ChallengeKind.FILE, name, found.title, found.sentence, stars, whole)
    return Scenario(challenge, found, found.rules(stars))


def lawn_file(path: Path, drive: Drive, stars: int = 1) -> Scenario:
    """From a lawn file, or from the save of a game that was started as a lawn."""
    document = toml.read_settings(path, drive)
    with inside(str(path)):
        if "format" not in document:
            return own_lawn(document, stars)
        challenge = SaveFile(path, drive).read().header.challenge
        if challenge is None or challenge.is_puzzle:
            raise NotUnderstood("this is a save, but not of a lawn", "Give a lawn file.")
        return named(challenge, stars)


def unchecked_lawn(path: Path, drive: Drive) -> Lawn:
    """Whatever its odds, for setting them afresh."""
    document = toml.read_settings(path, drive)
    with inside(str(path)):
        return read_lawn(document)


def has_lawn_table(path: Path, drive: Drive) -> bool:
    return "lawn" in _keys_in(path, drive)


def is_meant_as_lawn(path: Path, drive: Drive) -> bool:
    """For a file that may be a lawn or a save. Its [lawn] may be misspelt, or missing."""
    keys = _keys_in(path, drive)
    if "lawn" in keys:
        return True
    return bool(keys) and keys.isdisjoint({"format", "game", "players", "events"})


def _keys_in(path: Path, drive: Drive) -> set[str]:
    if drive.is_file(path):  # a pipe could not be read again
        with suppress(PvzpigError):
            return {key.casefold() for key in toml.read_settings(path, drive)}
    return set()


def day(when: date, stars: int = 1, kind: ChallengeKind = ChallengeKind.DAY) -> Scenario:
    """Each of a date's two lawns comes from a ring of its own."""
    if kind is ChallengeKind.DAY_WITH_ABILITIES:
        ring, title = _lines_of("days_with_abilities.jsonl"), f"Daily Lawn {when} with Abilities"
        number = when.toordinal() - 1  # this ring starts on a Monday, as the year 1 did
    else:
        ring, title = _lines_of("days.jsonl"), f"Daily Lawn {when}"
        number = when.toordinal()
    table = json.loads(ring[number % len(ring)])
    return _scenario(kind, str(when), _lawn_in(table, title), stars)._replace(seed=table["seed"])


def puzzle(typed: str) -> Scenario:
    tables, number = puzzle_tables(), whole_number(typed.strip().removeprefix("#"))
    if number is None or not 1 <= number <= len(tables):
        raise NotUnderstood(
            f"there is no puzzle {quote(typed)}", f"Give a number from 1 to {len(tables)}, or next."
        )
    table = tables[number - 1]
    found = _lawn_in(table, f"Puzzle {number}, grade {table['grade']}")
    return _scenario(ChallengeKind.PUZZLE, str(number), found, stars=0)


def built_in(kind: ChallengeKind, name: str, stars: int) -> Scenario:
    """A lawn, a day or a puzzle."""
    if kind is ChallengeKind.PUZZLE:
        return puzzle(name)
    if kind not in ChallengeKind.daily():
        return lawn(name, stars)
    try:
        when = date.fromisoformat(name)
    except ValueError as error:
        raise NotUnderstood(f"there is no day {quote(name)}") from error
    return day(when, stars, kind)


def named(challenge: Challenge, stars: int) -> Scenario:
    """The one that a save names, for so many stars."""
    if challenge.lawn is not None:
        return own_lawn(challenge.lawn, stars)
    return built_in(challenge.kind, challenge.name, stars)


def scenario_of(header: Header) -> Scenario | None:
    """The one that a game is, unless its rules or its seats were changed."""
    return genuine(header.challenge, header.setup) if header.challenge else None


def genuine(challenge: Challenge, setup: str) -> Scenario | None:
    """Its title and sentence are not compared, since their wording may improve."""
    try:
        found = named(challenge, challenge.stars or 1)
    except NotUnderstood:
        return None
    real = found.challenge
    if (real.kind, real.name, real.stars) != (challenge.kind, challenge.name, challenge.stars):
        return None
    return found if found.header("Player", 0).setup == setup else None


def following(challenge: Challenge) -> Scenario | None:
    """The next lawn or puzzle."""
    if challenge.is_puzzle:
        number = int(challenge.name) + 1
        return puzzle(str(number)) if number <= len(puzzle_tables()) else None
    if challenge.kind is not ChallengeKind.LAWN:
        return None
    names = list(lawns())
    later = names[names.index(challenge.name) + 1 :]
    return lawn(later[0]) if later else None


def with_another_star(scenario: Scenario) -> Scenario | None:
    stars = scenario.challenge.stars
    return named(scenario.challenge, stars + 1) if 0 < stars < scenario.lawn.most_stars else None


def _scenario(kind: ChallengeKind, name: str, found: Lawn, stars: int) -> Scenario:
    challenge = Challenge(kind, name, found.title, found.sentence, stars)
    return Scenario(challenge, found, found.rules(stars))


def _lawn_in(table: Document, title: str) -> Lawn:
    """From a line of the days or the puzzles."""
    opponent, odds = table.get("opponent", "master"), tuple(table.get("odds", ()))
    return Lawn(title, table["sentence"], table["role"], opponent, odds, table["rules"])


@cache
def _lines_of(name: str) -> list[str]:
    return Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
