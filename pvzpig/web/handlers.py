"""What the browser can ask for. Each answer starts from the disk, so nothing is lost with it."""

import os
from contextlib import suppress
from datetime import date
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import ClassVar

from attrs import frozen

from pvzpig import new_game
from pvzpig.challenges import library
from pvzpig.challenges.library import Scenario
from pvzpig.core.challenge import ChallengeKind
from pvzpig.core.errors import NoSuchSave, NotUnderstood, Refused
from pvzpig.core.game import AnyGame, Variant
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Document
from pvzpig.core.words import printable, quote
from pvzpig.games import all_games, coach_of, find_game
from pvzpig.lobby import Lobby, sequel_of, with_another_star
from pvzpig.store.catalogue import Entry, Summary
from pvzpig.store.files import disk
from pvzpig.store.files.diskcache import DiskCache
from pvzpig.store.savefile import SaveFile
from pvzpig.store.scores import HighScores, what_earns_a_score
from pvzpig.text.voice import Voice
from pvzpig.web.gallery import gallery, progress
from pvzpig.web.open_save import OpenSave
from pvzpig.web.page import play_page, replay_page, start_page
from pvzpig.web.record import record
from pvzpig.web.served_session import ServedSession
from pvzpig.web.story import drawn_moves, story
from pvzpig.web.table import table


@frozen
class Rival:
    """A level, or else a person."""

    level: str | None = None
    name: str = ""


@frozen
class NewGame:
    game: str
    name: str
    rivals: list[Rival]
    role: str | None = None
    variant: str = ""


@frozen
class Click:
    save: str
    stamp: str  # of the save as the page last saw it
    command: str


@frozen
class AskedSequel:
    """A fork at an event, or else the same game again, the next one, or one for another star."""

    save: str
    at: int | None = None
    which: str = "again"


@frozen
class AskedChallenge:
    kind: ChallengeKind
    name: str
    player: str
    stars: int = 1


