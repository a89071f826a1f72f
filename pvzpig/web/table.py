"""What the page that plays needs besides the story: what the player may do now, and be told."""

from pathlib import Path

from pvzpig.core.cache import Cache
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Document
from pvzpig.core.words import printable
from pvzpig.games import coach_of, page_view, shell_view
from pvzpig.lobby import sequel_of
from pvzpig.store.convert import unstructure
from pvzpig.web.story import prose


def table(log: AnyLog, stamp: str, path: Path, cache: Cache) -> Document:
    view, page, state = shell_view(log), page_view(log), log.state
    is_human = not state.over and log.header.seat(state.mover).human
    sequel = sequel_of(log)
    return {
        "stamp": stamp,
        "name": printable(path.stem),
        "human_to_move": is_human,
        "can_resign": len(log.header.players) == 2,
        "choices": unstructure(page.choices(state)) if is_human else None,
        "outlook": page.outlook(state) if is_human else "",
        "questions": _questions(log),
        "briefing": prose([*view.briefing(), *view.caveats()]),
        "remark": _remark(log),
        "next": sequel and sequel.name,
        "may_rescue": state.over and coach_of(log, cache).may_rescue(),
    }


def _questions(log: AnyLog) -> dict[str, str]:
    """What to ask before a tool that has a lasting cost, by the tool's name."""
    state, names, questions = log.state, log.header.names, {}
    if log.last and not log.is_practice(log.last) and log.earned_win() is None:
        questions["undo"] = "Undo makes this a practice game, so a win will not count. Undo?"
    if not state.over and len(names) == 2:
        questions["resign"] = f"Resign for {names[state.mover - 1]}? {names[-state.mover]} wins."
    if not state.over and not shell_view(log).shortcut(state):
        questions["pass"] = "The game is still open. Place nothing more until it ends?"
    return questions


def _remark(log: AnyLog) -> str:
    if not log.last:
        return ""
    if log.is_practice(log.last) and not log.is_practice(log.last - 1):
        return "this is now a practice game, so a win from here will not count."
    return shell_view(log).remark(log.step(log.last))
