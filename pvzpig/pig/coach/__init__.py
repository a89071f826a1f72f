"""The coach of Pig. `advice` gives a hint, `analysis` weighs decisions, and `review` tells them.

A hint needs only the first of those, so the others are imported where they are used.
"""

from pvzpig.coach import Coach, Grade, Hint, Note, Report
from pvzpig.core.cache import Progress
from pvzpig.core.values import Undone
from pvzpig.pig.ai.solution import Solution
from pvzpig.pig.coach.advice import advise
from pvzpig.pig.engine.state import PigState
from pvzpig.text.voice import Voice


class PigCoach(Coach[PigState]):
    basis = "with best play from here on"

    def hint(self, voice: Voice) -> Hint:
        return advise(self._log.state, self._cache)

    def review(self, voice: Voice, progress: Progress) -> Report:
        from pvzpig.pig.coach.review import exact_review, plain_review

        if not Solution.covers(self._log.state):
            return plain_review(self._log)
        return exact_review(self._log, self._solution, voice)

    def notes(self) -> list[Note]:
        from pvzpig.pig.coach.analysis import Evaluator
        from pvzpig.pig.coach.review import mistake_of

        if not Solution.covers(self._log.state):
            return super().notes()
        evaluator = Evaluator(self._solution)
        notes = [Note(evaluator.chance(self._log.state_at(0), seat=1))]
        for step in self._log.steps():
            if isinstance(step.event, Undone):
                notes.append(Note(notes[step.event.to].chance))
                continue
            verdict = evaluator.verdict(step)
            notes.append(Note(verdict.chance, mistake_of(verdict) if verdict.cost > 0 else None))
        return notes

    def grade(self, seat: int) -> Grade | None:
        from pvzpig.pig.coach.analysis import Evaluator
        from pvzpig.pig.coach.grading import grade

        if not Solution.covers(self._log.state):
            return None
        opponent = self._log.header.seat(2 if seat == 1 else 1)
        if opponent.ai != "hard":
            return None
        return grade(self._log, seat, Evaluator(self._solution))

    @property
    def _solution(self) -> Solution:
        return Solution(self._log.state.rules.target, self._cache)
