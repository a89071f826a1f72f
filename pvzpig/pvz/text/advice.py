"""What a player should notice: the forecast, a pointless placement, a game that is lost."""

from pvzpig.core.words import count, series
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.unit import Unit
from pvzpig.pvz.engine.zombie import Zombie, rounds_to_the_door
from pvzpig.pvz.text.narration import fighting
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, wrap


def outlook(state: PvzState, forecast: Forecast) -> Lines:
    if not any(state.field.zombies):
        return []
    return [
        Ink.BOLD(f"Forecast for round {state.round + 1}, if nothing more is placed"),
        *fighting(forecast.next_effects, indent=2),
        *wrap(prospect(state, forecast), lead=f"  {Ink.FAINT('ahead  ')}"),
    ]


def prospect(state: PvzState, forecast: Forecast) -> str:
    breaches = [f"lane {row} in round {at}" for row, at in forecast.breaches.items()]
    ending = (
        f"the house falls in round {forecast.end.round}"
        if forecast.end.winner == Side.ARMY
        else "the house stands"
    )
    if breaches:
        return f"Zombies break through {series(breaches)}; {ending}."
    return f"No {'other ' * bool(state.field.intruders)}lane is broken through; {ending}."


def short_prospect(state: PvzState, forecast: Forecast) -> str:
    """For beside a lawn that marks each breach itself."""
    if forecast.end.winner == Side.ARMY:
        return f"If nothing more is placed, the house falls in round {forecast.end.round}."
    if forecast.breaches or state.field.intruders:
        return f"If nothing more is placed, the house stands with {forecast.end.hp} HP."
    return "No zombie now on the lawn gets through." if any(state.field.zombies) else ""


def intruder_warning(state: PvzState) -> Lines:
    if not (inside := state.field.intruders):
        return []
    text = (
        f"No plant can reach column A: from {series(zombie.cell for zombie in inside)} the house "
        f"takes {state.field.siege} every round until the game ends."
    )
    return [Ink.RED(line) for line in wrap(text)]


def pointless(state: PvzState, unit: Unit) -> str | None:
    """Why the unit just placed can't do its job, if it can't."""
    lane = state.field.zombies[unit.row - 1]
    intruder = state.field.intruder(unit.row)
    left = count(state.rounds_left, "round")
    if isinstance(unit, Zombie):
        if rounds_to_the_door(unit.kind) > state.rounds_left:
            return f"this {unit.kind.name} can't reach the house in the {left} left."
        if intruder:
            return f"{intruder.cell} is taken, so this {unit.kind.name} can never hit the house."
        return None
    assert isinstance(unit, Plant)
    if intruder and unit.kind.lanes == 1 and not unit.kind.sun:
        return f"no plant can reach the zombie in {intruder.cell}, and no other can get in there."
    blocks = any(zombie.col > unit.col for zombie in lane)
    # Sun that comes in the last round can't be spent.
    earnings = unit.kind.sun * (state.rounds_left - 1)
    if unit.kind.sun and not unit.kind.shoots and not blocks and earnings < unit.kind.cost:
        return f"this {unit.kind.name} can't repay its cost in the {left} left."
    if lane and not blocks and unit.kind.lanes == 1 and not unit.kind.sun:
        return f"the zombies in lane {unit.row} are already past {unit.cell}; plants face right."
    return None
