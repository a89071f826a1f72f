"""What a drawing of the lawn needs beyond the position, so that a page's script knows no rule."""

from attrs import frozen

from pvzpig.pvz.engine.choices import legal_moves
from pvzpig.pvz.engine.events import Sow, Spawn
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.grid import Grid, cell_name
from pvzpig.pvz.engine.kinds import Kind, PlantKind, ZombieKind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import PvzState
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
class Placing:
    move: str
    cell: str  # where the unit would stand
    reach: list[str]  # the cells that it would shoot at, or walk over


@frozen
class Choices:
    cards: dict[str, dict[str, Placing]]  # by code, then cell; none for a card that is too dear
    fates: dict[str, str]  # by cell
    breaches: dict[int, int]  # the round, by row


def cards(rules: PvzRules) -> list[Card]:
    return [
        Card(kind.code, side, kind.name, kind.cost, kind.hp, what_it_does(kind))
        for side, kinds in (("plant", rules.plants), ("zombie", rules.zombies))
        for kind in kinds
    ]


def incomes(state: PvzState) -> Incomes:
    return Incomes(state.sun_income, state.rules.coins_in(state.round + 1))


def choices(state: PvzState) -> Choices:
    kinds = {kind.code: kind for kind in state.stock}
    placings: dict[str, dict[str, Placing]] = {code: {} for code in kinds}
    for move in legal_moves(state):
        if isinstance(move, Sow | Spawn):
            # Any cell of a row sends a zombie down it.
            col, *others = [move.col] if isinstance(move, Sow) else reversed(Grid.COLUMNS)
            reach = _reach(kinds[move.kind], move.row, col)
            placing = Placing(str(move), cell_name(move.row, col), reach)
            placings[move.kind] |= {cell_name(move.row, each): placing for each in (col, *others)}
    forecast = Forecast(state)
    fates = {cell_name(*cell): fate.value for cell, fate in forecast.fates().items()}
    return Choices(placings, fates, forecast.threats)


def _reach(kind: Kind, row: int, col: int) -> list[str]:
    if isinstance(kind, ZombieKind):
        return [cell_name(row, each) for each in range(max(col - kind.speed, Grid.DOOR), col)]
    assert isinstance(kind, PlantKind)
    ahead = Grid.COLUMNS[col : col + kind.range] if kind.shoots else ()
    return [cell_name(lane, each) for lane in Plant.rows_watched(kind, row) for each in ahead]
