"""Setting up a game: its seed, its seats, its opening, and a fork of it."""

from collections.abc import Sequence

import attrs

from pvzpig.core.cache import Cache
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.game import AnyGame
from pvzpig.core.header import Header, Seat
from pvzpig.core.limits import Limit
from pvzpig.core.log import AnyLog, Log
from pvzpig.core.words import pick, quote, squash, whole_number
from pvzpig.match import Match, computers


def begin(game: AnyGame, header: Header, cache: Cache, *, reply: bool = True) -> AnyLog:
    """A new game, with the computer's opening if it starts."""
    log = Log(game, header)
    if reply:
        Match(log, computers(log, cache)).reply()
    return log


def fork(log: AnyLog, at: int | None = None) -> AnyLog:
    """A practice copy of a game, or of its first events."""
    return log.copy(attrs.evolve(log.header, practice=True), up_to=at)


def read_seed(typed: str) -> int:
    if squash(typed) == "random":
        from secrets import randbelow

        return randbelow(10**9)  # short enough to read out to a friend
    seed = whole_number(typed)
    if seed is None or seed > Limit.SEED:
        raise NotUnderstood(
            f"{quote(typed)} is not a seed",
            f"A seed is `random` or a whole number from 0 to {Limit.SEED}.",
        )
    return seed


def human(name: str) -> Seat:
    try:
        return Seat(name.strip(" "))
    except NotUnderstood as error:
        hint = f"A name has a letter and up to {Limit.NAME_LENGTH} characters: Ada Lovelace."
        raise NotUnderstood(error.message, hint) from error


def bot_seat(name: str) -> Seat:
    # A seat's name needs a letter, which a bot called 007 lacks.
    return Seat(name if any(map(str.isalpha, name)) else f"Bot {name}", f"bot:{name}")


def against_computer(game: AnyGame, name: str, role: str | None, level: str) -> tuple[Seat, ...]:
    seats = human(name), Seat("Computer", game.read_level(level))
    return seats if role is None or read_role(game, role) == 1 else seats[::-1]


def read_role(game: AnyGame, typed: str) -> int:
    """The seat that plays a role."""
    if not game.roles:
        raise NotUnderstood(f"{game.title} has no roles", "Leave the role out.")
    seats = {role: seat for seat, role in enumerate(game.roles, 1)}
    return pick(typed, seats, "role", {role.rstrip("s"): seat for role, seat in seats.items()})


def listed_seats(game: AnyGame, players: Sequence[str | Seat]) -> tuple[Seat, ...]:
    """Seats from `NAME` and `ai:LEVEL`. Several computers are named by their seats."""
    levels = [_level_in(game, each) if isinstance(each, str) else None for each in players]
    several = len(levels) - levels.count(None) > 1

    def seat(number: int, player: str | Seat, level: str | None) -> Seat:
        if level:
            return Seat(f"Computer {number}" if several else "Computer", level)
        return human(player) if isinstance(player, str) else player

    return tuple(map(seat, range(1, len(players) + 1), players, levels))


def _level_in(game: AnyGame, player: str) -> str | None:
    prefix, colon, level = player.partition(":")
    kind = prefix.strip().lower() if colon else ""
    if kind == "bot":
        raise NotUnderstood(
            f"{quote(player)} names a bot, and a bot plays only in the arena",
            f'Enter it there: pvzpig arena {game.name} normal --bot "mine=python bot.py"',
        )
    return game.read_level(level) if kind == "ai" else None
