"""The review of a game, for people and for programs."""

from typing import ClassVar

from attrs import frozen

from pvzpig.coach import Lesson, Lookback, Mistake, Report, Rescue
from pvzpig.core.log import Log
from pvzpig.core.values import Document, Resign
from pvzpig.core.words import a_or_an
from pvzpig.pvz.ai.planner import moves_of, plan_of
from pvzpig.pvz.coach import wording
from pvzpig.pvz.coach.analysis import Analysis
from pvzpig.pvz.coach.lesson_wording import lesson_in_words
from pvzpig.pvz.coach.loser import Loser
from pvzpig.pvz.coach.story import story, what_was_searched
from pvzpig.pvz.engine.choices import kind_of
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.history import History, Round, TurningPoint
from pvzpig.pvz.ledger import kinds_in_brief
from pvzpig.pvz.text.phrases import turn_in_short, why_over
from pvzpig.text.chart import Chance, chance_chart, marks_under_chart
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs, shorten, table, wrap
from pvzpig.text.voice import Voice


@frozen
class Review:
    rounds: list[Round]
    kinds: list[Document]
    decided: TurningPoint | None
    exact: bool
    result: str | None
    chances: list[Chance]
    mistakes: list[Document]
    rescue: Rescue | None
    left_out: list[int]
    lesson: Lesson | None
    proved: Document | None


class _Most:
    MISTAKES: ClassVar[int] = 3  # shown for each side, besides the losing turn


def review(log: Log[PvzState], analysis: Analysis, voice: Voice) -> Report:
    history, lookback = History(log), lookback_of(log, analysis, _loser_to_tell(log, analysis))
    in_effect = (0, *(step.n for step in log.in_effect(log.last)))
    record = Review(
        rounds=history.rounds,
        kinds=kinds_in_brief(log),
        decided=history.turning_point(),
        exact=False,
        result=why_over(log, log.last) if log.state.over else None,
        chances=[Chance(n, analysis.chances[n] or 0.0) for n in in_effect],
        mistakes=[_record_of(log, mistake, voice) for mistake in analysis.mistakes],
        rescue=lookback.rescue,
        left_out=analysis.left_out,
        lesson=lookback.lesson,
        proved=analysis.proof._asdict() if analysis.proof else None,
    )
    lines = paragraphs(
        wrap(f"{Ink.BOLD('Lesson')}: {lookback.lesson.text}") if lookback.lesson else [],
        wrap(_verdict(log.state, record)),
        _losing_turn(lookback.rescue, voice),
        _searched(lookback, voice),
        *(_other_mistakes(log, analysis, seat, voice) for seat in _people_first(log)),
        _chart(log, analysis, record),
        _kinds(record),
    )
    return Report(record, lines, can_search_more=lookback.can_search_more)


def lookback_of(log: Log[PvzState], analysis: Analysis, loser: Loser) -> Lookback:
    seat, searched = _people_first(log)[0], ""
    if analysis.was_searched:
        searched = what_was_searched(analysis.depths, has_found=analysis.losing_turn is not None)
    return Lookback(
        charted_seat=seat,
        lesson=_lesson(analysis, loser),
        rescue=_rescue(analysis, loser),
        searched=searched,
        can_search_more=analysis.can_search_more,
        proved_up_to=analysis.proof.n if analysis.proof else None,
    )


def _loser_to_tell(log: Log[PvzState], analysis: Analysis) -> Loser:
    """Between two people, "you" could be either."""
    if analysis.loser and log.header.people > 1:
        return Loser(log.header.names[analysis.loser - 1])
    return Loser()


def _lesson(analysis: Analysis, loser: Loser) -> Lesson | None:
    if analysis.lesson is None:
        return None
    lesson, window = analysis.lesson
    code = lesson.kind.code if lesson.kind else None
    return Lesson(lesson.topic.value, code, lesson_in_words(lesson, window, loser))


def _rescue(analysis: Analysis, loser: Loser) -> Rescue | None:
    losing = analysis.losing_turn
    if losing is None:
        return None
    state = losing.turn.state
    moves = [str(move) for plan in losing.line.plans for move in moves_of(plan)]
    told = story(losing, analysis.turns, loser)
    return Rescue(state.mover, losing.turn.retry, state.round, moves, told)


def _record_of(log: Log[PvzState], mistake: Mistake, voice: Voice) -> Document:
    return {
        "seat": mistake.seat,
        "round": log.state_at(mistake.retry).round,
        "n": mistake.retry,
        "played": [str(move) for move in mistake.played],
        "best": [str(move) for move in mistake.better],
        "cost": mistake.cost,
        "retry": voice.retry(mistake.retry),
        "why": mistake.why,
    }


