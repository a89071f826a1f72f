"""Before and after a game: the game menu, the questions that set one up, and what to do next."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeAlias

from pvzpig import new_game
from pvzpig.challenges.library import Scenario
from pvzpig.cli.commands.coach import review_of
from pvzpig.cli.output import console, greeting
from pvzpig.cli.output.challenges import ending
from pvzpig.cli.output.progress import progress_bar
from pvzpig.cli.output.scoreboard import record_news, scoreboard
from pvzpig.cli.output.suggestions import ShellVoice
from pvzpig.cli.play import challenges, pager, plain, prompts
from pvzpig.cli.play.controller import Controller
from pvzpig.core.game import AnyGame, Variant
from pvzpig.core.header import Header
from pvzpig.core.log import AnyLog
from pvzpig.core.words import printable
from pvzpig.games import all_games, coach_of
from pvzpig.lobby import Lobby, sequel_of, with_another_star
from pvzpig.session import Session
from pvzpig.store.catalogue import Entry, Summary
from pvzpig.store.savefile import SaveFile
from pvzpig.store.scores import HighScores
from pvzpig.text.ink import Ink
from pvzpig.text.voice import Voice

Next: TypeAlias = Callable[[], Controller | None]


class Menus:
    def __init__(self, session: Session, seed: str, *, has_own_due: bool) -> None:
        self._has_own_due = has_own_due  # which the welcome has shown
        self._session = session
        self._lobby = Lobby(session, seed)
        self._controller: Controller | None = None

    def offer_games(self) -> None:
        # Piped answers rely on these numbers, so a new entry goes at the end.
        entries: list[tuple[str, Callable[[], None]]] = [
            (f"Continue ({self._waiting()})", self._continue),
            *((game.title, partial(self._play_new, game)) for game in all_games()),
            ("High scores", self._show_scores),
            ("Quit", self._quit),
        ]
        question, default = "What would you like to play?", None
        if self._lobby.recent():
            entries.append(("Lawns: short games, each about one idea", self._play_lawn))
        else:
            first, default = self._lobby.achievements().next_lawn(), len(entries)
            label = f"The first lawn, {first.challenge.title}: a good place to start"
            entries.append((label, partial(self._play_scenario, first)))
            question += " New here? Press Enter for the first lawn." * prompts.is_interactive()
        entries += [("Today's lawn", self._play_day), ("Puzzles", self._play_puzzle)]
        for game in all_games():
            entries += [(each.title, partial(self._play_new, game, each)) for each in game.variants]
        entries[prompts.choose(question, [label for label, _ in entries], default)][1]()

    def resume(self, controller: Controller) -> None:
        self._session.take_up(controller.save)
        self._sit(controller)

    def play_file(self, path: Path) -> None:
        self._play_scenario(challenges.choose_odds(path, self._lobby.achievements()))

    def say_goodbye(self) -> None:
        if self._controller and not self._controller.log.state.over:
            command = f"pvzpig play {ShellVoice(self._session, self._controller.save).save}"
            console.say(["", f"Your game is saved. Resume it with: {Ink.CYAN(command)}"])
        console.say(["Goodbye!"])

    def _waiting(self) -> str:
        """What Continue would lead to."""
        recent = self._lobby.recent()
        for path, found, _ in recent:
            if isinstance(found, Summary) and not found.over:
                return printable(f"{path.stem}: {found.progress}")
        return "no game in progress" if len(recent) < Lobby.RECENT else "look for an older game"

    def _play_new(self, game: AnyGame, variant: Variant | None = None) -> None:
        self._sit(self._set_up(game, variant))

    def _play_lawn(self) -> None:
        self._play_scenario(challenges.choose_lawn(self._lobby.achievements()))

    def _play_day(self) -> None:
        self._play_scenario(challenges.choose_day(self._lobby.daily(date.today())))

    def _play_puzzle(self) -> None:
        self._play_scenario(challenges.choose_puzzle(self._lobby.achievements()))

    def _play_scenario(self, scenario: Scenario) -> None:
        self._sit(self._introduce(self._lobby.start_scenario(scenario, self._ask_name())))

    def _show_scores(self) -> None:
        pager.show(scoreboard(HighScores(self._session.entries())))

    def _quit(self) -> None:
        raise prompts.Leave

    def _continue(self) -> None:
        def unfinished(entry: Entry) -> bool:
            return isinstance(entry.found, Summary) and not entry.found.over

        if not any(map(unfinished, self._lobby.recent())):
            self._session.entries()  # shows progress, and spares the next search
        if entry := next(filter(unfinished, self._lobby.newest_first()), None):
            self.resume(Controller(SaveFile(entry.path)))
        else:
            prompts.explain("there is no game in progress", "Start a new one.")

    def _ask_name(self) -> str:
        console.say([""])
        # Specification C2 - Student Name
        question = "Your name (first and last)"
        return prompts.ask(question, new_game.human, self._lobby.last_name()).name

    def _set_up(self, game: AnyGame, variant: Variant | None) -> Controller:
        name = self._ask_name()
        role = None
        if game.roles:
            sides = [each.title() for each in game.roles]
            role = game.roles[prompts.choose("Which side?", sides, default=0)]
        offered = (
            self._lobby.offered_level(game, name, role, variant)
            if prompts.is_interactive()
            else None
        )
        level = prompts.choose_level(game.levels, offered)
        seats = new_game.against_computer(game, name, role, level.name)
        return self._introduce(self._lobby.start_with(game, seats, variant))

    def _start(self, game: AnyGame, header: Header) -> Controller:
        return self._introduce(self._lobby.start(game, header))

    def _introduce(self, save: SaveFile) -> Controller:
        log = save.read()
        lines = greeting.introduction(log, save, fresh_dice=True)
        due = None if self._has_own_due else greeting.usual_due(log.game)
        console.say(["", Ink.BOLD(log.title), *greeting.due_line(due), *lines])
        return Controller(save, seen=0)

    def _sit(self, controller: Controller | None) -> None:
        while controller:
            self._controller = controller
            if prompts.is_interactive():
                from pvzpig.cli.play.screen import Screen

                Screen(controller).run()
            else:
                plain.play(controller)
            log, save = controller.log, controller.save
            if log.header.challenge:
                console.say(ending(self._session, save.path, log))
            else:
                console.say(record_news(self._session, save, log))
            controller = self._offer_sequels(controller)

    def _offer_sequels(self, controller: Controller) -> Controller | None:
        log = controller.log
        sequels: dict[str, Next] = {"Play again": partial(self._start, log.game, log.header)}
        if sequel := sequel_of(log):
            label = f"Next {sequel.kind}: {sequel.name}"
            sequels[label] = partial(self._start, log.game, sequel.header)
        default = 1 + len(sequels)
        if harder := with_another_star(log):
            sequels["The same lawn, for another star"] = partial(self._start, log.game, harder)
        if coach_of(log, self._session.cache).may_rescue():
            sequels["Try again from where it could still be saved"] = partial(self._rescue, log)
        while True:
            labels = ["Review the game", "Back to the menu", *sequels]
            choice = prompts.choose("What next?", labels, default)
            if choice == 0:
                self._review(controller)
            elif choice > 1 and (chosen := sequels[labels[choice]]()):
                return chosen
            # A pipe's answers were written for a review that leads back to the game menu.
            if choice == 1 or not prompts.is_interactive():
                return None

    def _review(self, controller: Controller) -> None:
        # Someone at the menus has no shell to type a command in.
        voice = Voice() if prompts.is_interactive() else ShellVoice(self._session, controller.save)
        pager.show(review_of(self._session, controller.log, voice).lines)

    def _rescue(self, log: AnyLog) -> Controller | None:
        with progress_bar("Looking for a way to save it") as progress:
            rescue = coach_of(log, self._session.cache).rescue(progress)
        if rescue is None:
            prompts.explain("the coach found no turn from which it could save this game", "")
            return None
        save = self._lobby.fork(log, rescue.n)
        return Controller(
            save, tip=f"Back in round {rescue.round}. The coach's hints win from here."
        )
