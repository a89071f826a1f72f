"""What the shell offers on Tab."""

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from pvzpig.core.errors import PvzpigError
from pvzpig.games import Games, all_games, find_game
from pvzpig.session import Session

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem


def games(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    return _starting(typed, Games.PACKAGES)


def saves(_: click.Context, __: click.Parameter, typed: str) -> "list[CompletionItem]":
    from click.shell_completion import CompletionItem

    if "/" in typed:
        return [CompletionItem(typed, type="file")]
    with suppress(PvzpigError):
        names = (path.stem for path in Session().folder.saves() if path.stem.isprintable())
        return [CompletionItem(name) for name in _starting(typed, names)]
    return []


def levels(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    chosen = all_games()
    # Until the line is complete, click may leave the game among the words it hasn't placed.
    for word in (context.params.get("game"), *context.args):
        with suppress(PvzpigError):
            chosen = [find_game(word or "")]
    return _starting(typed, (level.name for game in chosen for level in game.levels))


def seats(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return _starting(typed, (f"ai:{level}" for level in levels(context, parameter, "")))


def lawns(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    from pvzpig.challenges.library import lawns as built_in

    return _starting(typed, [*built_in(), "daily"])


def roles(_: click.Context, __: click.Parameter, typed: str) -> list[str]:
    return _starting(typed, (role for game in all_games() for role in game.roles))


def units(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    """The units of the game in hand, custom ones too, or else the default ones."""
    command = context.command.name or ""
    game = next(game for game in all_games() if command in [c.name for c in game.commands])
    rules = game.default_rules()
    with suppress(PvzpigError):
        log = Session().open(context.params.get("save")).read()
        rules = log.header.rules if log.game.name == game.name else rules
    return [] if context.params.get("words") else _starting(typed, game.vocabulary(rules, command))


def _starting(typed: str, words: Iterable[str]) -> list[str]:
    return [word for word in dict.fromkeys(words) if word.lower().startswith(typed.lower())]
