"""The three levels, and the two gentle ones themselves."""

from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.assault import Assault
from pvzpig.pvz.ai.defence import Defence
from pvzpig.pvz.ai.planner import Plan, Planner
from pvzpig.pvz.grid import Grid
from pvzpig.pvz.guards import affordable, free_cells
from pvzpig.pvz.plant import Plant
from pvzpig.pvz.state import PvzState
from pvzpig.pvz.zombie import Zombie


def player_at(level: str, dice: Dice) -> Planner:
    if level == "hard":
        from pvzpig.pvz.ai.search import Searcher

        return Searcher(dice)
    return Dabbler(dice) if level == "easy" else Steady(dice)


class Dabbler(Planner):
    """`easy`: buys at random."""

    def _defend(self, state: PvzState, dice: Dice) -> Plan:
        kinds, cells = affordable(state.rules.plants, state.sun), free_cells(state, Grid.LAWN[:5])
        if not kinds or not cells:
            return ()
        return (Plant.fresh(dice.choice(kinds), *dice.choice(cells)),)

    def _attack(self, state: PvzState, dice: Dice) -> Plan:
        kinds = affordable(state.rules.zombies, state.coins)
        cells = free_cells(state, (Grid.STREET,))
        if not kinds or not cells or state.round % 2:
            return ()
        return (Zombie.fresh(dice.choice(kinds), *dice.choice(cells)),)


class Steady(Planner):
    """`normal`: rules of thumb."""

    def _defend(self, state: PvzState, dice: Dice) -> Plan:
        return Defence().plan(state)

    def _attack(self, state: PvzState, dice: Dice) -> Plan:
        return Assault(rows=tuple(dice.shuffled(Grid.ROWS))).plan(state)
