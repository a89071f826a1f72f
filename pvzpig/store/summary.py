"""A save in a few facts, for lists and for checking."""

from pathlib import Path

from pvzpig.core.errors import PvzpigError, SaveError
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Decision, Document
from pvzpig.store.savefile import SaveFile


def summarise(path: Path, *, check_dice: bool = False) -> Document:
    """Never fails: a bad save has `ok` false and an `error`."""
    try:
        log = SaveFile(path).read()
        if check_dice:
            _check_dice(log, path)
    except PvzpigError as error:
        return {"save": str(path), "ok": False, "error": error.message, "hint": error.hint}
    return {
        "save": str(path),
        "ok": True,
        "game": log.game.name,
        "seed": log.header.seed,
        "players": [{"name": seat.name, "ai": seat.ai} for seat in log.header.players],
        "last_event": log.last,
        "progress": log.game.view(log).progress(log.state),
        "over": log.state.over,
        "winner": log.state.winner,
        "to_move": log.state.to_move,
        "practice": log.is_practice(log.last),
        "custom_rules": log.has_custom_rules,
    }


def _check_dice(log: AnyLog, path: Path) -> None:
    for step in log.steps():
        try:
            if isinstance(step.event, Decision):
                log.game.check_chance(step.before, step.event, log.header.seed)
        except PvzpigError as error:
            raise SaveError(
                f"{path}: event {step.n}: {error.message}",
                "The die or the seed was changed after the game was played.",
            ) from error
