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


class _Margin:
    """How far the homeowner's share of wins may be from a half."""

    EVEN: ClassVar[float] = 0.1
    NEARLY_EVEN: ClassVar[float] = 0.2
    PROMISING: ClassVar[float] = 0.3  # from where small steps of money may reach even
    CLOSE: ClassVar[float] = 0.4  # within which both sides still win some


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
    def imbalance(self) -> float:
        return abs(self.rate - 0.5)

    @property
    def is_even(self) -> bool:
        return self.imbalance <= _Margin.EVEN

    @property
    def is_close(self) -> bool:
        return self.jumps or self.imbalance <= _Margin.CLOSE


class _Search:
    FAR_OFF: ClassVar[float] = 0.35  # a rate so far from the target is clear from a few games
    NEAR_ENOUGH: ClassVar[float] = 0.05  # about the noise in a rate
    RATIO_OFFSET: ClassVar[int] = 8  # is added to both ends of a gap, so that one may be 0
    LITTLE_EFFECT: ClassVar[float] = 0.3  # on the rate, which calls for changing both incomes
    SECOND_INCOME: ClassVar[int] = 3  # the factor by which the homeowner's is then changed
    MOST_INCOMES: ClassVar[int] = 6  # a side is tried with up to so many times its income,
    MOST_PRICES: ClassVar[int] = 4  # or times its dearest kind, since the income may be 0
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
    generous, harsh = ends
    first_games = max(games // 6, 2)
    tried = []
    while True:
        middle = _halfway(generous, harsh)
        rules = vary(middle)
        found = rate(rules, first_games)
        if abs(found - target) < _Search.FAR_OFF:
            more_games = games - first_games
            found = (found * first_games + rate(rules, more_games) * more_games) / games
        tried.append(Point(middle, rules, found))
        half_a_per_cent = middle // 200
        have_ends_met = abs(generous - harsh) <= max(2, half_a_per_cent)
        if abs(found - target) <= _Search.NEAR_ENOUGH or have_ends_met:
            return min(reversed(tried), key=lambda point: abs(point.rate - target))
        if found > target:
            generous = middle
        else:
            harsh = middle


def _halfway(one: int, other: int) -> int:
    """By ratio, since money counts by ratio."""
    offset = _Search.RATIO_OFFSET
    middle = round(sqrt((one + offset) * (other + offset))) - offset
    if middle in (one, other):
        return (one + other) // 2
    return middle


def make_even(rules: PvzRules, homeowner_wins: float, rate: Rate, games: int) -> Evened:
    """With the smallest change of one side's income that does it, or else of both."""
    helps_army, sides = homeowner_wins > 0.5, (Side.ARMY, Side.HOMEOWNER)
    found = [_by_income(rules, side, helps_army, rate, games) for side in sides]
    has_moved_little = all(
        abs(each.rate - homeowner_wins) < _Search.LITTLE_EFFECT for each in found
    )
    if has_moved_little and not any(each.is_even for each in found):
        if helps_army:
            sun = rules.sun_per_round // _Search.SECOND_INCOME
        else:
            sun = min(rules.sun_per_round * _Search.SECOND_INCOME, Limit.NUMBER)
        both = with_income(rules, Side.HOMEOWNER, sun)
        found.append(_by_income(both, Side.ARMY, helps_army, rate, games))
    found.sort(
        key=lambda each: (each.imbalance > _Margin.PROMISING, _size_of_change(rules, each.rules))
    )
    checked = []
    for each in found:
        # The best of many tries is partly luck, so it is played again.
        again = Evened(each.rules, rate(each.rules, 2 * games))
        checked.append(again if again.is_even else _fine_tuned(again, rate, games))
        if checked[-1].is_even:
            return checked[-1]
    return min(checked, key=lambda each: (not each.jumps, each.imbalance))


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
    far = 0
    if helps_army == is_army:  # this side is the one to be helped
        far = min(max(_Search.MOST_INCOMES * now, _Search.MOST_PRICES * price), Limit.NUMBER)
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
        found = _rate_if_near_even(rules, rate, games)
        if Evened(rules, found).is_even:
            return Evened(rules, found)
        if (found > 0.5) != (near.rate > 0.5):
            jumps = True
    return near._replace(jumps=jumps)


def _rate_if_near_even(rules: PvzRules, rate: Rate, games: int) -> float:
    """From ever more games, unless a few have shown that it is far from even."""
    first_looks = ((max(games // 6, 4), _Margin.PROMISING), (games // 2, _Margin.NEARLY_EVEN))
    for some, margin in first_looks:
        found = rate(rules, some)
        if abs(found - 0.5) > margin:
            return found
    return rate(rules, 2 * games)


def money_of(rules: PvzRules) -> dict[str, int]:
    """By the keys that take effect, which for a purse may be the start's."""
    money = {
        key: getattr(rules, key) for key in ("sun_per_round", "coins_per_round", "coins_growth")
    }
    for key in ("sun", "coins"):
        own = getattr(rules.start, key)
        if own is None:
            money[key] = getattr(rules, key)
        else:
            money[f"start.{key}"] = own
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
