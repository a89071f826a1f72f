"""The command that runs batch files as tests."""

from pathlib import Path

import click

from pvzpig.cli.commands import options
from pvzpig.cli.output import console
from pvzpig.core.errors import CheckFailed, NotUnderstood


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=options.FileName())
@click.option("--update", is_flag=True, help="Write the expected saves of the scripts that pass.")
@click.option("--prune", is_flag=True, help="With --update, remove those that no script makes.")
@click.option("--strict", is_flag=True, help="Fail a script that has no expected save.")
@options.until_over
@options.as_json
def check(
    paths: tuple[Path, ...],
    update: bool,
    prune: bool,
    strict: bool,
    until_over: bool,
    as_json: bool,
) -> None:
    """Run batch files as tests, and exit with 6 if one fails.

    \b
      pvzpig check saves/examples
      pvzpig check games/opening.txt --update

    A folder means the scripts in it and below it. Where NAME.expected.toml lies beside NAME.txt,
    the script must make that game. Your own saves are not changed.
    """
    from pvzpig.cli.batch.check import Checker
    from pvzpig.cli.batch.outcomes import last_line

    if prune and not update:
        raise NotUnderstood("--prune goes with --update", "Give both: --update --prune")
    checker = Checker(update=update, prune=prune, strict=strict, until_over=until_over)
    outcomes = []
    for outcome in checker.check(paths):
        outcomes.append(outcome)
        if not as_json:
            console.say(outcome.lines())
    has_passed, walk = all(each.ok for each in outcomes), checker.finder.walk
    if as_json:
        scripts = [each.document() for each in outcomes]
        skipped = [str(path) for path in walk.skipped_files + walk.skipped_folders]
        console.say_json([{"ok": has_passed, "scripts": scripts, "skipped": skipped}])
    else:
        console.say([last_line(outcomes, walk)])
    if not has_passed:
        raise click.exceptions.Exit(CheckFailed.exit_code)
