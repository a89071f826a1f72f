"""Reading moves as people type them: `plant Bonk Choy b 3`, `spawn bz 2`, `end round`."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from pvzpig.core.errors import NotUnderstood
from pvzpig.core.values import Move
from pvzpig.core.words import a_or_an, either, pick, quote, squash
from pvzpig.pvz.engine.events import EndRound, Sow, Spawn
from pvzpig.pvz.engine.grid import read_cell
from pvzpig.pvz.engine.kinds import Kind, kinds_called
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import PvzState, Side


def read_move(rules: PvzRules, text: str) -> Move:
    if squash(text) == squash(EndRound.command):
        return EndRound()
    command, *words = unicodedata.normalize("NFKC", text).split() or [""]
    readers = {Sow.command: _read_sow, Spawn.command: _read_spawn, EndRound.command: _read_end}
    return pick(command, readers, "move")(rules, words)


def read_placings(rules: PvzRules, command: str, text: str) -> list[Move]:
    """One move, or one for each place after each kind: `sf a1 a2, ps b3`, or `bz 3 4`."""
    place = r"[a-z]\d+|\d+[a-z]" if command == Sow.command else r"j?\d+j?"
    lines: list[str] = []
    kind = ""
    words = text.replace(",", " ").split()
    for is_place, run in groupby(words, lambda word: bool(re.fullmatch(place, word.lower()))):
        if is_place:
            lines += [f"{command} {kind} {each}" for each in run]
        else:
            kind = " ".join(run)
    try:
        # First as one move, since a custom kind's name may have a number in it.
        return [read_move(rules, f"{command} {text}")]
    except NotUnderstood:
        if len(lines) < 2 or not is_place:
            raise
    return [read_move(rules, line) for line in lines]


def spell_out(state: PvzState, words: list[str]) -> list[str]:
    """`sf a1` is `plant sf a1`, `bz 3` is `spawn bz 3`, and `e 3` is `end-round --times 3`."""
    from difflib import get_close_matches

    verbs = (Sow.command, Spawn.command, "end", "endround", "undo", "resign", "step")
    first, *rest = [squash(word[:100]) for word in words] or [""]
    if first == "e" and len(rest) == 1 and not words[1].startswith("-"):
        return [EndRound.command, "--times", words[1]]
    starts = (" ".join(words[:length]) for length in range(1, min(len(words), 9) + 1))
    names_a_kind = first not in verbs and any(
        kinds_called(each, state.rules.kinds) for each in starts
    )
    # A first word that is like no command, with a place at the end, is a try at a kind.
    has_a_place = rest and re.search(r"\d", rest[-1]) and not any("--" in word for word in words)
    if names_a_kind or (has_a_place and not get_close_matches(first, verbs, cutoff=0.7)):
        return [Sow.command if state.to_move == Side.HOMEOWNER else Spawn.command, *words]
    return words


def _read_end(_: PvzRules, words: list[str]) -> Move:
    raise NotUnderstood(f"end-round takes nothing after it, not {quote(' '.join(words))}")


def _read_sow(rules: PvzRules, words: list[str]) -> Move:
    # The cell is the last word, or the last two if the last is half of one.
    split = len(words) > 2 and len(squash(words[-2])) <= 2 and _is_half_a_cell(words)
    length = 2 if split else 1
    if len(words) <= length:
        raise NotUnderstood("plant needs a kind of plant and a cell", "For example: plant PS B3")
    kind = _read_kind(" ".join(words[:-length]), rules.plants, rules.zombies, "plant")
    return Sow(kind.code, *read_cell(" ".join(words[-length:])))


def _is_half_a_cell(words: list[str]) -> bool:
    first, second = squash(words[-2]), squash(words[-1])
    return all(half.isdigit() or len(half) == 1 for half in (first, second))


def _read_spawn(rules: PvzRules, words: list[str]) -> Move:
    if len(words) < 2:
        raise NotUnderstood("spawn needs a kind of zombie and a row", "For example: spawn BZ 3")
    *name, row = words
    if len(name) > 1 and squash(name[-1]) in ("row", "j"):
        name.pop()
    kind = _read_kind(" ".join(name), rules.zombies, rules.plants, "zombie")
    if not (found := re.fullmatch("j?0?([1-6])j?", row.lower())):
        raise NotUnderstood(f"{quote(row)} is not a row", "Rows are 1 (top) to 6: spawn BZ 3")
    return Spawn(kind.code, int(found[1]))


def _read_kind(typed: str, kinds: Sequence[Kind], others: Sequence[Kind], what: str) -> Kind:
    meant = kinds_called(typed, kinds)
    if len(meant) > 1:
        codes = either(kind.code for kind in meant)
        raise NotUnderstood(f"more than one {what} is called {quote(typed)}", f"Use {codes}.")
    if not meant and (other := kinds_called(typed, others)):
        codes = either(kind.code for kind in kinds)
        hint = f"Choose {codes}." if kinds else f"This game has no {what} at all."
        raise NotUnderstood(f"{a_or_an(other[0].name)} is not a {what}", hint)
    return pick(
        typed, {kind.code: kind for kind in kinds}, what, {kind.name: kind for kind in kinds}
    )
