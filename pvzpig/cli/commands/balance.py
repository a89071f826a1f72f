"""The command that tells a designer whether a game of Plants vs. Zombies is fair."""

from pathlib import Path

import click

from pvzpig import new_game
from pvzpig.cli.commands import options
from pvzpig.cli.output import console
from pvzpig.cli.output.progress import progress_bar
from pvzpig.core.errors import CheckFailed
from pvzpig.games import find_game
from pvzpig.session import Session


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
@click.option(
    "--beginner",
    type=options.Amount("share", 1, may_be_zero=True),
    default=0.7,
    help="How often a beginner should win a lawn for one star. Default: 0.7.",
)
@click.option("--seed", default="400", metavar="N|random", help="Fixes the games. Default: 400.")
@options.as_json
@click.pass_obj
def balance(
    session: Session,
    abilities: bool,
    rules_files: tuple[Path, ...],
    settings: tuple[str, ...],
    write: Path | None,
    force: bool,
    games: int,
    beginner: float,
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
    from pvzpig.store.export import ExportFile
    from pvzpig.store.rulesfile import custom_rules
    from pvzpig.store.seals import FirstLineSeal

    game, number, drive = find_game("pvz"), new_game.read_seed(seed), session.drive
    base = game.base(abilities=abilities).rules()
    rules = custom_rules(game, rules_files, settings, base, drive, console.warn)
    seal = FirstLineSeal("# Made even by pvzpig balance. Checksum: {}")
    lawn, exports = None, []
    if write:
        file = ExportFile(write, seal.is_intact, rules_files, force, is_toml=True, drive=drive)
        exports.append(Export("--write", file))
        for path in rules_files:
            if library.has_lawn_table(path, drive):
                lawn = library.unchecked_lawn(path, drive)
    check_all(exports, as_json=as_json)

    require_extra("balance")
    from pvzpig.balance import findings
    from pvzpig.cli.output.balance_report import lawn_lines, rules_lines
    from pvzpig.compiled.compile_cache import on_compiling

    found: findings.LawnFindings | findings.RulesFindings
    note = "compiling the rules, which takes about a minute the first time"
    with on_compiling(lambda: console.warn(note)), progress_bar("Playing") as progress:
        if lawn:
            found = findings.of_lawn(lawn, rules, number, games, beginner, progress)
            lines = lawn_lines(found)
        else:
            found = findings.of_rules(rules, number, games, progress)
            lines = rules_lines(found)
    if as_json:
        console.say_json([found.record()])
    else:
        say_beside(exports, lines)
    for export in exports:
        text = found.file()
        if text is None:
            wanted = "odds at which the hints win" if lawn else "even rules"
            raise CheckFailed(
                f"no {wanted} were found, so {export.path} was not written",
                "Change the rules, and try again.",
            )
        export.write(seal.put_on(text).encode())
