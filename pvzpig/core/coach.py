"""The base of each game's coach: advice on a position, and a review of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeAlias, TypeVar

from attrs import frozen

from pvzpig.core.layout import Lines
from pvzpig.core.log import Log
from pvzpig.core.values import Document, State

S = TypeVar("S", bound=State)
Retry: TypeAlias = Callable[[int], str]  # the command that plays on from after event n


@frozen(slots=False)
class Report:
    """One answer, for programs and for people."""

    document: Document
    lines: Lines


class Coach(ABC, Generic[S]):
    @abstractmethod
    def hint(self, state: S) -> Report: ...

    @abstractmethod
    def review(self, log: Log[S], retry: Retry) -> Report: ...
