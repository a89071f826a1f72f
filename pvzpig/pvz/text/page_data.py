"""What a drawing of the lawn needs beyond the position, so that a page's script knows no rule."""

from itertools import product

from attrs import frozen

from pvzpig.core.errors import Refused
from pvzpig.core.header import Header
from pvzpig.core.values import Document
from pvzpig.pvz.engine import guards
from pvzpig.pvz.engine.choices import legal_moves
from pvzpig.pvz.engine.effects import Walked
from pvzpig.pvz.engine.events import Planted, Sow, Spawn, Spawned
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.grid import Grid, cell_name
from pvzpig.pvz.engine.kinds import Kind, PlantKind, ZombieKind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.reducers import next_round, place
from pvzpig.pvz.engine.rules import PvzRules, default_rules
from pvzpig.pvz.engine.settled import certain_loser
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.zombie import Zombie
from pvzpig.pvz.text.advice import no_entrance, short_prospect, siege, why_lost
from pvzpig.pvz.text.position import currency
from pvzpig.pvz.text.shop import what_it_does


@frozen
class Card:
    code: str
    side: str
    name: str
    cost: int
    hp: int
    does: str


@frozen
class Incomes:
    """What the next round will pay."""

    sun: int
    coins: int


@frozen
class Figures:
    incomes: Incomes | None  # None once the game is over
    broken: list[int]  # the rows with a zombie at the house


@frozen
class Placing:
    move: str
    cell: str  # where the unit would stand
    reach: list[str]  # the cells that it would shoot at, or walk over


@frozen
class Offer:
    """A card in the mover's hand."""

    placings: dict[str, Placing]  # by the cell that is clicked
    refusal: str  # why it can't be played anywhere, if it can't


@frozen
class Choices:
    cards: dict[str, Offer]  # by code
    refusals: dict[str, str]  # why a cell takes no card, by cell
    fates: dict[str, str]  # by cell
    breaches: dict[int, int]  # the round, by row


def cards(rules: PvzRules) -> list[Card]:
    return [
        Card(kind.code, side, kind.name, kind.cost, kind.hp, what_it_does(kind))
        for side, kinds in (("plant", rules.plants), ("zombie", rules.zombies))
        for kind in kinds
    ]


def picture(state: PvzState) -> Document:
    """`leads` tell one empty lawn from another: each side's new kind, or else its dearest."""
    usual = {kind.code for kind in default_rules().kinds}

    def figure(kind: Kind) -> str:
        return f"{'plant' if isinstance(kind, PlantKind) else 'zombie'}-{kind.code}"

    sides = filter(None, (state.rules.plants, state.rules.zombies))
    return {
        "closed": [{"row": row, "col": col} for row, col in sorted(state.rules.closed_cells)],
        "units": [{"figure": figure(u.kind), "row": u.row, "col": u.col} for u in state.units],
        "leads": [
            figure(max(kinds, key=lambda k: (k.code not in usual, k.cost))) for kinds in sides
        ],
    }


def figures(state: PvzState) -> Figures:
    incomes = Incomes(state.sun_income, state.rules.coins_in(state.round + 1))
    return Figures(None if state.over else incomes, [each.row for each in state.field.intruders])


def outlook(state: PvzState, header: Header) -> str:
    loser = certain_loser(state)
    if loser is None:
        notes = [no_entrance(state)]
        if state.field.siege:
            notes.append(siege(state))
        notes.append(short_prospect(state, Forecast(state)))
        return " ".join(filter(None, notes))
    why = why_lost(loser)
    fate = "lose" if loser == state.mover else "win"
    ways_out = []
    if loser == state.mover:
        ways_out.append("resign")
    if header.people == 1:
        ways_out.append("pass to the end")
    advice = f" You can {' or '.join(ways_out)}." if ways_out else ""
    return f"{header.names[state.mover - 1]} is sure to {fate}: {why}.{advice}"


def choices(state: PvzState) -> Choices:
    kinds = {kind.code: kind for kind in state.stock}
    placings: dict[str, dict[str, Placing]] = {code: {} for code in kinds}
    for move in legal_moves(state):
        if isinstance(move, Sow | Spawn):
            col = move.col if isinstance(move, Sow) else Grid.STREET
            reach = _reach(state, kinds[move.kind], move.row, col)
            placing = Placing(str(move), cell_name(move.row, col), reach)
            # Any cell of a row sends a zombie down it.
            for clicked in [col] if isinstance(move, Sow) else Grid.COLUMNS:
                placings[move.kind][cell_name(move.row, clicked)] = placing
    offers = {
        code: Offer(placings[code], "" if placings[code] else _card_refusal(state, kind))
        for code, kind in kinds.items()
    }
    forecast = Forecast(state)
    fates = {cell_name(*cell): fate.value for cell, fate in forecast.fates().items()}
    return Choices(offers, _cell_refusals(state), fates, forecast.threats)


def _card_refusal(state: PvzState, kind: Kind) -> str:
    if kind.cost > state.purse:
        return f"{kind.name} costs {kind.cost} {currency(state)}, and you have {state.purse}."
    return "No cell is free for it."


def _cell_refusals(state: PvzState) -> dict[str, str]:
    """In the guards' own words, for the cheapest card. If that is too dear, every card says so."""
    kind = min(state.stock, key=lambda kind: kind.cost, default=None)
    if kind is None or kind.cost > state.purse:
        return {}
    refusals = {}
    for row, col in product(Grid.ROWS, Grid.COLUMNS):
        planted = Planted(Side.HOMEOWNER, kind.code, row, col)
        spawned = Spawned(Side.ARMY, kind.code, row)
        try:
            guards.check(state, planted if state.mover == Side.HOMEOWNER else spawned)
        except Refused as error:
            refusals[cell_name(row, col)] = f"{error.message}."
    return refusals


def _reach(state: PvzState, kind: Kind, row: int, col: int) -> list[str]:
    if isinstance(kind, ZombieKind):
        _, effects = next_round(place(state, Zombie.fresh(kind, row, col)))
        walks = (each for each in effects if isinstance(each, Walked))
        end = next((each.to for each in walks if each.unit.cell == cell_name(row, col)), col)
        return [cell_name(row, each) for each in range(end, col)]
    assert isinstance(kind, PlantKind)
    ahead = Grid.COLUMNS[col : col + kind.range] if kind.shoots else ()
    return [cell_name(lane, each) for lane in Plant.rows_watched(kind, row) for each in ahead]
