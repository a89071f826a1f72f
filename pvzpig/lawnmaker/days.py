"""Making the daily lawns with abilities: drawn set-ups that the hints win, and no one kind does."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import ClassVar

from pvzpig.balance.odds import money_of
from pvzpig.balance.stars import Purses
from pvzpig.compiled.matches import CompiledMaster
from pvzpig.compiled.trials import Trial
from pvzpig.core.dice import Dice
from pvzpig.core.values import Document
from pvzpig.lawnmaker.day_sentences import sentence_for
from pvzpig.lawnmaker.day_setups import draw_setup
from pvzpig.lawnmaker.kinds import selling_only
from pvzpig.pvz.coach.effort import Effort
from pvzpig.pvz.coach.lines import Line
from pvzpig.pvz.engine.abilities import Abilities, Ability
from pvzpig.pvz.engine.combat import fight
from pvzpig.pvz.engine.field import Field
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.reducers import place, start, take_turn
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.game import Pvz
from pvzpig.store.rulesfile import changed_rules


class Calendar:
    WEEK: ClassVar[int] = 7
    ARMY_DAYS: ClassVar[int] = 3  # of each week
    UNLIKE_FOR: ClassVar[int] = 28  # days within which no two have the same kinds


def make_days(seed: int, number: int, made: Sequence[Document] = ()) -> Iterator[Document]:
    """The rest of a ring that starts on a Monday. A day is the same whenever the work resumes."""
    days = list(made)
    for index in range(len(days), number):
        taken = [
            kinds_in(day)
            for other, day in enumerate(days)
            if distance(index, other, number) <= Calendar.UNLIKE_FOR
        ]
        days.append(_make_day(seed, index, taken))
        yield days[-1]


def distance(one: int, other: int, ring: int) -> int:
    """In days, the shorter way round."""
    return min((one - other) % ring, (other - one) % ring)


def kinds_in(day: Document) -> tuple[Kind, ...]:
    return _rules_of(day["rules"]).kinds


def changes_a_fight(state: PvzState, line: Line, ability: Ability) -> bool:
    """Whether some fight of the line would end otherwise if one kind lacked the ability."""
    gifted = [kind for kind in state.rules.kinds if ability in kind.abilities]
    for plan in line.plans:
        placed = state
        for unit in plan:
            placed = place(placed, unit)
        if state.mover == Side.HOMEOWNER:
            real = _outcome_of(placed.field)
            for kind in gifted:
                units = [unit for unit in placed.field if unit.kind == kind]
                if _outcome_of(placed.field.without_ability(units, ability)) != real:
                    return True
        state = take_turn(state, plan)
    return False


def one_kind_wins(trial: Trial, kind: Kind, seed: int) -> bool:
    """Whether hints that buy only this kind win, be the opponent aware of that or not."""
    line = trial.adviser(seed, only=kind).follow(start(trial.rules))
    if line.end.winner == trial.side:
        return True
    return trial._replace(rules=selling_only(trial.rules, kind)).hints_rate([seed]) > 0


def _outcome_of(field: Field) -> list[tuple[str, str, int]]:
    after, _ = fight(field)
    return [(unit.kind.code, unit.cell, unit.hp) for unit in after]


def _rules_of(changes: Document) -> PvzRules:
    rules = changed_rules(Pvz(), changes)
    assert isinstance(rules, PvzRules)
    return rules


def _make_day(seed: int, index: int, taken: Sequence[tuple[Kind, ...]]) -> Document:
    week, weekday = divmod(index, Calendar.WEEK)
    # The side is settled first, or the one that is easier to even would get most days.
    army_days = Random(f"{seed}-week-{week}").sample(range(Calendar.WEEK), Calendar.ARMY_DAYS)
    side = Side.ARMY if weekday in army_days else Side.HOMEOWNER
    ability = Abilities.ALL[weekday]
    chance = Random(f"{seed}-day-{index}")
    while True:
        setup = draw_setup(chance, side, ability)
        rules = _rules_of(setup.changes | setup.money)
        days_seed = chance.randrange(10**6)
        if rules.kinds in taken:
            continue
        if odds := _OddsFinder(Trial(rules, side), days_seed, ability).odds():
            return {
                "role": Pvz.roles[side - 1],
                "opponent": "grandmaster",
                "sentence": sentence_for(setup, ability, side),
                "rules": setup.changes,
                "odds": odds,
                "seed": days_seed,
            }


class _OddsFinder:
    """Looks for a drawn set-up's three odds. The cheap ways to throw it out come first."""

    # The edges of `Purses` between which neither side's money looks odd.
    LEAST_EDGE: ClassVar[int] = 25
    MOST_EDGE: ClassVar[int] = 300
    FINE_STEP: ClassVar[float] = 1.05  # with much more to spare, one kind wins most set-ups
    STAR_STEP: ClassVar[float] = 1.2  # the least that a star fewer adds to the edge
    SHORT_SEARCH: ClassVar[int] = Effort.HINT // 4
    # A day that is won with less than this is over before it has asked much.
    FEWEST_TURNS: ClassVar[int] = 3
    FEWEST_UNITS: ClassVar[int] = 5
    BEGINNERS_STEP: ClassVar[float] = 1.12  # one star need not be tight
    TRIES_FOR_TWO_STARS: ClassVar[int] = 10  # beyond these the money starts to look odd
    TRIES_FOR_ONE_STAR: ClassVar[int] = 12

    def __init__(self, trial: Trial, seed: int, ability: Ability) -> None:
        self._purses = Purses(trial, Dice(seed))
        self._side = trial.side
        self._seed = seed
        self._ability = ability

    def odds(self) -> list[dict[str, int]] | None:
        """The money for one, two and three stars, or None if it makes no good day."""
        three = self._three_stars()
        if three is None:
            return None
        two = self._two_stars(three)
        if two is None:
            return None
        one = self._one_star(two)
        if one is None or self._one_kind_wins_in_the_end(three):
            return None
        return [money_of(self._purses.trial(edge).rules) for edge in (one, two, three)]

    def _three_stars(self) -> int | None:
        """The least edge with which the hints win."""
        edge = self._grandmasters_edge()
        if edge is None:
            return None
        line = self._winning_line(edge)
        if line is None:
            return None
        for budget in (self.SHORT_SEARCH, Effort.HINT):
            while poorer := self._winning_line(self._below(edge), budget):
                edge, line = self._below(edge), poorer
                if edge < self.LEAST_EDGE:
                    return None
            if not self._is_a_contest(line) or not self._shows_the_ability(edge, line):
                return None
            if self._one_kind_wins(edge, budget):
                return None
        return edge

    def _two_stars(self, three: int) -> int | None:
        """Good play wins without knowing the answers, as `grandmaster` shows."""
        for edge in self._edges_above(three, self.FINE_STEP, self.TRIES_FOR_TWO_STARS):
            if self._grandmaster_wins(edge) and self._is_won_with_the_ability(edge):
                return edge
        return None

    def _one_star(self, two: int) -> int | None:
        for edge in self._edges_above(two, self.BEGINNERS_STEP, self.TRIES_FOR_ONE_STAR):
            beginner_wins = self._purses.trial(edge).beginners_rate([self._seed]) > 0
            if beginner_wins and self._is_won_with_the_ability(edge):
                return edge
        return None

    def _edges_above(self, edge: int, step: float, tries: int) -> Iterator[int]:
        edge = self._purses.above(edge, self.STAR_STEP)
        for _ in range(tries):
            yield edge
            edge = self._purses.above(edge, step)

    def _below(self, edge: int) -> int:
        return min(round(edge / self.FINE_STEP), edge - 1)

    def _grandmasters_edge(self) -> int | None:
        """About the least with which it wins in the player's seat, which is quick to find."""
        losing, winning = self.LEAST_EDGE, self.MOST_EDGE
        while winning > losing * self.FINE_STEP + 1:
            middle = round((losing * winning) ** 0.5)
            if self._grandmaster_wins(middle):
                winning = middle
            else:
                losing = middle
        if losing == self.LEAST_EDGE or winning == self.MOST_EDGE:
            return None
        return winning

    def _grandmaster_wins(self, edge: int) -> bool:
        return self._purses.trial(edge).rate(CompiledMaster, [self._seed]) > 0

    def _winning_line(
        self, edge: int, budget: int = Effort.HINT, only: Kind | None = None
    ) -> Line | None:
        """The one that the first hint promises."""
        trial = self._purses.trial(edge)
        finder = trial.adviser(self._seed, only).finder
        return finder.search(trial.first_turn(self._seed), budget).win

    def _is_a_contest(self, line: Line) -> bool:
        own_turns = [plan for plan in line.plans[::2] if plan]
        units = [unit for plan in own_turns for unit in plan]
        is_mixed = len({unit.kind for unit in units}) > 1
        return is_mixed and len(own_turns) >= self.FEWEST_TURNS and len(units) >= self.FEWEST_UNITS

    def _shows_the_ability(self, edge: int, line: Line) -> bool:
        first_turn = self._purses.trial(edge).first_turn(self._seed)
        return changes_a_fight(first_turn, line, self._ability)

    def _is_won_with_the_ability(self, edge: int) -> bool:
        line = self._winning_line(edge)
        return line is not None and self._shows_the_ability(edge, line)

    def _one_kind_wins(self, edge: int, budget: int) -> bool:
        kinds = self._purses.trial(edge).own_kinds
        return any(self._winning_line(edge, budget, only=kind) for kind in kinds)

    def _one_kind_wins_in_the_end(self, edge: int) -> bool:
        """A later hint may find a win that the first one missed, and so may a script."""
        trial = self._purses.trial(edge)
        if trial.beginners_rate([self._seed]) or any(trial.one_kind_rates([self._seed]).values()):
            return True
        return any(one_kind_wins(trial, kind, self._seed) for kind in trial.own_kinds)
