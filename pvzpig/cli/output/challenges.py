"""Lawns and puzzles in the shell's words."""

from pvzpig.challenges.progress import line_to_share, verdict
from pvzpig.cli.output.quoting import shell_word
from pvzpig.core.challenge import Challenge
from pvzpig.core.log import AnyLog
from pvzpig.lobby import sequel_of, with_another_star
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, wrap


def star_marks(stars: int) -> str:
    return Ink.YELLOW("*" * stars) + Ink.FAINT("-" * (3 - stars))


def command_for(challenge: Challenge) -> str:
    """The one that starts it."""
    option = "--puzzle" if challenge.kind == "puzzle" else "--lawn"
    stars = f" --stars {challenge.stars}" * (challenge.stars > 1)
    return f"new pvz {option} {shell_word(challenge.name)}{stars}"


def ending(log: AnyLog, *, is_counted: bool) -> Lines:
    """What follows the last position."""
    share, words = line_to_share(log), verdict(log, is_counted=is_counted)
    return [*map(Ink.BOLD, wrap(words)), *(["To share:", share] if share else [])]


def next_games(log: AnyLog) -> list[tuple[str, str]]:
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
        (f"{command_for(header.challenge)}{named}", does)
        for header, does in headers
        if header and header.challenge
    ]
