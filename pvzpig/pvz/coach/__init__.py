"""The coach of Plants vs. Zombies. It plays the game out, and reports what happened.

`lines` searches, `advice` picks a hint's turn, `analysis` looks back over a game, and `chances`
estimates. `reasons` finds facts, `wording` has the sentences, and `review` lays a review out.
"""

from functools import cached_property
from itertools import zip_longest

from attrs import frozen

from pvzpig.coach import Coach, Hint, Mistake, Note, Nudge, Report, Rescue
from pvzpig.core.cache import Progress
from pvzpig.pvz.ai.planner import moves_of
from pvzpig.pvz.coach import wording
from pvzpig.pvz.coach.advice import adviser_for
from pvzpig.pvz.coach.analysis import Analysis
from pvzpig.pvz.coach.reasons import for_turn
from pvzpig.pvz.coach.review import rescue_of, review
from pvzpig.pvz.engine.state import PvzState
from pvzpig.pvz.text.phrases import turn_in_short, turn_in_words
from pvzpig.text.ink import Ink
from pvzpig.text.layout import wrap
from pvzpig.text.voice import Voice


@frozen
class Chances:
    after: float
    passing: float


@frozen
class Ending:
    round: int
    hp: int


@frozen
class HintRecord:
    moves: list[str]
    why: str
    exact: bool
    win: Chances  # the mover's
    reasons: list[str]  # one for each placement, or "" where there is none
    line: Ending | None


class PvzCoach(Coach[PvzState]):
    basis = "an estimate, if the coach played on for each human"

    def hint(self, voice: Voice) -> Hint:
        state = self._log.state
        adviser = adviser_for(self._log, state.mover)
        advice = adviser.advise(state)
        plan, line = advice.plan, advice.line if adviser.finder.is_known else None
        whole, own = for_turn(state, plan, line)
        why, clauses = wording.why_turn(state, plan, whole), [wording.clause(r, state) for r in own]
        moves, win = moves_of(plan), Chances(advice.after, advice.passing)
        ending = line and Ending(line.end.round, line.end.hp)
        record = HintRecord(list(map(str, moves)), why, False, win, clauses, ending)
        closing = (
            f"{wording.still_open(state, plan)} {wording.prospects(state, advice, line)}".strip()
        )
        lines, details = wrap(f"{Ink.BOLD('This turn')} {why}:" if why else "The coach's turn:"), []
        for move, unit, clause in zip_longest(moves, plan, clauses):
            lines.append(f"  {Ink.CYAN(voice.command(str(move)))}")
            if clause and len(plan) > 1:
                lines += wrap(f"The {unit.kind.name} {clause}.", lead=" " * 6)
                details.append(f"The {turn_in_words([unit])} {clause}.")
        short, rows = turn_in_short(plan), sorted({unit.row for unit in plan})
        gist, in_words = (
            f"{turn}{f': {why}' * bool(why)}. {closing}".strip()
            for turn in (short, turn_in_words(plan))
        )
        report = Report(record, [*lines, *(wrap(closing) if closing else [])])
        nudge = Nudge(rows, wording.nudge(rows))
        return Hint(
            moves, short if plan else str(moves[0]), gist, report, in_words, tuple(details), nudge
        )

    def review(self, voice: Voice, progress: Progress) -> Report:
        for done, part in enumerate(("losing_turn", "chances", "costly_turns"), 1):
            getattr(self._analysis, part)
            progress(done / 3)
        return review(self._log, self._analysis, voice)

    def notes(self) -> list[Note]:
        analysis, mistakes = self._analysis, {}
        losing = analysis.losing_turn
        for costly in analysis.costly_turns:
            turn, better, cost = costly
            words = wording.mistake(costly, is_proven=bool(losing and losing.turn == turn))
            mistakes[turn.last.n] = Mistake(
                turn.state.mover,
                turn.first.n - 1,
                turn.last.n,
                moves_of(turn.played),
                moves_of(better),
                cost,
                words,
            )
        return [Note(chance, mistakes.get(n)) for n, chance in enumerate(analysis.chances)]

    def left_out(self) -> str:
        return wording.left_out(sorted(set(self._analysis.left_out)))

    def may_rescue(self) -> bool:
        return self._analysis.beaten is not None

    def rescue(self) -> Rescue | None:
        return rescue_of(self._analysis)

    @cached_property
    def _analysis(self) -> Analysis:
        return Analysis(self._log, self._cache)
