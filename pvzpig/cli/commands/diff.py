"""The command that says where two games part."""

import click

from pvzpig.cli.commands import options
from pvzpig.cli.completion import candidates
from pvzpig.cli.output import console
from pvzpig.cli.output.differences import difference_lines
from pvzpig.core.errors import CheckFailed, NotUnderstood
from pvzpig.core.words import count
from pvzpig.session import Session
from pvzpig.store.difference import Difference


@click.command()
@click.argument("a", shell_complete=candidates.saves)
@click.argument("b", shell_complete=candidates.saves)
@options.as_json
@click.pass_obj
def diff(session: Session, a: str, b: str, as_json: bool) -> None:
    """Say where two saves part, and exit with 6 if they do.

    \b
      pvzpig diff pig-1 what-if
      git show HEAD:saves/g.toml | pvzpig diff - g

    Two games are the same if their rules, seats, seeds and events are.
    """
    if a == b == "-":
        raise NotUnderstood("only one save can come from standard input", "Name the other.")
    first, second = (session.open_to_read(name).read() for name in (a, b))
    difference = Difference(first, second)
    if as_json:
        console.say_json([difference.document()])
    elif difference.is_same:
        console.say([f"They are the same game, of {count(first.last, 'event')}."])
    else:
        names = ["standard input" if name == "-" else name for name in (a, b)]
        console.say(difference_lines(difference, *names))
    if not difference.is_same:
        raise click.exceptions.Exit(CheckFailed.exit_code)
