"""How often a sort of player wins a set-up against a level, on the real reducers."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from pvzpig.compiled.matches import CompiledMaster, held_to
from pvzpig.compiled.scripts import Pick, Script, beginners, one_kind_scripts
from pvzpig.core.dice import Dice, computer_dice
from pvzpig.pvz.ai.classic.simple import NormalPlayer
from pvzpig.pvz.ai.levels import PvzLevel, all_levels
from pvzpig.pvz.ai.planner import Planner
from pvzpig.pvz.coach.advice import Adviser, opponent_at
from pvzpig.pvz.coach.chances import Estimator, Levels
from pvzpig.pvz.coach.lines import LineFinder, Opponent
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.reducers import start, take_turn
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.settled import sure_winner
from pvzpig.pvz.engine.state import PvzState, Side

Player: TypeAlias = Callable[[Dice], Planner]


class Trial(NamedTuple):
    rules: PvzRules
    side: int  # the player's
    opponent: str = "grandmaster"

    @property
    def level(self) -> PvzLevel:
        return all_levels()[self.opponent]

    @property
    def levels(self) -> Levels:
        return (self.level, None) if self.side == Side.ARMY else (None, self.level)

    @property
    def own_kinds(self) -> tuple[Kind, ...]:
        return Side.kinds(self.side, self.rules)

    def first_turn(self, seed: int) -> PvzState:
        """The position in which the player first moves."""
        state = start(self.rules)
        if state.mover == self.side:
            return state
        return take_turn(state, self._opponent(seed).player.plan(state))

    def positions(self, player: Player, seed: int) -> list[PvzState]:
        """At the start of each turn, until the game is settled."""
        players = {self.side: player(computer_dice(seed, self.side))}
        states = [start(self.rules)]
        players[Side.other(self.side)] = self._opponent(seed).player
        while not sure_winner(state := states[-1]):
            states.append(take_turn(state, players[state.mover].plan(state)))
        return states

    def rate(self, player: Player, seeds: Sequence[int]) -> float:
        won = sum(sure_winner(self.positions(player, seed)[-1]) == self.side for seed in seeds)
        return won / len(seeds)

    def adviser(self, seed: int, only: Kind | None = None) -> Adviser:
        """With `only`, its hints buy no other kind."""
        master = held_to(only) if only else CompiledMaster
        finder = LineFinder(self.side, self.rules, self._opponent(seed), master)
        return Adviser(finder, Estimator(self.levels))

    def hints_rate(self, seeds: Sequence[int]) -> float:
        lines = (self.adviser(seed).follow(start(self.rules)) for seed in seeds)
        return sum(line.end.winner == self.side for line in lines) / len(seeds)

    def beginners_rate(self, seeds: Sequence[int]) -> float:
        """That of the best among `normal` and the beginners' scripts."""
        players = NormalPlayer, *scripted(beginners(self.rules, self.side).values())
        return max(self.rate(player, seeds) for player in players)

    def one_kind_rates(self, seeds: Sequence[int], *, quick: bool = False) -> dict[str, float]:
        """By the name of each script that floods, stalls or fills the back with one kind.

        If `quick`, a script that wins none of the first third of its games plays no more.
        """
        scripts = one_kind_scripts(self.rules, self.side)
        first = seeds[: max(len(seeds) // 3, 1)]
        rates = {}
        for name, player in zip(scripts, scripted(scripts.values()), strict=True):
            is_hopeless = quick and self.rate(player, first) == 0
            rates[name] = 0.0 if is_hopeless else self.rate(player, seeds)
        return rates

    def _opponent(self, seed: int) -> Opponent:
        return opponent_at(self.level, Side.other(self.side), seed, CompiledMaster)


def scripted(picks: Iterable[Pick]) -> list[Player]:
    return [partial(Script, pick=pick) for pick in picks]
