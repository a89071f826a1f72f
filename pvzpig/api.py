"""What Python programs get: games to play, saves to read, and the dice."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import cycle
from numbers import Integral
from pathlib import Path
from typing import Any, Generic, Literal, Self, TypeAlias, TypeVar, overload

from attrs import field, frozen

from pvzpig import new_game
from pvzpig.core.answers import read_answer
from pvzpig.core.commands import Command, read_command, words_of
from pvzpig.core.dice import Dice
from pvzpig.core.errors import NotUnderstood, PvzpigError, SaveError
from pvzpig.core.header import Header, Seat
from pvzpig.core.log import AnyLog, Log
from pvzpig.core.strategy import Strategy
from pvzpig.core.values import Document, Event, Move, Resign, State
from pvzpig.core.words import count, printable
from pvzpig.games import coach_of, find_game, shell_view, transcript_of
from pvzpig.match import Match, computers
from pvzpig.pig.engine.state import PigState
from pvzpig.pvz.engine.state import PvzState
from pvzpig.session import Session
from pvzpig.store.documents import Documents
from pvzpig.store.files.diskcache import DiskCache
from pvzpig.store.files.drive import Drive
from pvzpig.store.folder import saves_in
from pvzpig.store.rulesfile import changed_rules
from pvzpig.store.savefile import SaveFile
from pvzpig.text.ink import without_ink
from pvzpig.text.voice import Voice

__all__ = ["Dice", "Game", "PigState", "PvzState", "PvzpigError", "SavedGame"]
__all__ += ["after", "load", "new", "saves", "stats", "transcript"]

S = TypeVar("S", bound=State)
Place: TypeAlias = str | os.PathLike[str]
Function: TypeAlias = Callable[[S, list[str]], str]  # the position and its legal moves, to a move


class Game(Generic[S]):
    """A game to play, in memory until it is saved. `new` and `SavedGame.resume` make one."""

    def __init__(
        self, log: Log[S], functions: Mapping[int, Function[S]], *, reply: bool = False
    ) -> None:
        self._log = log
        self._functions = functions
        self._cache = DiskCache()
        asked = {seat: _Asked(log, function) for seat, function in functions.items()}
        self._match = Match(log, computers(log, self._cache) | asked)
        if reply:
            self._match.reply()

    @property
    def game(self) -> str:
        return self._log.game.name

    @property
    def header(self) -> Header:
        return self._log.header

    @property
    def events(self) -> tuple[Event, ...]:
        """Event number n is `events[n - 1]`."""
        return tuple(self._log.events)

    def state(self, at: int | None = None) -> S:
        """The position now, or after event `at`."""
        return self._log.state if at is None else self._log.state_at(_event_number(at))

    def frames(self) -> list[Document]:
        """The lines of `replay --json`: the start, then each event."""
        return _frames(self._log)

    def copy(self) -> "Game[S]":
        """A game of its own, in which moves can be tried. The same functions keep their seats."""
        return Game(self._log.copy(), self._functions)

    def __copy__(self) -> "Game[S]":
        return self.copy()

    def __deepcopy__(self, _: object) -> "Game[S]":
        return self.copy()

    def legal_moves(self) -> list[str]:
        return _legal(self._log)

    def play(self, move: str) -> None:
        """Makes a move and lets the computers answer. A move that is refused changes nothing."""
        self._match.perform(_move_text(move))

    def undo(self, to: int | None = None) -> None:
        """Goes back to before the last human decision, or to the position after event `to`."""
        self.play("undo" if to is None else f"undo --to {_event_number(to)}")

    def hint(self) -> list[str]:
        """The coach's moves for the seat to move."""
        self._log.require_unfinished()
        return [str(move) for move in coach_of(self._log, self._cache).hint(Voice()).moves]

    def play_out(self) -> Self:
        """Lets the computers and functions play until the game ends or a human is to move."""
        self._match.play_on()
        return self

    def save(self, path: Place, *, force: bool = False) -> Path:
        """Writes the game. Without `force`, a file may only be an earlier stage of this game."""
        save = SaveFile(_locate(path))
        if force:
            save.create(self._log, force=True)
        else:
            save.catch_up_with(self._log)
        return save.path

    def __repr__(self) -> str:
        return _picture(self._log)


