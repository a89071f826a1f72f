"""The base of each game's text: what happened, the position, and what to do next."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Generic, TypeVar

from pvzpig.core.ink import Ink
from pvzpig.core.layout import Lines, wrap
from pvzpig.core.log import Log, Step
from pvzpig.core.values import Decision, Resigned, State, Undone

S = TypeVar("S", bound=State)


class View(ABC, Generic[S]):
    """Puts one log into words. It depends on nothing but the log."""

    takes_typed_moves: ClassVar[bool] = False  # whether a menu has more moves than numbers

    def __init__(self, log: Log[S]) -> None:
        self._log = log
        self._names = log.header.names

    def name(self, seat: int) -> str:
        return self._names[seat - 1]

    def introduction(self) -> Lines:
        """Who plays, a line each."""
        lines = []
        for number, seat in enumerate(self._log.header.players, 1):
            role = self._log.game.roles[number - 1] if self._log.game.roles else f"seat {number}"
            level = "" if seat.human else f" ({seat.ai})"
            lines.append(f"  {role.capitalize():<10} {Ink.BOLD(seat.name)}{level}")
        return lines

    def tell(self, step: Step[S], *, taken_back: bool = False) -> Lines:
        """One event under its number, and what it caused."""
        mark = Ink.YELLOW(" (taken back)") if taken_back else ""
        return [f"{Ink.FAINT(f'{step.n:>4}')}  {self.sentence(step)}{mark}", *self._aftermath(step)]

    def sentence(self, step: Step[S]) -> str:
        event = step.event
        if isinstance(event, Undone):
            where = f"the position after event {event.to}" if event.to else "the start"
            return Ink.YELLOW(f"Undo: back to {where}.")
        if isinstance(event, Resigned):
            how = f"forfeits: {event.reason}" if event.reason else "resigns"
            return f"{self.name(event.player)} {how}."
        assert isinstance(event, Decision)
        return f"{self.name(event.player)} {self._deed(step)}"

    def frames(self, first: int, last: int) -> Iterator[tuple[Step[S], Lines]]:
        """Events `first` to `last`, each told, with those that were taken back marked."""
        in_effect = {step.n for step in self._log.in_effect(self._log.last)}
        for step in map(self._log.step, range(max(first, 1), last + 1)):
            taken_back = step.n not in in_effect and isinstance(step.event, Decision)
            yield step, self.tell(step, taken_back=taken_back)

    def replay(self, first: int, last: int) -> Iterator[Lines]:
        """The game retold: its title, a part for each event, and the position after `last`."""
        title = Ink.BOLD(f"{self._log.game.title}, seed {self._log.header.seed}")
        yield [title, *self.introduction(), ""]
        for step, lines in self.frames(first, last):
            yield [*lines, *(self._interlude(step) if step.n < last else [""])]
        yield self.position(last)

    def result(self, state: S) -> Lines:
        """Who won and with what score, or nothing while the game is on."""
        if state.winner is None:
            return []
        return [
            Ink.BOLD(line) for line in wrap(f"{self.name(state.winner)} wins{self._margin(state)}")
        ]

    def caveats(self) -> Lines:
        """What the players should know before they start."""
        return []

    def remarks(self, step: Step[S]) -> Lines:
        """Notes on a human's move that was legal but may not do what they hoped."""
        return []

    def _aftermath(self, step: Step[S]) -> Lines:
        return []

    def _interlude(self, step: Step[S]) -> Lines:
        """What a replay shows after this event, besides telling it."""
        return []

    @abstractmethod
    def _deed(self, step: Step[S]) -> str:
        """What the player did, to follow their name."""

    @abstractmethod
    def _margin(self, state: S) -> str:
        """How the game was won, to follow "wins"."""

    @abstractmethod
    def summary(self) -> Lines:
        """The rules in two lines."""

    @abstractmethod
    def manual(self) -> Lines:
        """How to play, with this game's numbers."""

    @abstractmethod
    def position(self, n: int, *, brief: bool = False) -> Lines:
        """The position after event `n`. `brief` keeps it to one screen."""

    @abstractmethod
    def progress(self, state: S) -> str:
        """The position in a few words."""

    @abstractmethod
    def options(self, state: S) -> list[tuple[str, str]]:
        """Commands that make sense for the player to move, each with what it does."""

    @abstractmethod
    def menu(self, state: S) -> list[tuple[str, str, str]]:
        """The numbered moves: a label, the move's text, and a question that completes it."""
