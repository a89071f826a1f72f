"""What the page that plays needs besides the story: what the player may do now, and be told."""

from pathlib import Path

from pvzpig.challenges.progress import verdict
from pvzpig.core.cache import Cache
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Document
from pvzpig.core.words import printable
from pvzpig.games import coach_of, page_view, shell_view
from pvzpig.lobby import Sequel, sequel_of, shared_line, with_another_star
from pvzpig.match import UndoCost, cost_of_undo
from pvzpig.store.convert import unstructure
from pvzpig.web.served_session import ServedSession
from pvzpig.web.story import prose


def table(log: AnyLog, stamp: str, path: Path, cache: Cache) -> Document:
    view, page, state = shell_view(log), page_view(log), log.state
    is_human = not state.over and log.header.seat(state.mover).human
    return {
        "stamp": stamp,
        "name": printable(path.stem),
        "human_to_move": is_human,
        "can_resign": len(log.header.players) == 2,
        "can_pass": log.header.people == 1,
        "choices": unstructure(page.choices(state)) if is_human else None,
        "outlook": page.outlook(state) if is_human else "",
        "undo_cost": unstructure(cost_of_undo(log)),
        "questions": _questions(log),
        "briefing": prose([*view.briefing(), *view.caveats()]),
        "remark": view.note(log.step(log.last)) if log.last else "",
        "is_puzzle": bool(log.header.challenge and log.header.challenge.is_puzzle),
        "ending": _ending(log, path, cache) if state.over else None,
    }


def _ending(log: AnyLog, path: Path, cache: Cache) -> Document:
    sequel, is_counted = sequel_of(log), ServedSession().folder.has(path)
    return {
        "verdict": verdict(log, is_counted=is_counted) if log.header.challenge else "",
        "share": shared_line(ServedSession(), path, log),
        "next": _name_of(sequel) if sequel else None,
        "has_another_star": with_another_star(log) is not None,
        "may_rescue": coach_of(log, cache).may_rescue(),
    }


def _name_of(sequel: Sequel) -> str:
    """A puzzle's own is only a number."""
    return f"puzzle {sequel.name}" if sequel.noun == "puzzle" else sequel.name


def _questions(log: AnyLog) -> dict[str, str]:
    """What to ask before a tool that has a lasting cost, by the tool's name."""
    state, names, questions = log.state, log.header.names, {}
    view = shell_view(log)
    if warning := _warning_of_undo(log):
        questions["undo"] = f"{warning} Undo?"
    if not state.over and len(names) == 2:
        loser, winner = names if state.mover == 1 else reversed(names)
        questions["resign"] = f"Resign for {loser}? {winner} wins."
    if not state.over and not view.shortcut(state):
        questions["pass"] = "The game is still open. Place nothing more until it ends?"
    return questions


def _warning_of_undo(log: AnyLog) -> str:
    if cost_of_undo(log) is not UndoCost.PRACTICE:
        return ""
    if log.earned_win():
        shared = "Your win still counts, but after an undo the line to share says “practice”."
        return shared if log.header.challenge and log.header.challenge.is_daily else ""
    last_open_event = log.last - 1 if log.state.over else log.last
    could_count = shell_view(log).could_count(last_open_event)
    return "Undo makes this a practice game, so a win will not count." if could_count else ""
