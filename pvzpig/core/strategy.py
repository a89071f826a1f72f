"""The base of every computer player."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from pvzpig.core.values import Move, State

S = TypeVar("S", bound=State)


class Strategy(ABC, Generic[S]):
    """Sees the position only. Its answer never depends on how the game was split into commands."""

    @abstractmethod
    def choose(self, state: S) -> Move: ...
