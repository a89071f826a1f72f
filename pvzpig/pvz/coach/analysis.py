"""Looking back over a game: its chart, its costly turns, and the turn that lost it."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from typing import ClassVar, NamedTuple

from pvzpig.core.cache import Cache
from pvzpig.core.log import Log, Step
from pvzpig.core.values import Resigned, Undone
from pvzpig.pvz.ai.master.player import Master
from pvzpig.pvz.ai.planner import Plan
from pvzpig.pvz.coach.advice import adviser_for, levels_of
from pvzpig.pvz.coach.chances import Estimator
from pvzpig.pvz.coach.effort import Effort
from pvzpig.pvz.coach.lines import Line
from pvzpig.pvz.engine.reducers import take_turn
from pvzpig.pvz.engine.settled import is_broke, sure_winner
from pvzpig.pvz.engine.state import PvzState, Side


class Turn(NamedTuple):
    """A finished one."""

    first: Step[PvzState]
    last: Step[PvzState]

    @property
    def state(self) -> PvzState:
        return self.first.before

    @property
    def played(self) -> Plan:
        return self.last.before.placed

    @property
    def is_resignation(self) -> bool:
        return isinstance(self.last.event, Resigned)


class LosingTurn(NamedTuple):
    """The last from which the coach finds a win."""

    turn: Turn
    line: Line


class CostlyTurn(NamedTuple):
    turn: Turn
    better: Plan
    cost: float  # the fall of its own player's chance on the chart


class Analysis:
    NOTABLE: ClassVar[float] = 0.05  # a smaller fall is within the estimate's own noise
    WORST: ClassVar[int] = 4  # of each side's falls, those that are searched
    WORK: ClassVar[int] = 4 * Effort.HINT  # for each of the two searches
    EVENTS: ClassVar[int] = 5000  # beyond these, one that was taken back gets no estimate

    def __init__(self, log: Log[PvzState], cache: Cache, master: type[Master] = Master) -> None:
        self._log = log
        self._estimator = Estimator(levels_of(log))
        self._advisers = {seat: adviser_for(log, seat, master) for seat in (1, 2)}
        self._steps = log.in_effect(log.last)
        self._results: dict[int, float] = {}  # the homeowner's, by the event before a searched turn
        self.turns = list(self._turns())
        self.left_out: list[int] = []  # the rounds of the turns that there was no time to search

    @property
    def beaten(self) -> int | None:
        """The seat of a person who lost to a level. No other opponent can be played again."""
        if (winner := self._log.state.winner) is None:
            return None
        seat = Side.other(winner)
        is_known = self._advisers[seat].finder.is_known
        return seat if is_known and self._log.header.seat(seat).human else None

    @cached_property
    def losing_turn(self) -> LosingTurn | None:
        if (seat := self.beaten) is None:
            return None
        finder = self._advisers[seat].finder
        own = [t for t in self.turns[::-1] if t.state.mover == seat]
        own = [turn for turn in own if sure_winner(turn.state) in (None, seat)]
        late = [turn for turn in own if finder.budget(turn.state) == Effort.HINT]
        return self._among_late(seat, late) or self._among_early(seat, own[len(late) :])

    def _among_late(self, seat: int, turns: list[Turn]) -> LosingTurn | None:
        """A short search of each finds about where it is, and whole ones then go forward."""
        finder = self._advisers[seat].finder
        found, place = None, len(turns)

        def search(turn: Turn, budget: int) -> LosingTurn | None:
            win, lost = finder.search(turn.state, min(budget, Effort.HINT))
            if win or lost:
                self._results[turn.first.n - 1] = float(bool(win) == (seat == Side.HOMEOWNER))
            return win and LosingTurn(turn, win)

        for at, turn in enumerate(turns):
            if finder.work > self.WORK:
                self.left_out.append(turn.state.round)
            elif found := search(turn, 150 + 3 * finder.length(turn.state) // 2):
                place = at
                break
        for turn in turns[:place][::-1]:
            if not (later := search(turn, Effort.HINT)):
                break
            found = later
        return found

    def _among_early(self, seat: int, turns: list[Turn]) -> LosingTurn | None:
        """These lines are long, so only the last turn with each of a few chances is played out."""
        adviser, tried = self._advisers[seat], list[Turn]()
        chances = {turn.first.n: self._estimator.chance(turn.state, seat) for turn in turns}
        best = max(chances.values(), default=0)
        for hope in (0.4, 0.7, 0.9, best):
            turn = next((t for t in turns if chances[t.first.n] >= hope and t not in tried), None)
            if turn and (spare := 2 * self.WORK - adviser.finder.work) > 0:
                tried.append(turn)
                if (line := adviser.follow(turn.state, spare)).end.winner == seat:
                    self._results[turn.first.n - 1] = float(seat == Side.HOMEOWNER)
                    self.left_out += [
                        t.state.round for t in turns[: turns.index(turn)] if t not in tried
                    ]
                    return LosingTurn(turn, line)
        self.left_out += [turn.state.round for turn in turns if turn not in tried]
        return None

    @cached_property
    def chances(self) -> list[float | None]:
        """The homeowner's, at the start and after each event."""
        log, results = self._log, self._played_out()
        in_effect = {step.n for step in self._steps}
        chances: list[float | None] = [results.get(0, self._estimator.chance(log.state_at(0)))]
        for step in log.steps():
            if isinstance(step.event, Undone):
                chances.append(chances[step.event.to])
            elif step.n in results:
                chances.append(results[step.n])
            else:
                is_wanted = step.n in in_effect or step.n <= self.EVENTS
                chances.append(self._estimator.chance(step.after) if is_wanted else None)
        return chances

    def _played_out(self) -> dict[int, float]:
        """By event. A level's turn holds no choice, so it has the result of the turn after it."""
        log, events = self._log, [0, *(step.n for step in self._steps)]
        losing = self.losing_turn
        results = dict(self._results)
        if not log.state.over:
            mover = log.state.mover
            own = self._advisers[mover].advise(log.state).after
            return results | {events[-1]: own if mover == Side.HOMEOWNER else round(1 - own, 4)}
        if (winner := log.state.winner) and not log.was_resigned(log.last):
            # Once the loser could buy nothing, the game as it was played is a line that wins.
            helpless = (n for n in events if is_broke(log.state_at(n), Side.other(winner)))
            results |= dict.fromkeys(helpless, float(winner == Side.HOMEOWNER))
        for turn, following in zip(self.turns, self.turns[1:], strict=False):
            if turn.state.mover != self.beaten and following.first.n - 1 in self._results:
                span = range(turn.first.n - 1, turn.last.n)
                results |= dict.fromkeys(span, self._results[following.first.n - 1])
        for turn in self.turns:
            if turn.first.n - 1 in self._results and not (losing and turn == losing.turn):
                span = range(turn.first.n, turn.last.n)
                results |= dict.fromkeys(span, self._results[turn.first.n - 1])
        return {n: results[n] for n in events if n in results}

    @cached_property
    def costly_turns(self) -> list[CostlyTurn]:
        """Worst first. A fall counts only if the coach has a turn that avoids most of it."""
        losing, costly = self.losing_turn, []
        for seat, adviser in self._advisers.items():
            falls = [(self._fall(turn), turn) for turn in self.turns if turn.state.mover == seat]
            falls.sort(key=lambda each: -each[0])
            limit = adviser.finder.work + self.WORK
            for fall, turn in falls[: self.WORST]:
                if losing and turn == losing.turn:
                    costly.append(CostlyTurn(turn, losing.line.plans[0], fall))
                elif fall >= self.NOTABLE and adviser.finder.work > limit:
                    self.left_out.append(turn.state.round)
                elif fall >= self.NOTABLE:
                    better = adviser.finder.quick(turn.state)
                    hoped = self._estimator.chance(take_turn(turn.state, better), seat)
                    got = (
                        0 if turn.is_resignation else self._estimator.chance(turn.last.after, seat)
                    )
                    if hoped - got >= fall / 2:
                        costly.append(CostlyTurn(turn, better, fall))
        return sorted(costly, key=lambda each: -each.cost)

    def _fall(self, turn: Turn) -> float:
        before, after = self.chances[turn.first.n - 1] or 0, self.chances[turn.last.n] or 0
        return round((before - after) * (1 if turn.state.mover == Side.HOMEOWNER else -1), 4)

    def _turns(self) -> Iterator[Turn]:
        for seat, steps in groupby(self._steps, key=lambda step: step.before.to_move):
            first, *rest = steps
            if (last := rest[-1] if rest else first).after.to_move != seat:
                yield Turn(first, last)
