"""Advice on Plants vs. Zombies. It is an estimate, and always says so."""

from functools import cached_property
from itertools import zip_longest

from attrs import frozen

from pvzpig.coach import Coach, Hint, Mistake, Note, Report, Rescue
from pvzpig.core.cache import Progress
from pvzpig.core.values import Undone
from pvzpig.pvz.ai.planner import moves_of
from pvzpig.pvz.coaching.analysis import Analyst
from pvzpig.pvz.engine.forecast import Forecast
from pvzpig.pvz.engine.settled import certain_loser, is_broke, needs_nothing_more
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.text.explanations import reason_for, reason_for_unit, strategy_of
from pvzpig.pvz.text.reasons import percent, turn_in_short, turn_in_words
from pvzpig.text.ink import Ink
from pvzpig.text.layout import wrap
from pvzpig.text.voice import Voice


@frozen
class Chances:
    after: float
    passing: float


@frozen
class Advice:
    moves: list[str]
    why: str
    exact: bool
    win: Chances  # the mover's
    reasons: list[str]  # one for each placement


class PvzCoach(Coach[PvzState]):
    basis = "an estimate, if the coach played on for each human"

    def hint(self, voice: Voice) -> Hint:
        state = self._log.state
        adviser = self._analyst.adviser(state.mover)
        plan = adviser.rest_of_turn(state)
        moves, why = moves_of(plan), reason_for(state, plan)
        reasons = [reason_for_unit(state, plan, unit) for unit in plan]
        win = Chances(*(round(adviser.chance_after(state, each), 4) for each in (plan, ())))
        closing = f"{strategy_of(state, plan)} {_odds(state, win, has_plan=bool(plan))}".strip()
        lines = wrap(f"{Ink.BOLD('The best turn')} {why}:")
        for move, unit, reason in zip_longest(moves, plan, reasons):
            lines.append(f"  {Ink.CYAN(voice.command(str(move)))}")
            if len(plan) > 1 and unit:
                lines += wrap(f"The {unit.kind.name} {reason}.", lead=" " * 6)
        advice = Advice([str(move) for move in moves], why, False, win, reasons)
        short = turn_in_short(plan)
        gist, in_words = (f"{turn}: {why}. {closing}" for turn in (short, turn_in_words(plan)))
        report = Report(advice, [*lines, *wrap(closing)])
        details = tuple(
            f"The {turn_in_words([unit])} {reason}."
            for unit, reason in zip(plan, reasons, strict=True)
            if len(plan) > 1
        )
        return Hint(moves, short if plan else str(moves[0]), gist, report, in_words, details)

    def review(self, voice: Voice, progress: Progress) -> Report:
        from pvzpig.pvz.text.review import review

        costly = self._analyst.costly_turns(lambda done: progress(done / 5))
        rescue = self.rescue(lambda done: progress((1 + 4 * done) / 5))
        return review(self._log, self._chances(), costly, rescue, voice, tried=self.may_rescue())

    def notes(self) -> list[Note]:
        from pvzpig.pvz.text.review import why_better

        mistakes = {
            turn.last.n: Mistake(
                f"missed a better turn in round {turn.first.before.round}: "
                f"{turn_in_words(turn.better)}. That {why_better(turn)}. "
                f"Estimated cost: {percent(turn.cost)}.",
                turn.cost,
                retry=turn.first.n - 1,
                better=moves_of(turn.better),
            )
            for turn in self._analyst.costly_turns(lambda _: None)
        }
        return [Note(chance, mistakes.get(n)) for n, chance in enumerate(self._chances())]

    def may_rescue(self) -> bool:
        return self._analyst.beaten_by() is not None

    def rescue(self, progress: Progress) -> Rescue | None:
        return self._analyst.rescue(self._cache, progress)

    def _chances(self) -> list[float]:
        """The homeowner's, by event. Within a turn it stays as it was at the start."""
        chances = [self._analyst.chance(self._log.state_at(0))]
        for step in self._log.steps():
            if isinstance(step.event, Undone):
                chances.append(chances[step.event.to])
            elif step.after.to_move == step.before.to_move:
                chances.append(chances[-1])
            else:
                chances.append(self._analyst.chance(step.after))
        return [round(chance, 4) for chance in chances]

    @cached_property
    def _analyst(self) -> Analyst:
        return Analyst(self._log)


def _odds(state: PvzState, win: Chances, *, has_plan: bool) -> str:
    if certain_loser(state) or needs_nothing_more(state):
        return ""  # the reason has said so
    if is_broke(state, Side.other(state.mover)):
        return "Played out, this wins." if win.after else "The coach finds no win from here."
    if win.passing > 0.99 and not Forecast(state).threats:
        return "You are so far ahead that almost any turn will do: your chance is over 99%."
    passing = f", {percent(win.passing)} after passing" * has_plan
    return f"Estimated chance to win: {percent(win.after)} after this turn{passing}."
