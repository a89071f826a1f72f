"""The command that runs a batch file, each line on the same road as in a shell."""

import re
import sys
from pathlib import Path

import click

from pvzpig.cli import console
from pvzpig.cli.main import execute
from pvzpig.cli.session import Session
from pvzpig.core.command_line import split_words
from pvzpig.core.errors import GameOver, NotUnderstood, PvzpigError, inside
from pvzpig.core.ink import Ink
from pvzpig.core.words import count, printable
from pvzpig.store.text import TextFile, read_file, read_stream


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option("--until-over", is_flag=True, help="Skip moves left over once the game has ended.")
@click.pass_obj
def run(session: Session, file: str, until_over: bool) -> None:
    """Run a file of commands in one process.

    \b
      pvzpig run saves/examples/pig-ada.txt
      pvzpig run - --until-over < moves.txt

    One command a line, with or without `pvzpig`. The first failing line stops the run.
    """
    name = "standard input" if file == "-" else file
    _ = session.current  # settles the game in hand before another process can change it
    skipped = 0
    for number, line in enumerate(_read(file, name).split("\n"), 1):
        words: list[str] = []
        try:
            if words := _command(line):
                _run_line(session, line, words)
        except PvzpigError as error:
            if not (until_over and isinstance(error, GameOver)):
                failure = error.within(f"{name}, line {number}")
                if "--json" in words:
                    console.say_json([console.error_document(failure)])
                raise failure from error
            skipped += 1
    if skipped:
        console.warn(f"the game is over; skipped {count(skipped, 'line')}")


def _run_line(session: Session, line: str, words: list[str]) -> None:
    # Only a reader needs to be told which line the output is from.
    if console.is_terminal(sys.stdout) and "--json" not in words:
        console.say(["", Ink.FAINT(f"> {printable(line.strip())}")])
    execute(words, session)


def _read(file: str, name: str) -> str:
    if file == "-" and sys.stdin is None:
        raise NotUnderstood("standard input is closed", "Name a file instead of -.")
    with inside(name):
        data = read_stream(sys.stdin.buffer) if file == "-" else read_file(Path(file), pipes=True)
        return TextFile.decode(data).text


def _command(line: str) -> list[str]:
    """The words after `pvzpig`, or none for a blank line or a comment."""
    line = line.strip().removeprefix("@")
    if re.match(r"(?i)#|::|rem(\s|$)|echo\s+off$|$", line):
        return []
    if len(line) > 10_000:
        raise NotUnderstood("the line is over 10,000 characters", "Put one command on a line.")
    # A word processor turns the two hyphens of an option into a dash.
    words = [re.sub("^[–—](?=[a-z])", "--", word) for word in split_words(line, comments=True)]
    if words[0].lower() in ("pvzpig", "pvzpig.exe"):
        del words[0]
    command = next((word.lower() for word in words if word != "--"), None)
    if command is None:
        raise NotUnderstood("pvzpig with no command can't be used in a batch file", "Add one.")
    if command in ("run", "play", "arena"):
        raise NotUnderstood(f"{command} can't be used in a batch file", "Run it from the shell.")
    return words
