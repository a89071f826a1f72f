"""Makes a shell command of each command that a game declares. They all end in `advance`."""

from typing import Any

import click

from pvzpig.cli.commands import options
from pvzpig.cli.completion import candidates
from pvzpig.cli.output.report import report
from pvzpig.core.commands import Command
from pvzpig.match import advance
from pvzpig.session import Session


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
        log, since = advance(file, typed, session.cache, expect=expect, reply=not no_reply)
        report(session, file, log, since, as_json=as_json, lead=[])

    answered = command.name not in ("step", "undo")
    built: Any = options.as_json(perform)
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
