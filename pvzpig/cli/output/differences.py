"""Where two games part, as JSON and on one screen."""

from collections.abc import Iterator
from itertools import groupby, islice, takewhile

from pvzpig.core.log import AnyLog, Step
from pvzpig.core.values import Decision, Document, Resign, Resigned, State, Undone
from pvzpig.core.words import count, printable
from pvzpig.games import shell_view
from pvzpig.store.convert import unstructure
from pvzpig.store.documents import Documents, event_document
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, shorten


class Difference:
    """Two games are the same if their rules, seats, seeds and events are."""

    def __init__(self, a: AnyLog, b: AnyLog) -> None:
        self._logs = a, b
        self._settings = list(_changes(_settings(a), _settings(b)))
        pairs = zip(a.events, b.events, strict=False)
        self._shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        self.is_same = not self._settings and self._shared == a.last == b.last

    def document(self) -> Document:
        logs, n, parting = self._logs, self._shared, self._parting()
        return {
            "same": self.is_same,
            "settings": [{"key": key, "a": a, "b": b} for key, a, b in self._settings],
            "shared": n,
            **{
                side: {
                    "next": [event_document(s.n, s.event) for t in _turns(log, n) for s in t],
                    "position": None if parting is None else _position(log, parting),
                    "result": Documents(log).state(log.last),
                }
                for side, log in zip("ab", logs, strict=True)
            },
        }

    def lines(self, a: str, b: str) -> Lines:
        """At most 20. What only the first game has is marked -, and the second +."""
        sections = {
            "games": _marked([printable(a)], [printable(b)]),
            "settings": _at_most(4, [_change(*each) for each in self._settings]),
            "shared": [self._last_shared()],
            "next": self._next_turns(),
            **self._positions(),
            "result": _marked(*([_result(log)] for log in self._logs)),
        }
        return [
            f"{Ink.FAINT(f'{label * (not row):<9}')} {line}"
            for label, lines in sections.items()
            for row, line in enumerate(lines)
        ]

    def _parting(self) -> int | None:
        """The first event after which the positions differ. A rule can make it an early one."""
        a, b = self._logs
        events = range(max(a.last, b.last) + 1)
        return next((n for n in events if _board(a, n) != _board(b, n)), None)

    def _last_shared(self) -> str:
        a, b = self._logs
        if not self._shared:
            return "no event"
        how_many = "every event, up" if self._shared == a.last == b.last else "up"
        return shorten(f"{how_many} to {_turn(a, [a.step(self._shared)])}", 70)

    def _next_turns(self) -> Lines:
        a, b = ([_turn(log, each) for each in _turns(log, self._shared)] for log in self._logs)
        return _marked(a or ["nothing more"], b or ["nothing more"]) if a or b else []

    def _positions(self) -> dict[str, Lines]:
        """Their figures, and those parts of the board that differ."""
        if (n := self._parting()) is None:
            return {"positions": ["the same throughout"]}
        a, b = (shell_view(log).sketch(log.state_at(min(n, log.last))) for log in self._logs)
        lines = _marked(a[:1], b[:1]) if a[0] != b[0] else [f"  {a[0]}"]
        parts = [pair for pair in zip(a[1:], b[1:], strict=False) if pair[0] != pair[1]]
        lines += [line for one, other in parts[:2] for line in _marked([one], [other])]
        more = [f"  and {len(parts) - 2} more"] * (len(parts) > 2)
        return {f"after {n}" if n else "at start": lines + more}


def _settings(log: AnyLog) -> Document:
    seats = enumerate(log.header.players, 1)
    return {
        "game": log.game.name,
        "seed": log.header.seed,
        "players": {str(n): {"name": seat.name, "ai": seat.ai} for n, seat in seats},
        "rules": unstructure(log.header.rules),
    }


def _changes(a: Document, b: Document, prefix: str = "") -> Iterator[tuple[str, object, object]]:
    for key in a | b:
        one, other = a.get(key), b.get(key)
        if isinstance(one, dict) and isinstance(other, dict):
            yield from _changes(one, other, f"{prefix}{key}.")
        elif one != other:
            yield f"{prefix}{key}", one, other


def _change(key: str, a: object, b: object) -> str:
    def shown(value: object) -> str:
        if isinstance(value, dict):
            return shown(value.get("name") or list(value.values()))
        text = ", ".join(map(shown, value)) if isinstance(value, list) else str(value)
        return "none" if value is None else text

    return shorten(f"{key}: {shorten(shown(a), 30)} -> {shown(b)}", 70)


def _turns(log: AnyLog, after: int) -> list[list[Step[State]]]:
    """The rest of the turn, and the one that answers it."""
    turns = groupby(log.steps(after), lambda step: getattr(step.event, "player", None))
    return [list(steps) for _, steps in islice(turns, 2)]


def _turn(log: AnyLog, steps: list[Step[State]]) -> str:
    view, first = shell_view(log), steps[0].event
    moves = []
    for event in (step.event for step in steps):
        if isinstance(event, Undone):
            moves.append(f"undo --to {event.to}")
        elif isinstance(event, Decision):
            moves.append(Resign.command if isinstance(event, Resigned) else view.in_short(event))
    who = f", {_name(log, first.player)}" if isinstance(first, Decision) else ""
    return f"event {steps[0].n}{who}: {', '.join(moves)}"


def _position(log: AnyLog, n: int) -> Document:
    """A game that is shorter stays at its end."""
    return Documents(log).state(min(n, log.last))


def _board(log: AnyLog, n: int) -> object:
    game, state = log.game, log.state_at(min(n, log.last))
    seats = [game.describe_seat(state, seat + 1) for seat in range(len(log.header.players))]
    return state.to_move, state.winner, unstructure(game.describe(state)), seats


def _result(log: AnyLog) -> str:
    state = log.state
    seat = state.winner or state.to_move
    end = f"{_name(log, seat)} {'won' if state.over else 'to move'}" if seat else "a draw"
    return f"{end} after {count(log.last, 'event')}: {shell_view(log).progress(state)}"


def _name(log: AnyLog, seat: int) -> str:
    return shorten(log.header.names[seat - 1], 20)


def _marked(a: Lines, b: Lines) -> Lines:
    sides = (a, Ink.RED, "-"), (b, Ink.GREEN, "+")
    return [ink(f"{sign} {shorten(line, 68)}") for lines, ink, sign in sides for line in lines]


def _at_most(most: int, lines: Lines) -> Lines:
    rest = f"and {len(lines) - most + 1} more, which --json lists"
    return lines if len(lines) <= most else [*lines[: most - 1], rest]
