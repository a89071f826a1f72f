"""The command that tells a designer whether a game of Plants vs. Zombies is fair."""

from pathlib import Path

import click

from pvzpig import new_game
from pvzpig.cli.commands import options
from pvzpig.cli.output import console
from pvzpig.cli.output.progress import progress_bar
from pvzpig.games import find_game


@click.command()
@options.rules
@options.path("--write", "FILE", "Write the rules that make the game even.")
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
      pvzpig balance
      pvzpig balance --rules giants.toml --write even.toml

    It plays master against itself, so it describes strong play and not a beginner's.
    """
    # Imported here because `--help` loads this file too.
    from pvzpig.cli.output import balance_report
    from pvzpig.cli.output.exports import Export, check_all, say_beside
    from pvzpig.compiled.extra import require_extra
    from pvzpig.pvz.engine.rules import PvzRules
    from pvzpig.store.export import ExportFormat
    from pvzpig.store.rulesfile import custom_rules, dump_rules

    game, number = find_game("pvz"), new_game.read_seed(seed)
    rules = custom_rules(game, rules_file, settings, game.base(abilities=abilities).rules())
    assert isinstance(rules, PvzRules)
    heading = "# Made even by pvzpig balance."
    kind, inputs = ExportFormat((".toml",), heading.encode()), filter(None, [rules_file])
    exports = [Export("--write", write, kind, inputs, force=force)] if write else []
    check_all(exports, as_json=as_json)
    require_extra("balance")
    from pvzpig.balance.verdicts import Assessor
    from pvzpig.compiled.kept import on_compiling

    note = "compiling the rules, which takes about half a minute the first time"
    with on_compiling(lambda: console.warn(note)), progress_bar("Playing") as progress:
        found = Assessor(rules, number, games, progress).assess()
    if as_json:
        console.say_json([balance_report.document(rules, found)])
    else:
        say_beside(exports, balance_report.lines(rules, found, number))
    for export in exports:
        if found.evened.is_even:
            export.write(f"{heading}\n{dump_rules(game, found.evened.rules)}".encode())
        else:
            console.warn(f"no even rules were found, so {export.path} was not written")
