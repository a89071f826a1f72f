"""What a player should notice: the forecast, a pointless placement, a game that is lost."""

from pvzpig.core.header import Header
from pvzpig.core.words import count
from pvzpig.pvz.engine.choices import free_cells
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.settled import certain_loser
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.unit import Unit
from pvzpig.pvz.engine.zombie import Zombie, rounds_to_the_door


def short_prospect(state: PvzState, forecast: Forecast) -> str:
    """For beside a lawn that marks each breach itself."""
    if forecast.end.winner == Side.ARMY:
        return f"If nothing more is placed, the house falls in round {forecast.end.round}."
    if forecast.breaches or state.field.intruders:
        return f"If nothing more is placed, the house stands with {forecast.end.hp} HP."
    return "No zombie now on the lawn gets through." if any(state.field.zombies) else ""


def no_entrance(state: PvzState) -> str:
    is_full = state.to_move == Side.ARMY and not free_cells(state, (Grid.STREET,))
    return "No entrance is free, so no more zombies can be sent this turn." if is_full else ""


def siege(state: PvzState) -> str:
    return f"No plant can reach column A: the house takes {state.field.siege} a round."


def certain_defeat(state: PvzState, header: Header) -> str:
    if not (loser := certain_loser(state)):
        return ""
    way_out = " You can resign." if header.seat(loser).human else ""
    return f"Defeat is certain for {header.names[loser - 1]}: {why_lost(loser)}.{way_out}"


def why_lost(loser: int) -> str:
    if loser == Side.HOMEOWNER:
        return "the zombies inside will bring the house down before the game ends"
    return "there is no time left to bring the house down"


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
    if intruder and unit.kind.lanes == 1 and not (unit.kind.sun or unit.kind.splash):
        return f"no plant can reach the zombie in {intruder.cell}, and no other can get in there."
    blocks = any(zombie.col > unit.col for zombie in lane)
    # Sun that comes in the last round can't be spent.
    earnings = unit.kind.sun * (state.rounds_left - 1)
    if unit.kind.sun and not unit.kind.shoots and not blocks and earnings < unit.kind.cost:
        return f"this {unit.kind.name} can't repay its cost in the {left} left."
    if lane and not blocks and unit.kind.lanes == 1 and not unit.kind.sun:
        return f"the zombies in lane {unit.row} are already past {unit.cell}; plants face right."
    return None
