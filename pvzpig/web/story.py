"""All that a page shows of a game, worked out here so that its script only draws."""

from collections.abc import Iterator, Sequence

import attrs

from pvzpig.challenges.library import scenario_of
from pvzpig.coach import Lookback, Mistake, Note, Rescue
from pvzpig.core.cache import Cache
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Decision, Document, Move, Undone
from pvzpig.games import coach_of, page_view, shell_view
from pvzpig.match import read_typed
from pvzpig.store.convert import unstructure
from pvzpig.store.documents import Documents
from pvzpig.text.ink import without_ink
from pvzpig.text.layout import Lines


def story(
    log: AnyLog, cache: Cache, *, reviewed: bool = True, every_turn: bool = False
) -> Document:
    """A game that is still being played is not reviewed: that takes longer with each event."""
    view, page = shell_view(log), page_view(log)
    coach = coach_of(log, cache, every_turn=every_turn)
    challenge = log.header.challenge
    notes = coach.notes() if reviewed else []
    lookback = coach.lookback() if reviewed else Lookback()
    return {
        "title": log.title,
        "idea": challenge.sentence if challenge else "",
        "seed": log.header.seed,
        "custom_rules": log.has_custom_rules and not scenario_of(log.header),
        "rules": Documents(log).rules,
        "summary": prose(view.summary()),
        "names": list(log.header.names),
        "roles": list(log.game.roles),
        "cast": unstructure(page.cast()),
        "totals": unstructure(page.totals()) if reviewed else None,
        "reviewed": reviewed,
        "basis": coach.basis,
        "charted_seat": lookback.charted_seat,
        "lesson": lookback.lesson.text if lookback.lesson else "",
        "losing_turn": _losing_turn(log, lookback.rescue) if lookback.rescue else None,
        "left_out": lookback.searched,
        "can_search_more": lookback.can_search_more,
        "proved_up_to": lookback.proved_up_to,
        "first": 0,
        "frames": frames(log, 0, notes),
    }


def frames(log: AnyLog, first: int, notes: Sequence[Note] = ()) -> Iterator[Document]:
    """The lines of `replay --json` from event `first`, each with its words and the coach's note.

    They come one at a time, so that a long game is never in memory both packed and unpacked.
    """
    view, page, documents = shell_view(log), page_view(log), Documents(log)
    rests_on: dict[int, int] = {}  # each event's last decision in effect: a link, not a list

    def frame(n: int) -> Document:
        line = documents.frame(n)
        chance, mistake = notes[n] if notes else Note()
        del line["state"]["rules"]
        return line | {
            "figures": unstructure(page.figures(log.state_at(n))),
            "chance": chance,
            "mistake": _mistake(mistake, is_drawn=page.draws_better_turns) if mistake else None,
            "rests_on": rests_on.get(n, 0),
        }

    if not first:
        yield frame(0) | {"ends_turn": True}
    for step in log.steps(max(first - 1, 0)):
        event, n = step.event, step.n
        to = event.to if isinstance(event, Undone) else n
        rests_on[n] = rests_on[to] if to in rests_on else _last_decision(log, to)
        # The page sets the player's name in front of the sentence.
        name = f"{view.transcript.name(event.player)} " if isinstance(event, Decision) else ""
        yield frame(n) | {
            "words": without_ink(view.transcript.sentence(step)).removeprefix(name),
            "result": prose([*_result(log, n), *view.reason(n)]) if step.after.over else "",
            "opens": page.chapter(step),
            "ends_turn": isinstance(event, Undone) or step.after.to_move != step.before.to_move,
        }


def prose(lines: Lines) -> str:
    return " ".join(without_ink(line).strip() for line in lines)


def drawn_moves(moves: Sequence[Move]) -> list[Document]:
    """Each with the command that makes it, and the fields by which a page draws it."""
    return [
        {"command": str(move), **(unstructure(move) if attrs.has(type(move)) else {})}
        for move in moves
    ]


def _losing_turn(log: AnyLog, rescue: Rescue) -> Document:
    """With the frames of the better line, which follow the game's own up to event `n`."""
    better = log.copy(up_to=rescue.n)
    for command in rescue.moves:
        for move in log.game.read_order(better.state, read_typed(better, command)).moves:
            better.play(move)
    *line, last = frames(better, rescue.n + 1)
    winner = f"{log.header.names[rescue.seat - 1]} wins this way."  # nobody earned a score
    ending = prose([winner, *shell_view(better).reason(better.last)])
    return {"n": rescue.n, "story": rescue.story, "frames": [*line, last | {"result": ending}]}


def _mistake(mistake: Mistake, *, is_drawn: bool) -> Document:
    """A better turn is drawn on the position from which it could have been played."""
    return {
        "words": mistake.words,
        "cost": mistake.cost,
        "retry": mistake.retry,
        "better": drawn_moves(mistake.better) if is_drawn else [],
        "shown_at": mistake.retry if is_drawn else mistake.n,
    }


def _last_decision(log: AnyLog, n: int) -> int:
    return next((step.n for step in log.back_from(n)), 0)


def _result(log: AnyLog, n: int) -> Lines:
    winner = log.state_at(n).winner
    seat = log.header.seat(winner) if winner and not log.header.challenge else None
    if seat and seat.human and log.is_practice(n):
        return [f"{seat.name} wins a practice game, which does not count."]
    return shell_view(log).result(n)
