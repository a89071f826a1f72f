"""Charts for the terminal."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from attrs import frozen

from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines


@frozen
class Chance:
    """A point of a review's chart: seat 1's chance to win after event `n`."""

    n: int
    first: float


class _Chart:
    COLUMNS: ClassVar[int] = 66  # what the labels leave of 80


def chance_chart(chances: Sequence[float], ends: tuple[str, str]) -> Lines:
    return area_chart(chances, top=1, height=8, label="{:.0%}".format, ends=ends, ink=Ink.CYAN)


def marks_under_chart(marked: Sequence[bool], label: str) -> str:
    """A line with a mark under each of the chart's points that is `marked`."""
    columns = _fit([1 if each else 0 for each in marked], room=_Chart.COLUMNS)
    return f"{label:>8}  " + Ink.GREEN("".join("^" if each else " " for each in columns).rstrip())


def area_chart(
    values: Sequence[float],
    *,
    top: float,
    height: int,
    label: Callable[[float], str],
    ends: tuple[str, str],
    ink: Ink,
) -> Lines:
    """The values from left to right, 0 to `top` high, with `ends` named under the axis."""
    columns = _fit(values, room=_Chart.COLUMNS)
    halves = [_half_rows(value / top, height) for value in columns]
    labels = {height - 1: label(top), height // 2 - 1: label(top * (height // 2) / height)}
    lines = []
    for row in reversed(range(height)):
        bars = "".join(_block(half - 2 * row) for half in halves).rstrip()
        lines.append(f"{labels.get(row, ''):>8} |{ink(bars)}")
    lines.append(f"{label(0):>8} +{'-' * len(columns)}")
    lines.append(f"{'':>10}{ends[0]} {ends[1]:>{max(len(columns) - len(ends[0]) - 1, 0)}}")
    return lines


def bar(value: float, top: float, room: int) -> str:
    """Only nothing at all is drawn as nothing."""
    return "█" * max(round(room * value / top), 1) if value > 0 else ""


def _block(halves: int) -> str:
    """For a column that reaches so many half rows above the foot of this row."""
    if halves >= 2:
        return "█"
    return "▄" if halves == 1 else " "


def _half_rows(share: float, height: int) -> int:
    """Only nothing at all is drawn as nothing."""
    return max(round(2 * height * share), 1) if share > 0 else 0


def _fit(values: Sequence[float], room: int) -> list[float]:
    """Each value repeated to fill the room, or evenly spaced ones, the first and last included."""
    if len(values) <= room:
        return [value for value in values for _ in range(min(room // len(values), 3))]
    return [values[round(column * (len(values) - 1) / (room - 1))] for column in range(room)]
