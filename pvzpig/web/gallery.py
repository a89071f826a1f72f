"""The lawns, the daily lawn and the puzzles, as the start page shows them."""

from collections.abc import Sequence
from datetime import date

from pvzpig.challenges import daily, library
from pvzpig.challenges.library import Course, Scenario
from pvzpig.challenges.progress import Achievements
from pvzpig.core.challenge import ChallengeKind
from pvzpig.core.log import Log
from pvzpig.core.values import Document
from pvzpig.core.words import count
from pvzpig.games import find_game, page_view
from pvzpig.store.catalogue import Entry
from pvzpig.store.convert import unstructure


def gallery(today: date, own: Scenario | None) -> Document:
    """What is there to play, with the lawn from a file first. The page can draw it at once."""
    lawns = [_tile(own) | {"course": "From your file"}] if own else []
    for course in Course:
        for name in library.lawns_of(course):
            lawns.append(_tile(library.lawn(name)) | {"course": course.title})
    return {
        "lawns": lawns,
        "today": _today(Achievements([]), today),
        "grades": [puzzle["grade"] for puzzle in library.puzzle_tables()],
    }


def progress(entries: Sequence[Entry], today: date, own: Scenario | None) -> Document:
    """What has been won, and what to offer next. The day may have changed since `gallery`."""
    achievements = Achievements(entries)
    record, offered = daily.daily(achievements, today), achievements.next_lawn()
    stars = {lawn["name"]: lawn["stars"] for lawn in achievements.lawns()}
    files = achievements.files()
    stars |= {file.easiest.challenge.name: file.stars for file in files}
    if own:
        won = stars.setdefault(own.challenge.name, 0)
        offered = library.named(own.challenge, min(won + 1, own.lawn.most_stars))
        files = [file for file in files if file.easiest.challenge.name != own.challenge.name]
    puzzle = achievements.next_puzzle()
    return {
        "stars": stars,
        "today": _today(achievements, today),
        "days": unstructure(record.days),
        "streak": daily.in_words(record),
        "files": [_tile(file.easiest) for file in files],
        "solved": [each["number"] for each in achievements.puzzles() if each["solved"]],
        "next_lawn": unstructure(offered.challenge),
        "next_puzzle": unstructure(puzzle.challenge) if puzzle else None,
    }


def _today(achievements: Achievements, today: date) -> list[Document]:
    """Both of its lawns."""
    tiles = []
    for kind in ChallengeKind.daily():
        has_abilities = kind is ChallengeKind.DAY_WITH_ABILITIES
        tile = _tile(library.day(today, kind=kind)) | {
            "label": "With abilities" if has_abilities else "Classic",
            "won": achievements.stars(kind, str(today)),
            "is_recommended": has_abilities and achievements.has_met_abilities(),
            "resume": None,
        }
        if waiting := daily.half_played(achievements, kind, today):
            where = f"{count(waiting.challenge.stars, 'star')}, {waiting.summary.progress}"
            tile["resume"] = {"save": waiting.save.name, "where": where}
        tiles.append(tile)
    return tiles


def _tile(scenario: Scenario) -> Document:
    opening = Log(find_game("pvz"), scenario.header("Player", 0))
    picture = unstructure(page_view(opening).picture())
    steps = [count(stars, "star") for stars in range(1, scenario.lawn.most_stars + 1)]
    odds = steps if scenario.challenge.kind is ChallengeKind.FILE else library.odds_in_words()
    facts = {"role": scenario.role, "picture": picture, "odds": odds}
    return {**unstructure(scenario.challenge), **facts}
