"""The days that were won in a row. A win of either of a date's lawns counts, whenever it came."""

from contextlib import suppress
from datetime import date

from pvzpig.challenges.progress import Achievements
from pvzpig.core.challenge import ChallengeKind


def current_streak(achievements: Achievements, today: date) -> int:
    day = today.toordinal()
    if not _is_won(achievements, day):
        day -= 1  # today breaks nothing until it is over
    return _streak_up_to(achievements, day)


def longest_streak(achievements: Achievements, today: date) -> int:
    """Of the days up to today."""
    longest = streak = 0
    previous = None
    for day in sorted(_days_tried(achievements)):
        if day <= today.toordinal() and _is_won(achievements, day):
            streak = streak + 1 if previous == day - 1 else 1
            longest = max(longest, streak)
            previous = day
    return longest


def _streak_up_to(achievements: Achievements, day: int) -> int:
    streak = 0
    while _is_won(achievements, day):
        streak += 1
        day -= 1
    return streak


def _is_won(achievements: Achievements, day: int) -> bool:
    name = str(date.fromordinal(day))
    return any(achievements.stars(kind, name) for kind in ChallengeKind.daily())


def _days_tried(achievements: Achievements) -> set[int]:
    days = set()
    for kind in ChallengeKind.daily():
        for name in achievements.names_tried(kind):
            with suppress(ValueError):  # the save was edited
                days.add(date.fromisoformat(name).toordinal())
    return days
