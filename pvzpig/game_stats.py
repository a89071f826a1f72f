"""The base of what a game adds to `stats`: rows of its own, and what they add up to."""

from collections.abc import Container, Iterable
from typing import ClassVar, Generic, TypeVar

from pvzpig.core.log import Log
from pvzpig.core.values import Document, State
from pvzpig.text.layout import Lines

S = TypeVar("S", bound=State)


class GameStats(Generic[S]):
    """A game that is content with this still has its games counted."""

    sort: ClassVar[str] = ""  # the name of its rows, as `--rows` takes it
    columns: ClassVar[tuple[str, ...]] = ()  # those after `save` and `seat`

    def rows(self, log: Log[S]) -> Iterable[Document]:
        """Each has a `seat` and the columns."""
        return ()

    def add(self, log: Log[S], seats: Container[int]) -> None:
        """Counts what these seats did towards the totals."""

    def totals(self) -> list[Document]:
        return []

    def lines(self) -> Lines:
        """The totals for people, in about ten lines."""
        return []
