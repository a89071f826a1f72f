"""What `balance` finds, for people and for programs. Importing it needs numba."""

import attrs

from pvzpig.arena.standings import wilson_interval
from pvzpig.balance.odds import money_of
from pvzpig.balance.stars import Odds, Purses, lawn_odds
from pvzpig.balance.verdicts import Assessor, Balance
from pvzpig.challenges.lawnfile import Lawn
from pvzpig.coach import Report
from pvzpig.compiled.trials import Trial
from pvzpig.core.cache import Progress
from pvzpig.core.dice import Dice
from pvzpig.core.values import Document, Rules
from pvzpig.core.words import series
from pvzpig.pvz.engine.reducers import start
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.settled import certain_loser
from pvzpig.pvz.engine.state import Side
from pvzpig.pvz.game import Pvz
from pvzpig.store.convert import unstructure
from pvzpig.store.files import toml
from pvzpig.store.rulesfile import dump_rules
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, paragraphs, shorten, table, wrap


def of_rules(rules: Rules, seed: int, games: int, progress: Progress) -> tuple[Report, str]:
    """With a file of even rules, if any were found."""
    assert isinstance(rules, PvzRules)
    found = Assessor(rules, seed, games, progress).assess()
    text = dump_rules(Pvz(), found.evened.rules) if found.evened.is_even else ""
    return Report(_document(rules, found), _lines(rules, found, seed)), text


def of_lawn(
    lawn: Lawn, rules: Rules, seed: int, games: int, progress: Progress
) -> tuple[Report, str]:
    """With the lawn's file, if it has three steps of odds and the hints win the easiest."""
    assert isinstance(rules, PvzRules)
    trial = Trial(rules, 1 + Pvz.roles.index(lawn.role), lawn.opponent)
    odds = lawn_odds(Purses(trial, Dice(seed, "lawn")), max(games // 3, 4), progress=progress)
    steps = tuple(each.money for each in odds)
    is_sound = odds[0].hints > 0 and all(steps.count(step) == 1 for step in steps)
    changes = toml.parse(dump_rules(Pvz(), rules))
    text = attrs.evolve(lawn, changes=changes, odds=steps).as_file() if is_sound else ""
    record = {"odds": [each._asdict() for each in odds], "hints_win": _hints_win(odds)}
    return Report(record, _lawn_lines(odds)), text


def _document(rules: PvzRules, found: Balance) -> Document:
    low, high = wilson_interval(found.homeowner_wins, found.games)
    return {
        "homeowner_wins": found.homeowner_wins,
        "low": low,
        "high": high,
        "even": _changes(rules, found.evened.rules) if found.evened.is_even else None,
        "kinds": unstructure(found.kinds),
        "scripts": unstructure(found.scripts),
        "decided": found.decided[1],
    }


def _lines(rules: PvzRules, found: Balance, seed: int) -> Lines:
    names = {kind.code: shorten(kind.name, 24) for kind in rules.kinds}
    rows = [
        (k.kind, names[k.kind], f"{k.share:.0%}", f"{-100 * k.without:+z.0f} points", k.verdict)
        for k in found.kinds
    ]
    odds = "those odds" if found.evened.is_close else "the odds as they are"
    return paragraphs(
        wrap(_favour(found)),
        wrap(_remedy(rules, found)),
        [
            Ink.BOLD(f"Each kind, near {odds}"),
            *table([("", "", "of its side's spending", "wins without it", ""), *rows], "<<>><"),
        ],
        wrap(_scripts(found)),
        wrap(
            "An idle kind is hardly bought and not missed. With only a dominant kind, its side "
            "does about as well as with all. These are games of grandmaster against itself "
            f"(seed {seed}), so they describe strong play. "
            "A beginner may find the game quite different."
        ),
    )


def _lawn_lines(odds: list[Odds]) -> Lines:
    rows = [(n, *(f"{rate:.0%}" for rate in each[1:])) for n, each in enumerate(odds, 1)]
    steps = (", ".join(f"{key} = {n}" for key, n in each.money.items()) for each in odds)
    verdict = "The hints win this lawn at each of its odds."
    if not _hints_win(odds):
        stars = series(n for n, each in enumerate(odds, 1) if each.hints < 0.9)
        verdict = f"The hints do not reliably win this lawn. See the row for stars: {stars}."
    return paragraphs(
        [line for n, step in enumerate(steps, 1) for line in wrap(step, f"{'*' * n:<4}")],
        table(
            [("stars", "the hints win", "grandmaster wins", "a beginner's script wins"), *rows],
            ">>>>",
        ),
        wrap(verdict),
    )


def _hints_win(odds: list[Odds]) -> bool:
    return all(each.hints >= 0.9 for each in odds)


def _scripts(found: Balance) -> str:
    if not found.scripts:
        return "No script that floods, stalls or fills the back with one kind beat grandmaster."
    named = series(f"{each.script} ({each.wins:.0%})" for each in found.scripts)
    return f"{Ink.BOLD('Simple scripts beat grandmaster')} in some games: {named}."


def _favour(found: Balance) -> str:
    low, high = wilson_interval(found.homeowner_wins, found.games)
    favoured = "The homeowner" if low > 0.5 else "The army" if high < 0.5 else "Neither side"
    early, middle, late = found.decided
    spread = f", and the middle half of them in rounds {early} to {late}" * (early < late)
    return (
        f"{Ink.BOLD(f'{favoured} is favoured.')} The homeowner wins {found.homeowner_wins:.0%} of "
        f"{found.games:,} games (95% interval: {low:.0%} to {high:.0%}). A typical game is decided "
        f"in round {middle}{spread}."
    )


def _remedy(rules: PvzRules, found: Balance) -> str:
    evened = found.evened
    changes, now = _changes(rules, evened.rules), money_of(rules)
    told = series(f"{key} = {new} (now {now[key]})" for key, new in changes.items())
    if evened.is_even and not changes:
        return "That is even enough, so no income needs to change."
    if evened.is_even:
        return (
            f"{Ink.BOLD('To make it even')}, set {told}. The homeowner then wins {evened.rate:.0%}."
        )
    if loser := certain_loser(start(rules)):
        why = "the house is doomed from the start"
        why = why if loser == Side.HOMEOWNER else "no zombies could bring the house down in time"
    elif evened.is_close or abs(evened.rate - found.homeowner_wins) > 0.2:
        why = f"the odds jump past even in one step, near {told or 'the present numbers'}"
    elif found.homeowner_wins > 0.5:
        why = (
            "even a far richer army loses, since it can send only one zombie down each lane in a "
            "round. Try more rounds, less house HP, or tougher or faster zombies"
        )
    else:
        why = "even a far richer homeowner loses. Try fewer rounds, more house HP, or better plants"
    return f"{Ink.BOLD('No change of incomes makes it even')}: {why}."


def _changes(before: PvzRules, after: PvzRules) -> dict[str, int]:
    return {
        key: amount for key, amount in money_of(after).items() if amount != money_of(before)[key]
    }
