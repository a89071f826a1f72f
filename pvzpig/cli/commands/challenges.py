"""The commands that list the lawns and the puzzles."""

from itertools import groupby

import click

from pvzpig.cli.commands import options
from pvzpig.cli.output import console
from pvzpig.cli.output.suggestions import to_start
from pvzpig.cli.output.whereabouts import mention_saves_above
from pvzpig.session import Session
from pvzpig.text.layout import annotated, paragraphs, table


@click.command()
@options.as_json
@click.pass_obj
def lawns(session: Session, as_json: bool) -> None:
    """List the lawns, with the stars that you have won.

    \b
      pvzpig lawns

    A lawn is a short game of PvZ about one idea.
    """
    # Imported here because `--help` loads this file too.
    from datetime import date

    from pvzpig.challenges.daily import daily
    from pvzpig.challenges.progress import Achievements
    from pvzpig.cli.output.challenges import command_for, daily_lines, file_lines, lawn_lines
    from pvzpig.store.convert import unstructure

    mention_saves_above(session)
    achievements = Achievements(session.entries())
    record, files = daily(achievements, date.today()), achievements.files()
    if as_json:
        played = [file.document() for file in files]
        console.say_json(
            [{"lawns": achievements.lawns(), "daily": unstructure(record), "files": played}]
        )
        return
    next_lawn = command_for(achievements.next_lawn().challenge), "play the next one"
    if achievements.has_met_abilities():
        today = "new pvz --lawn daily --abilities", "today's, recommended"
    else:
        today = "new pvz --lawn daily", "play today's (it has --abilities too)"
    following = [(to_start(session, command), does) for command, does in (next_lawn, today)]
    # With no more than one blank line, a new player's list fits in 24 rows.
    listed = [*lawn_lines(achievements, "name"), *file_lines(session, files)]
    console.say(paragraphs(listed, [*daily_lines(record), *annotated(following)]))


@click.command()
@options.as_json
@click.pass_obj
def puzzles(session: Session, as_json: bool) -> None:
    """Show how many of the puzzles you have solved.

    \b
      pvzpig puzzles

    A puzzle is a few turns of PvZ in which the other side has no money.
    """
    from pvzpig.challenges.progress import Achievements

    mention_saves_above(session)
    listed = Achievements(session.entries()).puzzles()
    if as_json:
        console.say_json([{"puzzles": listed}])
        return
    rows = []
    for grade, group in groupby(sorted(listed, key=lambda e: e["grade"]), lambda e: e["grade"]):
        own = list(group)
        unsolved = [each["number"] for each in own if not each["solved"]]
        solved = len(own) - len(unsolved)
        rows.append((grade, f"{solved} of {len(own)}", min(unsolved, default="-")))
    command = to_start(session, "new pvz --puzzle next")
    following = ["Next:", *annotated([(command, "play the first that is not solved")])]
    if all(each["solved"] for each in listed):
        following = ["You have solved every puzzle!"]
    grades = table([("grade", "solved", "first unsolved"), *rows], ">>>")
    console.say(paragraphs(grades, following))
