"""Looking back over a game: its chart, its mistakes, the turn that lost it, and its lesson."""

from collections.abc import Mapping
from typing import ClassVar, NamedTuple

from attrs import frozen

from pvzpig.coach import Mistake
from pvzpig.core.cache import Progress
from pvzpig.core.log import Log
from pvzpig.core.values import Undone
from pvzpig.pvz.ai.master.player import Master
from pvzpig.pvz.coach.advice import Adviser, adviser_for, levels_of
from pvzpig.pvz.coach.chances import Estimator
from pvzpig.pvz.coach.lessons import Lesson, Window, lesson_of
from pvzpig.pvz.coach.losing_turn import Depth, Findings, LosingTurn, LosingTurnSearch
from pvzpig.pvz.coach.mistakes import mistakes_of
from pvzpig.pvz.coach.turns import Turn, turns_of
from pvzpig.pvz.engine.settled import sure_winner
from pvzpig.pvz.engine.state import PvzState, Side


class Proof(NamedTuple):
    """The seat has a line that wins from each of its turns up to event `n`."""

    seat: int
    n: int


@frozen
class Analysis:
    turns: tuple[Turn, ...]
    chances: tuple[float | None, ...]  # the homeowner's estimate, at the start and after each event
    mistakes: tuple[Mistake, ...]  # worst first
    loser: int | None  # if that is a person
    was_searched: bool  # for a losing turn
    losing_turn: LosingTurn | None
    depths: Mapping[int, Depth]  # of that search, by round, after the losing turn
    lesson: tuple[Lesson, Window] | None
    proof: Proof | None

    @property
    def left_out(self) -> list[int]:
        return [number for number, depth in self.depths.items() if depth is Depth.NONE]

    @property
    def can_search_more(self) -> bool:
        return any(depth < Depth.TO_THE_END for depth in self.depths.values())


class _Most:
    EVENTS: ClassVar[int] = 5000  # beyond these, one that was taken back gets no estimate


def analyse(
    log: Log[PvzState],
    budget: int | None,
    progress: Progress = lambda _: None,
    master: type[Master] = Master,
) -> Analysis:
    """`budget` is the work for finding the losing turn. With None, every turn is searched."""
    turns, loser = turns_of(log), losing_person(log)
    advisers = {seat: adviser_for(log, seat, master) for seat in (Side.HOMEOWNER, Side.ARMY)}
    was_searched = can_be_played_again(log)
    losing_turn, depths = Findings(None, {})
    if loser and was_searched:
        losing_turn, depths = _search(advisers[loser], turns, budget, progress)

    chances = _chances(log, advisers)
    mistakes = [
        mistake
        for adviser in advisers.values()
        for mistake in mistakes_of(adviser, turns, chances, losing_turn)
    ]
    return Analysis(
        turns=turns,
        chances=tuple(chances),
        mistakes=tuple(sorted(mistakes, key=lambda mistake: -mistake.cost)),
        loser=loser,
        was_searched=was_searched,
        losing_turn=losing_turn,
        depths=depths,
        lesson=lesson_of(loser, turns, losing_turn) if loser else None,
        proof=_proof(log, losing_turn),
    )


def losing_person(log: Log[PvzState]) -> int | None:
    if log.state.winner is None:
        return None
    seat = Side.other(log.state.winner)
    return seat if log.header.seat(seat).human else None


def can_be_played_again(log: Log[PvzState]) -> bool:
    """Whether a person lost to a level. No other opponent's answers can be known."""
    loser = losing_person(log)
    return loser is not None and levels_of(log)[Side.other(loser) - 1] is not None


def _search(
    adviser: Adviser, turns: tuple[Turn, ...], budget: int | None, progress: Progress
) -> Findings:
    seat = adviser.finder.seat
    own = [turn for turn in turns if turn.state.mover == seat]
    open_turns = [turn for turn in own if sure_winner(turn.state) in (None, seat)]
    search = LosingTurnSearch(adviser, open_turns, progress)
    return search.of_every_turn() if budget is None else search.within(budget)


def _chances(log: Log[PvzState], advisers: Mapping[int, Adviser]) -> list[float | None]:
    estimator = Estimator(levels_of(log))
    in_effect = [0, *(step.n for step in log.in_effect(log.last))]
    wanted = {*in_effect, *range(min(log.last, _Most.EVENTS) + 1)}
    chances: list[float | None] = [estimator.chance(log.state_at(0))]
    for step in log.steps():
        if isinstance(step.event, Undone):
            chances.append(chances[step.event.to])
        else:
            chances.append(estimator.chance(step.after) if step.n in wanted else None)
    if not log.state.over:  # so that the chart ends on what `hint` says
        mover = log.state.mover
        own = advisers[mover].advise(log.state).after
        homeowners = own if mover == Side.HOMEOWNER else round(1 - own, 4)
        chances[in_effect[-1]] = chances[log.last] = homeowners
    return chances


def _proof(log: Log[PvzState], losing_turn: LosingTurn | None) -> Proof | None:
    if losing_turn:
        return Proof(losing_turn.turn.state.mover, losing_turn.turn.retry)
    winner = log.state.winner
    if winner is None or log.was_resigned(log.last) or not log.header.seat(winner).human:
        return None
    # Against a level, the game as it was played is such a line.
    return Proof(winner, log.last) if levels_of(log)[Side.other(winner) - 1] else None