@frozen(slots=False, repr=False)
class SavedGame:
    """A read-only game. Event number n is `events[n - 1]`."""

    game: str
    header: Header
    events: tuple[Event, ...]
    _log: AnyLog = field(eq=False)

    def state(self, at: int | None = None) -> Any:
        """The position now, or after event `at`: a `PigState` or a `PvzState`."""
        return self._log.state if at is None else self._log.state_at(_event_number(at))

    def frames(self) -> list[Document]:
        """The lines of `replay --json`: the start, then each event."""
        return _frames(self._log)

    def resume(self, *functions: Function[Any]) -> Game[Any]:
        """A copy to play on. Functions take the seats saved under their names, in order."""
        by_label: dict[str | None, list[Function[Any]]] = {}
        for function in functions:
            if not callable(function):
                raise NotUnderstood(
                    f"{function!r:.60} is not a function", "Give those that played."
                )
            by_label.setdefault(_seat_of(function).ai, []).append(function)
        given: dict[int, Function[Any]] = {}
        for label, namesakes in by_label.items():
            own = [n for n, seat in enumerate(self.header.players, 1) if seat.ai == label]
            if not own:
                raise NotUnderstood(f"this game has no seat for {label}", "Check its name.")
            if len(namesakes) not in (1, len(own)):
                raise NotUnderstood(
                    f"{len(namesakes)} functions were given for {count(len(own), 'seat')} "
                    f"of {label}",
                    "Give one for all of those seats, or one for each.",
                )
            given |= dict(zip(own, cycle(namesakes)))
        return Game(self._log.copy(), given)

    def __repr__(self) -> str:
        return _picture(self._log)


Source: TypeAlias = Place | Game[Any] | SavedGame


@overload
def new(
    game: Literal["pig"],
    players: Sequence[str | Function[PigState]] | None = None,
    *,
    seed: int | Literal["random"] = 400,
    rules: Mapping[str, object] | None = None,
) -> Game[PigState]: ...
@overload
def new(
    game: Literal["pvz"],
    players: Sequence[str | Function[PvzState]] | None = None,
    *,
    seed: int | Literal["random"] = 400,
    rules: Mapping[str, object] | None = None,
    abilities: bool = False,
) -> Game[PvzState]: ...
@overload
def new(
    game: str,
    players: Sequence[str | Function[Any]] | None = None,
    *,
    seed: int | Literal["random"] = 400,
    rules: Mapping[str, object] | None = None,
    abilities: bool = False,
) -> Game[Any]: ...
def new(
    game: str,
    players: Sequence[str | Function[Any]] | None = None,
    *,
    seed: int | Literal["random"] = 400,
    rules: Mapping[str, object] | None = None,
    abilities: bool = False,
) -> Game[Any]:
    """Starts a game. A player is a name, `ai:LEVEL`, or a function; `rules` holds changes."""
    if not isinstance(game, str):
        raise NotUnderstood(f"a game's name is a text, not {game!r:.60}", 'Try "pig" or "pvz".')
    chosen = find_game(game)
    base = chosen.base(abilities=abilities)
    listed = ["Player", f"ai:{base.level}"] if players is None else players
    is_list = isinstance(listed, Sequence) and not isinstance(listed, str)
    if not is_list or not all(isinstance(each, str) or callable(each) for each in listed):
        raise NotUnderstood(
            "players must be a list of names, levels and functions", 'Try ["Ada", "ai:hard"].'
        )
    if not isinstance(rules, Mapping | None):
        raise NotUnderstood("rules must be a dict of changes", 'Try {"target": 40}.')
    seats = new_game.listed_seats(
        chosen, [p if isinstance(p, str) else _seat_of(p) for p in listed]
    )
    changed = changed_rules(chosen, rules or {}, base.rules())
    header = Header(new_game.read_seed(str(seed)), seats, changed)
    functions = {seat: each for seat, each in enumerate(listed, 1) if not isinstance(each, str)}
    return Game(Log(chosen, header), functions, reply=True)


def load(path: Place) -> SavedGame:
    """Reads and checks a save, by its path or by its name in the saves folder."""
    log = SaveFile(_locate(path)).read()
    return SavedGame(log.game.name, log.header, tuple(log.events), log)


def transcript(path: Source) -> str:
    """The text of `pvzpig replay` for a save or a game, without colour."""
    log = path._log if isinstance(path, Game | SavedGame) else SaveFile(_locate(path)).read()
    parts = transcript_of(log).replay(1, log.last)
    return "".join(f"{without_ink(line)}\n" for part in parts for line in part)


