"""What `balance` finds for rules or for a lawn, as a record and as the file that it may write."""

from typing import ClassVar, NamedTuple

import attrs

from pvzpig.balance.odds import money_of
from pvzpig.balance.stars import Odds, Purses, lawn_odds
from pvzpig.balance.verdicts import Assessor, Balance
from pvzpig.challenges.lawnfile import Lawn
from pvzpig.compiled.trials import Trial
from pvzpig.core.cache import Progress
from pvzpig.core.dice import Dice
from pvzpig.core.intervals import wilson_interval
from pvzpig.core.values import Document, Rules
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.game import Pvz
from pvzpig.store.convert import unstructure
from pvzpig.store.files import toml
from pvzpig.store.rulesfile import dump_rules


class RulesFindings(NamedTuple):
    rules: PvzRules
    balance: Balance
    seed: int

    @property
    def interval(self) -> tuple[float, float]:
        """Of the homeowner's wins."""
        return wilson_interval(self.balance.homeowner_wins, self.balance.games)

    @property
    def changes(self) -> dict[str, int]:
        """Of money, which came nearest to making the game even."""
        before, after = money_of(self.rules), money_of(self.balance.evened.rules)
        return {key: amount for key, amount in after.items() if amount != before[key]}

    def record(self) -> Document:
        low, high = self.interval
        _, typical_round, _ = self.balance.decided
        return {
            "homeowner_wins": self.balance.homeowner_wins,
            "low": low,
            "high": high,
            "even": self.changes if self.balance.evened.is_even else None,
            "kinds": unstructure(self.balance.kinds),
            "scripts": unstructure(self.balance.scripts),
            "decided": typical_round,
        }

    def file(self) -> str | None:
        """Of even rules, if any were found."""
        evened = self.balance.evened
        return dump_rules(Pvz(), evened.rules) if evened.is_even else None


@attrs.frozen
class LawnFindings:
    RELIABLY: ClassVar[float] = 0.9

    lawn: Lawn
    rules: PvzRules
    odds: list[Odds]

    @property
    def doubtful_stars(self) -> list[int]:
        """Those that the hints do not reliably win."""
        return [stars for stars, each in enumerate(self.odds, 1) if each.hints < self.RELIABLY]

    def record(self) -> Document:
        odds = [each._asdict() for each in self.odds]
        return {"odds": odds, "hints_win": not self.doubtful_stars}

    def file(self) -> str | None:
        """The lawn's, if its three steps of odds differ and the hints win the easiest."""
        steps = tuple(each.money for each in self.odds)
        if self.odds[0].hints == 0 or any(steps.count(step) > 1 for step in steps):
            return None
        changes = toml.parse(dump_rules(Pvz(), self.rules))
        return attrs.evolve(self.lawn, changes=changes, odds=steps).as_file()


def of_rules(rules: Rules, seed: int, games: int, progress: Progress) -> RulesFindings:
    assert isinstance(rules, PvzRules)
    return RulesFindings(rules, Assessor(rules, seed, games, progress).assess(), seed)


def of_lawn(
    lawn: Lawn, rules: Rules, seed: int, games: int, beginners_share: float, progress: Progress
) -> LawnFindings:
    assert isinstance(rules, PvzRules)
    trial = Trial(rules, 1 + Pvz.roles.index(lawn.role), lawn.opponent)
    games_for_each_star = max(games // 3, 4)
    purses = Purses(trial, Dice(seed, "lawn"))
    odds = lawn_odds(purses, games_for_each_star, beginners_share, progress)
    return LawnFindings(lawn, rules, odds)
