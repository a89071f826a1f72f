"""The lawns, the daily lawn and the puzzles, as the start page shows them."""

from datetime import date

from pvzpig.challenges import library
from pvzpig.challenges.library import Scenario
from pvzpig.challenges.progress import Achievements
from pvzpig.core.log import Log
from pvzpig.core.values import Document
from pvzpig.games import find_game, page_view
from pvzpig.store.convert import unstructure


def gallery(today: date) -> Document:
    """What is there to play. It needs no save, so the page can draw it at once."""
    return {
        "lawns": [_tile(library.lawn(name)) for name in library.lawns()],
        "day": _tile(library.day(today)),
        "grades": [puzzle["grade"] for puzzle in library.puzzle_tables()],
        "odds": library.odds_in_words(),
    }


def progress(achievements: Achievements, today: date) -> Document:
    """What has been won, and what to offer next. The day may have changed since `gallery`."""
    stars = {lawn["name"]: lawn["stars"] for lawn in achievements.lawns()}
    return {
        "stars": stars | {str(today): achievements.stars("day", str(today))},
        "day": _tile(library.day(today)),
        "solved": [each["number"] for each in achievements.puzzles() if each["solved"]],
        "next_lawn": unstructure(achievements.next_lawn().challenge),
        "next_puzzle": (puzzle := achievements.next_puzzle()) and unstructure(puzzle.challenge),
    }


def _tile(scenario: Scenario) -> Document:
    opening = Log(find_game("pvz"), scenario.header("Player", 0))
    picture = unstructure(page_view(opening).picture())
    return {**unstructure(scenario.challenge), "role": scenario.role, "picture": picture}