def saves(folder: Place) -> list[Path]:
    """The saves that `list` would show, in its order. Raises `PvzpigError` if there are none."""
    if paths := saves_in(Path(path_text(folder)), Drive()):
        return paths
    raise SaveError(f"there are no saves in {Path(folder).absolute()}", "Check the folder's path.")


def stats(
    paths: Source | Iterable[Source] | None = None,
    rows: str = "games",
    *,
    player: str | None = None,
) -> list[Document]:
    """The rows of `pvzpig stats`, from saves, folders and games. A damaged save raises an error."""
    from pvzpig.records.rows import Rows
    from pvzpig.records.selection import InMemory, Selection

    if not isinstance(rows, str) or not isinstance(player, str | None):
        raise NotUnderstood("rows and player must be texts", 'Try rows="units", player="Ada".')
    table, selection = Rows(rows), Selection(Session(), player)
    if paths is None:
        selection.add_paths([])
        paths = []
    sources = paths if isinstance(paths, Iterable) and not isinstance(paths, str) else [paths]
    for number, source in enumerate(sources, 1):
        if isinstance(source, Game | SavedGame):
            selection.add_game(InMemory(f"<game {number}>", source._log))
        elif os.path.isdir(path_text(source)):
            selection.add_folder(Path(source))
        else:
            selection.add_save(SaveFile(_locate(source)))
    found = list(table.of(selection.counted()))
    if selection.damaged:
        raise selection.damaged[0]
    return found


def after(state: S, move: str) -> S:
    """The position that a move leads to. In Pig, say what the die shows: `roll --die 4`."""
    if not isinstance(state, PigState | PvzState):
        raise NotUnderstood(f"{state!r:.60} is not a position", "Give one such as game.state().")
    game = find_game("pig" if isinstance(state, PigState) else "pvz")
    words = game.spell_out(state, words_of(_move_text(move)))
    typed = read_command((*game.commands, Command(Resign.command, "", ())), words)
    if typed.command == "roll" and "die" not in typed.options:
        raise NotUnderstood("a position doesn't know the coming die", 'Name one: "roll --die 4".')
    moves = [Resign()] if typed.command == Resign.command else game.read_order(state, typed).moves
    position: S = state
    for each in moves:
        position = game.evolve(position, game.decide(position, each, seed=0))[0]
        if position.over:
            break
    return position


def path_text(place: Place) -> str:
    text = os.fspath(place) if isinstance(place, str | os.PathLike) else None
    if not isinstance(text, str):
        raise NotUnderstood(f"{place!r:.60} is not a path", "Give a text or a pathlib.Path.")
    return text


class _Asked(Strategy[Any]):
    """A Python function in a seat."""

    def __init__(self, log: AnyLog, function: Function[Any]) -> None:
        self._log = log
        self._function = function

    def choose(self, state: State) -> Move:
        answer = self._function(state, _legal(self._log))
        try:
            if not isinstance(answer, str):
                raise NotUnderstood("that is not a text", "Return one of the legal moves.")
            return read_answer(self._log, answer)
        except PvzpigError as error:
            name = self._log.header.seat(state.mover).name
            raise error.within(f"{name} answered {answer!r:.60}") from error


def _move_text(move: object) -> str:
    if not isinstance(move, str):
        raise NotUnderstood(f"a move is one text, not {move!r:.60}", "Play a list one by one.")
    return move


def _event_number(n: object) -> int:
    if isinstance(n, bool) or not isinstance(n, Integral):
        raise NotUnderstood(f"{n!r:.60} is not an event's number", "Give a whole number.")
    return int(n)


def _frames(log: AnyLog) -> list[Document]:
    return list(Documents(log).rows(0, log.last))


def _legal(log: AnyLog) -> list[str]:
    return [str(move) for move in log.game.legal_moves(log.state)]


def _picture(log: AnyLog) -> str:
    return without_ink("\n".join(shell_view(log).glance(log.last)))


def _seat_of(function: Function[Any]) -> Seat:
    name = getattr(function, "__name__", type(function).__name__)
    return new_game.bot_seat(printable(name.strip("<>"))[:50])


def _locate(place: Place) -> Path:
    """A text is a SAVE as the shell reads it, unless a file has that very name."""
    if isinstance(place, str) and not os.path.isfile(place):
        return Session().folder.locate(place)
    return Path(path_text(place))
