"""The shell commands that the program suggests. Each acts on the game that it is printed for."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pvzpig.cli.output.quoting import shell_word
from pvzpig.core import errors
from pvzpig.core.commands import common_commands
from pvzpig.core.errors import PvzpigError
from pvzpig.core.words import squash
from pvzpig.games import all_games
from pvzpig.session import Session
from pvzpig.store.savefile import SaveFile, SaveInMemory
from pvzpig.text.voice import Voice


class ShellVoice(Voice):
    def __init__(self, session: Session, save: SaveFile) -> None:
        self.session = session
        self.path = save.path
        self.is_piped = isinstance(save, SaveInMemory)  # and so can't be played on

    @property
    def save(self) -> str:
        """The save as it is typed in a command."""
        if self.is_piped:
            return "-"
        name = self.session.folder.name_of(self.path)
        return shell_word(f".{os.sep}{self.path}" if name.startswith("-") else name)

    def to_start(self, command: str) -> str:
        return to_start(self.session, command)

    def command(self, move: str) -> str:
        if self.is_piped:
            return move
        implied = self.session.is_implied(self.path)
        return f"pvzpig {move}" if implied else f"pvzpig {move} --save {self.save}"

    def search_every_turn(self) -> str:
        return "pvzpig review --all -" if self.is_piped else self.command("review --all")

    def retry(self, n: int) -> str:
        name = shell_word(f"{self.path.stem.lstrip('-') or 'copy'}-at-{n}")
        return f"pvzpig fork {name} --at {n} --save {self.save}"


def to_start(session: Session, command: str) -> str:
    """A `new` command, with a save of its own if PVZPIG_SAVE would put it over another game."""
    if session.pinned and os.path.lexists(session.folder.locate(session.pinned)):
        return f"pvzpig {command} --save {session.folder.free_name('pvz').stem}"
    return f"pvzpig {command}"


def in_full(words: Sequence[str], session: Session) -> str:
    """A line that names the command for one of `play`'s short forms, as `ps a3` or `e`."""
    rules = {game.name: game.default_rules() for game in all_games()}
    with suppress(PvzpigError):
        log = session.open().read()
        rules[log.game.name] = log.header.rules
    starts = {squash("".join(words[:length])) for length in range(1, 5)}
    for game in all_games():
        for command in (*game.commands, *common_commands()):
            kinds = game.vocabulary(rules[game.name], command.name) if command.takes else []
            if starts.intersection(map(squash, kinds)):
                return f"Did you mean: pvzpig {command.name} {' '.join(map(shell_word, words))}\n"
            if command.key and command.key == words[0].lower():
                return f"Did you mean: pvzpig {command.name}\n"
    return ""


def usual_name(word: str) -> str:
    """A line that names our command for one that other programs call by this word."""
    ours = {"status": "show", "log": "replay", "history": "replay", "ls": "list"}.get(word.lower())
    return f"Did you mean: pvzpig {ours}\n" if ours else ""


def with_save_option(words: Sequence[str], session: Session) -> str:
    """A hint for a command that ends in the name of a save, which it takes only after --save."""
    *command, last = words
    if "--save" in command or not command or command[-1].startswith("--"):
        return ""
    is_a_save = bool(re.fullmatch(r"(?i)(pig|pvz)-\d+|.+\.toml", last))
    with suppress(PvzpigError):
        save = session.save_named(last)
        is_a_save = is_a_save or save.drive.is_file(save.path)
    if not is_a_save:
        return ""
    return f"Did you mean: pvzpig {' '.join(map(shell_word, [*command, '--save', last]))}"


def for_shell(error: PvzpigError, session: Session) -> PvzpigError:
    """The error, with a hint that names a command where one would help."""
    error.hint = (
        _beside_the_script(error, session)
        or _in_a_folder_above(error, session)
        or _any_game(error)
        or _this_game(error, session)
        or error.hint
    )
    return error


def _beside_the_script(error: PvzpigError, session: Session) -> str | None:
    if not isinstance(error, errors.NoSuchSave) or session.script is None:
        return None
    missed = Path(error.path)
    for path in (session.script.parent / missed, session.script.parent / missed.name):
        if session.drive.is_file(path):
            return (
                f"There is {path} beside the script, but saves are not looked for there.\n"
                "Give a save by its path, and run the script from its own folder."
            )
    return None


def _in_a_folder_above(error: PvzpigError, session: Session) -> str | None:
    if not isinstance(error, errors.NoSuchSave | errors.NoCurrentGame):
        return None
    from pvzpig.cli.output.whereabouts import saves_above

    return saves_above(session)


def _any_game(error: PvzpigError) -> str | None:
    match error:
        case errors.NoCurrentGame():
            return "Start one with `pvzpig new pig` or `pvzpig new pvz`."
        case errors.NoSuchSave():
            return "`pvzpig list` gives the saves' names. A SAVE that ends in .toml is a path."
        case errors.WorthKeeping():
            return "Choose another name. For `new`, give it with --save NAME."
        case errors.AlreadyThere():
            return "Choose another name, or replace it with --force."
        case errors.Damaged() if error.sound and "pvzpig fork" not in error.hint:
            salvage = f"pvzpig fork rescued --at {error.sound} --save {shell_word(error.path)}"
            return f"{error.hint} To play on from there:\n  {salvage}"
    return None


def _this_game(error: PvzpigError, session: Session) -> str | None:
    leads = {
        errors.GameOver: ("Look back at it with", "review"),
        errors.Stale: ("See where the game stands with", "show"),
        errors.ComputersTurn: ("Let the computer play", "step"),
        errors.HumansTurn: ("See the moves with", "show"),
        errors.NothingToUndo: ("To go back to any event, use", "undo --to N"),
        errors.TooLarge: ("Play on in a copy", "fork NEW"),
    }
    if session.in_hand is None or type(error) not in leads:
        return None
    lead, command = leads[type(error)]
    return f"{lead}: {ShellVoice(session, session.in_hand).command(command)}"
