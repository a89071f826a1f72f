"""The high scores in words."""

from pvzpig.core.ink import Ink
from pvzpig.core.layout import Lines, paragraphs, shorten, table, wrap
from pvzpig.core.log import AnyLog
from pvzpig.core.words import printable
from pvzpig.store import disk
from pvzpig.store.folder import SavesFolder
from pvzpig.store.savefile import SaveFile
from pvzpig.store.scores import HighScores, Score, score_of


def scoreboard(high_scores: HighScores) -> Lines:
    """The best ten of each board."""
    heading = ("", "score", "name", "against", "save")
    boards = [
        [Ink.BOLD(title), *table([heading, *map(_row, range(1, 11), scores)], ">><<<")]
        for title, scores in high_scores.boards().items()
    ]
    return paragraphs(*boards) or [
        "No high scores yet. Win a game on the default rules, with no undo."
    ]


def _row(place: int, score: Score) -> tuple[object, ...]:
    against = shorten(", ".join(score.opponents), 20)
    return place, score.points, shorten(score.name, 24), against, printable(score.save.stem)


def record_news(folder: SavesFolder, save: SaveFile, log: AnyLog) -> Lines:
    """Whether the game that just ended set a record."""
    score = score_of(log, save.path)
    if score is None:
        return wrap(
            "Not a record: only a human's win counts, on the default rules and not in practice."
        )
    others = (path for path in folder.saves() if disk.real(path) != disk.real(save.path))
    best = HighScores(others).best(score.board)
    if best is None:
        return [Ink.GREEN("A new record: the first in the high-score table!")]
    if score.points > best.points:
        return [Ink.GREEN(f"A new record! The old one was {best.points}, by {best.name}.")]
    return [f"Not a record: that is {best.points}, by {best.name}."]
