"""What is settled before the first move: the seed, the seats and the rules."""

from hashlib import sha256
from typing import TYPE_CHECKING

from attrs import field, frozen

from pvzpig.core.checks import between, plain_text, proper_name
from pvzpig.core.limits import Limit
from pvzpig.core.values import Rules

if TYPE_CHECKING:
    from pvzpig.core.challenge import Challenge


@frozen(slots=False)
class Seat:
    name: str = field(validator=proper_name)
    ai: str | None = field(default=None, validator=plain_text)

    @property
    def human(self) -> bool:
        return self.ai is None

    @property
    def label(self) -> str:
        """Who it is from one game to the next: a person's name, or a computer's level."""
        return self.ai or self.name


@frozen(slots=False)
class Header:
    seed: int = field(validator=between(0, Limit.SEED))
    players: tuple[Seat, ...]
    rules: Rules
    practice: bool = False
    challenge: "Challenge | None" = None

    def seat(self, number: int) -> Seat:
        return self.players[number - 1]

    @property
    def people(self) -> int:
        return sum(seat.human for seat in self.players)

    @property
    def setup(self) -> str:
        """A digest that is the same for games on the same rules, with the same levels seated."""
        return sha256(repr((self.rules, [seat.ai for seat in self.players])).encode()).hexdigest()

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names in seat order, namesakes told apart by their seat."""
        names = [seat.name for seat in self.players]
        return tuple(
            f"{name} (seat {number})" if names.count(name) > 1 else name
            for number, name in enumerate(names, 1)
        )
