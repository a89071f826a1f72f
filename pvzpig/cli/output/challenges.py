"""Lawns and puzzles in the shell's words."""

from datetime import date
from pathlib import Path
from typing import Literal

import attrs

from pvzpig.challenges import library
from pvzpig.challenges.daily import Daily, in_words
from pvzpig.challenges.progress import Achievements, PlayedFile, verdict
from pvzpig.cli.output.quoting import shell_word
from pvzpig.cli.output.suggestions import to_start
from pvzpig.core.challenge import Challenge, ChallengeKind
from pvzpig.core.log import AnyLog
from pvzpig.lobby import sequel_of, shared_line, with_another_star
from pvzpig.session import Session
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, shorten, table, two_columns, wrap


def star_marks(stars: int, most: int = 3) -> str:
    return Ink.YELLOW("*" * stars) + Ink.FAINT("-" * (most - stars))


def lawn_lines(achievements: Achievements, column: Literal["name", "title"]) -> Lines:
    """The lawns under their courses, with their numbers, stars and the side that you play."""
    listed = achievements.lawns()
    room = max(len(each[column]) for each in listed)
    courses: dict[str, Lines] = {}
    for number, each in enumerate(listed, 1):
        start = f"{Ink.CYAN(f'{number:>4}')} {star_marks(each['stars'])}"
        row = f"{start} {each[column]:<{room}} {Ink.FAINT(each['role'])}"
        courses.setdefault(library.course_of(each["name"]).title, []).append(row)
    return [line for name, rows in courses.items() for line in (Ink.BOLD(name), *two_columns(rows))]


def file_lines(session: Session, files: list[PlayedFile]) -> Lines:
    """The lawn files that have been played, each with the command that starts it again."""
    if not files:
        return []
    rows = []
    for file in files:
        challenge = attrs.evolve(file.easiest.challenge, stars=file.stars_to_offer)
        command = to_start(session, command_for(challenge, shell_word(str(file.save))))
        marks = star_marks(file.stars, file.easiest.lawn.most_stars)
        rows.append((marks, shorten(challenge.title, 20), Ink.CYAN(command)))
    return [Ink.BOLD("Your lawn files"), *table(rows, "<<<", heading=False)]


def command_for(challenge: Challenge, source: str = "") -> str:
    """The one that starts it. A lawn from a file is taken from `source`, a word ready to type."""
    option = "--puzzle" if challenge.is_puzzle else "--lawn"
    words = ["new pvz", option, source if challenge.lawn else shell_word(challenge.name)]
    if challenge.kind is ChallengeKind.DAY_WITH_ABILITIES:
        words.append("--abilities")
    if challenge.stars > 1:
        words.append(f"--stars {challenge.stars}")
    return " ".join(words)


def ending(session: Session, save: Path, log: AnyLog) -> Lines:
    """What follows the last position."""
    share = shared_line(session, save, log)
    words = verdict(log, is_counted=session.folder.has(save))
    return [*map(Ink.BOLD, wrap(words)), *(["To share:", share] if share else [])]


def daily_lines(record: Daily) -> Lines:
    """Oldest first. A day that was not played has no marks."""
    lines = wrap(in_words(record))
    labels = {ChallengeKind.DAY: "", ChallengeKind.DAY_WITH_ABILITIES: Ink.FAINT("abilities")}
    for kind, label in labels.items():
        if not any(day.result_of(kind).tries for day in record.days):
            continue
        cells = []
        for day in reversed(record.days):
            result = day.result_of(kind)
            marks = star_marks(result.stars) if result.tries else "   "
            cells.append(f"{date.fromisoformat(day.date):%a} {marks}")
        lines.append(f"  {'  '.join([*cells, label])}".rstrip())
    return lines


def next_games(log: AnyLog, save: Path) -> list[tuple[str, str]]:
    """The words after `pvzpig` of each command, with what it does."""
    offers = []
    if sequel := sequel_of(log):
        offers.append((sequel.header, f"the next {sequel.noun}"))
    if harder := with_another_star(log):
        offers.append((harder, "try for another star"))
    if not offers:
        offers.append((log.header, "try again"))
    name = next((seat.name for seat in log.header.players if seat.human), "Player")
    named = "" if name == "Player" else f" --name {shell_word(name)}"
    return [
        (f"{command_for(header.challenge, shell_word(str(save)))}{named}", does)
        for header, does in offers
        if header.challenge
    ]
