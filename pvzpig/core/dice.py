"""Seeded chance: every draw is a pure function of a seed, a stream name and a counter."""

from collections.abc import Sequence
from hashlib import sha256
from typing import ClassVar, TypeVar

from pvzpig.core.errors import NotUnderstood

T = TypeVar("T")


class Dice:
    """One stream of draws. Each call takes the next."""

    BAD_RANGE: ClassVar[int] = -1
    TOO_HIGH: ClassVar[int] = -2
    HIGHEST: ClassVar[int] = 100

    def __init__(self, seed: int, stream: str = "die", drawn: int = 0) -> None:
        if not hasattr(drawn, "__index__"):
            raise NotUnderstood(f"drawn must be a whole number, not {drawn!r:.60}")
        self._seed = seed
        self._stream = stream
        self._drawn = drawn

    def d6(self) -> int:
        """1 to 6."""
        # Specification A1 - D6() function
        return 1 + self.below(6)

    def random_number(self, lo: int, hi: int) -> int:
        """`lo` to `hi`, both included; -1 unless 1 <= lo < hi <= 100; -2 from a faulty source."""
        # Specification A2 - RandomNumber() function
        if not (hasattr(lo, "__index__") and hasattr(hi, "__index__")):
            lo = hi = 0  # which is a bad range like any other
        lo, hi = int(lo), int(hi)
        number = lo + self.below(max(hi - lo + 1, 1))
        # Specification A3 - Protect RandomNumber() input
        if not 1 <= lo < hi <= self.HIGHEST:
            return self.BAD_RANGE
        # Specification A4 - Protect RandomNumber() output
        return self.TOO_HIGH if number > self.HIGHEST else number

    def below(self, bound: int) -> int:
        """0 to `bound` - 1. Every other method draws through this one."""
        digest = sha256(f"{self._seed}:{self._stream}:{self._drawn}".encode()).digest()
        self._drawn += 1
        return int.from_bytes(digest[:8], "big") % bound

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in options]

    def branch(self, label: object) -> "Dice":
        """A fresh stream under this one, which doesn't depend on what was drawn before."""
        return Dice(self._seed, f"{self._stream}/{label}")


def computer_dice(seed: int, seat: int) -> Dice:
    """A computer's own stream, which tells it nothing about the game's die."""
    return Dice(seed, f"seat-{seat}")
