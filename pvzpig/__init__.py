"""Pig and Plants vs. Zombies on an event log: the names that Python programs may rely on."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.1.0"
__all__ = [
    "Dice",
    "Game",
    "PigState",
    "PvzState",
    "PvzpigError",
    "SavedGame",
    "load",
    "new",
    "saves",
    "transcript",
]

if TYPE_CHECKING:
    from pvzpig.api import (
        Dice,
        Game,
        PigState,
        PvzpigError,
        PvzState,
        SavedGame,
        load,
        new,
        saves,
        transcript,
    )
else:

    def __getattr__(name: str) -> object:
        """Loads these names on first use, so that the command doesn't pay for them."""
        if name not in __all__:
            raise AttributeError(f"module 'pvzpig' has no attribute {name!r}")
        return getattr(import_module("pvzpig.api"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
