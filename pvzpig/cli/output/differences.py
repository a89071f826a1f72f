"""Where two games part, on one screen."""

from typing import ClassVar

from pvzpig.core.log import AnyLog, Step
from pvzpig.core.values import Decision, Resign, Resigned, State, Undone
from pvzpig.core.words import count, printable
from pvzpig.games import shell_view
from pvzpig.store.difference import Change, Difference
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, shorten


class _Most:
    """These keep the whole to 20 lines of 80 columns."""

    SETTINGS: ClassVar[int] = 4
    PARTS_OF_THE_BOARD: ClassVar[int] = 2
    WIDTH: ClassVar[int] = 70


def difference_lines(difference: Difference, a: str, b: str) -> Lines:
    """What only the game called `a` has is marked -, and `b` +."""
    first, second = difference.logs
    sections = {
        "games": _marked([printable(a)], [printable(b)]),
        "settings": _settings(difference),
        "shared": [_last_shared(difference)],
        "next": _next_turns(difference),
        **_positions(difference),
        "result": _marked([_result(first)], [_result(second)]),
    }
    lines = []
    for label, section in sections.items():
        for row, line in enumerate(section):
            lead = label if row == 0 else ""
            lines.append(f"{Ink.FAINT(lead.ljust(9))} {line}")
    return lines


def _settings(difference: Difference) -> Lines:
    lines = [_change(each) for each in difference.settings]
    if len(lines) <= _Most.SETTINGS:
        return lines
    shown = lines[: _Most.SETTINGS - 1]
    return [*shown, f"and {len(lines) - len(shown)} more, which --json lists"]


def _change(change: Change) -> str:
    text = f"{change.key}: {shorten(_shown(change.a), 30)} -> {_shown(change.b)}"
    return shorten(text, _Most.WIDTH)


def _shown(value: object) -> str:
    if value is None:
        return "none"
    if isinstance(value, dict):
        return _shown(value.get("name") or list(value.values()))
    if isinstance(value, list):
        return ", ".join(map(_shown, value))
    return str(value)


def _last_shared(difference: Difference) -> str:
    if not difference.shared:
        return "no event"
    log = difference.logs[0]
    how_many = "every event, up" if difference.shares_every_event else "up"
    return shorten(f"{how_many} to {_turn(log, [log.step(difference.shared)])}", _Most.WIDTH)


def _next_turns(difference: Difference) -> Lines:
    if difference.shares_every_event:
        return []
    a, b = ([_turn(log, turn) for turn in difference.next_turns(log)] for log in difference.logs)
    return _marked(a or ["nothing more"], b or ["nothing more"])


def _positions(difference: Difference) -> dict[str, Lines]:
    """Their figures, and those parts of the board that differ."""
    n = difference.parting()
    if n is None:
        return {"positions": ["the same throughout"]}
    a, b = (shell_view(log).sketch(log.state_at(min(n, log.last))) for log in difference.logs)
    lines = _marked(a[:1], b[:1]) if a[0] != b[0] else [f"  {a[0]}"]
    parts = [(one, other) for one, other in zip(a[1:], b[1:], strict=False) if one != other]
    for one, other in parts[: _Most.PARTS_OF_THE_BOARD]:
        lines += _marked([one], [other])
    if len(parts) > _Most.PARTS_OF_THE_BOARD:
        lines.append(f"  and {len(parts) - _Most.PARTS_OF_THE_BOARD} more")
    return {f"after {n}" if n else "at start": lines}


def _turn(log: AnyLog, steps: list[Step[State]]) -> str:
    view, first = shell_view(log), steps[0].event
    moves = []
    for step in steps:
        if isinstance(step.event, Undone):
            moves.append(f"undo --to {step.event.to}")
        elif isinstance(step.event, Resigned):
            moves.append(Resign.command)
        elif isinstance(step.event, Decision):
            moves.append(view.in_short(step.event))
    who = f", {_name(log, first.player)}" if isinstance(first, Decision) else ""
    return f"event {steps[0].n}{who}: {', '.join(moves)}"


def _result(log: AnyLog) -> str:
    state = log.state
    if state.winner:
        end = f"{_name(log, state.winner)} won"
    elif state.to_move:
        end = f"{_name(log, state.to_move)} to move"
    else:
        end = "a draw"
    return f"{end} after {count(log.last, 'event')}: {shell_view(log).progress(state)}"


def _name(log: AnyLog, seat: int) -> str:
    return shorten(log.header.names[seat - 1], 20)


def _marked(a: Lines, b: Lines) -> Lines:
    room = _Most.WIDTH - len("- ")
    removed = [Ink.RED(f"- {shorten(line, room)}") for line in a]
    added = [Ink.GREEN(f"+ {shorten(line, room)}") for line in b]
    return removed + added
