"""The high scores and each player's place on the ladder, worked out from the saves themselves."""

from collections.abc import Iterable
from pathlib import Path

from attrs import frozen

from pvzpig.core.game import AnyGame, Level
from pvzpig.games import find_game
from pvzpig.store.catalogue import Entry, Summary


@frozen
class Score:
    game: str
    role: str | None
    name: str
    score: int
    opponents: list[str]
    save: Path
    variant: str | None

    @property
    def board(self) -> str:
        """Scores compare only within one game, variant and role."""
        game = find_game(self.game)
        title = (game.variant(self.variant) or game).title
        return f"{title}, as the {self.role}" if self.role else title


@frozen
class Climb:
    """The highest level of a ladder that a player has beaten in one role."""

    game: str
    role: str | None
    name: str
    level: str
    rung: int  # the level's rank, under its released JSON key
    save: Path


class HighScores:
    """Games that a human won on built-in rules, before any practice, and not by resignation."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        # Specification B3 - Hi Score on Heap
        self.scores: list[Score] = []
        self._climbs: dict[tuple[str, str | None, str], Climb] = {}
        originals: dict[str, Entry] = {}
        for entry in entries:
            # Of identical files, a sync tool's copy is the one with something added to its name.
            twin = originals.get(entry.stamp, entry)
            originals[entry.stamp] = min(twin, entry, key=lambda each: len(each.path.name))
        for path, found, _ in originals.values():
            if isinstance(found, Summary) and (score := score_of(found, path)):
                self.scores.append(score)
                if not found.variant:  # the ladder's levels are measured on the default rules
                    self._climb(score, found)
        self.scores.sort(key=lambda score: (score.board, -score.score))

    def boards(self) -> dict[str, list[Score]]:
        boards: dict[str, list[Score]] = {}
        for score in self.scores:
            boards.setdefault(score.board, []).append(score)
        return boards

    @property
    def ladder(self) -> list[Climb]:
        return sorted(self._climbs.values(), key=lambda each: (each.role or "", -each.rung))

    def next_level(self, game: AnyGame, name: str, role: str | None) -> Level:
        """The level above the player's best, or the default level of a game with no ladder."""
        best = self._climbs.get((game.name, role, name.casefold()))
        return game.level_above(best.rung if best else 0)

    def _climb(self, score: Score, summary: Summary) -> None:
        game, key = find_game(score.game), (score.game, score.role, score.name.casefold())
        for player in summary.players:
            rank, best = game.ladder_rank(player.ai), self._climbs.get(key)
            if player.ai and rank > (best.rung if best else 0):
                self._climbs[key] = Climb(*key[:2], score.name, player.ai, rank, score.save)


def what_earns_a_score() -> str:
    return (
        "A score is for winning a whole game of Pig, or of Plants vs. Zombies with or without "
        "abilities, on its own rules and not as practice. Lawns earn stars instead."
    )


def score_of(summary: Summary, save: Path) -> Score | None:
    """The game's entry in the table, if it earns one."""
    if summary.score is None or summary.earned_by is None:
        return None
    roles, others = find_game(summary.game).roles, list(summary.players)
    winner = others.pop(summary.earned_by - 1)
    return Score(
        game=summary.game,
        role=roles[summary.earned_by - 1] if roles else None,
        name=winner.name,
        score=summary.score,
        opponents=[player.ai or player.name for player in others],
        save=save,
        variant=summary.variant,
    )
