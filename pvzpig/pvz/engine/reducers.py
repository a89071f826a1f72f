"""How a position of Plants vs. Zombies changes: placing, ending a turn, and a new round."""

from collections.abc import Iterable
from functools import reduce

import attrs

from pvzpig.core.game import unknown_event
from pvzpig.core.values import Decision, Effect, Effects, Resigned, Won
from pvzpig.pvz.engine.choices import kind_of
from pvzpig.pvz.engine.combat import fight
from pvzpig.pvz.engine.effects import HouseHit, RoundBegan
from pvzpig.pvz.engine.events import Planted, Spawned, TurnEnded
from pvzpig.pvz.engine.field import Field
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.setups import Start, unit_text
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.unit import Unit
from pvzpig.pvz.engine.zombie import Zombie


def start(rules: PvzRules) -> PvzState:
    """Round 1 with its income paid, the starting units standing, and a side to place."""
    before = PvzState(
        to_move=None,
        winner=None,
        rules=rules,
        round=0,
        hp=rules.hp,
        sun=rules.sun,
        coins=rules.coins,
        field=Field(),
    )
    state, purses = next_round(before)[0], rules.start
    return attrs.evolve(
        state,
        to_move=rules.start.to_move,
        sun=state.sun if purses.sun is None else purses.sun,
        coins=state.coins if purses.coins is None else purses.coins,
        field=reduce(Field.adding, rules.starting_units, state.field),
    )


def starting_from(state: PvzState) -> PvzRules:
    """The rules whose `start` is this unfinished position, with its round called round 1."""
    rules, income = state.rules, state.rules.coins_in(state.round)
    sun, coins = state.sun - rules.sun_per_round, state.coins - income
    # A purse that holds less than one income can be given only as it is.
    opening = Start(
        units=tuple(map(unit_text, state.field)),
        sun=state.sun if sun < 0 else None,
        coins=state.coins if coins < 0 else None,
        to_move=state.mover,
    )
    return attrs.evolve(
        rules,
        rounds=state.rounds_left + 1,
        hp=state.hp,
        sun=max(sun, 0),
        coins=max(coins, 0),
        coins_per_round=income,
        start=opening,
    )


def evolve(state: PvzState, event: Decision) -> tuple[PvzState, Effects]:
    if isinstance(event, Planted):
        plant = Plant.fresh(kind_of(state.rules.plants, event.kind), event.row, event.col)
        return place(state, plant), ()
    if isinstance(event, Spawned):
        zombie = Zombie.fresh(kind_of(state.rules.zombies, event.kind), event.row, Grid.STREET)
        return place(state, zombie), ()
    if isinstance(event, TurnEnded):
        return end_turn(state)
    if isinstance(event, Resigned):
        winner = Side.other(event.player)
        return attrs.evolve(state, to_move=None, winner=winner), (Won(winner),)
    raise unknown_event(event)


def place(state: PvzState, unit: Unit) -> PvzState:
    field, placed = state.field.adding(unit), (*state.placed, unit)
    if isinstance(unit, Plant):
        return attrs.evolve(state, field=field, placed=placed, sun=state.sun - unit.kind.cost)
    return attrs.evolve(state, field=field, placed=placed, coins=state.coins - unit.kind.cost)


def end_turn(state: PvzState) -> tuple[PvzState, Effects]:
    # The army places first; when the homeowner has answered, the next round starts.
    if state.to_move == Side.HOMEOWNER:
        return next_round(state)
    return attrs.evolve(state, to_move=Side.HOMEOWNER, placed=()), ()


def take_turn(state: PvzState, units: Iterable[Unit]) -> PvzState:
    for unit in units:
        state = place(state, unit)
    return end_turn(state)[0]


def next_round(state: PvzState) -> tuple[PvzState, Effects]:
    rules, number = state.rules, state.round + 1
    # 1. Income.
    income = RoundBegan(number, state.sun_income, rules.coins_in(number))
    # 2 and 3. Plants attack, and zombies act.
    field, blows = fight(state.field)
    effects: list[Effect] = [income, *blows]
    # 4. The house is hit, and that is settled before the last round is.
    hp = state.hp
    for zombie in field.intruders:
        dealt = min(zombie.kind.damage, hp)
        effects.append(HouseHit(zombie, zombie.kind.damage, dealt))
        hp -= dealt
    winner = None
    if hp == 0:
        winner = Side.ARMY
    elif number == rules.rounds:
        winner = Side.HOMEOWNER
    if winner:
        effects.append(Won(winner))
    after = PvzState(
        to_move=None if winner else Side.ARMY,
        winner=winner,
        rules=rules,
        round=number,
        hp=hp,
        sun=state.sun + income.sun,
        coins=state.coins + income.coins,
        field=field,
    )
    return after, tuple(effects)
