"""The lawn and the news around it, for the terminal's one screen."""

from collections.abc import Sequence

from pvzpig.core.log import Log, Step
from pvzpig.core.values import Effects, Move
from pvzpig.pvz.ai.planner import plan_of
from pvzpig.pvz.engine.effects import Bit, Died, HouseHit, Shot, Spent, Walked
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.grid import cell_name
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.text import advice
from pvzpig.pvz.text.board import Lawn
from pvzpig.pvz.text.phrases import turn_in_short
from pvzpig.pvz.text.position import currency, forecast_in_full, status
from pvzpig.pvz.text.shop import shop_lines, shop_table
from pvzpig.pvz.transcript.narration import charges_in, tag
from pvzpig.text.ink import Ink
from pvzpig.text.layout import paragraphs, shorten, wrap
from pvzpig.text.views import Scene


def scene(log: Log[PvzState], room: int, height: int, planned: Sequence[Move]) -> Scene:
    state = log.state
    forecast = Forecast(state)
    lawn = Lawn(state, forecast, planned=plan_of(state, planned), room=room)
    money = Ink.YELLOW(f"{state.purse:>3} {currency(state)} ")
    lines = 2 if len(state.stock) > 5 and height >= 20 else 1
    shop = shop_lines(state.stock, state.purse, money, room, most=lines)
    board = [status(state, room)[0], *lawn.lines(), *shop]
    notes = lawn.legend()
    for label, text in _news(log, forecast):
        if text:
            notes += wrap(text, Ink.FAINT(f"{label:<6}"), room)
    if height >= 36:
        notes = paragraphs(notes, forecast_in_full(state, forecast), shop_table(state.stock))
    elif state.round == 1 and room >= 70:  # there is little news yet, and much to learn
        whole = shop_table(state.stock) if lines == 1 else ["Type ? to see what each kind does."]
        notes = [*filter(None, notes), *whole]
    return Scene(board, notes)


def last_fight(log: Log[PvzState]) -> Step[PvzState] | None:
    steps = log.back_from(log.last)
    return next((step for step in steps if step.after.round > step.before.round), None)


def _news(log: Log[PvzState], forecast: Forecast) -> list[tuple[str, str]]:
    state, fight = log.state, last_fight(log)
    steps = log.back_from(log.last)
    theirs = next((step for step in steps if step.before.to_move != state.to_move), None)
    placed = ""
    if theirs and theirs.before.placed:
        verb = "planted" if state.to_move == Side.ARMY else "sent"
        name = shorten(log.header.names[theirs.before.mover - 1], 20)
        placed = f"{name} {verb} {turn_in_short(theirs.before.placed)}."
    coming = f"Round {state.round + 1}: {_toll(forecast.next_effects)}."
    return [
        ("Last", f"Round {state.round}: {_toll(fight.effects)}." if fight else ""),
        ("Why", _abilities_in(fight.effects) if fight else ""),
        ("New", placed),
        ("Full", advice.no_entrance(state)),
        ("Next", coming if any(state.field.zombies) else ""),
        (
            "Ahead",
            advice.certain_defeat(state, log.header) or advice.short_prospect(state, forecast),
        ),
    ]


def _abilities_in(effects: Effects) -> str:
    """What they did in a round, by kinds alone, since the units have moved on."""
    shots = [each for each in effects if isinstance(each, Shot)]
    walks = [each for each in effects if isinstance(each, Walked)]
    told = [
        *(f"{w.unit.kind.code} jumped {cell_name(w.unit.row, c)}" for w in walks for c in w.over),
        *(f"{bite.attacker.kind.code} charged {bite.target.cell}" for bite in charges_in(effects)),
    ]
    for shot in shots:
        plant, zombie = shot.attacker.kind.code, shot.target.kind.code
        if shot.how:
            told.append(f"{plant} {'pierced' if shot.how == 'pierce' else 'splashed'} {zombie}")
        if shot.chill and shot.damage < shot.target.hp:
            told.append(f"{plant} chilled {zombie}")
        if shot.blocked:
            told.append(f"{zombie}'s armour blocked {shot.blocked} of {plant}'s hit")
    return f"{'; '.join(dict.fromkeys(told))}." if told else ""


def _toll(effects: Effects) -> str:
    """What a round costs each side, in a line."""
    dead = [each.unit for each in effects if isinstance(each, Died)]
    bitten = [each.target for each in effects if isinstance(each, Bit) and each.target not in dead]
    groups = {
        "shot down": [tag(unit) for unit in dead if not isinstance(unit, Plant)],
        "spent": [tag(each.unit) for each in effects if isinstance(each, Spent)],
        "eaten": [tag(unit) for unit in dead if isinstance(unit, Plant)],
        "bitten": [tag(unit) for unit in bitten],
    }
    parts = [f"{', '.join(tags)} {fate}" for fate, tags in groups.items() if tags]
    if damage := sum(each.damage for each in effects if isinstance(each, HouseHit)):
        parts.append(Ink.RED(f"house -{damage}"))
    return "; ".join(parts) or "no losses"
