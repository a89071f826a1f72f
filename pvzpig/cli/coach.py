"""The commands that advise."""

import click

from pvzpig.cli import console, options
from pvzpig.cli.session import Session
from pvzpig.core.coach import Report
from pvzpig.core.log import AnyLog
from pvzpig.match import require_unfinished
from pvzpig.store.savefile import SaveFile
from pvzpig.store.shell import shell_word


@click.command()
@click.option(
    "--position",
    metavar="OWN,OTHER,TURN",
    help="Ask about two-seat Pig to 100 at a real table, with no save.",
)
@options.save
@options.as_json
@click.pass_obj
def hint(session: Session, position: str | None, save: str | None, as_json: bool) -> None:
    """Suggest the best move. Writes nothing.

    \b
      pvzpig hint
      pvzpig hint --position 41,49,22
    """
    if position is None:
        log = session.open(save).read()
        require_unfinished(log)
        console.present(log.game.coach(session.cache).hint(log.state), as_json=as_json)
        return
    from pvzpig.pig.coach import read_position
    from pvzpig.pig.game import Pig

    state = read_position(position, Pig().default_rules())
    console.present(Pig().coach(session.cache).hint(state), as_json=as_json)


@click.command()
@options.save_argument
@options.as_json
@click.pass_obj
def review(session: Session, named: str | None, save: str | None, as_json: bool) -> None:
    """Chart a game, and find what decided it.

    \b
      pvzpig review
      pvzpig review pig-1
    """
    file = session.open(named, save)
    console.present(review_of(session, file, file.read()), as_json=as_json)


def review_of(session: Session, save: SaveFile, log: AnyLog) -> Report:
    def retry(n: int) -> str:
        name = shell_word(f"{save.path.stem.lstrip('-')}-at-{n}")
        return f"pvzpig fork {name} --at {n} --save {session.word_for(save)}"

    return log.game.coach(session.cache).review(log, retry)
