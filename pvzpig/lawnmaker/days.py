"""Making the daily lawns: a drawn set-up, with money at which following the hints wins."""

from collections.abc import Iterator
from random import Random

from pvzpig.balance.odds import money_of
from pvzpig.balance.stars import Purses
from pvzpig.challenges import library
from pvzpig.compiled.matches import CompiledMaster
from pvzpig.compiled.trials import Trial
from pvzpig.core.dice import Dice
from pvzpig.core.values import Document
from pvzpig.core.words import series
from pvzpig.games import find_game
from pvzpig.pvz.engine.grid import Grid, cell_name
from pvzpig.pvz.engine.rules import PvzRules, default_rules
from pvzpig.pvz.engine.state import Side
from pvzpig.store.rulesfile import changed_rules


def make_days(seed: int) -> Iterator[Document]:
    """Without end. No two have the same kinds, cells and starting units."""
    chance, seen, sides = Random(seed), set(), list[int]()
    while True:
        # The side is settled first, or the one that is easier to even would get most days.
        sides = sides or chance.sample([Side.HOMEOWNER] * 4 + [Side.ARMY] * 3, 7)
        table, scene = _draw(chance)
        rules = changed_rules(find_game("pvz"), table | _draw_money(chance))
        assert isinstance(rules, PvzRules)
        identity = rules.kinds, rules.closed, rules.start
        if identity not in seen and (day := _with_odds(rules, sides[-1], chance)):
            seen.add(identity)
            side = sides.pop()
            aim = (
                "Keep the house standing until"
                if side == Side.HOMEOWNER
                else "Bring the house down by"
            )
            sentence = f"{scene} {aim} round {rules.rounds}."
            yield {
                "role": find_game("pvz").roles[side - 1],
                "sentence": sentence,
                "rules": table,
            } | day


def _with_odds(rules: PvzRules, side: int, chance: Random) -> Document | None:
    """None if only odd amounts of money make a contest, or if a script wins three stars."""
    purses = Purses(Trial(rules, side, "master"), Dice(chance.randrange(10**9)))

    def is_enough(edge: int) -> bool:
        return purses.trial(edge).rate(CompiledMaster, range(3)) == 1

    edge = next(filter(is_enough, _edges()), None)
    if edge is None or edge == next(_edges()):
        return None
    edges = [round(edge * factor) for factor in (1.9, 1.12, 1.0)]
    for seed in purses.seeds(3):
        if all(purses.trial(each).hints_rate([seed]) for each in reversed(edges)):
            hardest = purses.trial(edges[-1])
            is_easy = hardest.beginners_rate([seed]) or any(hardest.one_kind_rates([seed]).values())
            odds = [money_of(purses.trial(each).rules) for each in edges]
            return None if is_easy else {"odds": odds, "seed": seed}
    return None


def _edges() -> Iterator[int]:
    return (round(30 * 1.18**step) for step in range(15))


def _draw_money(chance: Random) -> Document:
    return {
        "sun": chance.choice((50, 80, 150)),
        "sun_per_round": chance.choice((40, 50, 60)),
        "coins": chance.choice((30, 60, 150)),
        "coins_per_round": chance.choice((60, 75, 90)),
        "coins_growth": chance.choice((0, 6, 12)),
    }


def _draw(chance: Random) -> tuple[Document, str]:
    """The rules but for the money, and a sentence on them."""
    table: Document = {"rounds": chance.randint(8, 12), "hp": chance.choice((5, 10, 10, 15))}
    # That lawn has every kind, so a player has met them all.
    extras, usual = library.lawns()["last-stand"].changes, default_rules()
    stock = {}
    for key, kinds in (("plants", usual.plants), ("zombies", usual.zombies)):
        codes = [kind.code for kind in kinds]
        stock[key] = chance.sample(
            [*codes, *extras[key]], chance.randint(3, 5) - (key == "zombies")
        )
        table[key] = {code: False for code in codes if code not in stock[key]}
        table[key] |= {code: kind for code, kind in extras[key].items() if code in stock[key]}
    rows, closed, ground = _draw_ground(chance)
    free = [(r, c) for r in rows for c in range(1, 6) if cell_name(r, c) not in closed]
    garden = chance.sample(free, min(chance.choice((0, 2, 4, 6)), len(free)))
    units = [f"{chance.choice(stock['plants'])} {cell_name(*cell)}" for cell in garden]
    early = chance.sample(rows, chance.choice((0, 0, 1, 2)))
    units += [
        f"{chance.choice(stock['zombies'])} {cell_name(row, chance.randint(8, 9))}" for row in early
    ]
    outside = [f"A{row}:J{row}" for row in Grid.ROWS if row not in rows]
    table |= {"closed": [*outside, *closed], "start": {"units": units}}
    lanes = f"{('Three', 'Four', 'Five', 'Six')[len(rows) - 3]} lanes"
    parts = [
        lanes,
        ground,
        "a few plants from yesterday" * bool(garden),
        "early callers" * bool(early),
    ]
    return table, f"{series(filter(None, parts))}."


def _draw_ground(chance: Random) -> tuple[list[int], list[str], str]:
    """The open lanes, the closed cells in them, and what those look like."""
    lanes = chance.choice((3, 4, 4, 5, 6, 6))
    top = chance.randint(1, 7 - lanes)
    rows, left, wet = list(range(top, top + lanes)), chance.randint(2, 6), chance.randrange(lanes)
    grounds = {
        "": [],
        "rubble": chance.sample([(r, c) for r in rows for c in range(2, 10)], 2 * lanes),
        "a path across them": [(r, c) for r in rows for c in (left, left + 1)],
        "a short garden": [(r, c) for r in rows for c in range(max(left, 4), 10)],
        "a ditch": [(rows[wet], c) for c in range(3, 10)],
    }
    name = chance.choice(list(grounds))
    return rows, [cell_name(*cell) for cell in sorted(grounds[name])], name
