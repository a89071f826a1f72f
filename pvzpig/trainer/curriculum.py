"""Which games to learn from. Only a game that either side could win teaches anything."""

import numpy as np

from pvzpig.trainer.selfplay import Setup


class Curriculum:
    """Three kinds of game: full strength, two handicaps, and a rescue against a handicap."""

    def __init__(self, chance: np.random.Generator) -> None:
        self._chance = chance
        self._even_gift = 0.0
        self._even_shares = [10.0 * tens + 5 for tens in range(10)]  # by the army's share

    def draw(self, done: float) -> Setup:
        """A game for when the share `done` of the training is over. Noise dies down with it."""
        chance, shares, gift, novice = self._chance, [100, 100], 0, -1
        kind = chance.choice(["full", "handicaps", "rescue"], p=[0.5, 0.17, 0.33])
        if kind == "full":
            gift = round(chance.normal(self._even_gift, 60))
            novice = int(chance.choice([-1, 0, 1], p=[0.7, 0.15, 0.15]))
        elif kind == "handicaps":
            shares[1] = int(chance.integers(15, 100))
            even = self._even_shares[shares[1] // 10]
            shares[0] = int(np.clip(chance.normal(even, 10), 10, 99))
        else:
            novice = int(chance.integers(2))
            # Strong opponents come up more often, since weak ones are seldom a contest.
            shares[1 - novice] = int(max(chance.integers(15, 100, size=int(chance.integers(1, 3)))))
        return Setup(
            seed=int(chance.integers(2**31)),
            homeowner_share=shares[0],
            army_share=shares[1],
            gift=gift,
            noise=0.08 - 0.06 * done,
            curiosity=0.05 - 0.045 * done,
            novice=novice,
            novice_kinds=int(chance.integers(1024)),
            novice_whims=float(chance.random()),
            novice_until=float(chance.normal(0.5, 1.5)),
            novice_rounds=int(chance.integers(1, 30)),
        )

    def note(self, setup: Setup, *, homeowner_won: bool) -> None:
        """Moves the gift or the shares towards an even game."""
        lean = 1 if homeowner_won else -1
        if setup.novice >= 0:
            return
        if setup.army_share == 100:
            self._even_gift = min(max(self._even_gift + 0.5 * lean, -600), 300)
        else:
            tens = setup.army_share // 10
            self._even_shares[tens] = min(max(self._even_shares[tens] - 0.2 * lean, 10), 99)

    def __str__(self) -> str:
        shares = " ".join(f"{share:.0f}" for share in self._even_shares[1:])
        return f"even gift {self._even_gift:.0f}, even shares {shares}"
