"""Who takes part: built-in levels, and bots named on the command line or in a file."""

from collections.abc import Sequence
from pathlib import Path

from attrs import frozen

from pvzpig.core.command_line import split_words
from pvzpig.core.errors import NotUnderstood, inside
from pvzpig.core.game import AnyGame
from pvzpig.core.header import Seat
from pvzpig.core.words import did_you_mean, printable, quote
from pvzpig.store import toml
from pvzpig.store.convert import exactly


@frozen
class Entrant:
    name: str
    command: tuple[str, ...] = ()  # none for a built-in level

    @property
    def seat(self) -> Seat:
        # A seat's name needs a letter, which a bot called 007 lacks.
        name = self.name if any(map(str.isalpha, self.name)) else f"Bot {self.name}"
        return Seat(name, f"bot:{self.name}" if self.command else self.name)


def gather(
    game: AnyGame, players: Sequence[str], options: Sequence[str], file: Path | None
) -> tuple[Entrant, ...]:
    """The players as listed, then every bot that wasn't listed."""
    bots: dict[str, Entrant] = {}
    for name, command in (*map(_split_option, options), *(_read_bots(file) if file else ())):
        bot = _bot(game, name.strip(), command)
        if bots.setdefault(bot.name, bot) is not bot:
            raise NotUnderstood(f"two bots are called {quote(bot.name)}", "Rename one.")
    entrants = [bots.get(player) or _level(game, player, list(bots)) for player in players]
    entrants += [bot for bot in bots.values() if bot not in entrants]
    if len(entrants) < 2:
        raise NotUnderstood(
            "a tournament needs two players or more", f"Try: pvzpig arena {game.name} easy normal"
        )
    return tuple(entrants)


def _level(game: AnyGame, typed: str, bots: list[str]) -> Entrant:
    try:
        return Entrant(game.read_level(typed.removeprefix("ai:")))
    except NotUnderstood as error:
        hint = f"{did_you_mean(typed, bots)}{error.hint} A bot needs --bot NAME=COMMAND."
        raise NotUnderstood(error.message, hint) from error


def _is_level(game: AnyGame, name: str) -> bool:
    try:
        return game.read_level(name) == name
    except NotUnderstood:
        return False


def _split_option(option: str) -> tuple[str, str]:
    # From the second character, so that a name may itself start with `=`.
    cut = option.find("=", 1)
    if cut < 0:
        raise NotUnderstood(
            f"--bot {quote(option)} is not NAME=COMMAND", 'Try: --bot "mine=python bot.py"'
        )
    return option[:cut], option[cut + 1 :]


def _read_bots(file: Path) -> list[tuple[str, str]]:
    bots = []
    for name, command in toml.read_settings(file).items():
        try:
            bots.append((name, exactly(command, str)))
        except NotUnderstood as error:
            raise NotUnderstood(
                f"{file}: the command of {quote(name)} {error.message}",
                'Write one NAME = "COMMAND" a line, and quote a name that has a dot.',
            ) from error
    return bots


def _bot(game: AnyGame, name: str, command: str) -> Entrant:
    if not 0 < len(name) <= 50 or printable(name) != name:
        raise NotUnderstood(
            f"{quote(name)} can't be a bot's name", "Use 1 to 50 printable characters."
        )
    if _is_level(game, name):
        raise NotUnderstood(f"{name} is the name of a level", "Call the bot something else.")
    with inside(f"the bot {name}"):
        words = tuple(split_words(command))
    if not words:
        raise NotUnderstood(f"the bot {name} has no command", f'Try: --bot "{name}=python bot.py"')
    return Entrant(name, words)
