"""How the daily lawns have gone: the last days, the streak, and the line to share."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count as numbers
from pathlib import Path

from attrs import frozen

from pvzpig.challenges import library
from pvzpig.challenges.progress import Achievements
from pvzpig.core.log import AnyLog
from pvzpig.core.words import count
from pvzpig.store.catalogue import Entry, Summary
from pvzpig.store.files import disk


@frozen
class Day:
    date: str
    stars: int  # the most that were won
    tries: int


@frozen
class Daily:
    days: list[Day]  # today, and the six before it
    streak: int  # of days won in a row, which today does not break until it is over


def daily(achievements: Achievements, entries: Sequence[Entry], today: date) -> Daily:
    def stars(ago: int) -> int:
        return achievements.stars("day", str(today - timedelta(ago)))

    dates = [str(today - timedelta(ago)) for ago in range(7)]
    days = [Day(when, stars(ago), len(_tries(entries, when))) for ago, when in enumerate(dates)]
    return Daily(days, next(ago for ago in numbers(1) if not stars(ago)) - 1 + bool(stars(0)))


def in_words(record: Daily) -> str:
    today = record.days[0]
    result = f"won for {count(today.stars, 'star')}" if today.stars else "not won yet"
    streak = f" Your streak is {count(record.streak, 'day')}." * (record.streak > 0)
    return f"Today's lawn is {result if today.tries else 'not played yet'}.{streak}"


def line_to_share(log: AnyLog, save: Path, newest_first: Sequence[Entry]) -> str:
    """For a daily lawn that is over. It gives nothing away, and has no sign that Markdown reads."""
    scenario, state = library.scenario_of(log.header), log.state
    if scenario is None or scenario.challenge.kind != "day" or not state.over:
        return ""
    challenge = scenario.challenge
    tries = _tries(newest_first, challenge.name, challenge.stars)
    later = next((at for at, path in enumerate(tries) if disk.same_file(path, save)), -1)
    if log.was_resigned(log.last):
        end = "resigned"
    elif log.header.seat(state.winner).human:
        end = f"won with {state.hp} HP" if state.hp else f"won in round {state.round}"
    else:
        end = f"lost by {state.hp} HP" if state.hp else f"lost in round {state.round}"
    notes = ["practice"] * log.is_practice(log.last) + ["other seed"] * (
        log.header.seed != scenario.seed
    )
    aside = f" ({', '.join(notes)})" * bool(notes)
    stars = count(challenge.stars, "star")
    return f"pvzpig {challenge.name}, {stars}, try {len(tries) - later}: {end}{aside}"


def _tries(entries: Sequence[Entry], when: str, stars: int | None = None) -> list[Path]:
    games = (
        (each.path, each.found.challenge) for each in entries if isinstance(each.found, Summary)
    )
    return [
        path
        for path, challenge in games
        if challenge
        and (challenge.kind, challenge.name) == ("day", when)
        and stars in (None, challenge.stars)
    ]
