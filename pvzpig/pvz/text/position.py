"""A position at a glance, as the shell shows it after a move."""

from pvzpig.core.header import Header
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.state import PvzState
from pvzpig.pvz.text import advice
from pvzpig.pvz.text.board import Lawn
from pvzpig.pvz.text.shop import shop_line
from pvzpig.pvz.transcript.position import certain_defeat, status, whose_turn
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs, shorten, wrap


def at_a_glance(state: PvzState, header: Header) -> Lines:
    forecast, siege = Forecast(state), state.field.siege
    lawn = Lawn(state, forecast)
    notes = [
        lawn.legend(),
        Ink.RED(f"No plant can reach column A: the house takes {siege} a round.") if siege else "",
        *wrap(certain_defeat(state, header) or advice.short_prospect(state, forecast)),
    ]
    name = shorten(header.names[state.mover - 1], 36)  # so that its line is one line
    return paragraphs(
        [*status(state), *lawn.lines(), *filter(None, notes)],
        [whose_turn(state, name), f" {shop_line(state.stock, state.purse, room=78)}"],
    )
