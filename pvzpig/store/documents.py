"""Events and positions as plain tables, the same in a save and in JSON."""

from pvzpig.core.log import AnyLog
from pvzpig.core.values import Document, Event
from pvzpig.store.convert import unstructure


def event_document(n: int, event: Event) -> Document:
    return {"n": n, "type": event.type, **unstructure(event)}


def event_documents(log: AnyLog, after: int = 0) -> list[Document]:
    return [event_document(n, event) for n, event in enumerate(log.events[after:], after + 1)]


def state_document(log: AnyLog, n: int) -> Document:
    """The position after event `n`. It leaves out the seed, so a bot may see it."""
    game, state = log.game, log.state_at(n)
    return {
        "game": game.name,
        "last_event": n,
        "over": state.over,
        "winner": state.winner,
        "to_move": state.to_move,
        "practice": log.is_practice(n),
        "rules": unstructure(log.header.rules),
        **game.describe(state),
        "players": [
            {"name": seat.name, "ai": seat.ai, **game.describe_seat(state, number)}
            for number, seat in enumerate(log.header.players, 1)
        ],
    }


def replay_document(log: AnyLog, n: int) -> Document:
    """Event `n`, what it caused and the position after it. 0 is the start."""
    step = log.step(n) if n else None
    return {
        "event": step and event_document(n, step.event),
        "effects": [effect.describe() for effect in step.effects] if step else [],
        "state": state_document(log, n),
    }
