"""A tournament's results, for people, programs and spreadsheets."""

import csv
import io
from collections.abc import Mapping, Sequence
from itertools import pairwise

from pvzpig.arena.standings import Standing, rank
from pvzpig.arena.tally import Tally
from pvzpig.arena.tournament import Pairing, Tournament
from pvzpig.core.coach import Report
from pvzpig.core.ink import Ink
from pvzpig.core.layout import Lines, paragraphs, shorten, table, wrap
from pvzpig.core.values import Document
from pvzpig.core.words import count


def sampled_report(tournament: Tournament, tallies: Mapping[Pairing, Tally]) -> Report:
    standings = rank(tournament, tallies)
    close = [*(upper.is_within_noise_of(lower) for upper, lower in pairwise(standings)), False]
    document = {
        "seed": tournament.seed,
        "results": [_result(tournament, pairing, tally) for pairing, tally in tallies.items()],
        "standings": list(map(_standing, range(1, len(close) + 1), standings, close)),
    }
    rates = {
        (pairing.first, pairing.second): (tally.first_wins + tally.draws / 2) / tally.games
        for pairing, tally in tallies.items()
        if tally.games
    }
    order = [(each.place_in_list, each.name) for each in standings]
    lines = paragraphs(_ranking(standings, close), cross_table(order, rates), _forfeits(standings))
    return Report(document, lines)


def _result(tournament: Tournament, pairing: Pairing, tally: Tally) -> Document:
    first, second = tournament.seated(pairing)
    return {
        "first": first.name,
        "second": second.name,
        "games": tally.games,
        "first_wins": tally.first_wins,
        "second_wins": tally.second_wins,
        "draws": tally.draws,
        "forfeits": tally.forfeits.total(),
    }


def _standing(place: int, standing: Standing, close: bool) -> Document:
    low, high = standing.interval
    return {
        "rank": place,
        "name": standing.name,
        "games": standing.games,
        "wins": standing.wins,
        "losses": standing.losses,
        "draws": standing.draws,
        "forfeits": standing.forfeited,
        "win_rate": standing.win_rate,
        "low": low,
        "high": high,
        "within_noise_of_next": close,
        "forfeit_causes": {cause: number for cause, (number, _) in standing.forfeits.items()},
    }


def _ranking(standings: list[Standing], close: list[bool]) -> Lines:
    rows: list[tuple[object, ...]] = [
        ("", "player", "win rate", "95% interval", "won", "lost", "drawn", "")
    ]
    for place, (each, is_close) in enumerate(zip(standings, close, strict=True), 1):
        interval = "{:.1%} - {:.1%}".format(*each.interval)
        rate = Ink.BOLD(f"{each.win_rate:.1%}") if each.games else "-"
        figures = rate, interval, each.wins, each.losses, each.draws
        rows.append((place, shorten(each.name, 24), *figures, "~" * is_close))
    verdict = (
        "~ The lead over the next player is within noise: their intervals overlap."
        if any(close)
        else "Each lead is beyond noise: no two neighbours' intervals overlap."
    )
    return [*table(rows, "><>>>>><"), Ink.FAINT(f"  {verdict}")]


def cross_table(order: Sequence[tuple[int, str]], rates: Mapping[tuple[int, int], float]) -> Lines:
    """Each player's wins in seat 1 against each other, in blocks that fit 80 columns."""
    ranked = list(enumerate(order, 1))
    blocks = []
    for start in range(0, len(ranked), 8):
        columns = ranked[start : start + 8]
        rows: list[tuple[object, ...]] = [("", "", *(f"v {place}" for place, _ in columns))]
        for place, (row, name) in ranked:
            found = (rates.get((row, column)) for _, (column, _) in columns)
            cells = ("-" if rate is None else f"{rate:.0%}" for rate in found)
            rows.append((place, shorten(name, 24), *cells))
        blocks.append(table(rows, "><" + ">" * len(columns)))
    return [Ink.BOLD("Win rate in seat 1 (row) against seat 2 (column)"), *paragraphs(*blocks)]


def _forfeits(standings: list[Standing]) -> Lines:
    lines = [
        line
        for each in standings
        for cause, (number, example) in each.forfeits.items()
        for line in wrap(f"{each.name} {cause} in {count(number, 'game')}: {example}", lead="  ")
    ]
    return [Ink.BOLD("Forfeits"), *lines] if lines else []


def as_csv(rows: Sequence[Document]) -> bytes:
    """With a byte-order mark, without which Excel garbles names."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(rows[0])
    writer.writerows([_cell(value) for value in row.values()] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {number}" for key, number in value.items())
    # A spreadsheet would run a cell that starts like a formula.
    if isinstance(value, str) and value.lstrip().startswith(tuple("=+-@＝＋－＠")):
        return f"'{value}"
    return value
