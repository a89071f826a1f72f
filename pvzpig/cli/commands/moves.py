"""Makes a shell command of each command that a game declares. They all end in `advance`."""

from typing import Any

import click

from pvzpig.cli.commands import options
from pvzpig.cli.completion import candidates
from pvzpig.cli.output.progress import status_line
from pvzpig.cli.output.report import report
from pvzpig.cli.output.suggestions import ShellVoice
from pvzpig.core.commands import Command
from pvzpig.core.errors import PvzpigError
from pvzpig.core.log import AnyLog
from pvzpig.games import shell_view
from pvzpig.match import advance
from pvzpig.session import Session
from pvzpig.store.savefile import SaveFile


def shell_command(command: Command) -> click.Command:
    @click.pass_obj
    def perform(
        session: Session,
        /,
        save: str | None,
        expect: int | None,
        as_json: bool,
        no_reply: bool = False,
        words: tuple[str, ...] = (),
        **own: str | bool | None,
    ) -> None:
        given = {
            name.replace("_", "-"): str(value)
            for name, value in own.items()
            if value not in (None, False)
        }
        typed = command.given(words, given)
        file = session.open(save)
        try:
            with status_line() as show:
                log, since = advance(
                    file,
                    typed,
                    session.cache,
                    expect=expect,
                    reply=not no_reply,
                    watch=lambda log: show(lambda: f"Playing: {_reached(log)}. Ctrl-C stops."),
                )
        except KeyboardInterrupt:
            if command.name != "step" or not file.was_written():
                raise
            raise _stopped(session, file) from None
        report(session, file, log, since, as_json=as_json, lead=[])

    answered = command.name not in ("step", "undo")
    built: Any = options.quiet(options.as_json(perform))
    built = options.save(options.expect(options.no_reply(built) if answered else built))
    for option in reversed(command.options):
        value: dict[str, Any] = {"metavar": "N|all" if option.takes_all else "N"}
        kind = {"is_flag": True} if option.lowest is None else value
        built = click.option(f"--{option.name}", help=option.summary, **kind)(built)
    if command.takes:
        built = click.argument(
            "words", metavar=command.takes, nargs=-1, required=True, shell_complete=candidates.units
        )(built)
    examples = "".join(f"\n  pvzpig {example}" for example in command.examples)
    return click.command(command.name, help=f"{command.summary}\n\n\b{examples}")(built)


def _reached(log: AnyLog) -> str:
    return f"event {log.last} ({shell_view(log).progress(log.state)})"


def _stopped(session: Session, file: SaveFile) -> PvzpigError:
    log = file.read()
    unfinished = log.state.to_move and not log.header.seat(log.state.mover).human
    following = ShellVoice(session, file).command("step --all" if unfinished else "show")
    return PvzpigError(
        f"interrupted; the game is saved up to {_reached(log)}", f"Go on with: {following}"
    )
