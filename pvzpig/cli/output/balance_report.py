"""What `balance` has found, in words. Importing it needs numba."""

from pvzpig.balance.findings import LawnFindings, RulesFindings
from pvzpig.balance.odds import money_of
from pvzpig.balance.verdicts import Balance
from pvzpig.core.words import series
from pvzpig.pvz.engine.reducers import start
from pvzpig.pvz.engine.settled import certain_loser
from pvzpig.pvz.engine.state import Side
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs, shorten, table, wrap


def rules_lines(findings: RulesFindings) -> Lines:
    rules, balance, seed = findings
    names = {kind.code: shorten(kind.name, 24) for kind in rules.kinds}
    rows = [("", "", "of its side's spending", "wins without it", "")]
    for each in balance.kinds:
        without = f"{-100 * each.without:+z.0f} points"
        rows.append((each.kind, names[each.kind], f"{each.share:.0%}", without, each.verdict))
    odds = "those odds" if balance.evened.is_close else "the odds as they are"
    return paragraphs(
        wrap(_favour(findings)),
        wrap(_remedy(findings)),
        [Ink.BOLD(f"Each kind, near {odds}"), *table(rows, "<<>><")],
        wrap(_scripts(balance)),
        wrap(
            "An idle kind is hardly bought and not missed. With only a dominant kind, its side "
            "does about as well as with all. These are games of grandmaster against itself "
            f"(seed {seed}), so they describe strong play. "
            "A beginner may find the game quite different."
        ),
    )


def lawn_lines(findings: LawnFindings) -> Lines:
    steps: Lines = []
    rows = [("stars", "the hints win", "grandmaster wins", "a beginner's script wins")]
    for stars, odds in enumerate(findings.odds, 1):
        money = ", ".join(f"{key} = {amount}" for key, amount in odds.money.items())
        steps += wrap(money, ("*" * stars).ljust(4))
        rows.append(
            (str(stars), f"{odds.hints:.0%}", f"{odds.grandmaster:.0%}", f"{odds.beginner:.0%}")
        )
    if findings.doubtful_stars:
        doubtful = series(findings.doubtful_stars)
        verdict = f"The hints do not reliably win this lawn. See the row for stars: {doubtful}."
    else:
        verdict = "The hints win this lawn at each of its odds."
    return paragraphs(steps, table(rows, ">>>>"), wrap(verdict))


def _scripts(balance: Balance) -> str:
    if not balance.scripts:
        return "No script that floods, stalls or fills the back with one kind beat grandmaster."
    named = series(f"{each.script} ({each.wins:.0%})" for each in balance.scripts)
    return f"{Ink.BOLD('Simple scripts beat grandmaster')} in some games: {named}."


def _favour(findings: RulesFindings) -> str:
    balance = findings.balance
    low, high = findings.interval
    if low > 0.5:
        favoured = "The homeowner"
    elif high < 0.5:
        favoured = "The army"
    else:
        favoured = "Neither side"
    early, middle, late = balance.decided
    decided = f"A typical game is decided in round {middle}"
    if early < late:
        decided += f", and the middle half of them in rounds {early} to {late}"
    return (
        f"{Ink.BOLD(f'{favoured} is favoured.')} The homeowner wins {balance.homeowner_wins:.0%} "
        f"of {balance.games:,} games (95% interval: {low:.0%} to {high:.0%}). {decided}."
    )


def _remedy(findings: RulesFindings) -> str:
    evened, now = findings.balance.evened, money_of(findings.rules)
    told = series(f"{key} = {new} (now {now[key]})" for key, new in findings.changes.items())
    if not evened.is_even:
        return f"{Ink.BOLD('No change of incomes makes it even')}: {_why_uneven(findings, told)}."
    if not findings.changes:
        return "That is even enough, so no income needs to change."
    return f"{Ink.BOLD('To make it even')}, set {told}. The homeowner then wins {evened.rate:.0%}."


def _why_uneven(findings: RulesFindings, changes: str) -> str:
    balance, loser = findings.balance, certain_loser(start(findings.rules))
    if loser == Side.HOMEOWNER:
        return "the house is doomed from the start"
    if loser == Side.ARMY:
        return "no zombies could bring the house down in time"
    if balance.money_matters:
        return f"the odds jump past even in one step, near {changes or 'the present numbers'}"
    if balance.homeowner_wins > 0.5:
        return (
            "even a far richer army loses, since it can send only one zombie down each lane in a "
            "round. Try more rounds, less house HP, or tougher or faster zombies"
        )
    return "even a far richer homeowner loses. Try fewer rounds, more house HP, or better plants"
