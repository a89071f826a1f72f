"""`easy` and `normal`. Full spending overwhelms a newcomer, so their armies build up in waves."""

from typing import NamedTuple

from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.classic.assault import Assault
from pvzpig.pvz.ai.classic.defence import Defence
from pvzpig.pvz.ai.classic.two_sided import TwoSidedPlanner
from pvzpig.pvz.ai.planner import Plan
from pvzpig.pvz.engine.choices import affordable, free_cells
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.state import PvzState
from pvzpig.pvz.engine.zombie import Zombie


class EasyPlayer(TwoSidedPlanner):
    """`easy`: buys at random."""

    def _defend(self, state: PvzState, dice: Dice) -> Plan:
        cells = free_cells(state, Grid.LAWN[:5]) or free_cells(state, Grid.LAWN)
        return _at_random(Plant, state.rules.plants, state.sun, dice.shuffled(cells)[:2], dice)

    def _attack(self, state: PvzState, dice: Dice) -> Plan:
        cells = dice.shuffled(free_cells(state, (Grid.STREET,)))
        return _at_random(
            Zombie, state.rules.zombies, _allowance(state, share=0.25, quiet=3), cells, dice
        )


class Temper(NamedTuple):
    """How the `normal` army starts. The seed picks one for the whole game."""

    name: str
    share: float  # of its income that it spends
    quiet: int  # rounds before its first zombie


def temper_of(dice: Dice) -> Temper:
    return dice.branch("temper").choice((Temper("cautious", 0.35, 3), Temper("bold", 1.3, 2)))


class NormalPlayer(TwoSidedPlanner):
    """`normal`: follows rules of thumb, in a temper that differs from game to game."""

    def _defend(self, state: PvzState, dice: Dice) -> Plan:
        return Defence(patience=3 + dice.below(3), foresight=dice.choice((0.25, 1))).plan(state)

    def _attack(self, state: PvzState, dice: Dice) -> Plan:
        _, share, quiet = temper_of(self._dice)
        # In either temper, its savings go into the waves of the last two fifths of the game.
        if state.round >= 0.6 * state.rules.rounds:
            share = 2
        # A different kind leads from round to round, so that no one answer meets them all.
        favourite = dice.choice((None, *state.rules.zombies))
        style = Assault(rows=tuple(dice.shuffled(Grid.ROWS)), massing=0, favourite=favourite)
        return style.plan(state, _allowance(state, share, quiet))


def _allowance(state: PvzState, share: float, quiet: int) -> int:
    """What the army spends this round: on average `share` of its income, once it has warmed up."""
    rules = state.rules
    # A few quiet rounds let the homeowner sow. A short game has no time for that.
    if state.round <= min(rules.rounds // 6, quiet):
        return 0
    warmth = min(4 * state.round / rules.rounds, 1)  # full after a quarter of the game
    wave = 2 if state.round % 3 == 0 else 0.5  # which averages 1
    coins = int(share * warmth * wave * rules.coins_in(state.round))
    # Only the round before a wave may pass without a zombie.
    scout = rules.zombies[0].cost if rules.zombies and state.round % 3 != 2 else 0
    return min(max(coins, scout), state.coins)


def _at_random(
    side: type[Plant | Zombie],
    kinds: tuple[Kind, ...],
    money: int,
    cells: list[tuple[int, int]],
    dice: Dice,
) -> Plan:
    units = []
    for cell in cells:
        if choices := affordable(kinds, money):
            units.append(side.fresh(dice.choice(choices), *cell))
            money -= units[-1].kind.cost
    return tuple(units)
