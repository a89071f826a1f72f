"""Searching a lost game for the last turn from which following the hints wins."""

from collections.abc import Sequence
from enum import IntEnum
from math import inf
from typing import ClassVar, NamedTuple

from pvzpig.core.cache import Progress
from pvzpig.pvz.coach.advice import Adviser, followed
from pvzpig.pvz.coach.effort import Effort
from pvzpig.pvz.coach.lines import Line
from pvzpig.pvz.coach.turns import Turn
from pvzpig.pvz.engine.settled import sure_winner
from pvzpig.pvz.engine.state import PvzState


class LosingTurn(NamedTuple):
    turn: Turn
    line: Line


class Depth(IntEnum):
    """Of the search from one turn."""

    NONE = 0
    BRIEF = 1  # about one line, which may have been given up as hopeless
    FULL = 2  # the hints were followed until one had played its best turns out, and lost
    TO_THE_END = 3  # they were followed until defeat was sure


class Findings(NamedTuple):
    losing_turn: LosingTurn | None
    depths: dict[int, Depth]  # by round, for the turns after it that were not lost for certain


class LosingTurnSearch:
    """A turn goes by its place among the loser's own."""

    # The last turn with each of these chances is tried first, since the chart falls after it.
    HOPES: ClassVar[tuple[float, ...]] = (0.3, 0.6, 0.85)
    SOME_HOPE: ClassVar[float] = 0.1  # with less, a long line is not worth its time
    GOOD_HOPE: ClassVar[float] = 0.5  # with this, a first win is sought even when the time is up
    EARLY_HOPE: ClassVar[float] = 0.6  # early in a long game, where one try can take all the time
    OVERRUN: ClassVar[float] = 1.5  # times the budget, for a turn that looks nearly won
    BRIEF_EXTRA: ClassVar[int] = 150  # work, which tries a few dozen turns of a short game

    def __init__(self, adviser: Adviser, turns: Sequence[Turn], progress: Progress) -> None:
        self._adviser = adviser
        self._finder = adviser.finder
        self._turns = turns
        self._progress = progress
        self._chances = [adviser.chance(turn.state) for turn in turns]
        self._depths = [Depth.NONE for _ in turns]
        self._tried: dict[int, Depth] = {}  # what was asked for, which a hopeless line cuts short
        self._found: LosingTurn | None = None
        self._found_at = -1

    def of_every_turn(self) -> Findings:
        """From the last backwards. A win from one turn is a win from all those before it."""
        for done, place in enumerate(reversed(range(len(self._turns)))):
            self._progress(done / len(self._turns))
            if self._try(place, Depth.TO_THE_END, limit=inf):
                break
        return self._findings()

    def within(self, budget: int) -> Findings:
        """Half of it is kept for the most hopeful turns, in case the first half finds no win."""
        half = budget / 2
        while self._finder.work < half and (choice := self._next_try()):
            self._progress(self._finder.work / budget)
            self._try(*choice, limit=half if self._found else budget)
        while not self._found and (place := self._last_resort(budget)) is not None:
            self._progress(min(self._finder.work / budget, 1))
            self._try(place, Depth.BRIEF, limit=budget)
        return self._findings()

    def _last_resort(self, budget: int) -> int | None:
        """The last untried turn that looks nearly won, or else the most hopeful."""
        untried = [place for place in range(len(self._turns)) if place not in self._tried]
        nearly_won = [place for place in untried if self._chances[place] >= max(self.HOPES)]
        if nearly_won and self._finder.work < self.OVERRUN * budget:
            return nearly_won[-1]
        hopeful = [place for place in untried if self._chances[place] >= min(self.HOPES)]
        if hopeful and self._finder.work < budget:
            return max(hopeful, key=self._chances.__getitem__)
        return None

    def _next_try(self) -> tuple[int, Depth] | None:
        later = range(self._found_at + 1, len(self._turns))
        untried = [place for place in later if place not in self._tried]
        unfinished = [place for place in later if self._tried.get(place) is not Depth.FULL]
        if self._found and later and later[0] in unfinished:
            return later[0], Depth.FULL
        for hope in self.HOPES:
            hopeful = [place for place in later if self._is_hopeful(place, hope)]
            if hopeful and hopeful[-1] in untried:
                return hopeful[-1], Depth.FULL
        # Once a win is found, only a later one matters, and the latest are the quickest to search.
        if self._found:
            worth_trying = [place for place in untried if self._is_worth_trying(place)]
            return (worth_trying[-1], Depth.BRIEF) if worth_trying else None
        if untried:
            return max(untried, key=self._chances.__getitem__), Depth.BRIEF
        return (max(unfinished, key=self._chances.__getitem__), Depth.FULL) if unfinished else None

    def _is_hopeful(self, place: int, hope: float) -> bool:
        if not self._finder.can_end_a_line(self._turns[place].state):
            hope = max(hope, self.EARLY_HOPE)
        return self._chances[place] >= hope

    def _is_worth_trying(self, place: int) -> bool:
        return self._is_short(place) or self._chances[place] >= self.SOME_HOPE

    def _is_short(self, place: int) -> bool:
        """Whether a hint has the time to end several lines from there."""
        return self._finder.length(self._turns[place].state) <= Effort.HINT // 3

    def _try(self, place: int, depth: Depth, limit: float) -> bool:
        """The time is up once the finder's work has reached `limit`."""
        self._tried[place] = depth
        line = self._winning_line(place, depth, limit)
        if line is None:
            return False
        # As long as the player did just what the hints do, the same line still wins.
        while place + 1 < len(self._turns) and len(line.plans) > 2:
            if set(line.plans[0]) != set(self._turns[place].played):
                break
            place, line = place + 1, Line(line.plans[2:], line.end)
        self._found, self._found_at = LosingTurn(self._turns[place], line), place
        return True

    def _winning_line(self, place: int, depth: Depth, limit: float) -> Line | None:
        state, finder = self._turns[place].state, self._finder
        self._depths[place] = depth
        if depth is Depth.TO_THE_END:
            line = self._adviser.follow(state)
            return line if line.end.winner == finder.seat else None
        if depth is Depth.BRIEF and self._is_short(place):
            return finder.search(state, self.BRIEF_EXTRA + 3 * finder.length(state) // 2).win
        win, self._depths[place] = self._follow_with_hope(state, limit)
        return win

    def _follow_with_hope(self, state: PvzState, limit: float) -> tuple[Line | None, Depth]:
        """A hint that can't end a line in time still gives a turn, and a later one may win."""
        seat = self._finder.seat
        line = Line((), state)
        while not line.end.over:
            if sure_winner(line.end) not in (None, seat):
                return None, Depth.TO_THE_END
            if line.end.mover != seat:
                line = line.continued(self._finder.answer(line.end))
                continue
            if line.plans and not self._has_hope(line.end, is_late=self._finder.work > limit):
                return None, Depth.BRIEF
            advice = self._adviser.afresh(line.end)
            if advice.losses:
                return None, Depth.FULL
            line = followed(line, advice)
        return (line if line.end.winner == seat else None), Depth.TO_THE_END

    def _has_hope(self, state: PvzState, *, is_late: bool) -> bool:
        if not is_late:
            return self._adviser.chance(state) >= self.SOME_HOPE
        return not self._found and self._adviser.chance(state) >= self.GOOD_HOPE

    def _findings(self) -> Findings:
        later = range(self._found_at + 1, len(self._turns))
        depths = {self._turns[place].state.round: self._depths[place] for place in later}
        return Findings(self._found, depths)
