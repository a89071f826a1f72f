"""The review of a game of Pig."""

from pvzpig.core.chart import area_chart
from pvzpig.core.coach import Report, Retry
from pvzpig.core.ink import Ink
from pvzpig.core.layout import Lines, paragraphs, shorten, table, wrap
from pvzpig.core.log import Log
from pvzpig.core.values import Document
from pvzpig.core.words import count
from pvzpig.pig.analysis import Account, Analysis, Verdict
from pvzpig.pig.solution import Solution
from pvzpig.pig.state import PigState
from pvzpig.pig.turns import turns_by_seat


def exact_review(log: Log[PigState], solution: Solution, retry: Retry) -> Report:
    analysis, names = Analysis(log, solution), log.header.names
    accounts = list(zip(names, analysis.accounts, strict=True))
    chances = [(0, analysis.start), *((each.step.n, each.chance) for each in analysis.verdicts)]
    document = {
        "exact": True,
        "chances": [{"n": n, "first": chance} for n, chance in chances],
        "players": [
            statistics | _account_document(account, retry)
            for statistics, account in zip(_statistics(log), analysis.accounts, strict=True)
        ],
    }
    chart = area_chart(
        [chance for _, chance in chances],
        top=1,
        height=8,
        label=lambda chance: f"{chance:.0%}",
        ends=("start", f"event {log.last}"),
        ink=Ink.CYAN,
    )
    return Report(
        document,
        paragraphs(
            [Ink.BOLD(f"{names[0]}'s chance to win"), *chart],
            *(_mistakes(name, account, retry) for name, account in accounts),
            _luck_and_skill(accounts, over=log.state.over),
        ),
    )


def plain_review(log: Log[PigState]) -> Report:
    """Counts alone, for a game that is not solved."""
    players = _statistics(log)
    rows = [(shorten(each["name"], 24), *list(each.values())[1:]) for each in players]
    heading = ("", "grand total", "turns", "busts", "lost to busts", "best turn")
    why = (
        "Not exact: win chances and mistakes are known only for two seats and a target up to "
        f"{Solution.LARGEST_TARGET}."
    )
    lines = paragraphs(table([heading, *rows], "<>>>>>"), wrap(why))
    return Report({"exact": False, "players": players}, lines)


def _statistics(log: Log[PigState]) -> list[Document]:
    seats = zip(log.header.players, log.state.scores, turns_by_seat(log, log.last), strict=True)
    return [
        {
            "name": seat.name,
            "score": score,
            "turns": len(turns),
            "busts": sum(turn.bust for turn in turns),
            "lost": sum(turn.points for turn in turns if turn.bust),
            "best_turn": max((turn.points for turn in turns if not turn.bust), default=0),
        }
        for seat, score, turns in seats
    ]


def _account_document(account: Account, retry: Retry) -> Document:
    return {
        "start": account.start,
        "luck": account.luck,
        "skill": account.skill,
        "end": account.end,
        "decisions": account.decisions,
        "best_share": account.best_share,
        "mistakes": [
            {
                "n": mistake.step.n,
                "played": mistake.played,
                "best": mistake.best,
                "cost": mistake.cost,
                "retry": retry(mistake.step.n - 1),
            }
            for mistake in account.mistakes
        ],
    }


def _mistakes(name: str, account: Account, retry: Retry) -> Lines:
    if account.best_share is None:
        return [f"{Ink.BOLD(name)}: no decisions yet."]
    best = account.decisions - len(account.mistakes)
    shown, hidden = account.mistakes[:5], account.mistakes[5:]
    lines = [
        f"{Ink.BOLD(name)}: {account.best_share:.0%} best moves ({best} of {account.decisions}), "
        + (count(len(account.mistakes), "mistake") if shown else "no mistakes")
    ]
    for mistake in shown:
        lines += [_mistake(mistake), Ink.FAINT(f"      {retry(mistake.step.n - 1)}")]
    if hidden:
        cost = sum(mistake.cost for mistake in hidden)
        lines.append(f"  and {len(hidden)} smaller, costing {cost:.2%} in all (--json lists them)")
    return lines


def _mistake(mistake: Verdict) -> str:
    before = mistake.step.before
    did = {"roll": "rolled", "hold": "held", "resign": "resigned"}[mistake.played]
    cost = f"{mistake.cost:.2%}" if mistake.cost >= 0.00005 else "under 0.01%"
    return (
        f"  event {mistake.step.n}: {did} on {before.turn_total} at {before.own}-{before.rival}; "
        f"{Ink.GREEN(mistake.best)} was better. Cost: {Ink.RED(cost)}"
    )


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
