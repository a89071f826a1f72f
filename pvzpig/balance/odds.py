"""Finding the amount of money at which a game has the odds that are wanted."""

from collections.abc import Callable, Mapping
from math import log, sqrt
from typing import Any, ClassVar, NamedTuple, TypeAlias

import attrs

from pvzpig.compiled.matches import self_play
from pvzpig.core.dice import Dice
from pvzpig.core.limits import Limit
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import Side

Rate: TypeAlias = Callable[[PvzRules, int], float]  # the homeowner's wins in so many games


class Point(NamedTuple):
    amount: int
    rules: PvzRules
    rate: float


class Evened(NamedTuple):
    """The rules that came nearest to an even game, and the homeowner's wins on them."""

    rules: PvzRules
    rate: float
    jumps: bool = False  # whether a little money tips the game from one side to the other

    @property
    def is_even(self) -> bool:
        return abs(self.rate - 0.5) <= 0.1

    @property
    def is_close(self) -> bool:
        return self.jumps or abs(self.rate - 0.5) <= 0.4


class _Search:
    FAR_OFF: ClassVar[float] = 0.35  # a rate so far from the target is clear from a few games
    NEAR_ENOUGH: ClassVar[float] = 0.05  # about the noise in a rate
    FINE_STEPS: ClassVar[int] = 40
    FINE_STEPS_WITH_NO_JUMP: ClassVar[int] = 12  # by when the edge is too far away to walk to


def seeds_of(seed: int, purpose: str, games: int) -> list[int]:
    dice = Dice(seed, purpose)
    return [dice.below(Limit.SEED) for _ in range(games)]


def masters_rate(seed: int, after_each: Callable[[int], None] = lambda _: None) -> Rate:
    """Every series has new seeds, so that a lucky result is not found again when it is checked."""
    dice = Dice(seed, "odds")

    def rate(rules: PvzRules, games: int) -> float:
        results = self_play(rules, [dice.below(Limit.SEED) for _ in range(games)])
        after_each(games)
        return sum(result.winner == Side.HOMEOWNER for result in results) / games

    return rate


