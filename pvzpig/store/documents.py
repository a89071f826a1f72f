"""Events and positions as plain tables, the same in a save, in JSON and in Python."""

from collections.abc import Iterator
from functools import cached_property

from pvzpig.core.log import AnyLog
from pvzpig.core.values import Decision, Document, Event
from pvzpig.store.convert import unstructure


def event_document(n: int, event: Event) -> Document:
    return {"n": n, "type": event.type, **unstructure(event)}


def event_documents(log: AnyLog, after: int = 0) -> list[Document]:
    return [event_document(n, event) for n, event in enumerate(log.events[after:], after + 1)]


class Documents:
    """One log's positions. They share one table of the rules, which can be most of their size."""

    def __init__(self, log: AnyLog) -> None:
        self._log = log

    @cached_property
    def rules(self) -> Document:
        return dict(unstructure(self._log.header.rules))

    def state(self, n: int) -> Document:
        """The position after event `n`. It leaves out the seed, so a bot may see it."""
        log = self._log
        game, state = log.game, log.state_at(n)
        return {
            "game": game.name,
            "last_event": n,
            "over": state.over,
            "winner": state.winner,
            "to_move": state.to_move,
            "practice": log.is_practice(n),
            "rules": self.rules,
            **unstructure(game.describe(state)),
            "players": [
                {"name": seat.name, "ai": seat.ai, **game.describe_seat(state, number)}
                for number, seat in enumerate(log.header.players, 1)
            ],
        }

    def rows(self, first: int, last: int) -> Iterator[Document]:
        """These events' frames, each saying whether an undo has taken it back by the game's end."""
        log = self._log
        in_effect = {step.n for step in log.back_from(log.last)}
        for n in range(first, last + 1):
            is_decision = n > 0 and isinstance(log.events[n - 1], Decision)
            yield self.frame(n) | {"undone": is_decision and n not in in_effect}

    def frame(self, n: int) -> Document:
        """Event `n`, what it caused and the position after it. 0 is the start."""
        step = self._log.step(n) if n else None
        effects = step.effects if step else ()
        return {
            "event": event_document(n, step.event) if step else None,
            "effects": [{"type": effect.type, **unstructure(effect)} for effect in effects],
            "state": self.state(n),
        }
