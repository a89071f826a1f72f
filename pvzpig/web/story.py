"""All that the page shows of a game, worked out here so that its script only draws."""

from typing import Any

from pvzpig.core.cache import Cache
from pvzpig.core.ink import without_ink
from pvzpig.core.log import AnyLog, Step
from pvzpig.core.values import Decision, Document, Undone
from pvzpig.core.view import View
from pvzpig.store.documents import replay_document
from pvzpig.web.notes import notes_by_event, review


def story(log: AnyLog, cache: Cache) -> Document:
    """`frames[n]` is line `n` of `replay --json`, with its words and the coach's notes."""
    view, notes = log.game.view(log), notes_by_event(log, cache)
    in_effect = {step.n for step in log.in_effect(log.last)}
    frames = [replay_document(log, 0) | {"notes": notes[0], "rests_on": 0, "ends_turn": True}]
    for step in log.steps():
        event = step.event
        frames.append(
            replay_document(log, step.n)
            | {
                "words": _words(view, step),
                "result": without_ink(" ".join(view.result(step.after))),
                "notes": notes[step.n],
                # The last decision in effect: one link a frame, rather than a list that grows.
                "rests_on": frames[event.to]["rests_on"] if isinstance(event, Undone) else step.n,
                "ends_turn": isinstance(event, Undone) or step.after.to_move != step.before.to_move,
                "taken_back": isinstance(event, Decision) and step.n not in in_effect,
            }
        )
    return {
        "title": log.game.title,
        "seed": log.header.seed,
        "custom_rules": log.has_custom_rules,
        "summary": without_ink(" ".join(view.summary())),
        "names": list(log.header.names),
        "roles": list(log.game.roles),
        "review": review(log, cache),
        "frames": frames,
    }


def _words(view: View[Any], step: Step[Any]) -> str:
    """The event's sentence, less the player's name, which the page sets in front of it."""
    name = f"{view.name(step.event.player)} " if isinstance(step.event, Decision) else ""
    return without_ink(view.sentence(step)).removeprefix(name)
