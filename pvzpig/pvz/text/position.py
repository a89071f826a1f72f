"""A position as the shell shows it: at a glance after a move, and in full."""

from pvzpig.core.header import Header
from pvzpig.core.words import series
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.text import advice
from pvzpig.pvz.text.board import Lawn
from pvzpig.pvz.text.shop import shop_lines, shop_table
from pvzpig.pvz.transcript.narration import fighting
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, flow, paragraphs, shorten, wrap


def at_a_glance(state: PvzState, header: Header) -> Lines:
    forecast = Forecast(state)
    lawn = Lawn(state, forecast)
    notes = [
        *lawn.legend(),
        Ink.RED(advice.siege(state)) if state.field.siege else "",
        *wrap(advice.certain_defeat(state, header) or advice.short_prospect(state, forecast)),
        advice.no_entrance(state),
    ]
    return paragraphs(
        [*status(state), *lawn.lines(), *filter(None, notes)],
        [_whose_turn(state, header), *shop_lines(state.stock, state.purse, " ", 80, most=3)],
    )


def in_full(state: PvzState, header: Header) -> Lines:
    forecast, defeat = Forecast(state), advice.certain_defeat(state, header)
    lawn = Lawn(state, forecast)
    return paragraphs(
        [*status(state), *lawn.lines(), *lawn.legend()],
        forecast_in_full(state, forecast),
        [line for note in (defeat, advice.no_entrance(state)) if note for line in wrap(note)],
        other_side(state),
        [_whose_turn(state, header), *shop_table(state.stock, state.purse)],
    )


def status(state: PvzState, room: int = 80) -> Lines:
    rules = state.rules
    sun, coins = f"sun {Ink.YELLOW(state.sun)}", f"coins {Ink.CYAN(state.coins)}"
    if not state.over:
        sun += f" (+{state.sun_income})"
        coins += f" (+{rules.coins_in(state.round + 1)})"
    figures = (
        Ink.BOLD(f"Round {state.round} of {rules.rounds}"),
        f"house {Ink.BOLD(state.hp)}/{rules.hp} HP",
        sun,
        coins,
    )
    return flow("", figures, " |", room)


def forecast_in_full(state: PvzState, forecast: Forecast) -> Lines:
    if not any(state.field.zombies):
        return []
    lanes = series(f"lane {row} in round {at}" for row, at in forecast.threats.items())
    other = "other " if state.field.intruders else ""
    breaks = f"Zombies break through {lanes}" if lanes else f"No {other}lane is broken through"
    falls = forecast.end.winner == Side.ARMY
    ending = f"the house falls in round {forecast.end.round}" if falls else "the house stands"
    return [
        Ink.BOLD(f"Forecast for round {state.round + 1}, if nothing more is placed"),
        *fighting(forecast.next_effects, indent=2),
        *wrap(f"{breaks}; {ending}.", lead=f"  {Ink.FAINT('ahead  ')}"),
        *([Ink.RED(advice.siege(state))] if state.field.siege else []),
    ]


def other_side(state: PvzState) -> Lines:
    """What the side that is not to move can buy."""
    if state.to_move == Side.HOMEOWNER:
        return ["The army can send:", *shop_table(state.rules.zombies)]
    return ["The homeowner can plant:", *shop_table(state.rules.plants)]


def currency(state: PvzState) -> str:
    return "sun" if state.to_move == Side.HOMEOWNER else "coins"


def _whose_turn(state: PvzState, header: Header) -> str:
    name = shorten(header.names[state.mover - 1], 36)  # so that its line is one line
    role = "homeowner" if state.to_move == Side.HOMEOWNER else "zombies"
    return f"{Ink.BOLD(name)} ({role}) to move, with {state.purse} {currency(state)}:"
