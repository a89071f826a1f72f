"""The list of games."""

from enum import Enum
from importlib import import_module

from pvzpig.core.game import AnyGame
from pvzpig.core.words import pick


class Games(Enum):
    """Where each game's class is. They load on demand, so a move pays for one game only."""

    pig = "pvzpig.pig.game:Pig"
    pvz = "pvzpig.pvz.game:Pvz"

    def load(self) -> AnyGame:
        module, _, name = self.value.partition(":")
        game: AnyGame = getattr(import_module(module), name)()
        return game


def all_games() -> list[AnyGame]:
    return [entry.load() for entry in Games]


def find_game(typed: str) -> AnyGame:
    """The game with this name or title, however it is spelled."""
    if typed in Games.__members__:
        return Games[typed].load()
    games = {game.name: game for game in all_games()}
    titles = {title: game for game in games.values() for title in (game.title, *game.nicknames)}
    return pick(typed, games, "game", aliases=titles)
