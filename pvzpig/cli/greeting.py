"""The welcome, and the introduction of a new game."""

from datetime import date

from pvzpig.core.ink import Ink
from pvzpig.core.layout import Lines
from pvzpig.core.log import AnyLog
from pvzpig.core.words import printable
from pvzpig.store.savefile import SaveFile


def welcome(to: str, due: date | None) -> Lines:
    return [Ink.BOLD(f"Welcome to {to}!"), *([f"  {'Due':<10} {due}"] if due else [])]


def introduction(log: AnyLog, save: SaveFile, *, fresh_dice: bool) -> Lines:
    view = log.game.view(log)
    how = "" if fresh_dice else Ink.FAINT(" (for a fresh game each time: --seed random)")
    return [
        *view.introduction(),
        f"  {'Seed':<10} {log.header.seed}{how}",
        f"  {'Saved in':<10} {printable(str(save.path))}",
        "",
        *view.summary(),
        *view.caveats(),
    ]
