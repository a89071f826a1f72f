"""The command that plays in a browser."""

import os

import click

from pvzpig import new_game
from pvzpig.cli.commands import options
from pvzpig.cli.commands.dates import read_due
from pvzpig.cli.output import console
from pvzpig.cli.output.whereabouts import where_games_will_go
from pvzpig.session import Session


@click.command()
@options.save_argument
@click.option(
    "--port",
    type=options.Whole(0, 65535),
    help="0 takes a free one. Default: 8400, or a free one if that is taken.",
)
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@options.seed_of_new_games
@options.due
@click.pass_obj
def serve(
    session: Session,
    named: str | None,
    save: str | None,
    port: int | None,
    no_browser: bool,
    seed: str,
    due: str | None,
) -> None:
    """Play in a browser, on the same saves.

    \b
      pvzpig serve
      pvzpig serve pvz-1 --port 0 --no-browser
      pvzpig serve swamp.toml

    Only this computer can connect, and only with the key in the printed address.
    """
    # Imported here because `--help` loads this file too.
    from threading import Thread

    from pvzpig.challenges import library
    from pvzpig.web.handlers import Handlers
    from pvzpig.web.server import Server

    new_game.read_seed(seed)
    given = None if (named, save) == (None, None) else session.open(named, save)
    lawn, first_save = None, None
    if given and library.is_meant_as_lawn(given.path, session.drive):
        lawn = library.lawn_file(given.path, session.drive)
    elif given:
        given.read()
        first_save = given.path
    due_date = None if due is None else read_due(due)
    server = Server(Handlers(first_save, seed, due_date, lawn), port)
    console.write(f"{server.address}\n")
    console.say(["Open that address to play. Every move is saved. Press Ctrl-C here to stop."])
    console.say(where_games_will_go(session))
    if not no_browser:
        # In a thread, since starting some browsers doesn't return until they close.
        Thread(target=_open_browser, args=(server.address,), daemon=True).start()
    server.run()


def _open_browser(address: str) -> None:
    import webbrowser

    # Given a terminal, `webbrowser` falls back on w3m or lynx. They can't run the page, and
    # would cover its address.
    if not os.environ.get("BROWSER"):
        os.environ.pop("TERM", None)
    if not webbrowser.open(address):
        console.warn("no browser could be opened. To play in this terminal instead: pvzpig play")
