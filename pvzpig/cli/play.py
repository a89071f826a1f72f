"""The command that plays from menus, for someone who knows no flags."""

import os
from pathlib import Path

import click

from pvzpig.cli import console, greeting, options, prompts, setup
from pvzpig.cli.dates import read_due
from pvzpig.cli.scoreboard import scoreboard
from pvzpig.cli.session import Session
from pvzpig.cli.table import Table
from pvzpig.core.errors import SaveError
from pvzpig.core.game import AnyGame
from pvzpig.core.header import Header
from pvzpig.core.ink import Ink
from pvzpig.core.words import printable
from pvzpig.games import all_games
from pvzpig.match import begin
from pvzpig.store.savefile import SaveFile
from pvzpig.store.scores import HighScores
from pvzpig.store.summary import summarise


@click.command()
@options.save_argument
@click.option(
    "--seed",
    envvar="PVZPIG_SEED",
    default="random",
    metavar="N|random",
    help="Fixes the dice of new games. Default: PVZPIG_SEED, else random.",
)
@options.due
@click.pass_obj
def play(session: Session, named: str | None, save: str | None, seed: str, due: str) -> None:
    """Play from menus; no flags needed.

    \b
      pvzpig play
      pvzpig play pig-1

    Every move is saved as it is made, and the same game can go on from the shell.
    """
    setup.read_seed(seed)
    welcome = greeting.welcome("pvzpig: Pig, and Plants vs. Zombies", read_due(due))
    lobby = Lobby(session, seed)
    resumed = None if (named, save) == (None, None) else Table(session, session.open(named, save))
    console.say(welcome)
    try:
        if resumed:
            lobby.resume(resumed)
        while True:
            lobby.offer_games()
    except prompts.Leave:
        lobby.say_goodbye()
    except KeyboardInterrupt:
        console.say([""])
        lobby.say_goodbye()
        raise SystemExit(1) from None


class Lobby:
    """The game menu, and the questions that set up a game."""

    def __init__(self, session: Session, seed: str) -> None:
        self._session = session
        self._seed = seed
        self._table: Table | None = None

    def offer_games(self) -> None:
        games, unfinished = all_games(), self._unfinished()
        labels = [
            f"Continue ({unfinished[1] if unfinished else 'no game in progress'})",
            *(game.title for game in games),
            "High scores",
            "Quit",
        ]
        choice = prompts.choose("What would you like to play?", labels)
        if choice == 0 and unfinished:
            self.resume(Table(self._session, SaveFile(unfinished[0])))
        elif choice == 0:
            prompts.explain("there is no game in progress", "Start a new one.")
        elif choice <= len(games):
            self._start(games[choice - 1])
        elif choice == len(games) + 1:
            console.say(["", *scoreboard(HighScores(self._session.folder.saves()))])
        else:
            raise prompts.Leave

    def resume(self, table: Table) -> None:
        self._table = table
        self._session.take_up(table.save)
        table.play()

    def say_goodbye(self) -> None:
        if self._table and self._table.unfinished:
            word = self._session.word_for(self._table.save)
            console.say(
                ["", f"Your game is saved. Resume it with: {Ink.CYAN(f'pvzpig play {word}')}"]
            )
        console.say(["Goodbye!"])

    def _start(self, game: AnyGame) -> None:
        console.say([""])
        name = prompts.ask("Your name (first and last):", setup.human).name
        role = None
        if game.roles:
            role = game.roles[prompts.choose("Which side?", [each.title() for each in game.roles])]
        levels = [f"{level:<10} {how}" for level, how in game.levels]
        level = game.levels[prompts.choose("How good is the computer?", levels)][0]
        seats = setup.against_computer(game, name, role, level)
        header = Header(setup.read_seed(self._seed), seats, game.default_rules())
        log = begin(game, header, self._session.cache)
        pinned = self._session.pinned
        is_free = pinned is not None and not os.path.lexists(self._session.folder.locate(pinned))
        save = self._session.create(log, pinned if is_free else None)
        console.say(["", Ink.BOLD(game.title), *greeting.introduction(log, save, fresh_dice=True)])
        self._table = Table(self._session, save)
        self._table.play(since=0)

    def _unfinished(self) -> tuple[Path, str] | None:
        """The current game if it is still on, or else the latest that is, and a label for it."""
        try:
            saves = sorted(self._session.folder.saves(), key=os.path.getmtime, reverse=True)
        except (OSError, SaveError):
            saves = []
        for path in filter(None, (self._session.default, *saves)):
            summary = summarise(path)
            if summary["ok"] and not summary["over"]:
                return path, printable(f"{path.stem}: {summary['progress']}")
        return None
