"""A game against perfect play, with the luck taken out.

The result is the starting chance plus luck plus skill. Luck averages zero whatever a player does,
so the other two are an unbiased estimate of its chance to win, and a far steadier one.
"""

from pvzpig.coach import Grade, Lapse
from pvzpig.core.log import Log
from pvzpig.core.values import Resigned
from pvzpig.pig.ai.strategies import KeepPace
from pvzpig.pig.coach.analysis import Evaluator, Verdict
from pvzpig.pig.engine.state import PigState


def grade(log: Log[PigState], seat: int, evaluator: Evaluator) -> Grade:
    steps = [step for step in log.in_effect(log.last) if step.before.to_move == seat]
    verdicts = (evaluator.verdict(step) for step in steps if not evaluator.is_best(step))
    lapses = [_lapse(verdict) for verdict in verdicts if verdict.cost > 0]
    rating = evaluator.chance(log.state_at(0), seat) - sum(lapse.cost for lapse in lapses)
    return Grade(rating, len(steps), lapses)


def _lapse(verdict: Verdict) -> Lapse:
    state = verdict.step.before
    position = f"{state.own},{state.rival},{state.turn_total}"
    event = verdict.step.event
    chose_to_resign = isinstance(event, Resigned) and not event.reason
    kind = "resigns" if chose_to_resign else _kind(verdict.played, state)
    return Lapse(kind, verdict.cost, position, verdict.best)


def _kind(played: str, state: PigState) -> str:
    if played == "resign":
        return "forfeits"
    if state.holding_wins:
        return "rolls on when holding would win"
    deed = "holds too soon" if played == "hold" else "rolls too long"
    near, lead = state.rules.target - KeepPace.RACE_FROM, state.own - state.rival
    if state.rival >= near:
        return f"{deed} when the other is near the target"
    if state.own >= near:
        return f"{deed} when it is near the target itself"
    if abs(lead) <= 10:
        return f"{deed} when about level"
    return f"{deed} when {'ahead' if lead > 0 else 'behind'}"
