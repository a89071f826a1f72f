"""The commands that manage saves."""

import os
from pathlib import Path

import attrs
import click

from pvzpig.cli import completion, console, options, screen
from pvzpig.cli.scoreboard import scoreboard
from pvzpig.cli.session import Session
from pvzpig.core.errors import SaveError
from pvzpig.core.ink import Ink
from pvzpig.core.layout import Lines, shorten, table
from pvzpig.core.log import Log
from pvzpig.core.values import Document
from pvzpig.core.words import count, printable
from pvzpig.store.documents import state_document
from pvzpig.store.folder import saves_in
from pvzpig.store.scores import HighScores
from pvzpig.store.summary import summarise


@click.command()
@click.argument("name", metavar="NEW")
@click.option("--at", type=options.Whole(), help="Copy events 1 to N, and ignore all after them.")
@options.save
@click.option("--force", is_flag=True, help="Replace NEW if it is already there.")
@options.as_json
@click.pass_obj
def fork(
    session: Session, name: str, at: int | None, save: str | None, force: bool, as_json: bool
) -> None:
    """Copy a game, or its first events, into a new save.

    \b
      pvzpig fork what-if --at 12
      pvzpig fork rescued --at 40 --save damaged.toml

    The copy becomes the current game, and is a practice game.
    """
    source = session.open(save)
    original = source.read() if at is None else source.read_up_to(at)
    log = Log(original.game, attrs.evolve(original.header, practice=True))
    for event in original.events:
        log.append(event)
    file = session.create(log, name, force=force)
    lead = printable(f"Copied {count(log.last, 'event')} of {source.path} to {file.path}.")
    screen.report(session, file, log, 0 if as_json else log.last, as_json=as_json, lead=[lead])


@click.command()
@click.argument("names", metavar="SAVE...", nargs=-1, shell_complete=completion.saves)
@options.save
@options.as_json
@click.pass_obj
def verify(session: Session, names: tuple[str, ...], save: str | None, as_json: bool) -> None:
    """Check that saves keep to the rules and to their seeds.

    \b
      pvzpig verify pig-1
      pvzpig verify handed-in/

    A folder means its saves. This proves consistency, not honesty: anyone can read a seed.
    """
    named = [*names, *([] if save is None else [save])]
    paths = [path for name in named for path in _expand(session, name)]
    failed = 0
    for path in paths if named else [session.open().path]:
        summary = summarise(path, check_dice=True)
        failed += not summary["ok"]
        if as_json:
            console.say_json([summary])
        else:
            console.say(_verdict(summary))
    if failed:
        total = count(max(len(paths), 1), "save")
        raise SaveError(f"{failed} of {total} failed", "Each one's cause is in the report.")


def _expand(session: Session, name: str) -> list[Path]:
    """A save of that name comes before a folder of that name."""
    if not os.path.isdir(name) or os.path.isfile(session.folder.path / f"{name}.toml"):
        return [session.folder.locate(name)]
    if paths := saves_in(Path(name)):
        return paths
    return [Path(name) / "*.toml"]  # which is then reported as missing


def _verdict(summary: Document) -> Lines:
    if not summary["ok"]:
        hint = (f"      {printable(line)}" for line in summary["hint"].split("\n") if line)
        return [f"{Ink.RED('FAIL')}  {printable(summary['error'])}", *hint]
    players = (
        f"{seat['name']} ({seat['ai']})" if seat["ai"] else seat["name"]
        for seat in summary["players"]
    )
    facts = [
        f"{summary['game']}, seed {summary['seed']}, {count(summary['last_event'], 'event')}",
        "custom rules" if summary["custom_rules"] else "default rules",
        *["practice"] * summary["practice"],
    ]
    return [
        f"{Ink.GREEN('ok')}    {printable(summary['save'])}: {', '.join(facts)}",
        f"      {' v '.join(players)}",
        f"      {summary['progress']}: {_result(summary)}",
    ]


def _result(summary: Document, room: int = 60) -> str:
    name = summary["players"][(summary["winner"] or summary["to_move"]) - 1]["name"]
    return f"{shorten(name, room)} {'won' if summary['over'] else 'to move'}"


@click.command("list")
@options.as_json
@click.pass_obj
def list_saves(session: Session, as_json: bool) -> None:
    """List the saves, with the current one marked.

    \b
      pvzpig list
    """
    paths, default = session.folder.saves(), session.default
    if default and os.path.lexists(default) and not any(map(session.is_default, paths)):
        paths.append(default)
    summaries = [
        {"name": session.folder.name_of(path), "current": session.is_default(path)}
        | summarise(path)
        for path in paths
    ]
    if as_json:
        console.say_json([{"saves": summaries}])
    elif summaries:
        rows = [("", "save", "game", "players", "progress", "result"), *map(_row, summaries)]
        console.say(table(rows, "<<<<<<"))
    else:
        console.say([printable(f"No saves in {session.folder.path}. Start one with: pvzpig play")])


def _row(summary: Document) -> tuple[str, ...]:
    lead = "*" if summary["current"] else "", printable(summary["name"])
    if not summary["ok"]:
        return *lead, "", "", Ink.RED("damaged"), "see pvzpig verify"
    players = " v ".join(seat["ai"] or seat["name"] for seat in summary["players"])
    result = _result(summary, room=12)
    return *lead, summary["game"], shorten(players, 21), shorten(summary["progress"], 20), result


@click.command()
@click.argument("name", metavar="SAVE", shell_complete=completion.saves)
@options.as_json
@click.pass_obj
def switch(session: Session, name: str, as_json: bool) -> None:
    """Make another save the current game.

    \b
      pvzpig switch pig-1
    """
    file = session.open(name)
    log = file.read()
    session.switch(file)
    if not session.is_default(file.path):
        console.warn("PVZPIG_SAVE is set, and comes before the current game")
    if as_json:
        console.say_json([{"save": str(file.path), "state": state_document(log, log.last)}])
    else:
        lead = [printable(f"The current game is now {file.path}.")]
        screen.report(session, file, log, log.last, as_json=False, lead=lead)


@click.command()
@options.as_json
@click.pass_obj
def scores(session: Session, as_json: bool) -> None:
    """Show the high scores.

    \b
      pvzpig scores

    The table lists human winners, less practice games and custom rules.
    """
    high_scores = HighScores(session.folder.saves())
    if not as_json:
        console.say(scoreboard(high_scores))
        return
    entries = [
        {"game": each.game, "role": each.role, "name": each.name, "score": each.points}
        | {"opponents": each.opponents, "save": str(each.save)}
        for board in high_scores.boards().values()
        for each in board
    ]
    console.say_json([{"scores": entries}])