def find_amount(
    vary: Callable[[int], PvzRules], ends: tuple[int, int], rate: Rate, target: float, games: int
) -> Point:
    """The amount that comes nearest to the target, by halving the gap between the two ends.

    The first end is the one that favours the homeowner. Few games are played far from the target.
    """
    kind, harsh = ends
    tried = []
    while True:
        # Halfway by ratio, since money counts by ratio. The 8 lets an end be 0.
        middle = round(sqrt((kind + 8) * (harsh + 8))) - 8
        middle = (kind + harsh) // 2 if middle in (kind, harsh) else middle
        rules = vary(middle)
        found = rate(rules, first := max(games // 6, 2))
        if abs(found - target) < _Search.FAR_OFF:
            found = (found * first + rate(rules, games - first) * (games - first)) / games
        tried.append(Point(middle, rules, found))
        have_ends_met = abs(kind - harsh) <= max(2, middle // 200)
        if abs(found - target) <= _Search.NEAR_ENOUGH or have_ends_met:
            return min(reversed(tried), key=lambda point: abs(point.rate - target))
        kind, harsh = (middle, harsh) if found > target else (kind, middle)


def make_even(rules: PvzRules, homeowner_wins: float, rate: Rate, games: int) -> Evened:
    """With the smallest change of one side's income that does it, or else of both."""
    helps_army, sides = homeowner_wins > 0.5, (Side.ARMY, Side.HOMEOWNER)
    found = [_by_income(rules, side, helps_army, rate, games) for side in sides]
    if all(abs(each.rate - homeowner_wins) < 0.3 and not each.is_even for each in found):
        sun = rules.sun_per_round // 3 if helps_army else min(3 * rules.sun_per_round, Limit.NUMBER)
        both = with_income(rules, Side.HOMEOWNER, sun)
        found.append(_by_income(both, Side.ARMY, helps_army, rate, games))
    found.sort(key=lambda each: (abs(each.rate - 0.5) > 0.3, _size_of_change(rules, each.rules)))
    checked = []
    for each in found:
        # The best of many tries is partly luck, so it is played again.
        again = Evened(each.rules, rate(each.rules, 2 * games))
        checked.append(again if again.is_even else _fine_tuned(again, rate, games))
        if checked[-1].is_even:
            return checked[-1]
    return min(checked, key=lambda each: (not each.jumps, abs(each.rate - 0.5)))


def with_income(rules: PvzRules, side: int, income: int) -> PvzRules:
    """The army's income grows in step with its first round's."""
    if side == Side.HOMEOWNER:
        return attrs.evolve(rules, sun_per_round=income)
    growth = round(rules.coins_growth * income / (rules.coins_per_round or income or 1))
    return attrs.evolve(rules, coins_per_round=income, coins_growth=min(growth, Limit.NUMBER))


def _by_income(rules: PvzRules, side: int, helps_army: bool, rate: Rate, games: int) -> Evened:
    is_army = side == Side.ARMY
    now = rules.coins_per_round if is_army else rules.sun_per_round
    price = max((kind.cost for kind in (rules.zombies if is_army else rules.plants)), default=0)
    far = min(max(6 * now, 4 * price), Limit.NUMBER) if helps_army == is_army else 0
    ends = (now, far) if helps_army else (far, now)
    point = find_amount(lambda income: with_income(rules, side, income), ends, rate, 0.5, games)
    return Evened(point.rules, point.rate)


def _fine_tuned(near: Evened, rate: Rate, games: int) -> Evened:
    """Where one step of income is too large, starting money makes smaller ones.

    Whichever side is losing gets a little more. This walks along the edge at which the odds jump,
    and somewhere on it both sides have chances.
    """
    rules, found, jumps = near.rules, near.rate, False
    for step in range(_Search.FINE_STEPS):
        if step == _Search.FINE_STEPS_WITH_NO_JUMP and not jumps:
            break
        rules = _a_little_more(rules, "coins" if found > 0.5 else "sun")
        for some, margin in ((max(games // 6, 4), 0.3), (games // 2, 0.2), (2 * games, 0.1)):
            if abs((found := rate(rules, some)) - 0.5) > margin:
                break
        else:
            return Evened(rules, found)
        jumps = jumps or (found > 0.5) != (near.rate > 0.5)
    return near._replace(jumps=jumps)


def money_of(rules: PvzRules) -> dict[str, int]:
    """By the keys that take effect, which for a purse may be the start's."""
    money = {
        key: getattr(rules, key) for key in ("sun_per_round", "coins_per_round", "coins_growth")
    }
    for key in ("sun", "coins"):
        own = getattr(rules.start, key)
        money |= {key: getattr(rules, key)} if own is None else {f"start.{key}": own}
    return money


def with_money(rules: PvzRules, money: Mapping[str, int]) -> PvzRules:
    amounts: dict[str, Any] = {key: min(amount, Limit.NUMBER) for key, amount in money.items()}
    start = {}
    for key in money:
        if key.startswith("start."):
            start[key.removeprefix("start.")] = amounts.pop(key)
    return attrs.evolve(rules, start=attrs.evolve(rules.start, **start), **amounts)


def _a_little_more(rules: PvzRules, currency: str) -> PvzRules:
    money = money_of(rules)
    key = currency if currency in money else f"start.{currency}"
    more = max(money[f"{currency}_per_round"] // 10, money[key] // 40, 2)
    return with_money(rules, {key: money[key] + more})


def _size_of_change(before: PvzRules, after: PvzRules) -> float:
    keys = ("sun_per_round", "coins_per_round")
    return sum(abs(log((getattr(after, key) + 1) / (getattr(before, key) + 1))) for key in keys)