class Handlers:
    """A page names a save by its file's name in the saves folder, or as `GIVEN`."""

    GIVEN: ClassVar[str] = ":given"
    KEPT_OPEN: ClassVar[int] = 8  # saves, since a long game takes much memory

    def __init__(
        self, given: Path | None, seed: str, due: date | None, lawn: Scenario | None = None
    ) -> None:
        """`serve` may have been given a save, or else a lawn from a file."""
        self._lawn = lawn
        self._given = given
        self._seed = seed
        self._due = due
        self._cache = DiskCache()
        self._open_path = lru_cache(self.KEPT_OPEN)(lambda path: OpenSave(path, self._cache))

    @property
    def opening_save(self) -> str | None:
        return self.GIVEN if self._given else None

    def start_page(self) -> str:
        games = [
            {
                "name": game.name,
                "variant": variant.name,
                "title": variant.title,
                "roles": list(game.roles),
                "most_seats": game.most_seats,
                "default_level": variant.level,
                "levels": [level._asdict() for level in game.levels],
            }
            for game in all_games()
            for variant in (*game.variants, game.base(abilities=False))
        ]
        due = str(self._due) if self._due else None
        name = self._lobby.last_name()
        offers = gallery(date.today(), self._lawn)
        told = {"due": due, "name": name, "games": games, "gallery": offers}
        return start_page(told | {"what_earns_a_score": what_earns_a_score()})

    def saves(self, seen: str) -> Document | None:
        """The saves and what they have won, unless nothing has changed since the stamp `seen`."""
        session, today = ServedSession(), date.today()
        paths = session.newest_first()
        stamp = f"{today} {_stamp_of([*paths, *filter(None, [self._given])])}"
        if stamp == seen:
            return None
        entries = session.entries()
        by_path = {entry.path: entry for entry in entries}
        saves = [_listed(by_path[path], path.name) for path in paths if path in by_path]
        if self._given and not any(disk.same_file(self._given, each.path) for each in entries):
            saves.insert(0, _listed(session.catalogue.entry(self._given), self.GIVEN))
        scores = HighScores(entries)
        boards = {
            title: [{"name": s.name, "score": s.score, "against": s.opponents} for s in board[:10]]
            for title, board in scores.boards().items()
        }
        ladder = [{"name": c.name, "role": c.role, "level": c.level} for c in scores.ladder]
        won = progress(entries, today, self._lawn)
        return {"stamp": stamp, "saves": saves, "boards": boards, "ladder": ladder, "progress": won}

    def record(self, name: str) -> Document:
        return record(ServedSession(), name)

    def check_name(self, name: str) -> Document:
        """So that the page can show a refusal beside the field that it is about."""
        return {"name": new_game.human(name).name}

    def next_level(self, game: str, name: str, role: str | None, variant: str = "") -> Document:
        found = find_game(game)
        level = self._lobby.offered_level(found, name, role, _variant(found, variant))
        return {"level": level.name}

    def start_game(self, asked: NewGame) -> Document:
        game = find_game(asked.game)
        players = [f"ai:{r.level}" if r.level else new_game.human(r.name) for r in asked.rivals]
        seat = 1 if asked.role is None else new_game.read_role(game, asked.role)
        players.insert(seat - 1, new_game.human(asked.name))
        seats = new_game.listed_seats(game, players)
        return _named(self._lobby.start_with(game, seats, _variant(game, asked.variant)))

    def start_challenge(self, asked: AskedChallenge) -> Document:
        name = new_game.human(asked.player).name
        return _named(self._lobby.start_scenario(self._scenario(asked), name))

    def _scenario(self, asked: AskedChallenge) -> Scenario:
        unknown = NotUnderstood("there is no such lawn or puzzle", "Choose one on the start page.")
        if asked.kind is not ChallengeKind.PUZZLE and asked.stars not in (1, 2, 3):
            raise unknown
        if asked.kind is not ChallengeKind.FILE:
            return library.built_in(asked.kind, asked.name, asked.stars)
        files = [file.easiest for file in self._lobby.achievements().files()]
        for file in [self._lawn, *files]:
            if file and file.challenge.name == asked.name:
                return library.named(file.challenge, asked.stars)
        raise unknown

    def sequel(self, asked: AskedSequel) -> Document:
        file = SaveFile(self._open(asked.save).path)
        if asked.at is not None:  # which also rescues the sound part of a damaged save
            return _named(self._lobby.fork(file.read_up_to(asked.at), asked.at))
        log = file.read()
        sequel, harder = sequel_of(log), with_another_star(log)
        headers = {"again": log.header, "next": sequel.header if sequel else None, "star": harder}
        if not (header := headers.get(asked.which)):
            raise Refused("this game leads on to no such game", "Start a new one.")
        return _named(self._lobby.start(log.game, header))

    def play_page(self, save: str) -> str:
        return play_page(*self._whole(save, reviewed=False))

    def replay_page(self, save: str) -> str:
        log, _ = self._open(save).snapshot()
        return replay_page(log, self._cache)

    def news(self, save: str, seen: str) -> Document | None:
        return self._open(save).news(seen)

    def move(self, click: Click) -> Document:
        return self._open(click.save).move(click.stamp, click.command)

    def hint(self, save: str) -> Document:
        log, stamp = self._open(save).snapshot()
        log.require_unfinished()
        hint = coach_of(log, self._cache).hint(Voice())
        moves = drawn_moves(hint.moves[:-1] or hint.moves)  # the player ends a turn of several
        return {
            "stamp": stamp,
            "nudge": hint.nudge.words if hint.nudge and hint.nudge.lanes else None,
            "words": hint.in_words or hint.gist,
            "details": hint.details,
            "moves": moves,
        }

    def review(self, save: str, *, every_turn: bool = False) -> Document:
        _, told = self._whole(save, reviewed=True, every_turn=every_turn)
        return told

    def _whole(
        self, save: str, *, reviewed: bool, every_turn: bool = False
    ) -> tuple[AnyLog, Document]:
        file = self._open(save)
        log, stamp = file.snapshot()
        now = {"table": table(log, stamp, file.path, self._cache)}
        return log, story(log, self._cache, reviewed=reviewed, every_turn=every_turn) | now

    @property
    def _lobby(self) -> Lobby:
        return Lobby(ServedSession(), self._seed)

    def _open(self, save: str) -> OpenSave:
        if self._given and save == self.GIVEN:
            return self._open_path(self._given)
        session = ServedSession()
        path = session.folder.path / save
        is_listed = path.name == save and save.lower().endswith(".toml") and save[0] != "."
        if not (is_listed and os.path.isfile(path) and session.holds(path)):
            raise NoSuchSave(f"there is no save {quote(save)} in the saves folder")
        return self._open_path(path)


def _variant(game: AnyGame, name: str) -> Variant | None:
    found = game.variant(name)
    if name and not found:
        raise NotUnderstood("there is no such game", "Choose one on the start page.")
    return found


def _named(save: SaveFile) -> Document:
    return {"save": save.path.name}


def _listed(entry: Entry, save: str) -> Document:
    path, found, _ = entry
    listed = {"save": save, "name": printable(path.stem)}
    if not isinstance(found, Summary):
        return listed | {"error": found.message}
    players = [seat.ai or seat.name for seat in found.players]
    return listed | {
        "players": players,
        "sort": found.challenge.heading if found.challenge else found.variant,
        "progress": found.progress,
        "winner": found.winner,
        "to_move": found.to_move,
        "practice": found.practice,
    }


def _stamp_of(paths: list[Path]) -> str:
    """Changes when any of the files does, and reads none of them."""
    facts = []
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            facts.append((path.name, status.st_mtime_ns, status.st_size))
    return sha256(ascii(facts).encode()).hexdigest()
