"""The coach of Plants vs. Zombies. It plays the game out, and reports what happened.

A hint is `advice`, found among `lines` or by a `look_ahead`, with `reasons` that `wording` puts
into words. A review is an `analysis`, which has the `chances`, the `mistakes`, the `losing_turn`
and one of the `lessons`. A hint needs nothing of a review, so that is imported where it is used.
"""

from typing import TYPE_CHECKING

from pvzpig.coach import Coach, Hint, Lookback, Note, Report
from pvzpig.core.cache import Progress
from pvzpig.pvz.coach.effort import Effort
from pvzpig.pvz.coach.hint import hint_for
from pvzpig.pvz.engine.state import PvzState
from pvzpig.text.voice import Voice

if TYPE_CHECKING:
    from pvzpig.pvz.coach.analysis import Analysis


class PvzCoach(Coach[PvzState]):
    basis = "an estimate, if the coach played on for each human"
    _analysis: "Analysis | None" = None

    def hint(self, voice: Voice) -> Hint:
        return hint_for(self._log, voice)

    def review(self, voice: Voice, progress: Progress) -> Report:
        from pvzpig.pvz.coach.review import review

        return review(self._log, self._analysed(progress), voice)

    def notes(self) -> list[Note]:
        analysis = self._analysed()
        mistakes = {mistake.n: mistake for mistake in analysis.mistakes}
        return [Note(chance, mistakes.get(n)) for n, chance in enumerate(analysis.chances)]

    def may_rescue(self) -> bool:
        from pvzpig.pvz.coach.analysis import can_be_played_again

        return can_be_played_again(self._log)

    def lookback(self) -> Lookback:
        from pvzpig.pvz.coach.loser import Loser
        from pvzpig.pvz.coach.review import lookback_of

        analysis = self._analysed()
        name = self._log.header.names[analysis.loser - 1] if analysis.loser else ""
        return lookback_of(self._log, analysis, Loser(name))

    def _analysed(self, progress: Progress = lambda _: None) -> "Analysis":
        from pvzpig.pvz.coach.analysis import analyse

        if self._analysis is None:
            budget = None if self._searches_every_turn else Effort.REVIEW
            self._analysis = analyse(self._log, budget, progress)
        return self._analysis
