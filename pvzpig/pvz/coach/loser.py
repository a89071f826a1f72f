"""How a review calls the player who lost."""

from typing import NamedTuple


class Loser(NamedTuple):
    """With no name, it speaks to that player. A page may be sent to anybody, so it gives one."""

    name: str = ""

    @property
    def you(self) -> str:
        return self.name or "you"

    @property
    def at_the_start(self) -> str:
        """Of a sentence."""
        return self.name or "You"

    @property
    def your(self) -> str:
        return f"{self.name}'s" if self.name else "your"
