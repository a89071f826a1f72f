"""The one lesson of a loss: where its ledger differs most from a winning line's, or what it wasted.

Each is priced in the loser's money, and the dearest is told. A waste that the winning line shares
is not why the game was lost, so it counts only as far as it is larger.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import ClassVar, NamedTuple

from attrs import evolve, field, frozen

from pvzpig.pvz.coach.accounts import Account
from pvzpig.pvz.coach.losing_turn import LosingTurn
from pvzpig.pvz.coach.turns import Turn
from pvzpig.pvz.engine.abilities import Ability
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import Kind, PlantKind
from pvzpig.pvz.engine.settled import certain_loser
from pvzpig.pvz.engine.state import PvzState, Side


class Topic(StrEnum):
    """The values are those of `about` in JSON."""

    KIND = "kind"  # on which the line spends more
    LATE = "late"  # by some round, the line has spent more
    SOON = "soon"  # or less
    LANE = "lane"  # in which it spends more
    ARMOUR = "armour"
    OVERKILL = "overkill"
    QUEUE = "queue"
    IDLE = "idle"  # plants with no target
    SUN = "sun"  # plants that never paid
    HARMLESS = "harmless"  # zombies that never bit
    UNSPENT = "unspent"


class Pair(NamedTuple):
    game: int
    line: int = 0  # which means nothing where no line was found


class Instead(NamedTuple):
    """The kind on which the game spent more than the line."""

    kind: Kind
    spent: Pair


class AbilityAtWork(NamedTuple):
    kind: Kind
    ability: Ability
    work: Pair


@frozen
class Lesson:
    topic: Topic
    kind: Kind | None
    price: float
    amount: Pair
    out_of: Pair = field(default=Pair(0, 0))  # for a waste
    at: int = 0  # the round, or the lane
    instead: Instead | None = None
    ability: AbilityAtWork | None = None


class Window(NamedTuple):
    """The rounds that a lesson is about."""

    seat: int
    first: int
    until: int  # whose fight is the last that counts, and whose turns do not
    has_line: bool


class _Least:
    PRICE: ClassVar[float] = 0.5  # of the cheapest kind's, or else nothing stands out
    SHARE: ClassVar[float] = 0.15  # by which a waste's share must exceed the line's
    RATIO: ClassVar[int] = 2  # between an ability's work in the two, for it to be named


class _Weight:
    TIMING: ClassVar[float] = 0.5  # money that is spent in another round is not lost


def lesson_of(
    seat: int, turns: Sequence[Turn], losing: LosingTurn | None
) -> tuple[Lesson, Window] | None:
    if losing:
        turns = turns[turns.index(losing.turn) :]
    turns = [turn for turn in turns if not turn.is_resignation]
    if not turns:
        return None
    start, until = turns[0].state, _round_of_defeat(seat, turns)
    if losing:
        until = min(until, losing.line.end.round)
    window = Window(seat, start.round, until, has_line=losing is not None)
    game = Account(seat, start, [turn.played for turn in turns], until)
    if losing:
        line = Account(seat, start, losing.line.plans, until)
        lesson = _largest_difference(start, window, game, line)
    else:
        lesson = _largest_waste(start, seat, game)
    return (lesson, window) if lesson else None


def _round_of_defeat(seat: int, turns: Sequence[Turn]) -> int:
    """What a player does once it is certain, such as passing, teaches nothing."""
    for turn in turns:
        after = turn.last.after
        if certain_loser(after) == seat:
            has_fought = after.round > turn.state.round
            return after.round if has_fought else min(after.round + 1, turns[-1].last.after.round)
    return turns[-1].last.after.round


def _dearest(lessons: Iterator[Lesson], kinds: Sequence[Kind]) -> Lesson | None:
    lesson = max(lessons, key=lambda each: each.price, default=None)
    return lesson if lesson and lesson.price >= _Least.PRICE * kinds[0].cost else None


def _largest_difference(
    start: PvzState, window: Window, game: Account, line: Account
) -> Lesson | None:
    kinds = Side.kinds(window.seat, start.rules)

    def differences() -> Iterator[Lesson]:
        yield from _of_kinds(kinds, window, game, line)
        yield from _of_timing(kinds, window, game, line)
        for kind in kinds:
            yield from _wastes_beyond(kind, kinds, game, line)

    # Where to place is the least general of lessons, so it is told only for want of another.
    lesson = _dearest(differences(), kinds) or _dearest(_of_lanes(game, line), kinds)
    if lesson is None or lesson.topic is Topic.ARMOUR:
        return lesson
    return evolve(lesson, ability=_ability_behind(lesson, start, window.seat, game, line))


def _of_kinds(
    kinds: Sequence[Kind], window: Window, game: Account, line: Account
) -> Iterator[Lesson]:
    spent = {k: Pair(game.spent(k, window.until), line.spent(k, window.until)) for k in kinds}
    more = {kind: pair.line - pair.game for kind, pair in spent.items()}
    dropped = -sum(amount for amount in more.values() if amount < 0)
    overbought = min(more, key=more.__getitem__)
    instead = Instead(overbought, spent[overbought]) if dropped else None
    for kind in kinds:
        # Buying more of everything is a matter of timing, unless the kind was never bought.
        moved = min(more[kind], dropped) if spent[kind].game else more[kind]
        yield Lesson(Topic.KIND, kind, moved, spent[kind], instead=instead)


def _of_timing(
    kinds: Sequence[Kind], window: Window, game: Account, line: Account
) -> Iterator[Lesson]:
    for at in range(window.first, window.until):
        more = {kind: line.spent(kind, at) - game.spent(kind, at) for kind in kinds}
        spent = Pair(*(sum(each.spent(kind, at) for kind in kinds) for each in (game, line)))
        price = _Weight.TIMING * abs(spent.line - spent.game)
        if spent.line > spent.game:
            yield Lesson(Topic.LATE, max(more, key=more.__getitem__), price, spent, at=at)
        elif spent.line < spent.game:
            yield Lesson(Topic.SOON, min(more, key=more.__getitem__), price, spent, at=at)


def _of_lanes(game: Account, line: Account) -> Iterator[Lesson]:
    for row in Grid.ROWS:
        spent = Pair(game.spent_in_lane(row), line.spent_in_lane(row))
        yield Lesson(Topic.LANE, None, spent.line - spent.game, spent, at=row)


class _Waste(NamedTuple):
    amount: int
    out_of: int
    worth: int  # the price of the units

    @property
    def share(self) -> float:
        return self.amount / self.out_of if self.out_of else 0

    @property
    def price(self) -> float:
        return self.share * self.worth


def _wastes_of(kind: Kind, account: Account) -> dict[Topic, _Waste]:
    deeds, worth = account.deeds(kind), account.worth(kind)
    if not isinstance(kind, PlantKind):
        return {Topic.QUEUE: _Waste(deeds.waited, deeds.fights, worth)}
    wastes = {}
    if kind.shoots:
        wastes[Topic.ARMOUR] = _Waste(deeds.blocked, deeds.blows, worth)
        wastes[Topic.OVERKILL] = _Waste(deeds.overkill, deeds.blows, worth)
    if kind.shoots and not kind.once:  # a plant that waits for its one blow wastes nothing
        wastes[Topic.IDLE] = _Waste(deeds.waited, deeds.fights, worth)
    if kind.sun:
        bought = [e.deeds for e in account.entries if e.unit.kind == kind and e.deeds.cost]
        cost, earned = sum(each.cost for each in bought), sum(each.earned for each in bought)
        wastes[Topic.SUN] = _Waste(max(cost - earned, 0), cost, cost)
    return wastes


def _wastes_beyond(
    kind: Kind, kinds: Sequence[Kind], game: Account, line: Account
) -> Iterator[Lesson]:
    """Those of this kind that the line does not share, with it or with another kind."""

    def of_all_kinds(topic: Topic, account: Account) -> float:
        wastes = (_wastes_of(each, account) for each in kinds)
        return sum(each[topic].price for each in wastes if topic in each)

    in_the_line = _wastes_of(kind, line)
    for topic, waste in _wastes_of(kind, game).items():
        other = in_the_line[topic]
        if waste.share - other.share >= _Least.SHARE:
            overall = of_all_kinds(topic, game) - of_all_kinds(topic, line)
            amount, out_of = Pair(waste.amount, other.amount), Pair(waste.out_of, other.out_of)
            yield Lesson(topic, kind, min(waste.price - other.price, overall), amount, out_of)


def _largest_waste(start: PvzState, seat: int, game: Account) -> Lesson | None:
    kinds = Side.kinds(seat, start.rules)

    def wastes() -> Iterator[Lesson]:
        for kind in kinds:
            for topic, waste in _wastes_of(kind, game).items():
                if waste.share >= _Least.SHARE:
                    yield Lesson(topic, kind, waste.price, Pair(waste.amount), Pair(waste.out_of))
        if kinds and game.unspent >= kinds[-1].cost:
            yield Lesson(Topic.UNSPENT, None, game.unspent, Pair(game.unspent))

    def harmless() -> Iterator[Lesson]:
        for kind in kinds:
            units = [each.deeds for each in game.entries if each.unit.kind == kind]
            idle = sum(1 for deeds in units if not deeds.blows)
            yield Lesson(Topic.HARMLESS, kind, idle * kind.cost, Pair(idle), Pair(len(units)))

    # Most zombies that are shot never bite, so this is told only for want of another.
    lesson = _dearest(wastes(), kinds)
    return lesson or (_dearest(harmless(), kinds) if seat == Side.ARMY else None)


def _ability_behind(
    lesson: Lesson, start: PvzState, seat: int, game: Account, line: Account
) -> AbilityAtWork | None:
    """The missed kind's own, if it did far more in the line. Else one of the winner's."""

    def at_work(kind: Kind) -> Iterator[AbilityAtWork]:
        for ability in kind.abilities:
            work = Pair(game.work_of(kind, ability), line.work_of(kind, ability))
            yield AbilityAtWork(kind, ability, work)

    if lesson.kind and lesson.topic in (Topic.KIND, Topic.LATE):
        for own in at_work(lesson.kind):
            if own.work.line >= _Least.RATIO * own.work.game and own.work.line:
                return own
    their_kinds = Side.kinds(Side.other(seat), start.rules)
    theirs = [each for kind in their_kinds for each in at_work(kind)]
    stronger = [each for each in theirs if each.work.game >= max(_Least.RATIO * each.work.line, 1)]
    return min(stronger, key=lambda each: each.work.line / each.work.game, default=None)
