"""The command that tells a designer whether a game of Plants vs. Zombies is fair."""

import os
from pathlib import Path

import click

from pvzpig import new_game
from pvzpig.cli.commands import options
from pvzpig.cli.output import console
from pvzpig.cli.output.progress import progress_bar
from pvzpig.core.errors import CheckFailed
from pvzpig.games import find_game


@click.command()
@options.rules
@options.path(
    "--write", "FILE", "Write the rules that make the game even, or a lawn with its odds."
)
@options.force_export
@click.option(
    "--games",
    type=options.Whole(4, 100_000),
    default=120,
    help="Games behind the main win rate. Default: 120.",
)
@click.option("--seed", default="400", metavar="N|random", help="Fixes the games. Default: 400.")
@options.as_json
def balance(
    abilities: bool,
    rules_file: Path | None,
    settings: tuple[str, ...],
    write: Path | None,
    force: bool,
    games: int,
    seed: str,
    as_json: bool,
) -> None:
    """Say whether PvZ rules are fair, and what each kind is worth.

    \b
      pvzpig balance --abilities
      pvzpig balance --rules giants.toml --write even.toml

    It plays grandmaster against itself, so it describes strong play and not a beginner's.
    """
    # Imported here because `--help` loads this file too.
    from pvzpig.challenges import library
    from pvzpig.cli.output.exports import Export, check_all, say_beside
    from pvzpig.compiled.extra import require_extra
    from pvzpig.store.export import SealedFormat
    from pvzpig.store.rulesfile import custom_rules

    game, number = find_game("pvz"), new_game.read_seed(seed)
    base = game.base(abilities=abilities).rules()
    rules = custom_rules(game, rules_file, settings, base, console.warn)
    is_lawn = (
        write and rules_file and os.path.isfile(rules_file) and library.is_lawn_file(rules_file)
    )
    lawn = library.unchecked_lawn(rules_file) if is_lawn and rules_file else None
    kind = SealedFormat((".toml",), b"# Made even by pvzpig balance.")
    inputs = filter(None, [rules_file])
    exports = [Export("--write", write, kind, inputs, force=force)] if write else []
    check_all(exports, as_json=as_json)
    require_extra("balance")
    from pvzpig.cli.output import balance_report
    from pvzpig.compiled.kept import on_compiling

    note = "compiling the rules, which takes about a minute the first time"
    with on_compiling(lambda: console.warn(note)), progress_bar("Playing") as progress:
        if lawn:
            report, text = balance_report.of_lawn(lawn, rules, number, games, progress)
        else:
            report, text = balance_report.of_rules(rules, number, games, progress)
    if as_json:
        console.say_json([report.record])
    else:
        say_beside(exports, report.lines)
    for export in exports:
        if not text:
            wanted = "odds at which the hints win" if lawn else "even rules"
            raise CheckFailed(
                f"no {wanted} were found, so {export.path} was not written",
                "Change the rules, and try again.",
            )
        export.write(kind.seal(text))
