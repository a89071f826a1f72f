"""The questions that choose a lawn, its odds, or a puzzle."""

from datetime import date
from pathlib import Path

from pvzpig.challenges import library
from pvzpig.challenges.daily import daily, half_played
from pvzpig.challenges.library import Scenario
from pvzpig.challenges.progress import Achievements
from pvzpig.cli.output import console
from pvzpig.cli.output.challenges import daily_lines, lawn_lines, star_marks
from pvzpig.cli.play import prompts
from pvzpig.core.challenge import ChallengeKind
from pvzpig.core.words import count
from pvzpig.store.files.drive import Drive
from pvzpig.text.ink import Ink


def choose_lawn(achievements: Achievements) -> Scenario:
    lawns = achievements.lawns()
    console.say(["", *lawn_lines(achievements, "title"), "", Ink.BOLD("Which lawn?")])
    offered = [each["name"] for each in lawns].index(achievements.next_lawn().challenge.name)
    lawn = lawns[prompts.ask_number(len(lawns), offered)]
    return library.lawn(lawn["name"], _choose_stars(lawn["stars"]))


def choose_day(achievements: Achievements, kind: ChallengeKind) -> Scenario | Path:
    """A new try at today's lawn, or the save of one to resume."""
    today = date.today()
    console.say(["", *daily_lines(daily(achievements, today))])
    won, waiting = achievements.stars(kind, str(today)), half_played(achievements, kind, today)
    if waiting is None:
        return library.day(today, _choose_stars(won), kind)
    # Piped answers rely on the numbers, so resuming takes a letter.
    where = f"{count(waiting.challenge.stars, 'star')}, {waiting.summary.progress}"
    labels = prompts.numbered(_odds_labels()) | {"r": f"Resume your game for {where}"}
    key = prompts.choose_key("Start afresh for how many stars, or resume?", labels, default="r")
    return waiting.save if key == "r" else library.day(today, int(key), kind)


def choose_odds(path: Path, achievements: Achievements) -> Scenario:
    """Of a lawn file."""
    easiest = library.lawn_file(path, Drive())
    challenge, most = easiest.challenge, easiest.lawn.most_stars
    if most == 1:
        return easiest
    won = achievements.stars(challenge.kind, challenge.name)
    labels = [star_marks(stars, most) for stars in range(1, most + 1)]
    question = f"{challenge.title}: for how many stars?"
    return library.named(challenge, 1 + prompts.choose(question, labels, min(won, most - 1)))


def choose_puzzle(achievements: Achievements) -> Scenario:
    puzzles = achievements.puzzles()
    solved = sum(each["solved"] for each in puzzles)
    console.say(
        ["", f"You have solved {solved} of {len(puzzles)} puzzles. Abilities start at 241."]
    )
    following = achievements.next_puzzle()
    offered = following.challenge.name if following else None
    return prompts.ask(f"Which one, 1-{len(puzzles)}", library.puzzle, offered)


def _choose_stars(won: int) -> int:
    return 1 + prompts.choose("For how many stars?", _odds_labels(), min(won, 2))


def _odds_labels() -> list[str]:
    return [f"{star_marks(n)} {words}" for n, words in enumerate(library.odds_in_words(), 1)]
