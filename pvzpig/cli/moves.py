"""The commands that add events to a game. They all take the road in `advance`."""

from collections.abc import Callable
from typing import Any

import click

from pvzpig.cli import completion, options, screen
from pvzpig.cli.session import Session
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.values import Resign
from pvzpig.match import Match, advance


def _move(
    action: Callable[[Match], None],
    save: str | None,
    expect: int | None,
    as_json: bool,
    no_reply: bool = True,
) -> None:
    session = click.get_current_context().ensure_object(Session)
    file = session.open(save)
    log, since = advance(file, action, session.cache, expect=expect, reply=not no_reply)
    screen.report(session, file, log, since, as_json=as_json, lead=[])


@click.command()
@click.option("--die", type=options.Whole(1, 6), help="Record a real die (a practice game).")
@click.option("--hold-at", type=options.Whole(1), help="Roll until a 1, or hold at N or on a win.")
@options.move
def roll(die: int | None, hold_at: int | None, **shared: Any) -> None:
    """Roll the die; a 1 loses the turn total.

    \b
      pvzpig roll
      pvzpig roll --hold-at 20
    """
    from pvzpig.pig.events import Roll

    if die and hold_at:
        raise NotUnderstood("--die and --hold-at can't be used together", "Leave one out.")
    if hold_at:
        _move(lambda match: match.play_turn_like(Roll.command, f"hold-at-{hold_at}"), **shared)
    else:
        _move(lambda match: match.play(Roll(die)), **shared)


@click.command()
@options.move
def hold(**shared: Any) -> None:
    """Add the turn total to your grand total.

    \b
      pvzpig hold
    """
    _move(lambda match: match.play_typed("hold"), **shared)


@click.command()
@click.argument(
    "words", metavar="KIND CELL", nargs=-1, required=True, shell_complete=completion.units
)
@options.move
def plant(words: tuple[str, ...], **shared: Any) -> None:
    """Place a plant in columns A to I.

    \b
      pvzpig plant PS A3
      pvzpig plant bonk choy d2
    """
    _move(lambda match: match.play_typed("plant", *words), **shared)


@click.command()
@click.argument(
    "words", metavar="KIND ROW", nargs=-1, required=True, shell_complete=completion.units
)
@options.move
def spawn(words: tuple[str, ...], **shared: Any) -> None:
    """Place a zombie in column J.

    \b
      pvzpig spawn BZ 3
      pvzpig spawn football 6
    """
    _move(lambda match: match.play_typed("spawn", *words), **shared)


@click.command("end-round")
@options.move
def end_round(**shared: Any) -> None:
    """Finish placing for this round.

    \b
      pvzpig end-round
    """
    _move(lambda match: match.play_typed("end-round"), **shared)


@click.command()
@options.move
def resign(**shared: Any) -> None:
    """Give up a two-seat game.

    \b
      pvzpig resign
    """
    _move(lambda match: match.play(Resign()), **shared)


@click.command()
@click.option("--one", is_flag=True, help="Play a single decision.")
@click.option("--all", "all_turns", is_flag=True, help="Go on until a human is to move.")
@options.save
@options.expect
@options.as_json
def step(one: bool, all_turns: bool, **shared: Any) -> None:
    """Let the computer that is to move play its turn.

    \b
      pvzpig step
      pvzpig step --all
    """
    if one and all_turns:
        raise NotUnderstood("--one and --all can't be used together", "Leave one out.")
    _move(lambda match: match.step(one_decision=one, all_turns=all_turns), **shared)


@click.command()
@click.option("--to", type=options.Whole(), help="Go to the position after event N, even to redo.")
@options.save
@options.expect
@options.as_json
def undo(to: int | None, **shared: Any) -> None:
    """Take back your last move. The dice stay the same.

    \b
      pvzpig undo
      pvzpig undo --to 12

    The undo is itself an event, and makes the game a practice game.
    """
    _move(lambda match: match.undo(to), **shared)
