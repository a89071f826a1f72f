"""The lawns, the daily lawn and the puzzles, as the start page shows them."""

from collections.abc import Sequence
from datetime import date

from pvzpig.challenges import daily, library
from pvzpig.challenges.library import Scenario
from pvzpig.challenges.progress import Achievements
from pvzpig.core.log import Log
from pvzpig.core.values import Document
from pvzpig.core.words import count
from pvzpig.games import find_game, page_view
from pvzpig.store.catalogue import Entry
from pvzpig.store.convert import unstructure


def gallery(today: date, own: Scenario | None) -> Document:
    """What is there to play, with the lawn from a file first. The page can draw it at once."""
    built_in = [
        _tile(library.lawn(name)) | {"course": library.course_of(name)} for name in library.lawns()
    ]
    return {
        "lawns": [_tile(own) | {"course": "From your file"}, *built_in] if own else built_in,
        "day": _tile(library.day(today)),
        "grades": [puzzle["grade"] for puzzle in library.puzzle_tables()],
    }


def progress(entries: Sequence[Entry], today: date, own: Scenario | None) -> Document:
    """What has been won, and what to offer next. The day may have changed since `gallery`."""
    achievements = Achievements(entries)
    record, offered = daily.daily(achievements, entries, today), achievements.next_lawn()
    stars = {lawn["name"]: lawn["stars"] for lawn in achievements.lawns()}
    if own:
        won = stars[own.challenge.name] = achievements.stars("file", own.challenge.name)
        offered = library.named(own.challenge, min(won + 1, own.lawn.most_stars))
    return {
        "stars": stars | {str(today): record.days[0].stars},
        "day": _tile(library.day(today)),
        "days": unstructure(record.days),
        "streak": daily.in_words(record),
        "solved": [each["number"] for each in achievements.puzzles() if each["solved"]],
        "next_lawn": unstructure(offered.challenge),
        "next_puzzle": (puzzle := achievements.next_puzzle()) and unstructure(puzzle.challenge),
    }


def _tile(scenario: Scenario) -> Document:
    opening = Log(find_game("pvz"), scenario.header("Player", 0))
    picture = unstructure(page_view(opening).picture())
    steps = [count(stars, "star") for stars in range(1, scenario.lawn.most_stars + 1)]
    odds = steps if scenario.challenge.kind == "file" else library.odds_in_words()
    facts = {"role": scenario.role, "picture": picture, "odds": odds}
    return {**unstructure(scenario.challenge), **facts}
