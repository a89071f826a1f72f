"""Pig and Plants vs. Zombies on an event log: the names that Python programs may rely on."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.4.0"
__all__ = [
    "Dice",
    "Game",
    "PigState",
    "PvzState",
    "PvzpigError",
    "SavedGame",
    "after",
    "check",
    "load",
    "new",
    "run",
    "saves",
    "stats",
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
        after,
        load,
        new,
        saves,
        stats,
        transcript,
    )
    from pvzpig.cli.batch.in_python import check, run
else:

    def __getattr__(name: str) -> object:
        """Loads these names on first use, so that a shell command doesn't import them."""
        if name not in __all__:
            raise AttributeError(f"module 'pvzpig' has no attribute {name!r}")
        module = "pvzpig.cli.batch.in_python" if name in ("check", "run") else "pvzpig.api"
        return getattr(import_module(module), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
