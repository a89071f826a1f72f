"""Tables for a spreadsheet: any rows as CSV, and a game's rows."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from pvzpig.core.log import AnyLog
from pvzpig.core.values import Decision, Document
from pvzpig.store.convert import keys_of
from pvzpig.store.documents import Documents
from pvzpig.store.export import ExportFormat


def csv_format() -> ExportFormat:
    """An earlier table is known by its columns: a game's, the standings' or `--exact`'s."""
    headings = (
        rb"n,type,player,name,.*,to_move,winner(,undone)?\r?\n"
        rb"|rank,name,games,wins,losses,draws,forfeits,win_rate,.*,(feedback|zombies_high)\r?\n"
        rb"|first,second,first_win_chance\r?\n"
    )
    return ExportFormat((".csv",), rb"\A(\xef\xbb\xbf)?(" + headings + rb")")


def as_csv(columns: Sequence[str], rows: Iterable[Document]) -> bytes:
    """With a byte-order mark, without which Excel garbles names."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(columns)
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    return text.getvalue().encode("utf-8-sig")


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
