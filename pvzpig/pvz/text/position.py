"""A position in words: in full, and at a glance."""

from pvzpig.core.header import Header
from pvzpig.pvz.engine.forecast import Forecast, certain_loser
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.text import advice
from pvzpig.pvz.text.board import Lawn
from pvzpig.pvz.text.shop import shop_line, shop_table
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, flow, paragraphs, shorten, wrap


def bare(state: PvzState) -> Lines:
    return [*status(state), *Lawn(state).lines()]


def in_full(state: PvzState, header: Header) -> Lines:
    forecast, defeat = Forecast(state), certain_defeat(state, header)
    return paragraphs(
        [*status(state), *Lawn(state, forecast).lines()],
        advice.outlook(state, forecast),
        [*advice.intruder_warning(state), *(wrap(defeat) if defeat else [])],
        [*wrap(_turn(state, header.names[state.mover - 1])), *shop_table(state.stock, state.purse)],
    )


def at_a_glance(state: PvzState, header: Header) -> Lines:
    forecast, siege = Forecast(state), state.field.siege
    lawn = Lawn(state, forecast, marked=True)
    notes = [
        lawn.legend(),
        Ink.RED(f"No plant can reach column A: the house takes {siege} a round.") if siege else "",
        *wrap(certain_defeat(state, header) or advice.short_prospect(state, forecast)),
    ]
    name = shorten(header.names[state.mover - 1], 36)  # so that its line is one line
    return paragraphs(
        [*status(state), *lawn.lines(), *filter(None, notes)],
        [_turn(state, name), f" {shop_line(state.stock, state.purse, room=78)}"],
    )


def status(state: PvzState, room: int = 80) -> Lines:
    rules, on = state.rules, not state.over
    figures = (
        Ink.BOLD(f"Round {state.round} of {rules.rounds}"),
        f"house {Ink.BOLD(state.hp)}/{rules.hp} HP",
        f"sun {Ink.YELLOW(state.sun)}" + f" (+{state.sun_income})" * on,
        f"coins {Ink.CYAN(state.coins)}" + f" (+{rules.coins_in(state.round + 1)})" * on,
    )
    return flow("", figures, " |", room)


def certain_defeat(state: PvzState, header: Header) -> str:
    if not (loser := certain_loser(state)):
        return ""
    why = (
        "the zombies inside will bring the house down before the game ends"
        if loser == Side.HOMEOWNER
        else "there is no time left to bring the house down"
    )
    way_out = " You can resign." if header.seat(loser).human else ""
    return f"Defeat is certain for {header.names[loser - 1]}: {why}.{way_out}"


def currency(state: PvzState) -> str:
    return "sun" if state.to_move == Side.HOMEOWNER else "coins"


def _turn(state: PvzState, name: str) -> str:
    role = "homeowner" if state.to_move == Side.HOMEOWNER else "zombies"
    return f"{Ink.BOLD(name)} ({role}) to move, with {state.purse} {currency(state)}:"
