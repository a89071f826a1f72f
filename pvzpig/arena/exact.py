"""A tournament between built-in levels, worked out with no sampling."""

from pvzpig.arena.tournament import Tournament
from pvzpig.core.cache import Cache, Progress
from pvzpig.core.coach import Report
from pvzpig.core.dice import Dice
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.ink import Ink
from pvzpig.core.layout import paragraphs, table
from pvzpig.games import find_game


def exact_report(tournament: Tournament, cache: Cache, progress: Progress) -> Report:
    names = [entrant.name for entrant in tournament.entrants]
    chances = _chances(tournament, cache, progress)
    results = [
        {"first": names[first], "second": names[second], "first_win_chance": chance}
        for (first, second), chance in chances.items()
    ]

    def average(place: int) -> float:
        own = [chance for (first, _), chance in chances.items() if first == place]
        own += [1 - chance for (_, second), chance in chances.items() if second == place]
        return sum(own) / len(own)

    ranked = enumerate(sorted(range(len(names)), key=lambda place: -average(place)), 1)
    standings = [(rank, names[place], Ink.BOLD(f"{average(place):.2%}")) for rank, place in ranked]
    match_ups = [(names[one], names[two], f"{odds:.2%}") for (one, two), odds in chances.items()]
    lines = paragraphs(
        table([("", "player", "exact chance to win"), *standings], "><>"),
        table([("seat 1", "seat 2", "seat 1 wins"), *match_ups], "<<>"),
    )
    return Report({"results": results}, lines)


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
