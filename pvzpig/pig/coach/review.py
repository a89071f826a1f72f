"""The review of a game of Pig."""

from attrs import asdict, frozen

from pvzpig.coach import Mistake, Report
from pvzpig.core.log import Log
from pvzpig.core.values import Document, Resign
from pvzpig.core.words import count
from pvzpig.pig.ai.solution import Solution
from pvzpig.pig.coach.analysis import Account, Analysis, Verdict
from pvzpig.pig.engine.events import Hold, Roll
from pvzpig.pig.engine.state import PigState
from pvzpig.pig.ledger import ledger_of
from pvzpig.text.chart import Chance, chance_chart
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs, shorten, table, wrap
from pvzpig.text.voice import Voice


@frozen
class Counts:
    name: str
    score: int
    turns: int
    busts: int
    lost: int
    best_turn: int


@frozen
class Performance(Counts):
    start: float
    luck: float
    skill: float
    end: float
    decisions: int
    best_share: float | None
    mistakes: list[Document]


@frozen
class PlainReview:
    exact: bool
    players: list[Counts]


@frozen
class ExactReview:
    exact: bool
    chances: list[Chance]
    players: list[Performance]


def exact_review(log: Log[PigState], solution: Solution, voice: Voice) -> Report:
    analysis, names = Analysis(log, solution), log.header.names
    accounts = list(zip(names, analysis.accounts, strict=True))
    chances = [Chance(0, analysis.start)]
    chances += [Chance(verdict.step.n, verdict.chance) for verdict in analysis.verdicts]
    players = [
        _performance(counts, account, voice)
        for counts, account in zip(_counts(log), analysis.accounts, strict=True)
    ]
    chart = chance_chart([each.first for each in chances], ("start", f"event {log.last}"))
    lines = paragraphs(
        [Ink.BOLD(f"{names[0]}'s chance to win"), *chart],
        *(_mistakes(name, account, voice) for name, account in accounts),
        _luck_and_skill(accounts, over=log.state.over),
    )
    return Report(ExactReview(True, chances, players), lines)


def plain_review(log: Log[PigState]) -> Report:
    """Counts alone, for a game that is not solved."""
    players = _counts(log)
    rows = [
        (shorten(each.name, 24), each.score, each.turns, each.busts, each.lost, each.best_turn)
        for each in players
    ]
    heading = ("", "grand total", "turns", "busts", "lost to busts", "best turn")
    why = (
        "Not exact: win chances and mistakes are known only for two seats and a target up to "
        f"{Solution.LARGEST_TARGET}."
    )
    lines = paragraphs(table([heading, *rows], "<>>>>>"), wrap(why))
    return Report(PlainReview(False, players), lines)


def _counts(log: Log[PigState]) -> list[Counts]:
    entries, counts = ledger_of(log), []
    for number, seat in enumerate(log.header.players, 1):
        turns = [entry for entry in entries if entry.seat == number]
        counts.append(
            Counts(
                name=seat.name,
                score=log.state.scores[number - 1],
                turns=len(turns),
                busts=sum(turn.bust for turn in turns),
                lost=sum(turn.lost for turn in turns),
                best_turn=max((turn.banked for turn in turns), default=0),
            )
        )
    return counts


def _performance(counts: Counts, account: Account, voice: Voice) -> Performance:
    return Performance(
        **asdict(counts),
        start=account.start,
        luck=account.luck,
        skill=account.skill,
        end=account.end,
        decisions=account.decisions,
        best_share=account.best_share,
        mistakes=[_record_of(mistake_of(each), voice) for each in account.mistakes],
    )


def mistake_of(verdict: Verdict) -> Mistake:
    moves = {move.command: move for move in (Roll(), Hold(), Resign())}
    return Mistake(
        seat=verdict.player,
        retry=verdict.step.n - 1,
        n=verdict.step.n,
        played=(moves[verdict.played],),
        better=(moves[verdict.best],),
        cost=verdict.cost,
        words=f"{_deed(verdict)}; {verdict.best} was better. Cost: {_cost(verdict)}.",
    )


def _record_of(mistake: Mistake, voice: Voice) -> Document:
    return {
        "n": mistake.n,
        "played": str(mistake.played[0]),
        "best": str(mistake.better[0]),
        "cost": mistake.cost,
        "retry": voice.retry(mistake.retry),
    }


def _mistakes(name: str, account: Account, voice: Voice) -> Lines:
    if account.best_share is None:
        return [f"{Ink.BOLD(name)}: no decisions yet."]
    best = account.decisions - len(account.mistakes)
    shown, hidden = account.mistakes[:5], account.mistakes[5:]
    lines = [
        f"{Ink.BOLD(name)}: {account.best_share:.0%} best moves ({best} of {account.decisions}), "
        + (count(len(account.mistakes), "mistake") if shown else "no mistakes")
    ]
    for mistake in shown:
        better = f"{Ink.GREEN(mistake.best)} was better. Cost: {Ink.RED(_cost(mistake))}"
        lines.append(f"  event {mistake.step.n}: {_deed(mistake)}; {better}")
        if retry := voice.retry(mistake.step.n - 1):
            lines.append(Ink.FAINT(f"      {retry}"))
    if hidden:
        cost = sum(mistake.cost for mistake in hidden)
        lines.append(f"  and {len(hidden)} smaller, costing {cost:.2%} in all (--json lists them)")
    return lines


def _deed(mistake: Verdict) -> str:
    before = mistake.step.before
    did = {"roll": "rolled", "hold": "held", "resign": "resigned"}[mistake.played]
    return f"{did} on {before.turn_total} at {before.own}-{before.rival}"


def _cost(mistake: Verdict) -> str:
    return f"{mistake.cost:.2%}" if mistake.cost >= 0.00005 else "under 0.01%"


def _luck_and_skill(accounts: list[tuple[str, Account]], *, over: bool) -> Lines:
    rows = [("", "start", "luck", "skill", "result" if over else "now")]
    for name, account in accounts:
        start, skill, end = (round(100 * x, 1) for x in (account.start, account.skill, account.end))
        # Luck takes up the rounding, so that the printed figures add up as the real ones do.
        luck = round(end - start - skill, 1)
        figures = f"{start:.1f}%", f"{luck:+z.1f}%", f"{skill:+z.1f}%", f"{end:.1f}%"
        rows.append((shorten(name, 30), *figures))
    return [
        Ink.BOLD("Luck and skill"),
        *table(rows, "<>>>>"),
        "  Luck is what the dice moved; skill is the other's mistakes less one's own.",
    ]
