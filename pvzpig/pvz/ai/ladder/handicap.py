"""What holds a level of the ladder back. It is the same in every round of every game."""

from typing import ClassVar, NamedTuple, TypeAlias

from pvzpig.pvz.engine.state import PvzState, Side


class Handicap(NamedTuple):
    """A side may spend `share` per cent of its fixed income, and all that its Sunflowers earn.

    Below the full share it also can't hoard, opens some turns at random, and is vaguer about lanes.
    """

    share: int = 100

    def spendable(self, state: PvzState, side: int) -> int:
        rules, rounds = state.rules, state.round
        if side == Side.HOMEOWNER:
            purse, paid = state.sun, rules.sun + rules.sun_per_round * rounds
        else:
            growth = rules.coins_growth * rounds * (rounds - 1) // 2
            purse, paid = state.coins, rules.coins + rules.coins_per_round * rounds + growth
        return max(purse - withheld(paid, self.share), 0)

    def most_kept(self, state: PvzState) -> int:
        """What the mover may have left to spend when it ends its turn."""
        return (
            most_kept_of(state.stock[-1].cost) if self.share < 100 and state.stock else state.purse
        )


Handicaps: TypeAlias = tuple[Handicap, Handicap]  # the homeowner's and the army's


class Ladder:
    # The homeowner's share and the army's, from level 1 up. Like all released play, they are fixed.
    SHARES: ClassVar[tuple[tuple[int, int], ...]] = (
        (28, 14), (36, 22), (44, 30), (48, 34), (52, 38),
        (68, 56), (73, 64), (77, 72), (87, 87), (100, 100),
    )  # fmt: skip

    @classmethod
    def handicap(cls, rank: int, side: int) -> Handicap:
        return Handicap(cls.SHARES[rank - 1][side - 1])


def withheld(paid: int, share: int) -> int:
    return paid * (100 - share) // 100


def most_kept_of(dearest: int) -> int:
    """Enough to afford the dearest kind a round later, and so little that spending is steady."""
    return dearest * 7 // 10


def whims_at(share: int, round_number: int) -> int:
    """The per cent of a level's turns that open at random.

    None do in the first rounds, where one whim would change a side's income for the whole game.
    """
    return (100 - share) // 3 if round_number > 5 else 0
