"""The welcome, and the introduction of a new game."""

from datetime import date

from pvzpig.core.challenge import ChallengeKind
from pvzpig.core.game import AnyGame
from pvzpig.core.log import AnyLog
from pvzpig.core.words import printable
from pvzpig.games import shell_view
from pvzpig.store.savefile import SaveFile
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, wrap


def welcome(to: str, due: date | None) -> Lines:
    return [Ink.BOLD(f"Welcome to {to}!"), *due_line(due)]


def due_line(due: date | None) -> Lines:
    # Specification B2 - Display Due Date
    return [f"  {'Due':<10} {due}"] if due else []


def usual_due(game: AnyGame) -> date | None:
    """For when none is given. Only Pig began as homework."""
    return date(2026, 12, 25) if game.name == "pig" else None


def introduction(log: AnyLog, save: SaveFile, *, fresh_dice: bool) -> Lines:
    view, challenge = shell_view(log), log.header.challenge
    how = ""
    if not fresh_dice and (challenge is None or challenge.kind is ChallengeKind.LAWN):
        how = Ink.FAINT(" (for a fresh game each time: --seed random)")
    return [
        *view.transcript.introduction(),
        f"  {'Seed':<10} {log.header.seed}{how}",
        f"  {'Saved in':<10} {printable(str(save.path))}",
        "",
        *(wrap(challenge.sentence) if challenge else view.summary()),
        *view.briefing(),
        *view.caveats(),
    ]
