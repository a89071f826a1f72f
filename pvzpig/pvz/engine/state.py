"""The position in a game of Plants vs. Zombies."""

from typing import ClassVar

from attrs import evolve, frozen

from pvzpig.core.values import State
from pvzpig.pvz.engine.field import Field
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.unit import Unit


class Side:
    """The two seats."""

    HOMEOWNER: ClassVar[int] = 1
    ARMY: ClassVar[int] = 2

    @classmethod
    def other(cls, side: int) -> int:
        return cls.ARMY if side == cls.HOMEOWNER else cls.HOMEOWNER

    @classmethod
    def kinds(cls, side: int, rules: PvzRules) -> tuple[Kind, ...]:
        """What that side can buy, cheapest first."""
        return rules.plants if side == cls.HOMEOWNER else rules.zombies


@frozen(slots=False)
class PvzState(State):
    rules: PvzRules
    round: int
    hp: int
    sun: int
    coins: int
    field: Field
    placed: tuple[Unit, ...] = ()  # by the mover, in this turn

    @property
    def units(self) -> tuple[Unit, ...]:
        """By row, then column."""
        return tuple(self.field)

    @property
    def rounds_left(self) -> int:
        """How many more times the two sides will fight, at most."""
        return self.rules.rounds - self.round

    @property
    def sun_income(self) -> int:
        return self.rules.sun_per_round + self.field.sun

    @property
    def spare_hp(self) -> int:
        """What the zombies inside will leave of the house, since no plant can reach them."""
        return self.hp - self.field.siege * self.rounds_left

    @property
    def stock(self) -> tuple[Kind, ...]:
        """What the mover can buy, cheapest first."""
        return self.rules.plants if self.to_move == Side.HOMEOWNER else self.rules.zombies

    @property
    def purse(self) -> int:
        """What the mover can spend."""
        return self.sun if self.to_move == Side.HOMEOWNER else self.coins

    def with_purse(self, side: int, money: int) -> "PvzState":
        return evolve(self, sun=money) if side == Side.HOMEOWNER else evolve(self, coins=money)
