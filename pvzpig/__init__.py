"""Pig and Plants vs. Zombies on an event log: the names that Python programs may rely on."""

from pvzpig.api import SavedGame, load, transcript
from pvzpig.core.dice import Dice
from pvzpig.core.errors import PvzpigError

__version__ = "1.0.0"
__all__ = ["Dice", "PvzpigError", "SavedGame", "load", "transcript"]
