"""Before and after a game: the game menu, the questions that set one up, and what to do next."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pvzpig import new_game
from pvzpig.challenges.daily import half_played
from pvzpig.challenges.library import Scenario
from pvzpig.challenges.progress import Achievements
from pvzpig.cli.commands.coach import review_of
from pvzpig.cli.output import console, greeting
from pvzpig.cli.output.challenges import ending
from pvzpig.cli.output.scoreboard import record_news, scoreboard
from pvzpig.cli.output.suggestions import ShellVoice
from pvzpig.cli.play import challenges, pager, plain, prompts
from pvzpig.cli.play.controller import Controller
from pvzpig.core.challenge import ChallengeKind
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
from pvzpig.text.layout import wrap
from pvzpig.text.voice import Voice


class Choice(NamedTuple):
    label: str
    take: Callable[[], Controller | None]  # gives the game to play, if it leads to one


class Menus:
    def __init__(self, session: Session, seed: str, *, has_own_due: bool) -> None:
        self._has_own_due = has_own_due  # which the welcome has shown
        self._session = session
        self._lobby = Lobby(session, seed)
        self._controller: Controller | None = None
        self._sequels: dict[str, Choice] = {}  # of the last game, by their letters

    def offer_games(self) -> None:
        # Piped answers rely on these numbers, so a new entry takes a letter.
        choices = [
            Choice(f"Continue ({self._waiting()})", self._continue),
            *(Choice(game.title, partial(self._set_up, game)) for game in all_games()),
            Choice("High scores", self._show_scores),
            Choice("Quit", self._quit),
        ]
        question = "What would you like to play?"
        default = next((key for key in "np" if key in self._sequels), None)
        if self._lobby.recent():
            choices.append(Choice("Lawns: short games, each about one idea", self._choose_lawn))
        else:
            first, default = self._lobby.achievements().next_lawn(), str(len(choices) + 1)
            label = f"The first lawn, {first.challenge.title}: a good place to start"
            choices.append(Choice(label, partial(self._start_scenario, first)))
            if prompts.is_interactive():
                question += " New here? Press Enter for the first lawn."
        choices += [
            self._today(ChallengeKind.DAY),
            Choice("Puzzles", self._choose_puzzle),
        ]
        variants = {
            each.name[0]: Choice(
                f"{Ink.BOLD(each.title)}: the full game, recommended",
                partial(self._set_up, game, each),
            )
            for game in all_games()
            for each in game.variants
        }
        second_day = {"d": self._today(ChallengeKind.DAY_WITH_ABILITIES)}
        menu = variants | second_day | prompts.numbered(choices) | self._sequels
        labels = {key: choice.label for key, choice in menu.items()}
        self._sit(menu[prompts.choose_key(question, labels, default)].take())

    def resume(self, controller: Controller) -> None:
        self._session.take_up(controller.save)
        self._sit(controller)

    def play_file(self, path: Path) -> None:
        self._sit(self._start_scenario(challenges.choose_odds(path, self._lobby.achievements())))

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

    def _choose_lawn(self) -> Controller:
        return self._start_scenario(challenges.choose_lawn(self._lobby.achievements()))

    def _today(self, kind: ChallengeKind) -> Choice:
        label = "Today's lawn"
        if kind is ChallengeKind.DAY_WITH_ABILITIES:
            label += " with abilities"
            if self._lobby.is_known_to_have_met_abilities():
                label = f"{Ink.BOLD(label)}: recommended"
        if half_played(Achievements(self._lobby.recent()), kind, date.today()):
            label += " (you have a game to resume)"
        return Choice(label, partial(self._choose_day, kind))

    def _choose_day(self, kind: ChallengeKind) -> Controller:
        chosen = challenges.choose_day(self._lobby.achievements(), kind)
        if isinstance(chosen, Scenario):
            return self._start_scenario(chosen)
        controller = Controller(SaveFile(chosen))
        self._session.take_up(controller.save)
        return controller

    def _choose_puzzle(self) -> Controller:
        return self._start_scenario(challenges.choose_puzzle(self._lobby.achievements()))

    def _start_scenario(self, scenario: Scenario) -> Controller:
        return self._introduce(self._lobby.start_scenario(scenario, self._ask_name()))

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
        return prompts.ask(
            question, new_game.human, self._lobby.last_name(), is_free_text=True
        ).name

    def _set_up(self, game: AnyGame, variant: Variant | None = None) -> Controller:
        name = self._ask_name()
        role = None
        if game.roles:
            sides = [each.title() for each in game.roles]
            role = game.roles[prompts.choose("Which side?", sides, default=0)]
        offered = self._lobby.offered_level(game, name, role, variant)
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
            self._controller, self._sequels = controller, {}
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
        """A review leads to the game menu, which then offers the sequels too."""
        self._sequels = self._sequels_of(controller.log)
        choices = [
            Choice("Review the game", partial(self._review, controller)),
            Choice("Back to the menu", self._sequels.clear),
            *self._sequels.values(),
        ]
        default = choices.index(self._sequels.get("n") or self._sequels["p"])
        return choices[prompts.choose("What next?", [e.label for e in choices], default)].take()

    def _sequels_of(self, log: AnyLog) -> dict[str, Choice]:
        start = partial(self._start, log.game)
        sequels = {"p": Choice("Play again", partial(start, log.header))}
        if onward := sequel_of(log):
            label = f"Next {onward.noun}: {onward.name}"
            sequels["n"] = Choice(label, partial(start, onward.header))
        if harder := with_another_star(log):
            sequels["s"] = Choice("The same lawn, for another star", partial(start, harder))
        if coach_of(log, self._session.cache).may_rescue():
            sequels["t"] = self._rescue_choice(log, every_turn=False)
        return sequels

    def _review(self, controller: Controller, *, every_turn: bool = False) -> None:
        # Someone at the menus has no shell to type a command in.
        voice = Voice() if prompts.is_interactive() else ShellVoice(self._session, controller.save)
        report = review_of(self._session, controller.log, voice, every_turn=every_turn)
        pager.show(report.lines)
        self._sequels.pop("e", None)
        if report.can_search_more:
            label = "Review it again, searching every turn, which can take minutes"
            self._sequels["e"] = Choice(label, partial(self._review, controller, every_turn=True))
        if every_turn and coach_of(controller.log, self._session.cache).may_rescue():
            self._sequels["t"] = self._rescue_choice(controller.log, every_turn=True)

    def _rescue_choice(self, log: AnyLog, *, every_turn: bool) -> Choice:
        label = "Try again from where it could still be saved"
        return Choice(label, partial(self._rescue, log, every_turn=every_turn))

    def _rescue(self, log: AnyLog, *, every_turn: bool) -> Controller | None:
        lookback = coach_of(log, self._session.cache, every_turn=every_turn).lookback()
        rescue = lookback.rescue
        if rescue is None:
            console.say(wrap(lookback.searched))
            del self._sequels["t"]
            return None
        save = self._lobby.fork(log, rescue.n)
        return Controller(
            save, tip=f"Back in round {rescue.round}. The coach's hints win from here."
        )
