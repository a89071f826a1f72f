"""The base of each game's transcript, which is the text of `replay`.

Users keep transcripts as snapshots, so a released game's transcript never changes. Screens may
borrow from it, but it uses nothing of theirs.
"""

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

from pvzpig.core.log import Log, Step
from pvzpig.core.values import Decision, Resigned, State, Undone
from pvzpig.text.ink import Ink, without_ink
from pvzpig.text.layout import Lines, wrap

S = TypeVar("S", bound=State)


def transcript_width(text: str) -> int:
    """The width by which transcripts are lined up. A library's answer changes as it is updated."""
    text = without_ink(text)
    if text.isascii():
        return len(text)
    return sum(
        2 if unicodedata.east_asian_width(character) in "WF" else 1
        for character in text
        if unicodedata.category(character) not in ("Mn", "Me", "Cf")
    )


class Transcript(ABC, Generic[S]):
    """Retells one log. It depends on nothing but the log."""

    def __init__(self, log: Log[S]) -> None:
        self._log = log
        self._names = log.header.names

    @abstractmethod
    def position(self, n: int) -> Lines:
        """Everything about the position after event `n`."""

    @abstractmethod
    def _action(self, step: Step[S]) -> str:
        """What the player did, to follow their name."""

    def name(self, seat: int) -> str:
        return self._names[seat - 1]

    def replay(self, first: int, last: int) -> Iterator[Lines]:
        """The game retold: its title, a part for each event, and the position after `last`."""
        title = Ink.BOLD(f"{self._log.game.title}, seed {self._log.header.seed}")
        yield [title, *self.introduction(), ""]
        for step, lines in self.told(first, last):
            yield [*lines, *(self._interlude(step) if step.n < last else [""])]
        yield self.position(last)

    def introduction(self) -> Lines:
        """Who plays, a line each."""
        lines = []
        for number, seat in enumerate(self._log.header.players, 1):
            role = self._log.game.roles[number - 1] if self._log.game.roles else f"seat {number}"
            level = "" if seat.human else f" ({seat.ai})"
            lines.append(f"  {role.capitalize():<10} {Ink.BOLD(seat.name)}{level}")
        return lines

    def told(self, first: int, last: int) -> Iterator[tuple[Step[S], Lines]]:
        """Events `first` to `last` in full, with those that were taken back marked."""
        in_effect = {step.n for step in self._log.back_from(self._log.last)}
        for step in map(self._log.step, range(max(first, 1), last + 1)):
            taken_back = step.n not in in_effect and isinstance(step.event, Decision)
            mark = Ink.YELLOW(" (taken back)") if taken_back else ""
            yield step, [self.numbered(step) + mark, *self.aftermath(step, brief=False)]

    def sentence(self, step: Step[S]) -> str:
        event = step.event
        if isinstance(event, Undone):
            where = f"the position after event {event.to}" if event.to else "the start"
            return Ink.YELLOW(f"Undo: back to {where}.")
        if isinstance(event, Resigned):
            how = f"forfeits: {event.reason}" if event.reason else "resigns"
            return f"{self.name(event.player)} {how}."
        assert isinstance(event, Decision)
        return f"{self.name(event.player)} {self._action(step)}"

    def result(self, state: S) -> Lines:
        """Who won and with what score, or nothing while the game is on."""
        if not state.over:
            return []
        won = state.winner and f"{self.name(state.winner)} wins{self._victory(state)}"
        return [
            Ink.BOLD(line) for line in wrap(won or "The game is a draw.", measure=transcript_width)
        ]

    def numbered(self, step: Step[S]) -> str:
        return f"{Ink.FAINT(f'{step.n:>4}')}  {self.sentence(step)}"

    def aftermath(self, step: Step[S], *, brief: bool) -> Lines:
        return []

    def _interlude(self, step: Step[S]) -> Lines:
        """What a replay shows after this event, besides telling it."""
        return []

    def _victory(self, state: S) -> str:
        """How the game was won, to follow "wins"."""
        return "!"
