"""The review of a game of Plants vs. Zombies."""

from attrs import frozen

from pvzpig.coach import Report, Rescue
from pvzpig.core.log import Log
from pvzpig.core.words import a_or_an
from pvzpig.pvz.ai.planner import moves_of
from pvzpig.pvz.coaching.analysis import CostlyTurn
from pvzpig.pvz.coaching.history import History, KindTotals, Round, TurningPoint
from pvzpig.pvz.engine.choices import kind_of
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.state import PvzState, Side
from pvzpig.pvz.text.explanations import reason_against
from pvzpig.pvz.text.reasons import percent, turn_in_short, why_over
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
    why: str  # what the better turn does


@frozen
class Review:
    rounds: list[Round]
    kinds: list[KindTotals]
    decided: TurningPoint | None
    exact: bool
    result: str | None
    chances: list[Chance]
    mistakes: list[Slip]
    rescue: Rescue | None


def review(
    log: Log[PvzState],
    chances: list[float],
    costly: list[CostlyTurn],
    rescue: Rescue | None,
    voice: Voice,
    *,
    tried: bool,
) -> Report:
    history, in_effect = History(log), (0, *(step.n for step in log.in_effect(log.last)))
    record = Review(
        rounds=history.rounds,
        kinds=history.totals(),
        decided=history.turning_point(),
        exact=False,
        result=why_over(log, log.last) if log.state.over else None,
        chances=[Chance(n, chances[n]) for n in in_effect],
        mistakes=[_slip(turn, voice) for turn in costly],
        rescue=rescue,
    )
    rows = [(k.kind, shorten(k.name, 30), k.bought, k.spent, k.damage) for k in record.kinds]
    # What matters most comes last, where a short terminal still shows it.
    lines = paragraphs(
        table([("", "unit", "bought", "spent", "damage dealt"), *rows], "<<>>>"),
        _chart(log, record.rounds, chances),
        *(_costliest(log, seat, costly, voice) for seat in _humans_last(log)),
        [
            *wrap(_verdict(log.state, record) + _poor_start(log, chances[0])),
            *(_way_out(rescue, voice) if tried else []),
        ],
    )
    return Report(record, lines)


def why_better(turn: CostlyTurn) -> str:
    if turn.last.event.type == "resigned":
        return "plays on"
    return reason_against(turn.first.before, turn.last.before.placed, turn.better)


def _poor_start(log: Log[PvzState], homeowners: float) -> str:
    """So that a player who never had a chance doesn't look for the fault in their moves."""
    seat, chance = (Side.HOMEOWNER, homeowners) if homeowners < 0.5 else (Side.ARMY, 1 - homeowners)
    if chance > 0.25 or log.state.winner != Side.other(seat) or not log.header.seat(seat).human:
        return ""
    name = log.header.names[seat - 1]
    return f" The odds were against {name} from the start: {percent(chance)}, even with the coach."


def _slip(turn: CostlyTurn, voice: Voice) -> Slip:
    state, n = turn.first.before, turn.first.n - 1
    played, best = (list(map(str, moves_of(p))) for p in (turn.last.before.placed, turn.better))
    played[-1] = "resign" if turn.last.event.type == "resigned" else played[-1]
    return Slip(
        state.mover,
        state.round,
        n,
        played,
        best,
        round(turn.cost, 4),
        voice.retry(n),
        why_better(turn),
    )


def _chart(log: Log[PvzState], rounds: list[Round], chances: list[float]) -> Lines:
    ends = ("round 1", f"round {len(rounds)}" if len(rounds) > 1 else "")
    seat = _humans_last(log)[-1]
    own = [chances[each.n] if seat == Side.HOMEOWNER else 1 - chances[each.n] for each in rounds]
    title = Ink.BOLD(f"{log.header.names[seat - 1]}'s chance to win")
    return [*wrap(f"{title} (an estimate, with the coach playing on)"), *chance_chart(own, ends)]


def _humans_last(log: Log[PvzState]) -> list[int]:
    return sorted((Side.ARMY, Side.HOMEOWNER), key=lambda seat: log.header.seat(seat).human)


def _costliest(log: Log[PvzState], seat: int, costly: list[CostlyTurn], voice: Voice) -> Lines:
    name, own = log.header.names[seat - 1], [t for t in costly if t.first.before.to_move == seat]
    lines = [f"{Ink.BOLD(name)}: {'the costliest turns' if own else 'no costly turn'}"]
    for turn in own[:3]:
        played = turn_in_short(turn.last.before.placed)
        played = "resign" if turn.last.event.type == "resigned" else played
        better, cost = Ink.GREEN(turn_in_short(turn.better)), Ink.RED(percent(turn.cost))
        lead = f"  round {turn.first.before.round}: "
        lines += wrap(
            f"{played}. Better: {better}, which {why_better(turn)}. Estimated cost: {cost}", lead
        )
        if log.header.seat(seat).human and (retry := voice.retry(turn.first.n - 1)):
            lines.append(Ink.FAINT(f"      {retry}"))
    return lines


def _verdict(state: PvzState, record: Review) -> str:
    if record.result is None:
        return f"The game is still open, in round {state.round}."
    result, turn = f"Result: {record.result}.", record.decided
    if turn is None or turn.col != Grid.DOOR:
        return f"{result} No zombie ever got in."
    zombie = a_or_an(kind_of(state.rules.zombies, turn.kind).name)
    if state.winner == Side.ARMY:
        return f"{result} Decided in round {turn.round}, lane {turn.row}: {zombie} got in there."
    return f"{result} In round {turn.round} {zombie} got in through lane {turn.row}."


def _way_out(rescue: Rescue | None, voice: Voice) -> Lines:
    if rescue is None:
        return ["The coach found no turn from which it could save this game."]
    proof = (
        f"The game could still be saved in round {rescue.round}: the coach has played on from "
        "there against the same opponent, and won. To do the same, follow its hint every turn."
    )
    retry = voice.retry(rescue.n)
    return [*wrap(proof), *([Ink.CYAN(f"  {retry}")] if retry else [])]
