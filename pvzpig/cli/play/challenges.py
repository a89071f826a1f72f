"""The questions that choose a lawn, its odds, or a puzzle."""

from datetime import date
from pathlib import Path

from pvzpig.challenges import library
from pvzpig.challenges.daily import Daily
from pvzpig.challenges.library import Scenario
from pvzpig.challenges.progress import Achievements
from pvzpig.cli.output import console
from pvzpig.cli.output.challenges import daily_lines, lawn_lines, star_marks
from pvzpig.cli.play import prompts
from pvzpig.store.files.drive import Drive
from pvzpig.text.ink import Ink


def choose_lawn(achievements: Achievements) -> Scenario:
    lawns = achievements.lawns()
    console.say(["", *lawn_lines(achievements, "title"), "", Ink.BOLD("Which lawn?")])
    offered = [each["name"] for each in lawns].index(achievements.next_lawn().challenge.name)
    lawn = lawns[prompts.ask_number(len(lawns), offered)]
    return library.lawn(lawn["name"], _choose_stars(lawn["stars"]))


def choose_day(record: Daily) -> Scenario:
    console.say(["", *daily_lines(record)])
    today = record.days[0]
    return library.day(date.fromisoformat(today.date), _choose_stars(today.stars))


def choose_odds(path: Path, achievements: Achievements) -> Scenario:
    """Of a lawn file."""
    easiest = library.lawn_file(path, Drive())
    challenge, most = easiest.challenge, easiest.lawn.most_stars
    if most == 1:
        return easiest
    won = achievements.stars(challenge.kind, challenge.name)
    labels = [star_marks(stars) for stars in range(1, most + 1)]
    question = f"{challenge.title}: for how many stars?"
    return library.named(challenge, 1 + prompts.choose(question, labels, min(won, most - 1)))


def choose_puzzle(achievements: Achievements) -> Scenario:
    puzzles = achievements.puzzles()
    solved = sum(each["solved"] for each in puzzles)
    console.say(
        ["", f"You have solved {solved} of {len(puzzles)} puzzles. Abilities start at 241."]
    )
    offered = following.challenge.name if (following := achievements.next_puzzle()) else None
    return prompts.ask(f"Which one, 1-{len(puzzles)}", library.puzzle, offered)


def _choose_stars(won: int) -> int:
    odds = library.odds_in_words()
    labels = [f"{star_marks(stars)} {words}" for stars, words in enumerate(odds, 1)]
    return 1 + prompts.choose("For how many stars?", labels, min(won, 2))
