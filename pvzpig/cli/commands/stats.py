"""The command that adds up many games."""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pvzpig.cli.commands import options
from pvzpig.cli.completion import candidates
from pvzpig.cli.output import console
from pvzpig.cli.output.progress import progress_bar
from pvzpig.cli.output.whereabouts import mention_saves_above
from pvzpig.core.cache import Progress
from pvzpig.core.errors import NotUnderstood, PartlyUnread
from pvzpig.core.words import count, printable
from pvzpig.session import Session

if TYPE_CHECKING:
    from pvzpig.cli.output.exports import Export
    from pvzpig.records.rows import Rows
    from pvzpig.records.selection import Selection
    from pvzpig.store.seals import Receipt


@click.command()
@click.argument("paths", metavar="[PATH...]", nargs=-1, shell_complete=candidates.saves)
@click.option("--player", metavar="NAME", help="Keep to one person, level or bot.")
@click.option("--rows", "sort", metavar="games|units|turns", help="Give the rows themselves.")
@options.path("--csv", "FILE|-", "Write those rows for a spreadsheet.")
@options.force_export
@options.as_json
@click.pass_obj
def stats(
    session: Session,
    paths: tuple[str, ...],
    player: str | None,
    sort: str | None,
    csv: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Add up many games: who wins, and what each kind gives.

    \b
      pvzpig stats
      pvzpig stats games/ --player grandmaster
      pvzpig stats --rows units --csv units.csv

    A PATH is a save or a folder. The default is the saves folder.
    """
    # Imported here because `--help` loads this file too.
    from pvzpig.cli.output.exports import Export, check_all
    from pvzpig.records.rows import Rows
    from pvzpig.records.selection import Selection
    from pvzpig.store.export import ExportFile
    from pvzpig.store.seals import Receipt

    if csv and sort is None:
        raise NotUnderstood("--csv needs to know which rows", "Add --rows games, units or turns.")
    if sort is not None and not (csv or as_json):
        raise NotUnderstood("--rows needs somewhere to go", "Add --csv FILE, or --json.")
    rows = None if sort is None else Rows(sort.lower())
    if not paths:
        mention_saves_above(session)
    selection = Selection(session, player)
    selection.add_paths(paths)

    if rows is None:
        _summarise(selection, as_json=as_json)
    elif csv:
        receipt = Receipt(repr(("stats", rows.columns, paths, player)))
        file = ExportFile(csv, receipt.is_kept_for, force=force, drive=session.drive)
        export = Export("--csv", file)
        check_all([export], as_json=as_json)
        _write_csv(selection, rows, export, receipt, as_json=as_json)
    else:
        _print_rows(selection, rows)
    if selection.damaged:
        causes = "\n".join(error.message for error in selection.damaged)
        unread = count(len(selection.damaged), "save")
        raise PartlyUnread(f"{unread} could not be read, and the rest were counted", causes)


def _summarise(selection: "Selection", *, as_json: bool) -> None:
    from pvzpig.records.summary import Summary

    with progress_bar("Counting") as progress:
        summary = Summary(selection, progress)
    if as_json:
        console.say_json([summary.document()])
    else:
        console.say(summary.lines())


def _write_csv(
    selection: "Selection", rows: "Rows", export: "Export", receipt: "Receipt", *, as_json: bool
) -> None:
    from pvzpig.store.csv_export import csv_lines

    with _progress(rows_are_printed=export.is_stdout) as progress:
        lines = csv_lines(rows.columns, rows.of(selection.counted(progress)))
        export.write_csv(receipt.kept_for(lines))
    _mention_left_out(selection)
    if as_json:
        console.say_json([{"csv": str(export.path)}])
    elif not export.is_stdout:
        games = count(selection.games, "game")
        console.say([f"Wrote the rows of {games} to {printable(str(export.path))}."])


def _print_rows(selection: "Selection", rows: "Rows") -> None:
    with _progress(rows_are_printed=True) as progress:
        for counted in selection.counted(progress):
            if not console.say_json(rows.of([counted])) and not console.is_silenced():
                return  # nobody is reading
    _mention_left_out(selection)


def _progress(*, rows_are_printed: bool) -> AbstractContextManager[Progress]:
    """A bar would get mixed up with rows that go to the same screen."""
    if rows_are_printed and console.is_terminal(sys.stdout):
        return nullcontext(lambda _: None)
    return progress_bar("Counting")


def _mention_left_out(selection: "Selection") -> None:
    if sentence := selection.left_out_in_words():
        console.warn(sentence)
