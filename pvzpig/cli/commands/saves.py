"""The commands that manage saves."""

from copy import copy
from pathlib import Path

import click

from pvzpig import new_game
from pvzpig.cli.commands import options
from pvzpig.cli.completion import candidates
from pvzpig.cli.output import console
from pvzpig.cli.output.report import report
from pvzpig.cli.output.scoreboard import scoreboard
from pvzpig.cli.output.suggestions import for_shell
from pvzpig.cli.output.whereabouts import mention_saves_above
from pvzpig.core.errors import PvzpigError, SaveError
from pvzpig.core.values import Document
from pvzpig.core.words import count, printable
from pvzpig.session import Session
from pvzpig.store.catalogue import Entry, Summary, verified
from pvzpig.store.convert import unstructure
from pvzpig.store.documents import Documents
from pvzpig.store.savefile import SaveFile
from pvzpig.store.scores import HighScores
from pvzpig.store.walk import Walk, walk_for_saves
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, shorten, table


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
    source = session.open_to_read(save)
    log = new_game.fork(source.read() if at is None else source.read_up_to(at))
    file = session.create(log, name, force=force)
    lead = printable(f"Copied {count(log.last, 'event')} of {source.path} to {file.path}.")
    report(session, file, log, 0 if as_json else log.last, as_json=as_json, lead=[lead])


@click.command()
@click.argument("names", metavar="SAVE...", nargs=-1, shell_complete=candidates.saves)
@options.save
@options.as_json
@click.pass_obj
def verify(session: Session, names: tuple[str, ...], save: str | None, as_json: bool) -> None:
    """Check that saves keep to the rules and to their seeds.

    \b
      pvzpig verify pig-1
      pvzpig verify handed-in/

    A folder means the saves in it and below it. This proves consistency, not honesty: anyone
    can read a seed.
    """
    named = list(names)
    if save is not None:
        named.append(save)
    walk = walk_for_saves(session.drive)
    files = [file for name in named for file in _saves_meant_by(session, name, walk)]
    if not named:
        files = [session.open()]
    failures = []
    for entry in map(verified, map(copy, files)):  # or each would keep its game in memory
        if isinstance(entry.found, PvzpigError):
            failures.append(entry.found)
        if as_json:
            console.say_json([_document(session, entry)])
        else:
            console.say(_verdict(session, entry))
    if skipped := walk.skipped_in_words():
        console.warn(f"skipped {skipped}")
    if failures:
        hint = "Each one's cause is in the report."
        if console.is_silenced():
            hint = f"{failures[0].message}\n{failures[0].hint}"
        raise SaveError(f"{len(failures)} of {count(len(files), 'save')} failed", hint)


def _saves_meant_by(session: Session, name: str, walk: Walk) -> list[SaveFile]:
    if not session.means_a_folder(name):
        return [session.save_to_read(name)]
    # The pattern for an empty folder is then reported as missing.
    paths = walk.files_in(Path(name)) or [Path(name) / "*.toml"]
    return [SaveFile(path, session.drive) for path in paths]


def _document(session: Session, entry: Entry) -> Document:
    path, found, _ = entry
    if isinstance(found, Summary):
        facts = {key: value for key, value in unstructure(found).items() if key != "setup"}
        return {"save": str(path), "ok": True, **facts}
    hint = for_shell(found, session).hint
    return {"save": str(path), "ok": False, "error": found.message, "hint": hint}


def _verdict(session: Session, entry: Entry) -> Lines:
    path, found, _ = entry
    if not isinstance(found, Summary):
        hint = for_shell(found, session).hint.split("\n")
        cause = f"{Ink.RED('FAIL')}  {printable(found.message)}"
        return [cause, *(f"      {printable(line)}" for line in hint if line)]
    players = (f"{seat.name} ({seat.ai})" if seat.ai else seat.name for seat in found.players)
    facts = [
        f"{found.game}, seed {found.seed}, {count(found.last_event, 'event')}",
        "custom rules" if found.custom_rules else found.variant or "default rules",
    ]
    if found.practice:
        facts.append("practice")
    return [
        f"{Ink.GREEN('ok')}    {printable(str(path))}: {', '.join(facts)}",
        f"      {' v '.join(players)}",
        f"      {found.progress}: {_result(found)}",
    ]


def _result(summary: Summary, room: int = 60) -> str:
    if not (seat := summary.winner or summary.to_move):
        return "a draw"
    return f"{shorten(summary.players[seat - 1].name, room)} {'won' if summary.over else 'to move'}"


@click.command("list")
@click.argument("folder", required=False, type=options.FileName())
@options.as_json
@click.pass_obj
def list_saves(session: Session, folder: Path | None, as_json: bool) -> None:
    """List the saves, with the current one marked.

    \b
      pvzpig list
      pvzpig list handed-in/
    """
    if folder is None:
        mention_saves_above(session)
    entries = session.entries_in(folder) if folder else session.entries()
    default = None if folder else session.default
    marks = [session.is_default(entry.path) for entry in entries]
    if default and session.drive.exists(default) and not any(marks):
        entries, marks = [*entries, session.catalogue.entry(default)], [*marks, True]
    names = [session.folder.name_of(entry.path) for entry in entries]
    if as_json:
        documents = [
            {"name": name, "current": mark} | _document(session, entry)
            for name, mark, entry in zip(names, marks, entries, strict=True)
        ]
        console.say_json([{"saves": documents}])
    elif entries:
        heading = "", "save", "game", "players", "progress", "result"
        console.say(table([heading, *map(_row, marks, names, entries)], "<<<<<<"))
    else:
        console.say(
            [printable(f"No saves in {folder or session.folder.path}. Start one with: pvzpig play")]
        )


def _row(is_current: bool, name: str, entry: Entry) -> tuple[str, ...]:
    lead, found = ("*" if is_current else "", printable(name)), entry.found
    if not isinstance(found, Summary):
        return *lead, "", "", Ink.RED("damaged"), "`verify` says why"
    game, seats = found.game, found.players
    if found.challenge:  # which settles the computer's level, and its title needs the room
        game = shorten(found.challenge.short_title, 20)
        seats = [seat for seat in seats if not seat.ai] or seats
    players = shorten(" v ".join(seat.ai or seat.name for seat in seats), 21)
    return *lead, game, players, shorten(found.progress, 20), _result(found, room=12)


@click.command()
@click.argument("name", metavar="SAVE", shell_complete=candidates.saves)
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
        console.say_json([{"save": str(file.path), "state": Documents(log).state(log.last)}])
    else:
        lead = [printable(f"The current game is now {file.path}.")]
        report(session, file, log, log.last, as_json=False, lead=lead)


@click.command()
@options.as_json
@click.pass_obj
def scores(session: Session, as_json: bool) -> None:
    """Show the high scores, and the highest levels beaten.

    \b
      pvzpig scores

    A game counts if a human won it on the default rules or those of --abilities, before it became
    practice and not by resignation.
    """
    mention_saves_above(session)
    high_scores = HighScores(session.entries())
    if as_json:
        console.say_json(
            [unstructure({"scores": high_scores.scores, "ladder": high_scores.ladder})]
        )
    else:
        console.say(scoreboard(high_scores))
