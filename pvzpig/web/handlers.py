"""What the browser can ask for. Each answer starts from the disk, so nothing is lost with it."""

import os
from datetime import date
from pathlib import Path
from typing import ClassVar

import attrs
from attrs import frozen

from pvzpig import new_game
from pvzpig.core.errors import NoSuchSave, Refused, Stale
from pvzpig.core.values import Document
from pvzpig.core.words import printable, quote
from pvzpig.games import (
    all_games,
    coach_of,
    find_game,
    page_view,
    shell_view,
)
from pvzpig.lobby import Lobby, sequel_of
from pvzpig.match import advance
from pvzpig.session import Session
from pvzpig.store.catalogue import Entry, Summary
from pvzpig.store.convert import unstructure
from pvzpig.store.files import disk
from pvzpig.store.files.diskcache import DiskCache
from pvzpig.store.savefile import SaveFile
from pvzpig.store.scores import HighScores
from pvzpig.text.voice import Voice
from pvzpig.web.page import play_page, replay_page, start_page
from pvzpig.web.served_session import ServedSession
from pvzpig.web.story import prose, story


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


@frozen
class Click:
    save: str
    stamp: str  # of the save as the page last saw it
    command: str


@frozen
class AskedSequel:
    """A fork at an event, or else a new game at the same table."""

    save: str
    at: int | None = None
    harder: bool = False


class Handlers:
    """A page names a save by its file's name in the saves folder, or as `GIVEN`."""

    GIVEN: ClassVar[str] = ":given"

    def __init__(self, given: Path | None, seed: str, due: date | None) -> None:
        self._given = given
        self._seed = seed
        self._due = due
        self._cache = DiskCache()

    @property
    def opening_save(self) -> str | None:
        return self.GIVEN if self._given else None

    def start_page(self) -> str:
        games = [
            {
                "name": game.name,
                "title": game.title,
                "roles": list(game.roles),
                "most_seats": game.most_seats,
                "default_level": game.default_level,
                "levels": [level._asdict() for level in game.levels],
            }
            for game in all_games()
        ]
        name = self._lobby.last_name()
        return start_page({"due": self._due and str(self._due), "name": name, "games": games})

    def saves(self) -> Document:
        """The saves and the high scores, which can be slow the first time in a large folder."""
        session = ServedSession()
        entries = session.entries()
        saves = [_listed(entry, entry.path.name) for entry in entries]
        if self._given and not any(disk.same_file(self._given, each.path) for each in entries):
            saves.insert(0, _listed(session.catalogue.entry(self._given), self.GIVEN))
        scores = HighScores(entries)
        boards = {
            title: [{"name": s.name, "score": s.score, "against": s.opponents} for s in board[:10]]
            for title, board in scores.boards().items()
        }
        ladder = [{"name": c.name, "role": c.role, "level": c.level} for c in scores.ladder]
        return {"saves": saves, "boards": boards, "ladder": ladder}

    def next_level(self, game: str, name: str, role: str | None) -> Document:
        level = self._lobby.offered_level(find_game(game), name, role)
        return {"level": level.name}

    def start_game(self, asked: NewGame) -> Document:
        game = find_game(asked.game)
        players = [f"ai:{r.level}" if r.level else new_game.human(r.name) for r in asked.rivals]
        seat = 1 if asked.role is None else new_game.read_role(game, asked.role)
        players.insert(seat - 1, new_game.human(asked.name))
        return _named(self._lobby.start_with(game, new_game.listed_seats(game, players)))

    def sequel(self, asked: AskedSequel) -> Document:
        log = self._open(asked.save).read()
        if asked.at is not None:
            return _named(self._lobby.fork(log, asked.at))
        if not asked.harder:
            return _named(self._lobby.start(log.game, log.header))
        if not (sequel := sequel_of(log)):
            raise Refused("there is no next level after this game", "Start a new one.")
        return _named(self._lobby.start(log.game, sequel.header))

    def play_page(self, save: str) -> str:
        file = self._open(save)
        return play_page(file.read(), self._told(file))

    def replay_page(self, save: str) -> str:
        return replay_page(self._open(save).read(), self._cache)

    def news(self, save: str, stamp: str) -> Document | None:
        """The game, unless it is still as stamped."""
        file = self._open(save)
        return None if file.stamp() == stamp else self._told(file)

    def move(self, click: Click) -> Document:
        file = self._open(click.save)
        log, stamp = file.read_stamped()
        if stamp != click.stamp:
            raise Stale("the game had moved on, so that click was not played")
        advance(file, click.command, self._cache, expect=log.last)
        if not (session := Session()).is_default(file.path):
            session.take_up(file)
        return self._told(file)

    def hint(self, save: str) -> Document:
        log, stamp = self._open(save).read_stamped()
        log.require_unfinished()
        hint = coach_of(log, self._cache).hint(Voice())
        moves = unstructure([move for move in hint.moves if attrs.has(type(move))])
        gist = hint.in_words or hint.gist
        return {"stamp": stamp, "gist": gist, "answer": hint.answer, "moves": moves}

    def review(self, save: str) -> Document:
        return self._told(self._open(save), reviewed=True)

    def rescue(self, save: str) -> Document:
        coach = coach_of(self._open(save).read(), self._cache)
        return {"rescue": unstructure(coach.rescue(lambda _: None))}

    def _told(self, file: SaveFile, *, reviewed: bool = False) -> Document:
        log, stamp = file.read_stamped()
        view, state, harder = shell_view(log), log.state, sequel_of(log)
        is_human = not state.over and log.header.seat(state.mover).human
        shortcut = view.shortcut(state) if is_human else None
        table = {
            "stamp": stamp,
            "name": printable(file.path.stem),
            "human_to_move": is_human,
            "can_resign": len(log.header.players) == 2,
            "choices": unstructure(page_view(log).choices(state)) if is_human else None,
            "settled": shortcut is not None,
            "briefing": prose([*view.briefing(), *view.caveats()]),
            "remark": view.remark(log.step(log.last)) if log.last else "",
            "next_level": harder and harder.name,
            "may_rescue": coach_of(log, self._cache).may_rescue(),
        }
        return story(log, self._cache, reviewed=reviewed) | {"table": table}

    @property
    def _lobby(self) -> Lobby:
        return Lobby(ServedSession(), self._seed)

    def _open(self, save: str) -> SaveFile:
        if self._given and save == self.GIVEN:
            return SaveFile(self._given)
        session = ServedSession()
        path = session.folder.path / save
        is_listed = path.name == save and save.lower().endswith(".toml") and save[0] != "."
        if not (is_listed and os.path.isfile(path) and session.holds(path)):
            raise NoSuchSave(f"there is no save {quote(save)} in the saves folder")
        return SaveFile(path)


def _named(save: SaveFile) -> Document:
    return {"save": save.path.name}


def _listed(entry: Entry, save: str) -> Document:
    path, found, _ = entry
    listed = {"save": save, "name": printable(path.stem)}
    if not isinstance(found, Summary):
        return listed | {"error": found.message}
    players = [seat.ai or seat.name for seat in found.players]
    return listed | {"players": players, "progress": found.progress, "over": found.over}
