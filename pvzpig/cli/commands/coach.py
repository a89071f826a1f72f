"""The commands that advise."""

import click

from pvzpig.cli.commands import options
from pvzpig.cli.output import console
from pvzpig.cli.output.progress import progress_bar
from pvzpig.cli.output.report import report
from pvzpig.cli.output.suggestions import ShellVoice
from pvzpig.coach import Report
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.log import AnyLog
from pvzpig.games import coach_of
from pvzpig.match import Match, computers
from pvzpig.session import Session
from pvzpig.store.savefile import SaveFile
from pvzpig.text.layout import wrap
from pvzpig.text.voice import Voice


@click.command()
@click.option(
    "--position",
    metavar="OWN,OTHER,TURN",
    help="Ask about two-seat Pig to 100 at a real table, with no save.",
)
@click.option("--play", is_flag=True, help="Make the advised moves too.")
@click.option("--nudge", is_flag=True, help="In PvZ, name only the lanes to look at.")
@options.save
@options.quiet
@options.as_json
@click.pass_obj
def hint(
    session: Session, position: str | None, play: bool, nudge: bool, save: str | None, as_json: bool
) -> None:
    """Suggest a move, and with --play make it.

    \b
      pvzpig hint
      pvzpig hint --nudge
      pvzpig hint --play
      pvzpig hint --position 41,49,22

    The advice may change between releases, and so may a game that was played with --play.
    """
    if play and position is not None:
        raise NotUnderstood("--position has no save for --play to play in", "Leave one out.")
    if play and nudge:
        raise NotUnderstood("--nudge names no move for --play to make", "Leave one out.")
    if play:
        _play_hint(session, session.open(save), as_json=as_json)
        return
    if position is None:
        file = session.open_to_read(save)
        log = file.read()
        log.require_unfinished()
        advice = coach_of(log, session.cache).hint(ShellVoice(session, file))
    else:
        from pvzpig.pig.coach.advice import advise, read_position
        from pvzpig.pig.game import Pig

        advice = advise(read_position(position, Pig().default_rules()), session.cache)
    if not nudge:
        console.present(advice.report, as_json=as_json)
        return
    if advice.nudge is None:
        raise NotUnderstood(
            "only Plants vs. Zombies has lanes for --nudge to name", "Leave it out."
        )
    lanes, words = advice.nudge
    lines = [words] if lanes else advice.report.lines
    console.present(Report({"lanes": lanes}, lines), as_json=as_json)


def _play_hint(session: Session, save: SaveFile, *, as_json: bool) -> None:
    with save.edit() as log:
        log.require_unfinished()
        since, advice = log.last, coach_of(log, session.cache).hint(Voice())
        match = Match(log, computers(log, session.cache))
        for move in advice.moves:
            match.perform(str(move))
    report(session, save, log, since, as_json=as_json, lead=wrap(advice.gist))


@click.command()
@options.save_argument
@click.option("--all", "every_turn", is_flag=True, help="Search every turn of a lost game of PvZ.")
@options.as_json
@click.pass_obj
def review(
    session: Session, named: str | None, save: str | None, every_turn: bool, as_json: bool
) -> None:
    """Chart a game, and find its costliest moves.

    \b
      pvzpig review
      pvzpig review pvz-1 --all

    --all can take a few minutes for a long game.
    """
    file = session.open_to_read(named, save)
    found = review_of(session, file.read(), ShellVoice(session, file), every_turn=every_turn)
    console.present(found, as_json=as_json)


def review_of(session: Session, log: AnyLog, voice: Voice, *, every_turn: bool = False) -> Report:
    with progress_bar("Searching every turn" if every_turn else "Reviewing") as progress:
        return coach_of(log, session.cache, every_turn=every_turn).review(voice, progress)
