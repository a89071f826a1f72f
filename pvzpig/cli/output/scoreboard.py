"""The high scores in words."""

from pvzpig.challenges.progress import not_counted
from pvzpig.core.log import AnyLog
from pvzpig.core.words import printable
from pvzpig.session import Session
from pvzpig.store.catalogue import summarise
from pvzpig.store.files import disk
from pvzpig.store.savefile import SaveFile
from pvzpig.store.scores import HighScores, Score, score_of, what_earns_a_score
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs, shorten, table, wrap


def scoreboard(high_scores: HighScores) -> Lines:
    """The best ten of each board."""
    heading = ("", "score", "name", "against", "save")
    boards = [
        [Ink.BOLD(title), *table([heading, *map(_row, range(1, 11), scores)], ">><<<")]
        for title, scores in high_scores.boards().items()
    ]
    climbs = [(shorten(each.name, 24), each.role or "", each.level) for each in high_scores.ladder]
    if climbs:
        boards.append(
            [Ink.BOLD("Highest level beaten"), *table([("name", "as", "level"), *climbs], "<<<")]
        )
    return paragraphs(*boards) or wrap(f"No high scores yet. {what_earns_a_score()}")


def _row(place: int, score: Score) -> tuple[object, ...]:
    against = shorten(", ".join(score.opponents), 20)
    return place, score.score, shorten(score.name, 24), against, printable(score.save.stem)


def record_news(session: Session, save: SaveFile, log: AnyLog) -> Lines:
    """Whether the game that just ended set a record."""
    score = score_of(summarise(log), save.path)
    if score is None:
        return wrap(f"Not a record. {what_earns_a_score()} A resignation earns none.")
    if not session.folder.has(save.path):
        return [not_counted()]
    others = (entry for entry in session.entries() if not disk.same_file(entry.path, save.path))
    best = next(iter(HighScores(others).boards().get(score.board, ())), None)
    if best is None:
        return [Ink.GREEN("A new record: the first in the high-score table!")]
    if score.score > best.score:
        return [Ink.GREEN(f"A new record! The old one was {best.score}, by {best.name}.")]
    return [f"Not a record: that is {best.score}, by {best.name}."]
