"""The review of a game, for people and for programs."""

from attrs import frozen

from pvzpig.coach import Report, Rescue
from pvzpig.core.log import Log
from pvzpig.core.values import Document
from pvzpig.core.words import a_or_an
from pvzpig.pvz.ai.planner import Plan, moves_of
from pvzpig.pvz.coach import wording
from pvzpig.pvz.coach.analysis import Analysis, CostlyTurn
from pvzpig.pvz.engine.choices import kind_of
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.history import History, Round, TurningPoint
from pvzpig.pvz.ledger import kinds_in_brief
from pvzpig.pvz.text.phrases import turn_in_short, why_over
from pvzpig.text.chart import Chance, chance_chart
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs, shorten, table, wrap
from pvzpig.text.voice import Voice


@frozen
class Slip:
    seat: int
    round: int
    n: int  # the event to fork at
    played: list[str]
    best: list[str]
    cost: float
    retry: str
    why: str  # what the better turn does, if anything can be shown


@frozen
class Review:
    rounds: list[Round]
    kinds: list[Document]
    decided: TurningPoint | None
    exact: bool
    result: str | None
    chances: list[Chance]
    mistakes: list[Slip]
    rescue: Rescue | None
    left_out: list[int]


def review(log: Log[PvzState], analysis: Analysis, voice: Voice) -> Report:
    history, in_effect = History(log), (0, *(step.n for step in log.in_effect(log.last)))
    record = Review(
        rounds=history.rounds,
        kinds=kinds_in_brief(log),
        decided=history.turning_point(),
        exact=False,
        result=why_over(log, log.last) if log.state.over else None,
        chances=[Chance(n, analysis.chances[n] or 0.0) for n in in_effect],
        mistakes=[_slip(each, voice) for each in analysis.costly_turns],
        rescue=rescue_of(analysis),
        left_out=sorted(set(analysis.left_out)),
    )
    used = [each for each in record.kinds if each["bought"] or each["damage"]]
    rows = [(k["kind"], shorten(k["name"], 30), k["bought"], k["spent"], k["damage"]) for k in used]
    lines = paragraphs(
        wrap(_verdict(log.state, record)),
        *(_loss(record, voice) if analysis.beaten else []),
        *(_costliest(log, seat, analysis, record) for seat in _people_first(log)),
        _chart(log, record),
        table([("", "unit", "bought", "spent", "damage dealt"), *rows], "<<>>>") if rows else [],
        wrap(wording.left_out(record.left_out)) if record.left_out else [],
    )
    return Report(record, lines)


def rescue_of(analysis: Analysis) -> Rescue | None:
    if (losing := analysis.losing_turn) is None:
        return None
    state, moves = losing.turn.state, [move for plan in losing.line.plans for move in _typed(plan)]
    told = wording.story(losing, analysis.turns)
    return Rescue(state.mover, losing.turn.first.n - 1, state.round, moves, told)


def _typed(plan: Plan) -> list[str]:
    return list(map(str, moves_of(plan)))


def _slip(costly: CostlyTurn, voice: Voice) -> Slip:
    turn, better, cost = costly
    state, n, played = turn.state, turn.first.n - 1, _typed(turn.played)
    played[-1] = "resign" if turn.is_resignation else played[-1]
    why = wording.why_better(turn, better)
    return Slip(state.mover, state.round, n, played, _typed(better), cost, voice.retry(n), why)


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


def _loss(record: Review, voice: Voice) -> list[Lines]:
    if record.rescue is None:
        return [["The coach found no turn from which it could win this game."]]
    retry, (happened, better) = voice.retry(record.rescue.n), map(wrap, record.rescue.story)
    return [happened, [*better, *([Ink.CYAN(f"  {retry}")] if retry else [])]]


def _people_first(log: Log[PvzState]) -> list[int]:
    return sorted((Side.HOMEOWNER, Side.ARMY), key=lambda seat: not log.header.seat(seat).human)


def _costliest(log: Log[PvzState], seat: int, analysis: Analysis, record: Review) -> Lines:
    """Those besides the losing turn. Where none is found, nothing is claimed."""
    told = record.rescue.n if record.rescue else None
    pairs = zip(analysis.costly_turns, record.mistakes, strict=True)
    own = [(costly, slip) for costly, slip in pairs if slip.seat == seat and slip.n != told][:3]
    name, other = (
        Ink.BOLD(log.header.names[seat - 1]),
        "other " * (analysis.beaten == seat and told is not None),
    )
    lines = [f"{name}: {other}costly turns"] if own else []
    for (turn, better, cost), slip in own:
        words = f"{turn_in_short(turn.played)}. Better: {Ink.GREEN(turn_in_short(better))}"
        words = "resigned" if turn.is_resignation else words + f". That {slip.why}" * bool(slip.why)
        lead, price = f"  round {slip.round}: ", Ink.RED(wording.percent(cost))
        lines += wrap(f"{words}. Estimated cost: {price}", lead)
        if log.header.seat(seat).human and slip.retry:
            lines.append(Ink.FAINT(f"      {slip.retry}"))
    return lines


def _chart(log: Log[PvzState], record: Review) -> Lines:
    """A point for each round, at the start of the seat's turn, and then the last."""
    seat, by_round = _people_first(log)[0], dict[int, float]()
    for point in record.chances:
        if (state := log.state_at(point.n)).to_move == seat:
            by_round.setdefault(state.round, point.first)
    by_round[log.state.round] = record.chances[-1].first
    own = [first if seat == Side.HOMEOWNER else 1 - first for first in by_round.values()]
    ends = ("round 1", f"round {log.state.round}" if len(own) > 1 else "")
    title = Ink.BOLD(f"{log.header.names[seat - 1]}'s chance to win")
    return [*wrap(f"{title} (an estimate, with the coach playing on)"), *chance_chart(own, ends)]
