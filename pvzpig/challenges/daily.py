"""How the daily lawns have gone: the last days, a game to resume, and the line to share."""

from datetime import date, timedelta
from pathlib import Path

from attrs import frozen

from pvzpig.challenges import library
from pvzpig.challenges.progress import Achievements, Try
from pvzpig.challenges.streak import current_streak, longest_streak
from pvzpig.core.challenge import Challenge, ChallengeKind
from pvzpig.core.log import AnyLog
from pvzpig.core.words import count
from pvzpig.store.files import disk


@frozen
class Result:
    stars: int  # the most that were won
    tries: int


@frozen
class Day:
    """The stars and the tries are those of its plain lawn."""

    date: str
    stars: int
    tries: int
    abilities: Result

    def result_of(self, kind: ChallengeKind) -> Result:
        if kind is ChallengeKind.DAY_WITH_ABILITIES:
            return self.abilities
        return Result(self.stars, self.tries)


@frozen
class Daily:
    days: list[Day]  # today, and the six before it
    streak: int
    longest_streak: int


def daily(achievements: Achievements, today: date) -> Daily:
    days = []
    for ago in range(7):
        when = str(today - timedelta(ago))
        plain = _result(achievements, ChallengeKind.DAY, when)
        with_abilities = _result(achievements, ChallengeKind.DAY_WITH_ABILITIES, when)
        days.append(Day(when, plain.stars, plain.tries, with_abilities))
    return Daily(days, current_streak(achievements, today), longest_streak(achievements, today))


def _result(achievements: Achievements, kind: ChallengeKind, when: str) -> Result:
    return Result(achievements.stars(kind, when), len(achievements.tries(kind, when)))


def half_played(achievements: Achievements, kind: ChallengeKind, today: date) -> Try | None:
    """The latest unfinished game of that lawn."""
    unfinished = [each for each in achievements.tries(kind, str(today)) if not each.summary.over]
    return unfinished[-1] if unfinished else None


def in_words(record: Daily) -> str:
    today = record.days[0]
    plain = _result_in_words(today.result_of(ChallengeKind.DAY))
    with_abilities = _result_in_words(today.abilities)
    if not today.abilities.tries:
        sentences = [f"Today's lawn is {plain}."]
    elif not today.tries:
        sentences = [f"Today's lawn with abilities is {with_abilities}."]
    else:
        sentences = [f"Today's lawn is {plain}, and the one with abilities is {with_abilities}."]
    if record.streak:
        sentences.append(f"Your streak is {count(record.streak, 'day')}.")
    if record.longest_streak > record.streak:
        sentences.append(f"Your longest streak is {count(record.longest_streak, 'day')}.")
    elif record.streak > 1:
        sentences.append("That is your longest.")
    return " ".join(sentences)


def _result_in_words(result: Result) -> str:
    if result.stars:
        return f"won for {count(result.stars, 'star')}"
    return "not won yet" if result.tries else "not played yet"


def line_to_share(log: AnyLog, save: Path, achievements: Achievements) -> str:
    """For a daily lawn that is over. It gives nothing away, and has no sign that Markdown reads."""
    scenario = library.scenario_of(log.header)
    if scenario is None or not scenario.challenge.is_daily or not log.state.over:
        return ""
    challenge = scenario.challenge
    which = challenge.name
    if challenge.kind is ChallengeKind.DAY_WITH_ABILITIES:
        which += " with abilities"
    stars, number = count(challenge.stars, "star"), _number_of_try(challenge, save, achievements)
    line = f"pvzpig {which}, {stars}, try {number}: {_ending(log)}"

    notes = []
    if log.is_practice(log.last):
        notes.append("practice")
    if log.header.seed != scenario.seed:
        notes.append("other seed")
    return f"{line} ({', '.join(notes)})" if notes else line


def _number_of_try(challenge: Challenge, save: Path, achievements: Achievements) -> int:
    """Among those for as many stars. A save from outside the folder comes after them all."""
    tries = achievements.tries(challenge.kind, challenge.name)
    saves = [each.save for each in tries if each.challenge.stars == challenge.stars]
    for number, path in enumerate(saves, 1):
        if disk.same_file(path, save):
            return number
    return len(saves) + 1


def _ending(log: AnyLog) -> str:
    state = log.state
    if log.was_resigned(log.last):
        return "resigned"
    if log.header.seat(state.winner).human:
        return f"won with {state.hp} HP" if state.hp else f"won in round {state.round}"
    return f"lost by {state.hp} HP" if state.hp else f"lost in round {state.round}"
