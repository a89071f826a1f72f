"""The part of a save that says which lawn, day or puzzle it is."""

from attrs import field, frozen

from pvzpig.core.checks import between, plain_text
from pvzpig.core.words import count


@frozen(slots=False)
class Challenge:
    """Which of the set-ups that come with the program a game was started as."""

    kind: str = field(validator=plain_text)  # "lawn", "day" or "puzzle"
    name: str = field(validator=plain_text)  # a lawn's name, a date or a number
    title: str = field(validator=plain_text)
    sentence: str = field(validator=plain_text)
    stars: int = field(default=0, validator=between(0, 3))  # that a win is worth

    @property
    def heading(self) -> str:
        return f"{self.title} ({count(self.stars, 'star')})" if self.stars else self.title
