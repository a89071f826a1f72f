"""The command that holds a tournament."""

from pathlib import Path
from typing import Any

import click

from pvzpig import new_game
from pvzpig.cli.commands import options
from pvzpig.cli.completion import candidates
from pvzpig.cli.output import console
from pvzpig.core.errors import NotUnderstood
from pvzpig.games import find_game
from pvzpig.session import Session


@click.command()
@options.game_argument
@click.argument("players", metavar="PLAYER...", nargs=-1, shell_complete=candidates.levels)
@click.option("--bot", multiple=True, metavar="NAME=COMMAND", help="Enter a bot. May be repeated.")
@options.path("--bots", "FOLDER|FILE", 'A folder of bots, or a file of NAME = "COMMAND" lines.')
@click.option("--check", is_flag=True, help="Only try each bot on a few positions.")
@click.option(
    "--against",
    metavar="PLAYER",
    shell_complete=candidates.levels,
    help="Play everyone against this one alone. In Pig, hard gives ratings without luck.",
)
@click.option(
    "--within",
    type=options.Amount("points", 50),
    help="Play each one only until its rating is this sure, such as 0.5.",
)
@click.option(
    "--games",
    type=options.Whole(1),
    help="In each seat order. Default: 100, or at most 2,000 with --within.",
)
@click.option("--seed", default="random", metavar="N", help="Default: random, and printed.")
@click.option("--jobs", type=options.Whole(1, 61), default=1, help="Processes to use. Default: 1.")
@click.option("--no-swap", is_flag=True, help="Keep the seat order given.")
@click.option("--exact", is_flag=True, help="Work out Pig match-ups between levels, unsampled.")
@options.rules
@click.option(
    "--timeout",
    type=options.Amount("seconds", 3600),
    default=5,
    help="For a bot's answer; twice that for its first. Default: 5.",
)
@options.path("--keep", "DIR", "Keep each game, and the bots' stderr.")
@click.option("--resume", is_flag=True, help="Play only the games that --keep doesn't hold yet.")
@click.option("--table", is_flag=True, help="Show every pairing, however many players there are.")
@options.path("--csv", "FILE|-", "Write the standings for a spreadsheet.")
@options.force_export
@options.as_json
@click.pass_obj
def arena(session: Session, /, csv: Path | None, as_json: bool, **asked: Any) -> None:
    """Hold a tournament between levels and bots.

    \b
      pvzpig arena pig easy normal hard --games 1000
      pvzpig arena pig hard hold-at-25 --exact
      pvzpig arena pvz normal mine --bot "mine=python bot.py"
      pvzpig arena pig --bots hand-ins --against hard --within 0.5 --csv marks.csv

    Bots are not sandboxed: run only programs that you trust.
    """
    # Imported here because `--help` loads this file too.
    from pvzpig.arena.bots import submissions
    from pvzpig.arena.entrants import gather
    from pvzpig.arena.tournament import Tournament
    from pvzpig.cli.commands.arena_modes import ArenaModes
    from pvzpig.cli.output.exports import Export, check_all
    from pvzpig.store.export import ExportFile
    from pvzpig.store.rulesfile import custom_rules
    from pvzpig.store.seals import Receipt

    _check_options(asked)
    game = find_game(asked["game"])
    base = game.base(abilities=asked["abilities"]).rules()
    files = asked["rules_files"]
    rules = custom_rules(game, files, asked["settings"], base, session.drive, console.warn)
    bots = [submissions.from_option(option) for option in asked["bot"]]
    bots += submissions.from_path(asked["bots"], console.warn) if asked["bots"] else []
    tournament = Tournament(
        game=game.name,
        rules=rules,
        entrants=gather(game, asked["players"], bots, asked["against"]),
        games=asked["games"] or (2000 if asked["within"] else 100),
        within=asked["within"] / 100 if asked["within"] else None,
        seed=new_game.read_seed(asked["seed"]),
        swap=not asked["no_swap"],
        has_common_opponent=asked["against"] is not None,
        timeout=asked["timeout"],
        keep=asked["keep"],
        resume=asked["resume"],
    )
    export, receipt = None, Receipt(tournament.identity(is_exact=asked["exact"]))
    if csv and not asked["check"]:
        inputs = [path for bot in tournament.entrants for path in bot.files().values()]
        inputs += filter(None, [asked["bots"], *files])
        export = Export(
            "--csv", ExportFile(csv, receipt.is_kept_for, tuple(inputs), asked["force"])
        )
        check_all([export], as_json=as_json)
    modes = ArenaModes(tournament, session.cache, export, receipt, as_json=as_json)
    if asked["check"]:
        modes.check()
    elif len(tournament.entrants) < 2:
        raise NotUnderstood(
            "a tournament needs two players or more", f"Try: pvzpig arena {game.name} easy normal"
        )
    elif asked["exact"]:
        modes.work_out()
    else:
        modes.play(asked["jobs"], table=asked["table"])


def _check_options(asked: dict[str, Any]) -> None:
    if asked["exact"] and asked["keep"]:
        raise NotUnderstood("--exact plays no games for --keep to keep", "Leave one out.")
    if asked["exact"] and asked["within"]:
        raise NotUnderstood("--exact leaves no margin for --within to narrow", "Leave one out.")
    if asked["check"] and not (asked["bot"] or asked["bots"]):
        raise NotUnderstood("--check has no bot to try", "Add --bots FOLDER or --bot NAME=COMMAND.")
    if asked["resume"] and not (asked["keep"] and asked["seed"].strip().isdigit()):
        raise NotUnderstood(
            "--resume needs the --keep folder and the --seed of the first run",
            "That run printed its seed at the start.",
        )
