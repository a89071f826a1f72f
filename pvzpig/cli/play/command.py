"""The command that plays from menus, for someone who knows no flags."""

import click

from pvzpig import new_game
from pvzpig.cli.commands import options
from pvzpig.cli.commands.dates import read_due
from pvzpig.cli.output import console, greeting
from pvzpig.cli.output.whereabouts import where_games_will_go
from pvzpig.session import Session
from pvzpig.text.ink import Ink


@click.command()
@options.save_argument
@options.seed_of_new_games
@options.due
@click.pass_obj
def play(session: Session, named: str | None, save: str | None, seed: str, due: str | None) -> None:
    """Play in this terminal, from menus; no flags needed.

    \b
      pvzpig play
      pvzpig play pig-1
      pvzpig play my-lawn.toml

    Every move is saved as it is made, and the same game can go on from the shell.
    """
    # Imported here because `--help` loads this file too.
    from pvzpig.challenges import library
    from pvzpig.cli.play.controller import Controller
    from pvzpig.cli.play.menus import Menus
    from pvzpig.cli.play.prompts import Leave

    new_game.read_seed(seed)
    welcome = greeting.welcome("pvzpig: Pig, and Plants vs. Zombies", read_due(due))
    menus = Menus(session, seed, has_own_due=due is not None)
    given = None if (named, save) == (None, None) else session.open(named, save)
    lawn = given.path if given and library.is_meant_as_lawn(given.path, session.drive) else None
    resumed = Controller(given) if given and not lawn else None
    console.say([*welcome, f"  To play in a browser instead: {Ink.CYAN('pvzpig serve')}"])
    if not resumed:
        console.say(f"  {line}" for line in where_games_will_go(session))
    try:
        if lawn:
            menus.play_file(lawn)
        if resumed:
            menus.resume(resumed)
        while True:
            menus.offer_games()
    except Leave:
        menus.say_goodbye()
    except KeyboardInterrupt:
        console.say([""])
        menus.say_goodbye()
        raise click.exceptions.Exit(1) from None