def _verdict(state: PvzState, record: Review) -> str:
    if record.result is None:
        return f"The game is still open, in round {state.round}."
    result, turn = f"{Ink.BOLD('Result')}: {record.result}.", record.decided
    if record.rescue and not state.hp:
        return result  # the story of the loss tells the rest
    if turn is None or turn.col != Grid.DOOR:
        return f"{result} No zombie ever got in."
    zombie = a_or_an(kind_of(state.rules.zombies, turn.kind).name)
    if state.winner == Side.ARMY and not state.hp:
        return f"{result} Decided in round {turn.round}, lane {turn.row}: {zombie} got in there."
    return f"{result} In round {turn.round} {zombie} got in through lane {turn.row}."


def _losing_turn(rescue: Rescue | None, voice: Voice) -> Lines:
    if rescue is None:
        return []
    lines = paragraphs(*map(wrap, rescue.story))
    if retry := voice.retry(rescue.n):
        lines.append(Ink.CYAN(f"  {retry}"))
    return lines


def _searched(lookback: Lookback, voice: Voice) -> Lines:
    if not lookback.searched:
        return []
    command = voice.search_every_turn() if lookback.can_search_more else ""
    if not command:
        return wrap(lookback.searched)
    return [
        *wrap(f"{lookback.searched} To search every turn to the end:"),
        Ink.CYAN(f"  {command}"),
    ]


def _people_first(log: Log[PvzState]) -> list[int]:
    return sorted((Side.HOMEOWNER, Side.ARMY), key=lambda seat: not log.header.seat(seat).human)


def _other_mistakes(log: Log[PvzState], analysis: Analysis, seat: int, voice: Voice) -> Lines:
    """Those besides the losing turn. Where none is found, nothing is claimed."""
    own = [mistake for mistake in analysis.mistakes if mistake.seat == seat]
    title = "costly turns"
    if analysis.losing_turn and analysis.loser == seat:
        own = [mistake for mistake in own if mistake.retry != analysis.losing_turn.turn.retry]
        title = "other costly turns"
    if not own:
        return []
    lines = [f"{Ink.BOLD(log.header.names[seat - 1])}: {title}"]
    for mistake in own[: _Most.MISTAKES]:
        state, price = log.state_at(mistake.retry), Ink.RED(wording.percent(mistake.cost))
        told = f"{_in_short(state, mistake)}. Estimated cost: {price}"
        lines += wrap(told, lead=f"  round {state.round}: ")
        if log.header.seat(seat).human and (retry := voice.retry(mistake.retry)):
            lines.append(Ink.FAINT(f"      {retry}"))
    return lines


def _in_short(state: PvzState, mistake: Mistake) -> str:
    if isinstance(mistake.played[-1], Resign):
        return "resigned"
    played, better = (turn_in_short(plan_of(state, m)) for m in (mistake.played, mistake.better))
    words = f"{played}. Better: {Ink.GREEN(better)}"
    return f"{words}. That {mistake.why}" if mistake.why else words


def _chart(log: Log[PvzState], analysis: Analysis, record: Review) -> Lines:
    """A point for each round, at the start of the seat's turn, and then the last."""
    seat = _people_first(log)[0]
    points: dict[int, Chance] = {}
    for point in record.chances:
        state = log.state_at(point.n)
        if state.to_move == seat:
            points.setdefault(state.round, point)
    points[log.state.round] = record.chances[-1]
    own = [each.first if seat == Side.HOMEOWNER else 1 - each.first for each in points.values()]
    ends = ("round 1", f"round {log.state.round}" if len(own) > 1 else "")
    title = Ink.BOLD(f"{log.header.names[seat - 1]}'s chance to win")
    lines = [*wrap(f"{title} (an estimate, with the coach playing on)"), *chance_chart(own, ends)]
    if analysis.proof:
        is_proved = [each.n <= analysis.proof.n for each in points.values()]
        lines.insert(-1, marks_under_chart(is_proved, "proved"))
        lines.append(Ink.FAINT(f"{'':10}^ marks the turns from which a win is proved"))
    return lines


def _kinds(record: Review) -> Lines:
    rows = [
        (each["kind"], shorten(each["name"], 30), each["bought"], each["spent"], each["damage"])
        for each in record.kinds
        if each["bought"] or each["damage"]
    ]
    return table([("", "unit", "bought", "spent", "damage dealt"), *rows], "<<>>>") if rows else []
