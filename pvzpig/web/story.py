"""All that a page shows of a game, worked out here so that its script only draws."""

from collections.abc import Iterator

from pvzpig.coach import Note
from pvzpig.core.cache import Cache
from pvzpig.core.log import AnyLog
from pvzpig.core.values import Decision, Document, Undone
from pvzpig.games import coach_of, page_view, shell_view
from pvzpig.store.convert import unstructure
from pvzpig.store.documents import Documents
from pvzpig.text.ink import without_ink
from pvzpig.text.layout import Lines


def story(log: AnyLog, cache: Cache, *, reviewed: bool = True) -> Document:
    """`frames` has each line of `replay --json`, with its words and the coach's note."""
    view, coach = shell_view(log), coach_of(log, cache)
    notes = coach.notes() if reviewed else [Note()] * (log.last + 1)
    return {
        "title": log.game.title,
        "seed": log.header.seed,
        "custom_rules": log.has_custom_rules,
        "rules": Documents(log).rules,
        "summary": prose(view.summary()),
        "names": list(log.header.names),
        "roles": list(log.game.roles),
        "cast": unstructure(page_view(log).cast()),
        "reviewed": reviewed,
        "basis": coach.basis,
        "frames": _frames(log, notes),
    }


def prose(lines: Lines) -> str:
    return " ".join(without_ink(line).strip() for line in lines)


def _frames(log: AnyLog, notes: list[Note]) -> Iterator[Document]:
    """One at a time, so that a long game is never in memory both packed and unpacked."""
    view, page, documents = shell_view(log), page_view(log), Documents(log)
    in_effect = {step.n for step in log.back_from(log.last)}
    rests_on = [0]  # each event's last decision in effect: one link, not a list that grows

    def frame(n: int) -> Document:
        line, (chance, mistake) = documents.frame(n), notes[n]
        del line["state"]["rules"]
        return line | {
            "figures": unstructure(page.figures(log.state_at(n))),
            "chance": chance,
            "mistake": mistake and mistake._asdict() | {"better": unstructure(mistake.better)},
            "rests_on": rests_on[n],
        }

    yield frame(0) | {"ends_turn": True}
    for step in log.steps():
        event = step.event
        rests_on.append(rests_on[event.to] if isinstance(event, Undone) else step.n)
        # The page sets the player's name in front of the sentence.
        name = f"{view.transcript.name(event.player)} " if isinstance(event, Decision) else ""
        yield frame(step.n) | {
            "words": without_ink(view.transcript.sentence(step)).removeprefix(name),
            "result": prose([*view.transcript.result(step.after), *view.reason(step.n)]),
            "opens": page.chapter(step),
            "ends_turn": isinstance(event, Undone) or step.after.to_move != step.before.to_move,
            "taken_back": isinstance(event, Decision) and step.n not in in_effect,
        }
