"""The list of games, and the way to each one's parts."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

from pvzpig.core.cache import Cache
from pvzpig.core.commands import Command
from pvzpig.core.game import AnyGame, GameDefinition
from pvzpig.core.log import AnyLog
from pvzpig.core.words import pick

if TYPE_CHECKING:
    from pvzpig.coach import Coach
    from pvzpig.game_stats import GameStats
    from pvzpig.text.transcript import Transcript
    from pvzpig.text.views import PageView, ScreenView, ShellView


class Games:
    """A game is a package with the modules `commands`, `game`, `transcript`, `views` and `coach`.

    Each is imported when it is first needed, so a move loads one game only, and no coach.
    """

    PACKAGES: ClassVar[dict[str, str]] = {"pig": "pvzpig.pig", "pvz": "pvzpig.pvz"}


def all_games() -> list[AnyGame]:
    return [find_game(name) for name in Games.PACKAGES]


def find_game(typed: str) -> AnyGame:
    """The game with this name or title, however it is spelled."""
    if typed in Games.PACKAGES:
        game: AnyGame = _subclass(typed, "game", GameDefinition)()
        return game
    games = {game.name: game for game in all_games()}
    titles = {title: game for game in games.values() for title in (game.title, *game.nicknames)}
    return pick(typed, games, "game", aliases=titles)


def commands_of(name: str) -> tuple[Command, ...]:
    """A game's commands, without loading the rest of it."""
    return tuple(import_module(f"{Games.PACKAGES[name]}.commands").commands())


def transcript_of(log: AnyLog) -> "Transcript[Any]":
    from pvzpig.text.transcript import Transcript

    transcript: Transcript[Any] = _subclass(log.game.name, "transcript", Transcript)(log)
    return transcript


def shell_view(log: AnyLog) -> "ShellView[Any]":
    from pvzpig.text.views import ShellView

    view: ShellView[Any] = _subclass(log.game.name, "views", ShellView)(log, transcript_of(log))
    return view


def screen_view(log: AnyLog) -> "ScreenView[Any]":
    from pvzpig.text.views import ScreenView

    view: ScreenView[Any] = _subclass(log.game.name, "views", ScreenView)(log, shell_view(log))
    return view


def page_view(log: AnyLog) -> "PageView[Any]":
    from pvzpig.text.views import PageView

    view: PageView[Any] = _subclass(log.game.name, "views", PageView)(log)
    return view


def coach_of(log: AnyLog, cache: Cache, *, every_turn: bool = False) -> "Coach[Any]":
    from pvzpig.coach import Coach

    coach: Coach[Any] = _subclass(log.game.name, "coach", Coach)(log, cache, every_turn=every_turn)
    return coach


def stats_of(game: str) -> "GameStats[Any]":
    """With nothing added up yet. A game need not have a `stats` module."""
    from importlib.util import find_spec

    from pvzpig.game_stats import GameStats

    if find_spec(f"{Games.PACKAGES[game]}.stats") is None:
        return GameStats()
    stats: GameStats[Any] = _subclass(game, "stats", GameStats)()
    return stats


def _subclass(game: str, part: str, base: type) -> Any:
    """The module's subclass of `base`, or `base` itself if the game is content with that."""
    module = import_module(f"{Games.PACKAGES[game]}.{part}")
    classes = (each for each in vars(module).values() if isinstance(each, type))
    return next((each for each in classes if base in each.__bases__), base)
