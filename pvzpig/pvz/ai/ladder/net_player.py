"""The player behind the ladder: it builds a turn unit by unit, and lets its net judge each."""

from collections.abc import Iterator
from operator import itemgetter
from typing import ClassVar

from pvzpig.core.dice import Dice
from pvzpig.pvz.ai.ladder.handicap import Handicaps
from pvzpig.pvz.ai.ladder.inputs import Scale
from pvzpig.pvz.ai.ladder.net import NetEvaluator
from pvzpig.pvz.ai.planner import Plan, Planner, placings
from pvzpig.pvz.engine.choices import affordable
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.reducers import end_turn, place
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.engine.unit import Unit


class NetPlayer(Planner):
    """For the default rules only, which are all that its net has seen."""

    # Lanes that are this close are left to the dice, so that games differ from seed to seed.
    # A handicap widens it, so that no one habit beats a level every time or never.
    TOSS_UP: ClassVar[int] = Scale.UNIT * Scale.WEIGHT // 25

    def __init__(self, dice: Dice, handicaps: Handicaps) -> None:
        super().__init__(dice)
        self._handicaps = handicaps

    def _plan_turn(self, state: PvzState, dice: Dice) -> Plan:
        """The best turn on the way to an empty purse: a wave may be good only as a whole."""
        side, handicap = state.mover, self._handicaps[state.mover - 1]
        vagueness = self.TOSS_UP * (1 + (100 - handicap.share) // 4)
        luck = {row: dice.below(vagueness) for row in Grid.ROWS}
        turns = list(_Builder(NetEvaluator(self._handicaps), luck).turns(state))
        most = handicap.most_kept(state)
        allowed = [each for each in turns if handicap.spendable(each[1], side) <= most]
        return max(allowed or turns[-1:], key=itemgetter(0))[1].placed[len(state.placed) :]


class _Builder:
    def __init__(self, evaluator: NetEvaluator, luck: dict[int, int]) -> None:
        self._evaluator = evaluator
        self._luck = luck
        # A kind's best cell in a lane is looked for again only when that lane has changed.
        self._best: dict[int, dict[str, Unit]] = {row: {} for row in Grid.ROWS}

    def turns(self, state: PvzState) -> Iterator[tuple[int, PvzState]]:
        """The turn so far, then with its best next unit, and so on. Each comes with its worth."""
        yield self._worth(state), state
        while options := list(self._options(state)):
            worth, unit = max(options, key=lambda option: option[0] + self._luck[option[1].row])
            state = place(state, unit)
            self._best[unit.row] = {}
            yield worth, state

    def _options(self, state: PvzState) -> Iterator[tuple[int, Unit]]:
        budget = self._evaluator.handicaps[state.mover - 1].spendable(state, state.mover)
        for row, known in self._best.items():
            for kind in affordable(state.stock, budget):
                units = [known[kind.code]] if kind.code in known else placings(state, kind, row)
                if units:
                    tried = ((self._worth(place(state, unit)), unit) for unit in units)
                    worth, known[kind.code] = max(tried, key=itemgetter(0))
                    yield worth, known[kind.code]

    def _worth(self, state: PvzState) -> int:
        """To the mover, of ending the turn here."""
        worth = self._evaluator.worth(end_turn(state)[0])
        return worth if state.to_move == Side.HOMEOWNER else -worth
