"""Saves of a given length, with a human to move."""

from pathlib import Path

from pvzpig import Dice
from pvzpig.core.cache import Cache
from pvzpig.core.header import Header, Seat
from pvzpig.core.log import Log
from pvzpig.core.values import Undone
from pvzpig.games import find_game
from pvzpig.store.savefile import SaveFile


def long_save(name, events):
    """`normal` plays both seats, and each finished game is undone and played again."""
    game = find_game(name)
    log = Log(game, Header(1, (Seat("Ada"), Seat("Computer", "normal")), game.default_rules()))
    player = game.strategy("normal", Dice(1), Cache())
    while log.last < events or log.state.to_move != 1:
        if log.state.over:
            log.append(Undone(0))
        else:
            log.play(player.choose(log.state))
    path = Path(f"{name}-{events}.toml")
    SaveFile(path).create(log, force=True)
    return path
