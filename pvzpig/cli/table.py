"""Playing one game from a menu. Every move is saved as it is made."""

from collections.abc import Callable

from pvzpig.cli import console, prompts, screen
from pvzpig.cli.coach import review_of
from pvzpig.cli.scoreboard import record_news
from pvzpig.cli.session import Session
from pvzpig.core.errors import GameOver, NotUnderstood, Refused
from pvzpig.core.layout import paragraphs
from pvzpig.core.values import Resign
from pvzpig.core.words import pick, squash
from pvzpig.match import Match, advance
from pvzpig.store.savefile import SaveFile


class Table:
    def __init__(self, session: Session, save: SaveFile) -> None:
        self._session = session
        self.save = save
        self._log = save.read()
        self._seen = self._log.last

    @property
    def unfinished(self) -> bool:
        return not self._log.state.over

    def play(self, since: int | None = None) -> None:
        """Tells the events after `since`, then plays to the end. Raises `Leave` on quitting."""
        self._tell(self._seen if since is None else since)
        while self.unfinished:
            try:
                self._take_turn()
            except (NotUnderstood, Refused, GameOver) as error:
                prompts.explain(error.message, error.hint)
                self._catch_up()
        console.say(record_news(self._session.folder, self.save, self._log))
        if prompts.choose("Review the game?", ("Yes", "No")) == 0:
            console.say(["", *review_of(self._session, self.save, self._log).lines])

    def _take_turn(self) -> None:
        log = self._log
        if not log.header.seat(log.state.mover).human:
            self._advance(lambda match: match.step(all_turns=True))
            return
        view = log.game.view(log)
        menu = view.menu(log.state)
        if view.takes_typed_moves:
            menu += [("Hint", "hint", ""), ("Undo", "undo", ""), ("Resign", "resign", "")]
        menu.append(("Quit", "quit", ""))
        console.say([""])
        prompts.show_menu_line([label for label, _, _ in menu])
        other_way = ", or type a move" if view.takes_typed_moves else ""
        answer = prompts.read_line(f"Choose 1-{len(menu)}{other_way}:")
        if view.takes_typed_moves and answer[:1].isalpha():
            self._obey(answer)
            return
        _, command, question = menu[prompts.menu_index(answer, len(menu))]
        # A slip of one key should not end the game; typing the word is no slip.
        if command == Resign.command and prompts.choose("Really resign?", ("Yes", "No")):
            return
        if not question:
            self._obey(command)
        elif rest := prompts.read_line(question):  # an empty answer goes back to the menu
            self._obey(
                rest if squash(rest) == "quit" else f"{command} {rest.removeprefix(command)}"
            )

    def _obey(self, typed: str) -> None:
        command, words = self._read_command(typed)
        if command in self._log.game.commands:
            self._advance(lambda match: match.play_typed(command, *words))
        elif words:
            raise NotUnderstood(f"{command} takes nothing after it here")
        elif command == "hint":
            coach = self._log.game.coach(self._session.cache)
            console.say(["", *coach.hint(self._log.state).lines])
        elif command == "undo":
            self._advance(Match.undo)
        elif command == "resign":
            self._advance(lambda match: match.play(Resign()))
        elif command == "show":
            self._tell(self._seen)
        else:
            raise prompts.Leave

    def _read_command(self, typed: str) -> tuple[str, list[str]]:
        """The command and the words after it. A line copied from a hint works as it is."""
        names = (*self._log.game.commands, "hint", "undo", "resign", "show", "quit")
        first, *words = typed.partition("#")[0].removeprefix("pvzpig ").split() or [""]
        if squash(first + "".join(words)) in map(squash, names):
            first, words = first + "".join(words), []
        return pick(first, {name: name for name in names}, "move"), words

    def _advance(self, action: Callable[[Match], None]) -> None:
        # With `expect`, a move made from another terminal is seen before it is answered.
        self._log, since = advance(self.save, action, self._session.cache, expect=self._seen)
        self._tell(since)

    def _catch_up(self) -> None:
        self._log = self.save.read()
        if self._log.last != self._seen:
            self._tell(self._seen)

    def _tell(self, since: int) -> None:
        log, self._seen = self._log, self._log.last
        position = log.game.view(log).position(log.last)
        console.say(["", *paragraphs(screen.happenings(log, since), position)])
