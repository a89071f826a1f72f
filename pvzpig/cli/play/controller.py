"""One saved game in `play`: what each answer means, however the game is drawn."""

from collections.abc import Callable
from contextlib import nullcontext
from enum import Enum, auto

from pvzpig.cli.play import prompts
from pvzpig.coach import Hint
from pvzpig.core.cache import Cache
from pvzpig.core.commands import common_commands, words_of
from pvzpig.core.errors import UnknownCommand
from pvzpig.core.values import Resign, State
from pvzpig.core.words import did_you_mean, squash
from pvzpig.games import coach_of, screen_view, shell_view
from pvzpig.match import Match, advance, computers, cost_of_undo, read_typed
from pvzpig.store.files.diskcache import DiskCache
from pvzpig.store.savefile import SaveFile
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines
from pvzpig.text.views import MenuItem
from pvzpig.text.voice import Voice


class Request(Enum):
    """What an answer asks to be shown."""

    NOTHING = auto()
    CHANGES = auto()
    HINT = auto()
    DETAIL = auto()
    HELP = auto()
    WARNING = auto()  # of what an undo would cost


class Controller:
    def __init__(self, save: SaveFile, seen: int | None = None, tip: str = "") -> None:
        self.save = save
        self.log = save.read()
        self.told = self.log.last if seen is None else seen  # the last event that was shown
        self.tip = tip
        self.shows_menu = True
        self.on_screen = False  # where a question may be added; piped answers would be misread
        self.asking: MenuItem | None = None  # a choice that waits for the rest of its answer
        self.while_thinking: Callable[[], None] = lambda: None  # is called often during slow work
        self._nudged: tuple[State, Hint] | None = None
        self._cache: Cache = DiskCache(lambda _: nullcontext(lambda _: self.while_thinking()))

    @property
    def computers_turn(self) -> bool:
        return not self.log.state.over and not self.log.header.seat(self.log.state.mover).human

    def menu(self) -> list[MenuItem]:
        # Specification C3 - Numeric Menu
        view = screen_view(self.log)
        # A slip of one key should not end the game; typing the word is no slip.
        resign = MenuItem("Resign", Resign.command, "Really resign? 1 Yes, 2 No:", confirms=True)
        items = view.menu(self.log.state)
        if view.menu_has_extras:
            items += [
                MenuItem("Hint", "hint"),
                MenuItem(self.undo_label().capitalize(), "undo"),
                resign,
            ]
        return [*items, MenuItem("Quit", "quit")]

    def undo_label(self) -> str:
        cost = cost_of_undo(self.log)
        return f"undo ({cost})" if cost else "undo"

    def _verbs(self) -> list[str]:
        """Those that an answer can start with."""
        commands = (*self.log.game.commands, *common_commands())
        return [*(each.name for each in commands), "hint", "detail", "help", "quit"]

    def completions(self, earlier: list[str], typed: str) -> list[str]:
        """The words that could finish the one being typed: verbs, kinds, free places, options."""
        game, state = self.log.game, self.log.state
        earlier = [word.lower() for word in earlier if word]
        placings = [move for move in map(str, game.legal_moves(state)) if " " in move]
        verb = placings[0].split()[0] if placings else ""
        kinds = [kind.lower() for kind in game.vocabulary(self.log.header.rules, verb) if verb]
        places = [move.split()[-1].lower() for move in placings]
        options = [f"--{o.name}" for c in game.commands if c.name in earlier for o in c.options]
        if not earlier:
            words = [*kinds, *self._verbs()]
        else:
            words = options or (places if set(earlier) & set(kinds) else kinds)
        return [word for word in dict.fromkeys(words) if word.startswith(typed.lower())]

    def take(self, answer: str) -> Request:
        """Acts on one answer. Raises `Leave` on quitting."""
        if self.asking:
            return self._complete(self.asking, answer)
        if answer[:1].isalpha() or answer == "?":
            return self.obey(answer)
        menu = self.menu()
        item = menu[prompts.menu_index(answer, len(menu))]
        self.asking = item if item.question else None
        return Request.NOTHING if item.question else self.obey(item.command)

    def obey(self, typed: str) -> Request:
        word = squash(" ".join(words_of(typed)))
        prompts.leave_if_asked(word)
        if word in ("h", "hint"):
            return Request.HINT
        if word in ("d", "detail", "show"):
            return Request.DETAIL
        if not word or squash(typed).startswith("help"):
            return Request.HELP
        try:
            command = read_typed(self.log, typed)
        except UnknownCommand as error:
            numbers = f"Type a number from 1 to {len(self.menu())}. " if self.shows_menu else ""
            error.hint = f"{did_you_mean(word, self._verbs())}{numbers}? lists what to type."
            raise
        if self.on_screen and command.command == "undo" and self._could_count():
            trial = self.log.copy()  # an undo that is free, or refused, needs no question
            Match(trial, computers(trial, self._cache)).perform(command)
            if trial.is_practice(trial.last):
                self.asking = MenuItem("Undo", typed, "Really undo? 1 Yes, 2 No:", confirms=True)
                return Request.WARNING
        return self._perform(typed)

    def _could_count(self) -> bool:
        return shell_view(self.log).could_count(self.log.last)

    def _perform(self, typed: str) -> Request:
        # With `expect`, a move made from elsewhere is seen before it is answered.
        self.log, _ = advance(
            self.save,
            typed,
            self._cache,
            expect=self.told,
            one_seat=True,
            watch=lambda _: self.while_thinking(),
        )
        return Request.CHANGES

    def catch_up(self) -> bool:
        """Reads the save again. Whether it has events that were not shown."""
        self.log = self.save.read()
        return self.log.last != self.told

    def hint(self) -> Hint | str:
        """In a game that has them, the first asking in a position gives only a nudge."""
        if self._nudged and self._nudged[0] == self.log.state:
            return self._nudged[1]
        hint = coach_of(self.log, self._cache).hint(Voice())
        if hint.nudge is None or not hint.nudge.lanes:
            return hint
        self._nudged = self.log.state, hint
        return f"{hint.nudge.words} Ask again for the whole turn."

    def help(self) -> Lines:
        keys = {"h": "hint", "u": "undo", "d": "detail", "q": "quit (it is saved)", "?": "help"}
        return [
            "  " + "   ".join(f"{Ink.CYAN(key)} {does}" for key, does in keys.items()),
            f"  {Ink.CYAN('Tab')} completes   {Ink.CYAN('Up')} recalls   {Ink.CYAN('resign')}",
            *screen_view(self.log).help(),
        ]

    def offer(self) -> str:
        """A way to skip the dead rounds, when there are some."""
        if self.log.header.people > 1:
            return ""
        view, state = shell_view(self.log), self.log.state
        shortcut = view.shortcut(state)
        return f"{view.why_idle(state)} To {shortcut.does}: {shortcut.command}" if shortcut else ""

    def _complete(self, item: MenuItem, answer: str) -> Request:
        prompts.leave_if_asked(answer)
        if item.confirms:
            agreed = self._agrees(answer)
            self.asking = None
            return self._perform(item.command) if agreed else Request.NOTHING
        self.asking = None
        if not answer:
            return Request.NOTHING
        return self.obey(f"{item.command} {answer.removeprefix(item.command)}")

    def _agrees(self, answer: str) -> bool:
        if self.on_screen and answer.lower() in ("y", "yes", "n", "no", ""):
            return answer.lower().startswith("y")
        return prompts.menu_index(answer, choices=2) == 0
