"""The `pvzpig` command: its list of subcommands, and how any failure becomes an exit code."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import ClassVar

import click

from pvzpig import __version__
from pvzpig.cli.output import console
from pvzpig.cli.output.progress import progress_bar
from pvzpig.cli.output.suggestions import for_shell, in_full, usual_name, with_save_option
from pvzpig.core.commands import Command, common_commands
from pvzpig.core.errors import NotUnderstood, PvzpigError, SaveError
from pvzpig.core.words import did_you_mean, quote
from pvzpig.games import Games, all_games, commands_of
from pvzpig.session import Session
from pvzpig.store.files.os_errors import advice, reason


class Commands(click.Group):
    """Imports a subcommand's file only when it is used, because every move pays for its imports."""

    # Each heading of the help, with its commands. The games declare their own moves.
    _SECTIONS: ClassVar[dict[str, tuple[str, ...]]] = {
        "Start": ("play", "serve", "new", "rules", "help"),
        "Short games": ("lawns", "puzzles"),
        "In any game": ("show", "hint", "step", "undo", "resign"),
        "Look back": ("replay", "review", "diff", "fork", "verify"),
        "Many games": ("list", "switch", "scores", "stats"),
        "Automate": ("run", "expect", "check", "arena", "balance"),
    }
    # The module of `pvzpig.cli` that has each command which is not a move.
    _MODULES: ClassVar[dict[str, str]] = {
        "arena": "commands.arena",
        "balance": "commands.balance",
        "check": "commands.check",
        "diff": "commands.diff",
        "expect": "commands.expect",
        "fork": "commands.saves",
        "help": "main",
        "hint": "commands.coach",
        "lawns": "commands.challenges",
        "list": "commands.saves",
        "new": "commands.new",
        "play": "play.command",
        "puzzles": "commands.challenges",
        "replay": "commands.replay",
        "review": "commands.coach",
        "rules": "commands.look",
        "run": "batch.command",
        "scores": "commands.saves",
        "serve": "commands.serve",
        "show": "commands.look",
        "stats": "commands.stats",
        "switch": "commands.saves",
        "verify": "commands.saves",
    }

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _tolerating_output():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _tolerating_output():
            return super().invoke(ctx)

    def list_commands(self, ctx: click.Context) -> list[str]:
        listed = [name for names in self._SECTIONS.values() for name in names]
        return list(dict.fromkeys([*listed, *(command.name for command in _moves())]))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = cmd_name.lower().replace("_", "-")
        if module := self._MODULES.get(name):
            defined = vars(import_module(f"pvzpig.cli.{module}")).values()
            return next(
                each for each in defined if isinstance(each, click.Command) and each.name == name
            )
        from pvzpig.cli.commands.moves import shell_command

        return next((shell_command(each) for each in _moves() if each.name == name), None)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and not self.get_command(ctx, args[0]):
            guess = (
                usual_name(args[0])
                or in_full(args, ctx.obj)
                or did_you_mean(args[0], self.list_commands(ctx))
            )
            raise NotUnderstood(
                f"there is no command {quote(args[0])}", f"{guess}See them all with: pvzpig help"
            )
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        start, *later = self._SECTIONS.items()
        games = [
            (f"Play {game.title}", tuple(command.name for command in game.commands))
            for game in all_games()
        ]
        for heading, names in (start, *games, *later):
            commands = (self.get_command(ctx, name) for name in names)
            with formatter.section(heading):
                formatter.write_dl(
                    [(f"{each.name:<9}", each.get_short_help_str(66)) for each in commands if each]
                )


def _moves() -> Iterator[Command]:
    yield from common_commands()
    for game in Games.PACKAGES:
        yield from commands_of(game)


@contextmanager
def _tolerating_output() -> Iterator[None]:
    """click prints help and the version itself, and would exit 1 if nobody is reading."""
    try:
        yield
    except OSError as error:
        if console.is_closed_pipe(error):
            console.silence(sys.stdout)
            raise click.exceptions.Exit from None
        console.write("")  # silences the output only if it is what failed
        where = f" {error.filename}" if error.filename else ""
        raise SaveError(f"the system refused{where}: {reason(error)}", advice(error)) from error


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="For more on a command: pvzpig help COMMAND",
)
@click.version_option(__version__, message="pvzpig %(version)s")
@click.pass_context
def pvzpig(context: click.Context) -> None:
    """Pig and Plants vs. Zombies against the computer, one command per move.

    \b
      pvzpig play                            play in this terminal
      pvzpig serve                           play in a browser
      pvzpig new pig --name "Ada Lovelace"   then: pvzpig roll, pvzpig hold
      pvzpig new pvz                         then: pvzpig plant PS A3, ...
      pvzpig replay                          the game so far, retold
    """
    if context.invoked_subcommand:
        return
    if console.is_terminal(sys.stdin) and console.is_terminal(sys.stdout):
        context.exit(execute(["play"], context.obj))
    else:
        console.say([context.get_help()])


@click.command("help")
@click.argument("command", required=False)
@click.pass_obj
def explain(session: Session, command: str | None) -> None:
    """List the commands, or explain one.

    \b
      pvzpig help
      pvzpig help plant
    """
    execute([*filter(None, [command]), "--help"], session)


def execute(arguments: Sequence[str], session: Session) -> int:
    """Runs one command, from the shell or from a batch file."""
    if session.in_hand:
        session.in_hand.forget_writes()
    try:
        exit_code = pvzpig.main(
            list(arguments), "pvzpig", standalone_mode=False, windows_expand_args=False, obj=session
        )
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "pvzpig"
        hint = _misplaced_save(arguments, session) or f"See: {command} -h"
        raise NotUnderstood(error.format_message(), hint) from error
    except NotUnderstood as error:
        error.hint = _misplaced_save(arguments, session) or error.hint
        raise
    except PvzpigError as error:
        for_shell(error, session)
        raise
    return exit_code or 0


def _misplaced_save(arguments: Sequence[str], session: Session) -> str:
    takes_only_the_option = {"hint", *(command.name for command in _moves())}
    if arguments and arguments[0].lower() in takes_only_the_option:
        return with_save_option(arguments, session)
    return ""


def run(arguments: Sequence[str]) -> int:
    """The exit code of one command."""
    if "_PVZPIG_COMPLETE" in os.environ:
        import_module("pvzpig.cli.completion.shells").register()
    session = Session(console.warn, progress_bar)
    try:
        return execute(arguments, session)
    except PvzpigError as error:
        console.complain(error, as_json="--json" in arguments)
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        saved = session.in_hand and session.in_hand.was_written()
        cause = "interrupted after the move was saved" if saved else "interrupted"
        console.complain(PvzpigError(cause), as_json="--json" in arguments)
        return 1
