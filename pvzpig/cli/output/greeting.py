"""The welcome, and the introduction of a new game."""

from datetime import date

from pvzpig.core.log import AnyLog
from pvzpig.core.words import printable
from pvzpig.games import shell_view
from pvzpig.store.savefile import SaveFile
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, wrap


def welcome(to: str, due: date | None) -> Lines:
    # Specification B2 - Display Due Date
    return [Ink.BOLD(f"Welcome to {to}!"), *([f"  {'Due':<10} {due}"] if due else [])]


def introduction(log: AnyLog, save: SaveFile, *, fresh_dice: bool) -> Lines:
    view, challenge = shell_view(log), log.header.challenge
    has_own_seed = challenge is not None and challenge.kind != "lawn"
    how = (
        ""
        if fresh_dice or has_own_seed
        else Ink.FAINT(" (for a fresh game each time: --seed random)")
    )
    return [
        *view.transcript.introduction(),
        f"  {'Seed':<10} {log.header.seed}{how}",
        f"  {'Saved in':<10} {printable(str(save.path))}",
        "",
        *(wrap(challenge.sentence) if challenge else view.summary()),
        *view.briefing(),
        *view.caveats(),
    ]
