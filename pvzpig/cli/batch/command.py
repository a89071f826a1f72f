"""The command that runs a batch file, each line on the same road as in a shell."""

import sys
from contextlib import ExitStack, redirect_stdout
from pathlib import Path

import click

from pvzpig.cli.batch.lines import Line, is_for_cmd, read_line
from pvzpig.cli.main import execute
from pvzpig.cli.output import console
from pvzpig.core.errors import CheckFailed, GameOver, PvzpigError, inside
from pvzpig.core.words import count, printable
from pvzpig.session import Session
from pvzpig.store.files.text import TextFile, read_input
from pvzpig.text.ink import Ink


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option("--until-over", is_flag=True, help="Skip moves left over once the game has ended.")
@click.option("--quiet", is_flag=True, help="Print errors only.")
@click.option("--json", "as_json", is_flag=True, help="Print each line's JSON, one value a line.")
@click.pass_obj
def run(session: Session, file: str, until_over: bool, quiet: bool, as_json: bool) -> None:
    """Run a file of commands in one process.

    \b
      pvzpig run saves/examples/pig-ada.txt
      pvzpig run - --until-over --quiet < moves.txt

    One command a line, with or without `pvzpig`. The first failing line stops the run.
    """
    run_file(session, file, until_over=until_over, quiet=quiet, as_json=as_json)


def run_file(
    session: Session, file: str, *, until_over: bool, quiet: bool, as_json: bool = False
) -> None:
    _ = session.current  # settles the game in hand before another process can change it
    session.script, skipped = Path(file), 0
    for number, text in enumerate(read_script(file), 1):
        line = Line()
        try:
            line = read_line(text, for_cmd=is_for_cmd(file))
            if line.ends_the_run:
                break
            run_line(session, text, _for_json(line) if as_json else line, quiet=quiet)
        except PvzpigError as error:
            if not (until_over and isinstance(error, GameOver)):
                failure = error.within(f"{_name(file)}, line {number}")
                if "--json" in line.words and not as_json:  # with it, the run says so itself
                    console.say_json([console.error_document(failure)])
                raise failure from error
            skipped += 1
    if skipped and not quiet:
        console.warn(f"the game is over; skipped {count(skipped, 'line')}")


def _for_json(line: Line) -> Line:
    """With `--json` added, or silent if it has only text to print."""
    words = [word.lower() for word in line.words]
    if not words or words[0] == "help" or words[0].startswith("-") or {"-h", "--help"} & set(words):
        return line._replace(is_silent=True)
    return line._replace(words=(line.words[0], "--json", *line.words[1:]))


def run_line(session: Session, text: str, line: Line, *, quiet: bool) -> None:
    with ExitStack() as stack:
        if quiet or line.is_silent:
            stack.enter_context(redirect_stdout(None))
        if line.echo is not None:
            console.say([printable(line.echo)])
        elif line.words:
            # Only a reader needs to be told which line the output is from.
            if console.is_terminal(sys.stdout) and "--json" not in line.words:
                console.say(["", Ink.FAINT(f"> {printable(text.strip())}")])
            if execute(line.words, session):  # only `diff` fails without an error
                raise CheckFailed("the games differ")


def _name(file: str) -> str:
    return "standard input" if file == "-" else file


def read_script(file: str) -> list[str]:
    with inside(_name(file)):
        data = read_input(Path(file))
        # A mark in the middle of a line is where a file was joined to one with no last break.
        return TextFile.decode(data).text.replace("\ufeff", "\n").split("\n")
