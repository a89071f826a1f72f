"""The review of a game of Plants vs. Zombies."""

import attrs

from pvzpig.core.chart import area_chart
from pvzpig.core.coach import Report, Retry
from pvzpig.core.ink import Ink
from pvzpig.core.layout import Lines, paragraphs, shorten, table, wrap
from pvzpig.core.log import Log
from pvzpig.core.words import a_or_an
from pvzpig.pvz.choices import kind_of
from pvzpig.pvz.grid import Grid, cell_name
from pvzpig.pvz.history import History, TurningPoint
from pvzpig.pvz.state import PvzState, Side


def review(log: Log[PvzState], retry: Retry) -> Report:
    history = History(log)
    rounds, totals, turn = history.rounds, history.totals(), history.turning_point()
    document = {
        "rounds": [attrs.asdict(each) for each in rounds],
        "kinds": [attrs.asdict(each) for each in totals],
        "decided": turn and attrs.asdict(turn),
    }
    rows = [
        (each.kind, shorten(each.name, 30), each.bought, each.spent, each.damage) for each in totals
    ]
    verdict = wrap(_verdict(log.state, turn, resigned=history.resigned))
    if turn:
        verdict += ["To try again from a little earlier:", Ink.CYAN(f"  {retry(turn.n)}")]
    lines = paragraphs(
        _chart("House HP", [each.hp for each in rounds], Ink.GREEN),
        _chart("Sun income", [each.sun_income for each in rounds], Ink.YELLOW),
        _chart("Coin income", [each.coin_income for each in rounds], Ink.CYAN),
        _chart("Army strength (zombie HP)", [each.army_strength for each in rounds], Ink.MAGENTA),
        table([("", "unit", "bought", "spent", "damage dealt"), *rows], "<<>>>"),
        verdict,
    )
    return Report(document, lines)


def _chart(title: str, values: list[int], ink: Ink) -> Lines:
    ends = ("round 1", f"round {len(values)}" if len(values) > 1 else "")
    chart = area_chart(
        values, top=max(*values, 1), height=4, label=lambda x: f"{x:.0f}", ends=ends, ink=ink
    )
    return [Ink.BOLD(title), *chart]


def _verdict(state: PvzState, turn: TurningPoint | None, *, resigned: bool) -> str:
    if not state.over:
        return f"The game is still open, in round {state.round}."
    ending = f"The game was resigned in round {state.round}. " if resigned else ""
    if turn is None:
        return f"{ending}No zombie ever crossed the lawn."
    zombie = a_or_an(kind_of(state.rules.zombies, turn.kind).name)
    decided = f"{ending}Decided in round {turn.round}, lane {turn.row}:"
    if turn.col != Grid.DOOR:
        cell = cell_name(turn.row, turn.col)
        return f"{decided} the army came closest there, {zombie} getting as far as {cell}."
    if state.winner == Side.ARMY:
        return f"{decided} {zombie} got in there, and after that the house was lost."
    return f"{decided} {zombie} got in there, but the house held out."
