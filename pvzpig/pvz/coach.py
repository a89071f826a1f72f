"""Advice on Plants vs. Zombies. It is an estimate, and always says so."""

from functools import cached_property

from attrs import frozen

from pvzpig.coach import Coach, Hint, Mistake, Note, Report, Rescue
from pvzpig.core.cache import Progress
from pvzpig.core.values import Undone
from pvzpig.pvz.ai.planner import moves_of
from pvzpig.pvz.coaching.analysis import Analyst
from pvzpig.pvz.engine.state import PvzState
from pvzpig.pvz.text.reasons import percent, reason_for, turn_in_short, turn_in_words
from pvzpig.text.ink import Ink
from pvzpig.text.layout import annotated, wrap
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
    win: Chances | None  # the mover's; None on custom rules


class PvzCoach(Coach[PvzState]):
    basis = "an estimate, if the coach played on for each human"

    def hint(self, voice: Voice) -> Hint:
        state, analyst = self._log.state, self._analyst
        plan = analyst.adviser(state.mover).rest_of_turn(state)
        moves, why = moves_of(plan), reason_for(state, plan)
        win, odds = None, "On custom rules this is hard's search: an estimate, with no win chance."
        if analyst.estimates:
            win = Chances(*(round(analyst.chance_after(state, each), 4) for each in (plan, ())))
            passing = f", {percent(win.passing)} after passing" if plan else ""
            odds = f"Estimated chance to win: {percent(win.after)} after this turn{passing}."
        left = state.purse - sum(unit.kind.cost for unit in plan)
        notes = [*(f"{unit.kind.name}, {unit.kind.cost}" for unit in plan), f"keep {left}"]
        commands = [voice.command(str(move)) for move in moves]
        lines = [
            *wrap(f"{Ink.BOLD('The best turn')} {why}:"),
            *annotated(zip(commands, (f"# {note}" for note in notes), strict=True)),
            *wrap(odds),
        ]
        report = Report(Advice([str(move) for move in moves], why, False, win), lines)
        short = turn_in_short(plan)
        gist, in_words = (f"{turn}: {why}. {odds}" for turn in (short, turn_in_words(plan)))
        return Hint(moves, short if plan else str(moves[0]), gist, report, in_words)

    def review(self, voice: Voice, progress: Progress) -> Report:
        from pvzpig.pvz.text.review import review

        costly = self._analyst.costly_turns(lambda done: progress(done / 5))
        rescue = self.rescue(lambda done: progress((1 + 4 * done) / 5))
        return review(self._log, self._chances(), costly, rescue, voice, tried=self.may_rescue())

    def notes(self) -> list[Note]:
        mistakes = {
            turn.last.n: Mistake(
                f"missed a better turn in round {turn.first.before.round}: "
                f"{turn_in_words(turn.better)}. Estimated cost: {percent(turn.cost)}.",
                turn.cost,
                retry=turn.first.n - 1,
                better=moves_of(turn.better),
            )
            for turn in self._analyst.costly_turns(lambda _: None)
        }
        notes = [Note(chance, mistakes.get(n)) for n, chance in enumerate(self._chances())]
        return notes or super().notes()

    def may_rescue(self) -> bool:
        return self._analyst.beaten_by() is not None

    def rescue(self, progress: Progress) -> Rescue | None:
        return self._analyst.rescue(self._cache, progress)

    def _chances(self) -> list[float]:
        """The homeowner's, by event. Within a turn it stays as it was at the start."""
        if not self._analyst.estimates:
            return []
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
