"""Advice on Pig: exact where the game is solved, and labelled where it is not."""

from attrs import frozen

from pvzpig.coach import Coach, Grade, Hint, Mistake, Note, Report
from pvzpig.core.cache import Cache, Progress
from pvzpig.core.errors import NotUnderstood
from pvzpig.core.values import Undone
from pvzpig.core.words import count, quote, whole_number
from pvzpig.pig.ai.solution import Solution
from pvzpig.pig.ai.strategies import Perfect
from pvzpig.pig.engine.state import PigRules, PigState
from pvzpig.text.ink import Ink
from pvzpig.text.layout import table, wrap
from pvzpig.text.voice import Voice


@frozen(slots=False)
class Advice:
    move: str
    exact: bool


@frozen(slots=False)
class ExactAdvice(Advice):
    win: dict[str, float]  # by move


class PigCoach(Coach[PigState]):
    basis = "with best play from here on"

    def hint(self, voice: Voice) -> Hint:
        return advise(self._log.state, self._cache)

    def review(self, voice: Voice, progress: Progress) -> Report:
        from pvzpig.pig.coaching.review import exact_review, plain_review

        if not Solution.covers(self._log.state):
            return plain_review(self._log)
        return exact_review(self._log, self._solution, voice)

    def notes(self) -> list[Note]:
        from pvzpig.pig.coaching.analysis import Evaluator
        from pvzpig.pig.coaching.review import cost_of, deed_of

        if not Solution.covers(self._log.state):
            return super().notes()
        evaluator = Evaluator(self._solution)
        notes = [Note(evaluator.chance(self._log.state_at(0), seat=1))]
        for step in self._log.steps():
            if isinstance(step.event, Undone):
                notes.append(Note(notes[step.event.to].chance))
                continue
            verdict = evaluator.verdict(step)
            words = f"{deed_of(verdict)}; {verdict.best} was better. Cost: {cost_of(verdict)}."
            mistake = Mistake(words, verdict.cost, step.n - 1) if verdict.cost > 0 else None
            notes.append(Note(verdict.chance, mistake))
        return notes

    def grade(self, seat: int) -> Grade | None:
        from pvzpig.pig.coaching.analysis import Evaluator
        from pvzpig.pig.coaching.grading import grade

        if not Solution.covers(self._log.state) or self._log.header.seat(3 - seat).ai != "hard":
            return None
        return grade(self._log, seat, Evaluator(self._solution))

    @property
    def _solution(self) -> Solution:
        return Solution(self._log.state.rules.target, self._cache)


def advise(state: PigState, cache: Cache) -> Hint:
    move = Perfect(cache).choose(state)
    best = str(move)
    lead = f"With {state.own} against {state.rival} and a turn total of {state.turn_total}"
    advice = f"{lead}: {Ink.BOLD(best)}."
    if not Solution.covers(state):
        why = (
            "This advice is not exact: it is the keep-pace rule of thumb. Pig is solved only "
            f"for two seats and a target up to {Solution.LARGEST_TARGET}."
        )
        report = Report(Advice(best, exact=False), [advice, *wrap(why)])
        return Hint((move,), best, f"{lead}: {best}. {why}", report)
    solution = Solution(state.rules.target, cache)
    position = state.own, state.rival, state.turn_total
    win = {"roll": solution.roll(*position), "hold": solution.hold(*position)}
    rows = [(each, f"{win[each]:.2%}", "best" * (each == best)) for each in win]
    twist = _twist(solution, state)
    lines = [advice, *table([("", "chance to win", ""), *rows], "<><"), *wrap(twist) * bool(twist)]
    gist = f"{lead}: {best}. You win {win['roll']:.2%} by rolling, {win['hold']:.2%} by holding."
    gist = f"{gist} {twist}".strip()
    return Hint((move,), best, gist, Report(ExactAdvice(best, exact=True, win=win), lines))


def _twist(solution: Solution, state: PigState) -> str:
    """Explains the scores at which it is right to hold a small turn total, but to risk a larger."""
    needed, turn = solution.target - state.own, state.turn_total
    if turn >= needed:
        return ""
    holds = [solution.holds(state.own, state.rival, total) for total in range(needed)]
    if holds[turn] and False in holds[turn:]:
        held, risked = turn, holds.index(False, turn)
    elif not holds[turn] and True in holds[:turn]:
        held, risked = holds.index(True), turn
    else:
        return ""
    return (
        f"At these scores it is right to hold at {held} but to roll at {risked}: by then only "
        f"{count(needed - risked, 'point')} would be missing, and going for the win at once is "
        "worth more than giving the other player another turn."
    )


def read_position(typed: str, rules: PigRules) -> PigState:
    """The two-seat position that `OWN,OTHER,TURN` describes."""
    words = typed.strip(" ()").replace(",", " ").split()
    numbers = [number for number in map(whole_number, words) if number is not None]
    if not len(words) == len(numbers) == 3:
        raise NotUnderstood(
            f"{quote(typed)} is not three whole numbers",
            "Give your grand total, the other's, and your turn total: --position 41,49,22",
        )
    own, other, turn = numbers
    if max(own, other) >= rules.target:
        raise NotUnderstood(
            f"a grand total of {max(own, other)} has already won",
            f"Give grand totals from 0 to {rules.target - 1}.",
        )
    return PigState(to_move=1, winner=None, rules=rules, scores=(own, other), turn_total=turn)
