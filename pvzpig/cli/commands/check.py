"""The command that runs batch files as tests."""

from pathlib import Path

import click

from pvzpig.cli.commands import options
from pvzpig.cli.output import console
from pvzpig.core.errors import CheckFailed


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=options.FileName())
@click.option("--update", is_flag=True, help="Write the expected saves of the scripts that pass.")
@options.as_json
def check(paths: tuple[Path, ...], update: bool, as_json: bool) -> None:
    """Run batch files as tests, and exit with 6 if one fails.

    \b
      pvzpig check saves/examples
      pvzpig check games/opening.txt --update

    A folder means its scripts. Where NAME.expected.toml lies beside NAME.txt, the script must
    make that game. Your own saves are not changed.
    """
    from pvzpig.cli.batch.check import check_all, tally

    outcomes = []
    for outcome in check_all(paths, update=update):
        outcomes.append(outcome)
        if not as_json:
            console.say(outcome.lines())
    has_passed = all(each.ok for each in outcomes)
    if as_json:
        console.say_json([{"ok": has_passed, "scripts": [each.document() for each in outcomes]}])
    else:
        console.say(tally(outcomes))
    if not has_passed:
        raise click.exceptions.Exit(CheckFailed.exit_code)
