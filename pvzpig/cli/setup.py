"""Turning the options of a new game into its seats and seed."""

from collections.abc import Sequence

from pvzpig.core.errors import NotUnderstood
from pvzpig.core.game import AnyGame
from pvzpig.core.header import Seat
from pvzpig.core.limits import Limit
from pvzpig.core.words import pick, quote, squash, whole_number


def read_seed(typed: str) -> int:
    if squash(typed) == "random":
        from secrets import randbelow

        return randbelow(10**9)  # short enough to read out to a friend
    seed = whole_number(typed)
    if seed is None or seed > Limit.SEED:
        raise NotUnderstood(
            f"{quote(typed)} is not a seed",
            f"--seed and PVZPIG_SEED take `random` or a whole number from 0 to {Limit.SEED}.",
        )
    return seed


def human(name: str) -> Seat:
    try:
        return Seat(name.strip(" "))
    except NotUnderstood as error:
        hint = f"A name has a letter and up to {Limit.NAME_LENGTH} characters: Ada Lovelace."
        raise NotUnderstood(error.message, hint) from error


def against_computer(game: AnyGame, name: str, role: str | None, level: str) -> tuple[Seat, ...]:
    seats = human(name), Seat("Computer", game.read_level(level))
    return seats if role is None or read_role(game, role) == 1 else seats[::-1]


def read_role(game: AnyGame, typed: str) -> int:
    """The seat that plays a role."""
    if not game.roles:
        raise NotUnderstood(f"{game.title} has no roles", "Leave out --role.")
    seats = {role: seat for seat, role in enumerate(game.roles, 1)}
    return pick(typed, seats, "role", {role.rstrip("s"): seat for role, seat in seats.items()})


def listed_seats(game: AnyGame, players: Sequence[str]) -> tuple[Seat, ...]:
    """Seats from `NAME` and `ai:LEVEL`. Several computers are named by their seats."""
    levels = [_level_in(game, player) for player in players]
    several = len(levels) - levels.count(None) > 1
    return tuple(
        Seat(f"Computer {number}" if several else "Computer", level) if level else human(player)
        for number, (player, level) in enumerate(zip(players, levels, strict=True), 1)
    )


def _level_in(game: AnyGame, player: str) -> str | None:
    prefix, colon, level = player.partition(":")
    return game.read_level(level) if colon and prefix.strip().lower() == "ai" else None
