"""How a position of Plants vs. Zombies changes: placing, ending a turn, and a new round."""

from collections.abc import Iterable

import attrs

from pvzpig.core.values import Decision, Effect, Effects, Won
from pvzpig.pvz.choices import kind_of
from pvzpig.pvz.combat import fight
from pvzpig.pvz.effects import HouseHit, RoundBegan
from pvzpig.pvz.events import Planted, Spawned, TurnEnded
from pvzpig.pvz.field import Field
from pvzpig.pvz.grid import Grid
from pvzpig.pvz.plant import Plant
from pvzpig.pvz.rules import PvzRules
from pvzpig.pvz.state import PvzState, Side
from pvzpig.pvz.unit import Unit
from pvzpig.pvz.zombie import Zombie


def start(rules: PvzRules) -> PvzState:
    """Round 1 with its income paid, and the army to place."""
    return next_round(PvzState(None, None, rules, 0, rules.hp, rules.sun, rules.coins, Field()))[0]


def evolve(state: PvzState, event: Decision) -> tuple[PvzState, Effects]:
    if isinstance(event, Planted):
        plant = Plant.fresh(kind_of(state.rules.plants, event.kind), event.row, event.col)
        return place(state, plant), ()
    if isinstance(event, Spawned):
        zombie = Zombie.fresh(kind_of(state.rules.zombies, event.kind), event.row, Grid.STREET)
        return place(state, zombie), ()
    if isinstance(event, TurnEnded):
        return end_turn(state)
    winner = Side.ARMY if event.player == Side.HOMEOWNER else Side.HOMEOWNER
    return attrs.evolve(state, to_move=None, winner=winner), (Won(winner),)


def place(state: PvzState, unit: Unit) -> PvzState:
    sun, coins = state.sun, state.coins
    if isinstance(unit, Plant):
        sun -= unit.kind.cost
    else:
        coins -= unit.kind.cost
    field, placed = state.field.adding(unit), (*state.placed, unit)
    return PvzState(
        state.to_move, None, state.rules, state.round, state.hp, sun, coins, field, placed
    )


def end_turn(state: PvzState) -> tuple[PvzState, Effects]:
    # The army places first; when the homeowner has answered, the next round starts.
    if state.to_move == Side.HOMEOWNER:
        return next_round(state)
    return PvzState(
        Side.HOMEOWNER,
        None,
        state.rules,
        state.round,
        state.hp,
        state.sun,
        state.coins,
        state.field,
    ), ()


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
        effects.append(HouseHit(zombie, zombie.kind.damage))
        hp = max(hp - zombie.kind.damage, 0)
    winner = Side.ARMY if hp == 0 else Side.HOMEOWNER if number == rules.rounds else None
    if winner:
        effects.append(Won(winner))
    to_move = None if winner else Side.ARMY
    sun, coins = state.sun + income.sun, state.coins + income.coins
    return PvzState(to_move, winner, rules, number, hp, sun, coins, field), tuple(effects)
