"""Tables for a spreadsheet: any rows as CSV, and a game's rows."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from pvzpig.core.log import AnyLog
from pvzpig.core.values import Decision, Document, Undone
from pvzpig.store.convert import keys_of
from pvzpig.store.documents import Documents
from pvzpig.store.files.text import TextFile


def as_csv(columns: Sequence[str], rows: Iterable[Document]) -> bytes:
    return b"".join(csv_lines(columns, rows))


def csv_lines(columns: Sequence[str], rows: Iterable[Document]) -> Iterator[bytes]:
    yield _line(columns)
    for row in rows:
        yield _line([_cell(row.get(column)) for column in columns])


def _line(cells: Sequence[object]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue().encode(errors="backslashreplace")  # a file's name may be no text


def is_game_csv(log: AnyLog, first: int, last: int, text: str) -> bool:
    """Whether the text is what `game_csv` gives now, or gave at an earlier event of the game."""
    rows = text.count("\n") - 1
    ends_at = max(first, 1) + rows - 1
    if not 0 <= ends_at <= last:
        return False
    # An undo after the last row changes what the rows say of being undone.
    stages = [ends_at]
    if ends_at == last:
        stages += [step.n for step in log.steps(last) if isinstance(step.event, Undone)]
    for stage in stages:
        earlier = game_csv(log.copy(up_to=stage), first, ends_at)
        if TextFile.decode(earlier).text == text:
            return True
    return False


def game_csv(log: AnyLog, first: int, last: int) -> bytes:
    """A row for each of these events: its own keys, then the figures after it."""
    documents = Documents(log)
    keys = (key for kind in log.game.event_types for key in keys_of(kind))
    columns = ["n", "type", "player", "name", *keys, "to", *_figures(documents.state(0))]
    columns.append("undone")

    def rows() -> Iterator[Document]:
        for row in documents.rows(max(first, 1), last):
            event = log.events[row["event"]["n"] - 1]
            name = log.header.seat(event.player).name if isinstance(event, Decision) else None
            yield row["event"] | {"name": name, "undone": row["undone"]} | _figures(row["state"])

    return as_csv(list(dict.fromkeys(columns)), rows())


def _figures(state: Document) -> Document:
    """The game's own numbers, each seat's as `score_1` and so on, and whose turn it is."""
    own = {key: value for key, value in state.items() if type(value) is int}
    turn = {key: state[key] for key in ("to_move", "winner")}
    for seat, player in enumerate(state["players"], 1):
        own |= {f"{key}_{seat}": value for key, value in player.items() if type(value) is int}
    return {key: own[key] for key in own if key not in ("last_event", *turn)} | turn


def _cell(value: object) -> object:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {number}" for key, number in value.items())
    # A spreadsheet would run a cell that starts like a formula.
    if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@＝＋－＠")):
        return f"'{value}"
    return value
