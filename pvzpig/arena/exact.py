"""A tournament between built-in levels, worked out with no sampling."""

from attrs import frozen

from pvzpig.arena.tournament import Tournament
from pvzpig.core.cache import Cache, Progress
from pvzpig.core.dice import Dice
from pvzpig.core.errors import NotUnderstood
from pvzpig.games import find_game
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs, table


@frozen
class MatchUp:
    first: str
    second: str
    first_win_chance: float


def exact_report(
    tournament: Tournament, cache: Cache, progress: Progress
) -> tuple[list[MatchUp], Lines]:
    names = [entrant.name for entrant in tournament.entrants]
    chances = _chances(tournament, cache, progress)
    results = [
        MatchUp(names[first], names[second], chance) for (first, second), chance in chances.items()
    ]

    def average(place: int) -> float:
        own = [chance for (first, _), chance in chances.items() if first == place]
        own += [1 - chance for (_, second), chance in chances.items() if second == place]
        return sum(own) / len(own)

    ranked = enumerate(sorted(tournament.ranked, key=lambda place: -average(place)), 1)
    standings = [(rank, names[place], Ink.BOLD(f"{average(place):.2%}")) for rank, place in ranked]
    match_ups = [(names[one], names[two], f"{odds:.2%}") for (one, two), odds in chances.items()]
    lines = paragraphs(
        table([("", "player", "exact chance to win"), *standings], "><>"),
        table([("seat 1", "seat 2", "seat 1 wins"), *match_ups], "<<>"),
    )
    return results, lines


def _chances(
    tournament: Tournament, cache: Cache, progress: Progress
) -> dict[tuple[int, int], float]:
    """Seat 1's chance, by the two entrants' places in the list."""
    if bots := [entrant.name for entrant in tournament.entrants if entrant.command]:
        raise NotUnderstood(
            f"--exact works on built-in levels, and {bots[0]} is a bot", "Leave out --exact."
        )
    game, pairings = find_game(tournament.game), tournament.pairings()
    chances: dict[tuple[int, int], float] = {}
    for done, pairing in enumerate(pairings, 1):
        order = pairing.first, pairing.second
        if order not in chances:
            first, second = (
                game.strategy(each.name, Dice(0), cache) for each in tournament.seated(pairing)
            )
            chances[order], swapped = game.win_chances(tournament.rules, first, second)
            if tournament.swap:
                chances[pairing.second, pairing.first] = swapped
        progress(done / len(pairings))
    return chances
