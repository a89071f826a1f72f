"""The command that runs a batch file."""

import click

from pvzpig.cli.batch.runner import Runner
from pvzpig.cli.commands import options
from pvzpig.session import Session


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@options.until_over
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
    Runner(session, file, until_over=until_over, quiet=quiet, as_json=as_json).run()
