"""The base of each game's coach: advice on a position, and a review of a game."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, NamedTuple, TypeVar

from attrs import frozen

from pvzpig.core.cache import Cache, Progress
from pvzpig.core.log import Log
from pvzpig.core.values import Move, State
from pvzpig.text.layout import Lines
from pvzpig.text.voice import Voice

S = TypeVar("S", bound=State)


class Report(NamedTuple):
    """One answer: a record for programs, and lines for people."""

    record: object
    lines: Lines
    can_search_more: bool = False  # whether a review of every turn might find more


class Nudge(NamedTuple):
    """Where to look, for a player who doesn't want the answer yet. With no lanes, it is no use."""

    lanes: list[int]
    words: str


class Hint(NamedTuple):
    moves: tuple[Move, ...]
    answer: str  # one line that makes them, short of ending a round
    gist: str  # the reason and the chances, in a sentence or two
    report: Report
    in_words: str = ""  # for a page: the gist with names in place of codes, if it has any
    details: tuple[str, ...] = ()  # for a page: a sentence on each move, if there are several
    nudge: Nudge | None = None


class Mistake(NamedTuple):
    """A decision, or a whole turn, in place of which the coach has a better one."""

    seat: int
    retry: int  # the event after which to try again
    n: int  # the event that completed it
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    cost: float  # to its own player's chance
    words: str  # to follow the player's name
    why: str = ""  # what the better one does, if anything can be shown


class Note(NamedTuple):
    """What the coach makes of one event."""

    chance: float | None = None  # seat 1's, after it
    mistake: Mistake | None = None


@frozen
class Rescue:
    """A lost game that `seat` still wins by following the hints after event `n`."""

    seat: int
    n: int
    round: int
    moves: list[str]  # both sides', from there to the end
    story: list[str]  # a paragraph on what happened, and one on what would have


@frozen
class Lesson:
    about: str
    kind: str | None
    text: str


class Lookback(NamedTuple):
    """What a review finds, besides its notes on each event."""

    charted_seat: int = 1
    lesson: Lesson | None = None
    rescue: Rescue | None = None
    searched: str = ""  # what the search for a rescue covered, in words
    can_search_more: bool = False
    proved_up_to: int | None = None  # the last event from which the charted seat has a proved win


class Lapse(NamedTuple):
    kind: str  # to follow "It"
    cost: float
    position: str
    best: str


class Grade(NamedTuple):
    """How well a seat played one game against perfect play."""

    rating: float  # over many games, it averages the seat's chance to win
    decisions: int
    lapses: list[Lapse]


class Coach(ABC, Generic[S]):
    basis: ClassVar[str] = ""  # what its chances assume

    def __init__(self, log: Log[S], cache: Cache, *, every_turn: bool = False) -> None:
        """With `every_turn`, a review takes as long as it needs."""
        self._searches_every_turn = every_turn
        self._log = log
        self._cache = cache

    @abstractmethod
    def hint(self, voice: Voice) -> Hint:
        """For the seat to move in an unfinished game."""

    @abstractmethod
    def review(self, voice: Voice, progress: Progress) -> Report: ...

    def notes(self) -> list[Note]:
        """One for the start and one for each event, taken back or not."""
        return [Note()] * (self._log.last + 1)

    def lookback(self) -> Lookback:
        """It calls the players by their names, since a page may be sent to anybody."""
        return Lookback()

    def grade(self, seat: int) -> Grade | None:
        """None unless the game is solved and the seat's opponent is perfect."""
        return None

    def may_rescue(self) -> bool:
        """Whether this is a loss for which a rescue can be searched for."""
        return False
