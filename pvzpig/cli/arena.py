"""The command that holds a tournament."""

from pathlib import Path

import click

from pvzpig.cli import completion, console, options, setup
from pvzpig.cli.progress import progress_bar
from pvzpig.cli.session import Session
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.ink import Ink
from pvzpig.core.words import count
from pvzpig.games import find_game


def _path() -> click.Path:
    return click.Path(path_type=Path, readable=False)


@click.command()
@options.game_argument
@click.argument("players", metavar="PLAYER...", nargs=-1, shell_complete=completion.levels)
@click.option(
    "--games", type=options.Whole(1), default=100, help="In each seat order. Default: 100."
)
@click.option("--seed", default="random", metavar="N", help="Default: random, and printed.")
@click.option("--jobs", type=options.Whole(1, 61), default=1, help="Processes to use. Default: 1.")
@click.option("--no-swap", is_flag=True, help="Keep the seat order given.")
@click.option("--exact", is_flag=True, help="Work out Pig match-ups between levels, unsampled.")
@click.option("--keep", type=_path(), metavar="DIR", help="Keep each game, and the bots' stderr.")
@options.rules
@click.option("--bot", multiple=True, metavar="NAME=COMMAND", help="Enter a bot. May be repeated.")
@click.option("--bots", type=_path(), metavar="FILE", help='A file of NAME = "COMMAND" lines.')
@click.option(
    "--timeout",
    type=options.Seconds(0, 3600, min_open=True),
    default=5,
    help="For a bot's answer; twice that for its first. Default: 5.",
)
@click.option("--csv", type=_path(), metavar="FILE", help="Write the standings for a spreadsheet.")
@options.as_json
@click.pass_obj
def arena(
    session: Session,
    game: str,
    players: tuple[str, ...],
    games: int,
    seed: str,
    jobs: int,
    no_swap: bool,
    exact: bool,
    keep: Path | None,
    rules_file: Path | None,
    settings: tuple[str, ...],
    bot: tuple[str, ...],
    bots: Path | None,
    timeout: float,
    csv: Path | None,
    as_json: bool,
) -> None:
    """Hold a tournament between levels and bots.

    \b
      pvzpig arena pig easy normal hard --games 1000
      pvzpig arena pig hard hold-at-25 --exact
      pvzpig arena pvz normal mine --bot "mine=python bot.py"

    Bots are not sandboxed: run only programs that you trust.
    """
    # Imported here because `--help` loads this file too.
    from pvzpig.arena.entrants import gather
    from pvzpig.arena.exact import exact_report
    from pvzpig.arena.report import as_csv, sampled_report
    from pvzpig.arena.runner import Runner
    from pvzpig.arena.tournament import Tournament
    from pvzpig.store.export import check_destination, export
    from pvzpig.store.rulesfile import custom_rules

    if exact and keep:
        raise NotUnderstood("--exact plays no games for --keep to keep", "Leave one out.")
    chosen = find_game(game)
    rules, entrants = custom_rules(chosen, rules_file, settings), gather(chosen, players, bot, bots)
    tournament = Tournament(
        chosen.name, rules, entrants, games, setup.read_seed(seed), not no_swap, timeout, keep
    )
    if csv:
        check_destination(csv)
    for line in tournament.caveats():
        console.write(f"{line}\n", error=True)
    if not as_json and not exact:
        how = f"{count(games, 'game')} for each pair and seat order, seed {tournament.seed}"
        console.say([f"{Ink.BOLD(chosen.title)}: {how}", ""])
    with progress_bar("Playing") as progress:
        runner = Runner(tournament, session.cache, progress)
        if exact:
            report = exact_report(tournament, session.cache, progress)
        else:
            runner.run(jobs)
            report = sampled_report(tournament, runner.tallies)
    console.present(report, as_json=as_json)
    if csv:
        export(csv, as_csv(report.document["results" if exact else "standings"]))
    if runner.interrupted:
        played = sum(tally.games for tally in runner.tallies.values())
        console.warn(
            f"interrupted; these are the standings of the {count(played, 'game')} finished"
        )
        raise SystemExit(1)
