"""The save formats: a log to and from TOML."""

from typing import TypeVar

import tomli_w

from pvzpig.core.errors import NotUnderstood, PvzpigError, inside
from pvzpig.core.header import Header, Seat
from pvzpig.core.limits import Limit
from pvzpig.core.log import AnyLog, Log
from pvzpig.core.values import Document, Event, Format, Resigned, Undone
from pvzpig.core.words import did_you_mean, either, quote, series
from pvzpig.games import find_game
from pvzpig.store.convert import check_keys, exactly, keys_of, structure, unstructure
from pvzpig.store.documents import event_documents

T = TypeVar("T")


def dump(log: AnyLog) -> str:
    header = log.header
    number = header.rules.format
    if header.challenge:
        number = max(number, Format.EXTENDED if header.challenge.lawn else Format.SETUP)
    top = {"format": number.value, "game": log.game.name, "seed": header.seed}
    if header.practice:
        top["practice"] = True
    sections = [tomli_w.dumps(top)]
    if header.challenge:
        sections.append(tomli_w.dumps({"challenge": unstructure(header.challenge)}))
    sections += [f"[[players]]\n{tomli_w.dumps(unstructure(seat))}" for seat in header.players]
    sections.append(tomli_w.dumps({"rules": unstructure(header.rules)}))
    return "\n".join(sections) + dump_events(log, after=0)


def dump_events(log: AnyLog, after: int) -> str:
    # One by one, because tomli-w writes a list of short tables inline, where it can't be extended.
    events = event_documents(log, after)
    return "".join(f"\n[[events]]\n{tomli_w.dumps(event)}" for event in events)


def read_header(document: Document) -> AnyLog:
    """The game before its first event."""
    if "format" not in document:
        raise NotUnderstood("this is not a save: it has no 'format'", "Check the file's name.")
    number = _take(document, "format", int)
    if number not in tuple(Format):
        newer = number > max(Format)
        raise NotUnderstood(
            f"it is in format {number}, {'newer than' if newer else 'not'} "
            f"the formats {series(Format)} that this version reads",
            "Upgrade pvzpig to open it." if newer else "",
        )
    required = ["format", "game", "seed", "players", "rules"]
    check_keys(document, [*required, "practice", "challenge", "events"], required)
    game = find_game(_take(document, "game", str))
    players = []
    for number, table in enumerate(_take(document, "players", list), 1):
        with inside(f"player {number}"):
            players.append(structure(table, Seat))
    with inside("rules"):
        rules = structure(document["rules"], type(game.default_rules()))
    practice = "practice" in document and _take(document, "practice", bool)
    challenge = None
    if "challenge" in document:
        from pvzpig.core.challenge import Challenge

        with inside("challenge"):
            challenge = structure(document["challenge"], Challenge)
    seed = _take(document, "seed", int)
    return Log(game, Header(seed, tuple(players), rules, practice, challenge))


def read_events(log: AnyLog, document: Document, most: int | None = None) -> None:
    """Checks each event and adds it. After an error, the log holds those before the bad one."""
    tables = _take(document, "events", list)[:most] if "events" in document else []
    if len(tables) > Limit.EVENTS:
        raise NotUnderstood(f"its {len(tables):,} events are over the limit of {Limit.EVENTS:,}")
    kinds: tuple[type[Event], ...] = (*log.game.event_types, Resigned, Undone)
    types = {kind.type: kind for kind in kinds}
    for n, table in enumerate(tables, 1):
        try:
            log.append(_read_event(n, table, types))
        except PvzpigError as error:
            # What a player could have done instead is no help in mending a file.
            hint = error.hint if isinstance(error, NotUnderstood) else ""
            raise NotUnderstood(f"event {n}: {error.message}", hint) from error


def _read_event(n: int, table: object, types: dict[str, type[Event]]) -> Event:
    keys = dict(exactly(table, dict))
    if "n" not in keys or "type" not in keys:
        others = dict.fromkeys(key for kind in types.values() for key in keys_of(kind))
        check_keys(keys, ["n", "type", *others], required=["n", "type"])
    number, name = _take(keys, "n", int), _take(keys, "type", str)
    if number != n:
        raise NotUnderstood(f"it has n = {number}; events count from 1 without gaps or repeats")
    if name not in types:
        hint = f"{did_you_mean(name, types)}This game has {either(types)}."
        raise NotUnderstood(f"unknown type {quote(name)}", hint)
    del keys["n"], keys["type"]
    return structure(keys, types[name])


def _take(table: Document, key: str, kind: type[T]) -> T:
    try:
        return exactly(table[key], kind)
    except NotUnderstood as error:
        raise error.within(key) from error
