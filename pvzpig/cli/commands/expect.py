"""The command with which a script checks its game."""

import click

from pvzpig.cli.commands import options
from pvzpig.cli.output import console
from pvzpig.core.errors import CheckFailed, NotUnderstood
from pvzpig.core.words import count
from pvzpig.expectations import Expectations
from pvzpig.session import Session


@click.command()
@click.argument("checks", metavar="CHECK...", nargs=-1)
@click.option("--at", type=options.Whole(), help="Check the position after event N.")
@click.option("--refused", multiple=True, metavar="MOVE", help="Check that a move is not allowed.")
@options.save
@options.as_json
@click.pass_obj
def expect(
    session: Session,
    checks: tuple[str, ...],
    at: int | None,
    refused: tuple[str, ...],
    save: str | None,
    as_json: bool,
) -> None:
    """Check the position, and exit with 6 if it differs. Writes nothing.

    \b
      pvzpig expect over=true winner=1 hp=20..
      pvzpig expect B3=SF C3=empty sun=..100 --at 12
      pvzpig expect --refused "plant ps b3"

    A check is KEY=VALUE, with a key of `show --json`, a cell, or scores in Pig.
    """
    if not checks and not refused:
        raise NotUnderstood("there is nothing to check", "For example: pvzpig expect winner=1")
    log = session.open_to_read(save).read()
    position = Expectations(log, log.last if at is None else at)
    outcomes = [*map(position.check, checks)]
    outcomes += [position.check_refused(move, session.cache) for move in refused]
    if failed := [each for each in outcomes if not each.ok]:
        causes = (f"{each.key}: expected {each.expected}, got {each.got}" for each in failed)
        raise CheckFailed(
            "; ".join(causes), f"{len(failed)} of {count(len(outcomes), 'check')} failed."
        )
    if as_json:
        console.say_json([{"checks": [each._asdict() for each in outcomes]}])
    else:
        console.say([f"{count(len(outcomes), 'check')} passed."])
