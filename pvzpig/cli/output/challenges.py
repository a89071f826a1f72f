"""Lawns and puzzles in the shell's words."""

from datetime import date
from pathlib import Path
from typing import Literal

from pvzpig.challenges import library
from pvzpig.challenges.daily import Daily, in_words
from pvzpig.challenges.progress import Achievements, verdict
from pvzpig.cli.output.quoting import shell_word
from pvzpig.core.challenge import Challenge
from pvzpig.core.log import AnyLog
from pvzpig.lobby import sequel_of, shared_line, with_another_star
from pvzpig.session import Session
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, two_columns, wrap


def star_marks(stars: int) -> str:
    return Ink.YELLOW("*" * stars) + Ink.FAINT("-" * (3 - stars))


def lawn_lines(achievements: Achievements, column: Literal["name", "title"]) -> Lines:
    """The lawns under their courses, with their numbers, stars and the side that you play."""
    listed = achievements.lawns()
    room = max(len(each[column]) for each in listed)
    courses: dict[str, Lines] = {}
    for number, each in enumerate(listed, 1):
        start = f"{Ink.CYAN(f'{number:>4}')} {star_marks(each['stars'])}"
        row = f"{start} {each[column]:<{room}} {Ink.FAINT(each['role'])}"
        courses.setdefault(library.course_of(each["name"]), []).append(row)
    return [line for name, rows in courses.items() for line in (Ink.BOLD(name), *two_columns(rows))]


def command_for(challenge: Challenge, source: str = "") -> str:
    """The one that starts it. A lawn from a file is taken from `source`, a word ready to type."""
    option = "--puzzle" if challenge.kind == "puzzle" else "--lawn"
    stars = f" --stars {challenge.stars}" * (challenge.stars > 1)
    return f"new pvz {option} {source if challenge.lawn else shell_word(challenge.name)}{stars}"


def ending(session: Session, save: Path, log: AnyLog) -> Lines:
    """What follows the last position."""
    share, words = (
        shared_line(session, save, log),
        verdict(log, is_counted=session.folder.has(save)),
    )
    return [*map(Ink.BOLD, wrap(words)), *(["To share:", share] if share else [])]


def daily_lines(record: Daily) -> Lines:
    """Oldest first. A day that was not played has no marks."""
    days = (
        f"{date.fromisoformat(day.date):%a} {star_marks(day.stars) if day.tries else '   '}"
        for day in record.days[::-1]
    )
    return [in_words(record), *["  " + "  ".join(days)] * any(day.tries for day in record.days)]


def next_games(log: AnyLog, save: Path) -> list[tuple[str, str]]:
    """The words after `pvzpig` of each command, with what it does."""
    sequel, harder = sequel_of(log), with_another_star(log)
    headers = [
        (sequel and sequel.header, f"the next {sequel and sequel.kind}"),
        (harder, "try for another star"),
        (None if sequel or harder else log.header, "try again"),
    ]
    name = next((seat.name for seat in log.header.players if seat.human), "Player")
    named = f" --name {shell_word(name)}" * (name != "Player")
    return [
        (f"{command_for(header.challenge, shell_word(str(save)))}{named}", does)
        for header, does in headers
        if header and header.challenge
    ]
