"""Writing the batch file that makes a save again."""

from collections.abc import Iterator
from contextlib import suppress

from pvzpig import new_game
from pvzpig.challenges.library import scenario_of
from pvzpig.cli.batch.lines import read_line
from pvzpig.cli.output.challenges import command_for
from pvzpig.core.cache import Cache
from pvzpig.core.errors import NotUnderstood, PvzpigError, Refused
from pvzpig.core.game import Variant
from pvzpig.core.header import Header, Seat
from pvzpig.core.log import AnyLog, Log
from pvzpig.core.values import Decision, Resign, Resigned, Undone
from pvzpig.core.words import quote
from pvzpig.games import shell_view
from pvzpig.match import Match, computers
from pvzpig.store.rulesfile import settings_for


class _Differs(Exception):
    """A command adds other events than the save has."""


def script_of(log: AnyLog, cache: Cache) -> list[str]:
    """Each line is tried as it is written, so the script is known to give the same events."""
    start, seats = _start(log)
    copy = Log(log.game, log.header)
    match = Match(copy, computers(copy, cache))
    lines = [start if _repeats(log, match, None) else f"{start} --no-reply"]
    if [seat.name for seat in seats] != [seat.name for seat in log.header.players]:
        lines.insert(0, "# This gives the same events as the save, but the players' names differ.")
    view, marked = shell_view(log), ""
    while copy.last < log.last:
        if not copy.state.over and view.stage(copy.state) != marked:
            marked = view.stage(copy.state)
            lines.append(f"# {marked}")
        lines.append(_perform_next(log, match))
    result = f" winner={log.state.winner}" if log.state.winner else ""
    return [*lines, f"expect last_event={log.last}{result}"]


def _perform_next(log: AnyLog, match: Match) -> str:
    """Gives the line that added the save's next event to the match."""
    n = match.log.last + 1
    for line in _commands_for(log, n):
        if _repeats(log, match, line):
            return line
    raise _impossible(f"no command gives event {n}, so the save was changed by hand")


def _start(log: AnyLog) -> tuple[str, tuple[Seat, ...]]:
    """The `new` command, and the seats that it gives."""
    game, header = log.game, log.header
    if header.practice:
        raise _impossible("it is a fork, which only the save that it was forked from can make")
    for seat in header.players:
        if seat.ai and seat.ai.startswith("bot:"):
            raise _impossible(f"{seat.name} is a bot, and a batch file can start no program")
    if header.challenge:
        return _start_of_challenge(header)
    players = [f"ai:{seat.ai}" if seat.ai else _name_to_give(seat) for seat in header.players]
    words = ["new", game.name, *(word for each in players for word in ("--player", each))]
    shortest = min((_options(log, base) for base in (None, *game.variants)), key=len)
    words += shortest
    try:
        line = " ".join([*map(_quoted, words), "--seed", str(header.seed)])
        return line, new_game.listed_seats(game, players)
    except NotUnderstood as error:
        raise _impossible(error.message) from error


def _name_to_give(seat: Seat) -> str:
    """The person's own, unless a script could not hold it or would take it for a computer."""
    prefix, colon, _ = seat.name.partition(":")
    if colon and prefix.strip().lower() in ("ai", "bot"):
        return "Player"
    try:
        _quoted(seat.name)
    except NotUnderstood:
        return "Player"
    return seat.name


def _options(log: AnyLog, base: Variant | None) -> list[str]:
    """Those that give the game's rules from this base."""
    settings = settings_for(log.game, log.header.rules, base.rules() if base else None)
    flag = [f"--{base.name}"] if base else []
    return flag + [word for each in settings for word in ("--set", each)]


def _start_of_challenge(header: Header) -> tuple[str, tuple[Seat, ...]]:
    scenario = scenario_of(header)
    if scenario is None:
        raise _impossible("it differs from the lawn or puzzle that it names")
    name = next(_name_to_give(seat) for seat in header.players if seat.human)
    try:
        source = _quoted(scenario.lawn.as_word()) if scenario.challenge.lawn else ""
        command = command_for(scenario.challenge, source)
        line = f"{command} --name {_quoted(name)} --seed {header.seed}"
        return line, scenario.header(name, header.seed).players
    except NotUnderstood as error:
        raise _impossible(error.message) from error


def _commands_for(log: AnyLog, n: int) -> Iterator[str]:
    """Those that might make event `n`, the most natural first."""
    event = log.events[n - 1]
    if isinstance(event, Undone):
        yield from ("undo", f"undo --to {event.to}")
        return
    assert isinstance(event, Decision)
    if not log.header.seat(event.player).human:
        yield from ("step", "step --one")
        return
    command = Resign.command if isinstance(event, Resigned) else log.game.command_for(event)
    yield from (command, f"{command} --no-reply")


def _repeats(log: AnyLog, match: Match, line: str | None) -> bool:
    """Performs the line, or the opening, if what it adds is what the save has next."""
    copy, since = match.log, match.log.last
    with suppress(_Differs, PvzpigError), copy.all_or_nothing():
        if line is None:
            match.reply()
        else:
            command = line.removesuffix(" --no-reply")
            match.perform(command, reply=command == line)
        if copy.events[since:] != log.events[since : copy.last]:
            raise _Differs
        return True
    return False


def _quoted(word: str) -> str:
    """As a batch file reads it back."""
    spellings = [f'"{word}"', f"'{word}'"]
    if all(sign.isalnum() or sign in "-_=.,:" for sign in word):
        spellings.insert(0, word)
    if "\ufeff" in word:  # which would be read as a line's end
        spellings = []
    for spelling in spellings:
        with suppress(NotUnderstood):
            if read_line(f"new {spelling} x", for_cmd=False).words == ("new", word, "x"):
                return spelling
    raise NotUnderstood(f"no quotes can hold {quote(word)}")


def _impossible(why: str) -> Refused:
    return Refused(
        f"no script can make this save again: {why}",
        "Copy the save itself, or start from its position with `pvzpig show --toml`.",
    )
