"""The `pvzpig` command: its list of subcommands, and how any failure becomes an exit code."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import ClassVar

import click

from pvzpig import __version__
from pvzpig.cli import console
from pvzpig.cli.session import Session
from pvzpig.core.errors import NotUnderstood, PvzpigError, SaveError
from pvzpig.core.words import did_you_mean, quote


class Commands(click.Group):
    """Imports a subcommand's file only when it is used, because every move pays for its imports."""

    # Each heading of the help, with its commands as FILE:NAME.
    _SECTIONS: ClassVar[tuple[tuple[str, str], ...]] = (
        ("Start", "play:play new:new look:rules"),
        ("Play Pig", "moves:roll moves:hold"),
        ("Play Plants vs. Zombies", "moves:plant moves:spawn moves:end-round"),
        ("Either game", "look:show coach:hint moves:step moves:undo moves:resign"),
        ("Look back", "replay:replay coach:review saves:fork saves:verify"),
        ("Many games", "saves:list saves:switch saves:scores"),
        ("Automate", "batch:run arena:arena"),
    )

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _tolerating_output():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _tolerating_output():
            return super().invoke(ctx)

    def _files(self) -> dict[str, str]:
        entries = (entry.split(":") for _, listed in self._SECTIONS for entry in listed.split())
        return {name: file for file, name in entries}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._files())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = cmd_name.lower().replace("_", "-")
        if file := self._files().get(name):
            defined = vars(import_module(f"pvzpig.cli.{file}")).values()
            return next(
                each for each in defined if isinstance(each, click.Command) and each.name == name
            )
        return None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing and not self.get_command(ctx, args[0]):
            raise NotUnderstood(
                f"there is no command {quote(args[0])}",
                f"{did_you_mean(args[0], self._files())}See them all with: pvzpig --help",
            )
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, listed in self._SECTIONS:
            commands = (self.get_command(ctx, entry.split(":")[1]) for entry in listed.split())
            with formatter.section(heading):
                formatter.write_dl(
                    [(f"{each.name:<9}", each.get_short_help_str(66)) for each in commands if each]
                )


@contextmanager
def _tolerating_output() -> Iterator[None]:
    """click prints help and the version itself, and would exit 1 if nobody is reading."""
    try:
        yield
    except BrokenPipeError:
        console.silence(sys.stdout)
        raise click.exceptions.Exit from None
    except OSError as error:
        console.write("")  # silences the output only if it is what failed
        raise SaveError(f"the system refused: {error}", "Check the free space.") from error


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="For more on a command: pvzpig COMMAND -h",
)
@click.version_option(__version__, message="pvzpig %(version)s")
@click.pass_context
def pvzpig(context: click.Context) -> None:
    """Pig and Plants vs. Zombies against the computer, one command per move.

    \b
      pvzpig play                            choose from menus
      pvzpig new pig --name "Ada Lovelace"   then: pvzpig roll, pvzpig hold
      pvzpig new pvz                         then: pvzpig plant PS A3, ...
      pvzpig replay                          the game so far, retold
    """
    if context.invoked_subcommand:
        return
    if console.is_terminal(sys.stdin) and console.is_terminal(sys.stdout):
        execute(["play"], context.obj)
    else:
        console.say([context.get_help()])


def execute(arguments: Sequence[str], session: Session) -> None:
    """Runs one command, from the shell or from a batch file."""
    try:
        pvzpig.main(
            list(arguments), "pvzpig", standalone_mode=False, windows_expand_args=False, obj=session
        )
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "pvzpig"
        raise NotUnderstood(error.format_message(), f"See: {command} -h") from error


def run(arguments: Sequence[str]) -> int:
    """The exit code of one command."""
    try:
        execute(arguments, Session())
    except PvzpigError as error:
        console.complain(error, as_json="--json" in arguments)
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        console.complain(PvzpigError("interrupted"), as_json="--json" in arguments)
        return 1
    return 0
