"""The base of each game's text: what happened, the position, and what to do next."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import ClassVar, Generic, NamedTuple, TypeVar

from pvzpig.core.log import Log, Step
from pvzpig.core.values import Decision, Move, Resigned, State, Undone
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, wrap

S = TypeVar("S", bound=State)


class Suggestion(NamedTuple):
    command: str
    does: str


class MenuItem(NamedTuple):
    label: str
    command: str
    question: str = ""  # asks for the words that complete the command


class Scene(NamedTuple):
    """One screen's worth of a game."""

    board: Lines  # always as many, so that it stays in its place
    notes: Lines  # what just happened, and what is coming


class View(ABC, Generic[S]):
    """Puts one log into words. It depends on nothing but the log.

    A released game's `replay` never changes, and nor does anything that it calls.
    """

    menu_has_extras: ClassVar[bool] = True  # whether hint, undo and resign get numbers too

    def __init__(self, log: Log[S]) -> None:
        self._log = log
        self._names = log.header.names

    @abstractmethod
    def summary(self) -> Lines:
        """The rules in two lines."""

    @abstractmethod
    def position(self, n: int) -> Lines:
        """Everything about the position after event `n`."""

    @abstractmethod
    def progress(self, state: S) -> str:
        """The position in a few words."""

    @abstractmethod
    def _action(self, step: Step[S]) -> str:
        """What the player did, to follow their name."""

    def name(self, seat: int) -> str:
        return self._names[seat - 1]

    # Retelling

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
            yield step, [self._numbered(step) + mark, *self._aftermath(step, brief=False)]

    def happenings(self, since: int, *, brief: bool = True) -> Lines:
        """The events after `since`, with remarks on the humans' moves."""
        lines = []
        for step in self._log.steps(since):
            lines += [self._numbered(step), *self._aftermath(step, brief=brief)]
            if remark := self.remark(step):
                lines += wrap(remark, lead=f"      {Ink.YELLOW('Note:')} ")
        return lines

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
        return [Ink.BOLD(line) for line in wrap(won or "The game is a draw.")]

    def _numbered(self, step: Step[S]) -> str:
        return f"{Ink.FAINT(f'{step.n:>4}')}  {self.sentence(step)}"

    def _aftermath(self, step: Step[S], *, brief: bool) -> Lines:
        return []

    def _interlude(self, step: Step[S]) -> Lines:
        """What a replay shows after this event, besides telling it."""
        return []

    def _victory(self, state: S) -> str:
        """How the game was won, to follow "wins"."""
        return "!"

    # Playing

    def manual(self) -> Lines:
        """How to play, with this game's numbers."""
        return self.summary()

    def caveats(self) -> Lines:
        """What the players should know before they start."""
        return []

    def briefing(self) -> Lines:
        """What the seed has made of this game's computer players."""
        return []

    def remark(self, step: Step[S]) -> str:
        """On a human's move that was legal but may not do what they hoped."""
        return ""

    def reason(self, n: int) -> Lines:
        """Why the game had ended by event `n`, if it had."""
        return []

    def glance(self, n: int) -> Lines:
        """The position in at most 17 lines, which leaves room for what to type next."""
        return self.position(n)

    def scene(self, room: int, height: int, planned: Sequence[Move] = ()) -> Scene:
        """The present, for a screen `room` columns wide, with a hint's moves drawn in."""
        return Scene(self.glance(self._log.last), self._latest(height // 3))

    def detail(self) -> Lines:
        """What the scene has no room for."""
        return self.position(self._log.last)

    def keys(self, state: S) -> list[tuple[str, str]]:
        """What to type, in place of the numbered menu."""
        return []

    def crib(self) -> Lines:
        """What to type in `play`, and what the pieces do."""
        return self.summary()

    def suggestions(self, state: S) -> list[Suggestion]:
        """Commands that make sense for the player to move."""
        return [Suggestion(str(move), "") for move in self._log.game.legal_moves(state)[:2]]

    def shortcut(self, state: S) -> Suggestion | None:
        """A command that skips the rest of a game whose result is settled."""
        return None

    def menu(self, state: S) -> list[MenuItem]:
        return [
            MenuItem(each.name.capitalize(), each.name, each.takes and f"{each.takes}?")
            for each in self._log.game.commands
        ]

    def _latest(self, most: int) -> Lines:
        return [self.sentence(s) for s in islice(self._log.back_from(self._log.last), most)][::-1]

    # For a page. Each gives records that only the game's own script reads.

    def chapter(self, step: Step[S]) -> str:
        """The heading of what this event begins, if it begins anything."""
        return ""

    def cast(self) -> object:
        """What holds for the whole game."""
        return None

    def figures(self, state: S) -> object:
        """What a position shows beyond its JSON."""
        return None

    def choices(self, state: S) -> object:
        """What the player to move can do, and what would come of it."""
        return None
