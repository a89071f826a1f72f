"""The high-score table, worked out from the saves themselves."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from pvzpig.core.errors import PvzpigError
from pvzpig.core.log import AnyLog
from pvzpig.store.savefile import SaveFile


@frozen
class Score:
    board: str  # scores compare only within one game and role
    points: int
    name: str
    opponents: tuple[str, ...]
    save: Path
    game: str
    role: str | None


class HighScores:
    """Human winners, less practice games and custom rules, best first on each board."""

    def __init__(self, saves: Iterable[Path]) -> None:
        self._scores: list[Score] = []
        for path in saves:
            with suppress(PvzpigError):
                if score := score_of(SaveFile(path).read(), path):
                    self._scores.append(score)
        self._scores.sort(key=lambda score: (score.board, -score.points))

    def boards(self) -> dict[str, list[Score]]:
        boards: dict[str, list[Score]] = {}
        for score in self._scores:
            boards.setdefault(score.board, []).append(score)
        return boards

    def best(self, board: str) -> Score | None:
        return next((score for score in self._scores if score.board == board), None)


def score_of(log: AnyLog, save: Path) -> Score | None:
    """The game's entry in the table, if it earns one."""
    game, winner = log.game, log.state.winner
    if winner is None or not log.header.seat(winner).human:
        return None
    if log.is_practice(log.last) or log.has_custom_rules:
        return None
    role = game.roles[winner - 1] if game.roles else None
    others = [seat for number, seat in enumerate(log.header.players, 1) if number != winner]
    return Score(
        board=f"{game.title}, as the {role}" if role else game.title,
        points=game.score(log.state),
        name=log.header.seat(winner).name,
        opponents=tuple(seat.ai or seat.name for seat in others),
        save=save,
        game=game.name,
        role=role,
    )
