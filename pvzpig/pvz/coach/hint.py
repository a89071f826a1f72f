"""A hint, for people and for programs."""

from attrs import frozen

from pvzpig.coach import Hint, Nudge, Report
from pvzpig.core.log import Log
from pvzpig.pvz.ai.planner import Plan, moves_of
from pvzpig.pvz.coach import wording
from pvzpig.pvz.coach.advice import adviser_for
from pvzpig.pvz.coach.reasons import for_turn
from pvzpig.pvz.engine.state import PvzState
from pvzpig.pvz.text.phrases import lanes_in_words, turn_in_short, turn_in_words
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, wrap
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


def hint_for(log: Log[PvzState], voice: Voice) -> Hint:
    state = log.state
    adviser = adviser_for(log, state.mover)
    advice = adviser.advise(state)
    plan, moves = advice.plan, moves_of(advice.plan)
    line = advice.line if adviser.finder.is_known else None

    whole, own = for_turn(state, plan, line)
    headline = wording.headline(state, plan, whole, own)
    clauses = [wording.clause(reason, state) for reason in own]
    closing = f"{wording.still_open(state, plan)} {wording.prospects(state, advice, line)}".strip()
    record = HintRecord(
        moves=[str(move) for move in moves],
        why=headline,
        exact=False,
        win=Chances(advice.after, advice.passing),
        reasons=clauses,
        line=Ending(line.end.round, line.end.hp) if line else None,
    )
    details = []
    if len(plan) > 1:  # or else the headline has said it
        told = zip(plan, clauses, strict=True)
        details = [f"The {turn_in_words([unit])} {clause}." for unit, clause in told if clause]
    return Hint(
        moves=moves,
        answer=turn_in_short(plan) if plan else str(moves[0]),
        gist=_in_a_line(turn_in_short(plan), wording.why_turn(state, plan, whole), closing),
        report=Report(record, _lines(plan, record, closing, voice)),
        in_words=_in_a_line(turn_in_words(plan), headline, closing),
        details=tuple(details),
        nudge=_nudge(plan),
    )


def _in_a_line(turn: str, why: str, closing: str) -> str:
    sentence = f"{turn}: {why}." if why else f"{turn}."
    return f"{sentence} {closing}".strip()


def _lines(plan: Plan, record: HintRecord, closing: str, voice: Voice) -> Lines:
    lines = wrap(f"{Ink.BOLD('This turn')} {record.why}:" if record.why else "The coach's turn:")
    for place, move in enumerate(record.moves):
        lines.append(f"  {Ink.CYAN(voice.command(move))}")
        if len(plan) > 1 and place < len(plan) and record.reasons[place]:
            lines += wrap(f"The {plan[place].kind.name} {record.reasons[place]}.", lead=" " * 6)
    return [*lines, *wrap(closing)] if closing else lines


def _nudge(plan: Plan) -> Nudge:
    rows = sorted({unit.row for unit in plan})
    return Nudge(rows, f"Look at {lanes_in_words(rows)}." if rows else "")
