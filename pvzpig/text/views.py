"""The bases of what a game shows to each reader: the shell, the screen of `play`, and a page."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import islice
from typing import ClassVar, Generic, NamedTuple, TypeVar

from pvzpig.core.log import Log, Step
from pvzpig.core.values import Decision, Move, State, Undone
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, wrap
from pvzpig.text.transcript import Transcript

S = TypeVar("S", bound=State)


class Suggestion(NamedTuple):
    command: str
    does: str


class MenuItem(NamedTuple):
    label: str
    command: str
    question: str = ""  # asks for the words that complete the command
    confirms: bool = False  # whether the question only asks for a yes or a no


class Scene(NamedTuple):
    """One screen's worth of a game."""

    board: Lines  # always as many, so that it stays in its place
    notes: Lines  # what just happened, and what is coming


class ShellView(ABC, Generic[S]):
    """A game in lines of text, as a command prints it."""

    def __init__(self, log: Log[S], transcript: Transcript[S]) -> None:
        self._log = log
        self.transcript = transcript

    @abstractmethod
    def summary(self) -> Lines:
        """The rules in two lines."""

    @abstractmethod
    def progress(self, state: S) -> str:
        """The position in a few words."""

    def stage(self, state: S) -> str:
        """The name of the round or the turn that an unfinished position is in."""
        return ""

    def sketch(self, state: S) -> Lines:
        """The position's figures, then a line for each part of its board, to compare two by."""
        return [self.progress(state)]

    def in_short(self, event: Decision) -> str:
        """One of the game's own events in a word or three."""
        return event.type

    def manual(self) -> Lines:
        """How to play, with this game's numbers."""
        return self.summary()

    def caveats(self) -> Lines:
        """What the players should know before they start."""
        return []

    def briefing(self) -> Lines:
        """What the seed has made of this game's computer players."""
        return []

    def position(self, n: int) -> Lines:
        """Everything about the position after event `n`."""
        return self.transcript.position(n)

    def glance(self, n: int) -> Lines:
        """The position in at most 17 lines, which leaves room for what to type next."""
        return self.position(n)

    def happenings(self, since: int, *, brief: bool = True) -> Lines:
        """The events after `since`, with remarks on the humans' moves."""
        lines = []
        for step in self._log.steps(since):
            lines += [self.transcript.numbered(step), *self.transcript.aftermath(step, brief=brief)]
            if remark := self.note(step):
                lines += wrap(remark, lead=f"      {Ink.YELLOW('Note:')} ")
        return lines

    def note(self, step: Step[S]) -> str:
        """What a player should be told about an event, besides what happened."""
        if not isinstance(step.event, Undone):
            return self.remark(step)
        if not self._log.is_practice(step.n):
            return "That undo was free, so the game has not become practice."
        if self.could_count(step.n - 1):
            return "The game is now practice, so a win will not count."
        if step.before.over and self._counts(step.n - 1) and self._log.earned_win():
            return "The win still counts. What you play from here is practice."
        return ""

    def could_count(self, n: int) -> bool:
        """Whether, after event `n`, a human could still go on to a win that counts."""
        has_human = any(seat.human for seat in self._log.header.players)
        return has_human and self._counts(n) and not self._log.state_at(n).over

    def _counts(self, n: int) -> bool:
        is_scored = self._log.header.challenge is not None or not self._log.has_custom_rules
        return is_scored and not self._log.is_practice(n)

    def remark(self, step: Step[S]) -> str:
        """On a human's move that was legal but may not do what they hoped."""
        return ""

    def result(self, n: int) -> Lines:
        """Who has won by event `n`. Unlike the transcript, it names no score that nobody gets."""
        log, state = self._log, self._log.state_at(n)
        if not state.winner or not (log.header.challenge or log.was_resigned(n)):
            return self.transcript.result(state)
        how = "" if log.header.challenge else " by resignation, which earns no score"
        return list(map(Ink.BOLD, wrap(f"{self.transcript.name(state.winner)} wins{how}.")))

    def reason(self, n: int) -> Lines:
        """Why the game had ended by event `n`, if it had."""
        return []

    def suggestions(self, state: S) -> list[Suggestion]:
        """Commands that make sense for the player to move."""
        return [Suggestion(str(move), "") for move in self._log.game.legal_moves(state)[:2]]

    def shortcut(self, state: S) -> Suggestion | None:
        """A command that skips the rest of a game in which there is nothing left to decide."""
        return None

    def why_idle(self, state: S) -> str:
        """Why there is nothing left to decide, if that is so."""
        return ""


class ScreenView(Generic[S]):
    """What `play` needs besides: a picture that fits the window, a menu and keys."""

    menu_has_extras: ClassVar[bool] = True  # whether hint, undo and resign get numbers too

    def __init__(self, log: Log[S], shell: ShellView[S]) -> None:
        self._log = log
        self._shell = shell

    def scene(self, room: int, height: int, planned: Sequence[Move] = ()) -> Scene:
        """The present, for a screen `room` columns wide, with a hint's moves drawn in."""
        latest = islice(self._log.back_from(self._log.last), height // 3)
        notes = [self._shell.transcript.sentence(step) for step in latest]
        return Scene(self._shell.glance(self._log.last), notes[::-1])

    def detail(self) -> Lines:
        """What the scene has no room for."""
        return self._shell.position(self._log.last)

    def keys(self, state: S) -> list[tuple[str, str]]:
        """What to type, in place of the numbered menu."""
        return []

    def help(self) -> Lines:
        """What to type, and what the pieces do."""
        return self._shell.summary()

    def menu(self, state: S) -> list[MenuItem]:
        return [
            MenuItem(each.name.capitalize(), each.name, f"{each.takes}?" if each.takes else "")
            for each in self._log.game.commands
        ]


class PageView(Generic[S]):
    """What a browser needs besides. It gives records that only the game's own script reads."""

    draws_better_turns: ClassVar[bool] = False  # whether its board can show the coach's moves

    def __init__(self, log: Log[S]) -> None:
        self._log = log

    def chapter(self, step: Step[S]) -> str:
        """The heading of what this event begins, if it begins anything."""
        return ""

    def cast(self) -> object:
        """What holds for the whole game."""
        return None

    def picture(self) -> object:
        """The opening position, for a small picture."""
        return None

    def totals(self) -> object:
        """What the whole game adds up to."""
        return None

    def figures(self, state: S) -> object:
        """What a position shows beyond its JSON."""
        return None

    def choices(self, state: S) -> object:
        """What the player to move can do, and what would come of it."""
        return None

    def outlook(self, state: S) -> str:
        """Where an unfinished game is heading, if that is worth a sentence."""
        return ""
