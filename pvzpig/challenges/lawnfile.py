"""A lawn as a file: a set-up with one more table, which gives its words, its sides and its odds."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import ClassVar

import tomli_w
from attrs import field, frozen

from pvzpig.core.checks import plain_text
from pvzpig.core.errors import NotUnderstood, inside
from pvzpig.core.limits import Limit
from pvzpig.core.values import Document, Rules
from pvzpig.core.words import count, quote
from pvzpig.games import find_game
from pvzpig.new_game import read_role
from pvzpig.store.convert import check_keys, exactly
from pvzpig.store.files import toml
from pvzpig.store.rulesfile import changed_rules, dump_rules


@frozen(slots=False)
class Lawn:
    LONGEST_SENTENCE: ClassVar[int] = 400

    title: str = field(validator=plain_text)
    sentence: str = field(validator=plain_text)
    role: str
    opponent: str
    odds: tuple[Document, ...]  # the changes for one star, for two and for three
    changes: Document  # of the default rules

    @property
    def most_stars(self) -> int:
        return len(self.odds) or 1

    @cached_property
    def base(self) -> Rules:
        return changed_rules(find_game("pvz"), self.changes)

    def rules(self, stars: int) -> Rules:
        if stars > self.most_stars:
            raise NotUnderstood(
                f"this lawn has odds for {count(self.most_stars, 'star')}, not for {stars}",
                "Play it for fewer, or add a step to its odds.",
            )
        base = self.base  # so that its faults are not blamed on a step
        with inside(f"lawn: odds, step {stars}"):
            return (
                changed_rules(find_game("pvz"), self.odds[stars - 1], base) if self.odds else base
            )

    def check(self) -> None:
        """By the games themselves, since `sun` changes nothing where `start.sun` is set."""
        game, stars = find_game("pvz"), range(1, self.most_stars + 1)
        openings = [game.start(self.rules(each), 2) for each in stars]
        games = [game.as_setup(opening) for opening in openings]
        for number, each in enumerate(games, 1):
            if (first := games.index(each) + 1) < number:
                raise NotUnderstood(
                    f"lawn: steps {first} and {number} of the odds give the same game",
                    "Change one. Where the set-up has start.sun or start.coins, name that.",
                )

    def document(self) -> Document:
        return self.changes | {"lawn": self._table()}

    def as_file(self) -> str:
        """With every number in it."""
        table = tomli_w.dumps({"lawn": self._table()})
        return f"{dump_rules(find_game('pvz'), self.base)}\n{table}"

    def as_word(self) -> str:
        """For `--lawn` in a script. It holds nothing that a shell or a batch file would act on."""
        return re.sub(
            r"['/$%`&|<>^!#]", lambda sign: f"\\u{ord(sign[0]):04x}", json.dumps(self.document())
        )

    def _table(self) -> Document:
        words = {key: getattr(self, key) for key in ("title", "sentence", "role", "opponent")}
        return words | ({"odds": list(self.odds)} if self.odds else {})


def read_lawn(document: Document) -> Lawn:
    toml.require_shallow(document)
    _check_values(document)
    changes = {key: value for key, value in document.items() if key.casefold() != "lawn"}
    table = _lawn_table(document)
    with inside("lawn"):
        table = {key.casefold(): value for key, value in exactly(table, dict).items()}
        words = ["title", "sentence", "role"]
        misplaced = sorted(table.keys() & {"rounds", "hp", "closed", "plants", "zombies", "start"})
        if misplaced:
            cause = f"{misplaced[0]} is part of the rules"
            raise NotUnderstood(cause, "Move it above the [lawn] line.")
        check_keys(table, [*words, "opponent", "odds"], required=words)
        table = {"opponent": "grandmaster", "odds": []} | table
        title, sentence, role, opponent = (_text(table, key) for key in (*words, "opponent"))
        with inside("odds"):
            odds = tuple(exactly(step, dict) for step in exactly(table["odds"], list))
        if len(odds) > 3:
            raise NotUnderstood(
                f"odds has {len(odds)} steps", "Give one for each of up to 3 stars."
            )
        game = find_game("pvz")
        role = game.roles[read_role(game, role) - 1]
        return Lawn(title, sentence, role, game.read_level(opponent), odds, changes)


def _lawn_table(document: Document) -> object:
    for key, value in document.items():
        if key.casefold() == "lawn":
            return value
    for key, value in document.items():
        if isinstance(value, dict) and {"title", "sentence"} & set(map(str.casefold, value)):
            raise NotUnderstood(
                f"it has no [lawn] table, but one called {quote(key)}", "Rename that to [lawn]."
            )
    raise NotUnderstood(
        "it has no [lawn] table", "Add one with a title, a sentence and a role, or use --rules."
    )


def _check_values(table: Document) -> None:
    """The whole file goes into the save, even a value that a later one replaces in the rules."""
    if len([key for key in table if key.casefold() == "lawn"]) > 1:
        raise NotUnderstood("[lawn] is given twice, in different letter case", "Keep one of them.")
    seen = set()
    for key, value in _flattened(table):
        if key.casefold() in seen:
            raise NotUnderstood(f"{quote(key)} is given twice", "Keep one of them.")
        seen.add(key.casefold())
        with inside(key[:40]):
            _check_value(value)


def _flattened(table: Document, prefix: str = "") -> Iterator[tuple[str, object]]:
    """Each value that is not a table, by its key with dots."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value


def _check_value(value: object) -> None:
    if isinstance(value, list):
        for item in value:
            _check_value(item)
    elif isinstance(value, dict):
        _check_values(value)
    elif not isinstance(value, str | int):
        raise NotUnderstood(
            f"{quote(str(value))} is not a whole number, a text, true or false", "Correct it."
        )


def _text(table: Document, key: str) -> str:
    """On one line, however it was typed."""
    with inside(key):
        text = " ".join(exactly(table[key], str).split())
        most = Lawn.LONGEST_SENTENCE if key == "sentence" else Limit.NAME_LENGTH
        if not 0 < len(text) <= most:
            raise NotUnderstood(f"must have 1 to {most} characters, not {len(text)}")
        return text
