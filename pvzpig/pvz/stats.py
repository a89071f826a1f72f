"""What Plants vs. Zombies adds to `stats`: a row for each unit, and what each kind gave."""

from collections import Counter
from collections.abc import Container, Iterator
from enum import StrEnum
from functools import lru_cache
from typing import ClassVar

import attrs

from pvzpig.core.log import Log
from pvzpig.core.values import Document
from pvzpig.game_stats import GameStats
from pvzpig.pvz.engine.kinds import Kind, PlantKind
from pvzpig.pvz.engine.rules import abilities_rules, default_rules
from pvzpig.pvz.engine.state import PvzState
from pvzpig.pvz.ledger import Deeds, KindTotal, ledger_of
from pvzpig.text.chart import bar
from pvzpig.text.ink import Ink
from pvzpig.text.layout import Lines, and_more, paragraphs, shorten, table, wrap


class Job(StrEnum):
    """What a kind is judged by."""

    ATTACK = "attack"
    EARN = "earn"
    BLOCK = "block"


class PvzStats(GameStats[PvzState]):
    sort = "units"
    columns = (
        *("kind", "cell", "round", "cost", "dealt", "house", "overkill", "blocked", "spread"),
        *("slowed", "jumps", "charges", "taken", "kills", "killed_cost", "earned", "waited"),
        *("fate", "fights", "kind_name", "numbers"),
    )

    def __init__(self) -> None:
        self._totals: dict[Kind, KindTotal] = {}  # two kinds are equal only if all numbers are

    def rows(self, log: Log[PvzState]) -> Iterator[Document]:
        for entry in ledger_of(log).entries:
            kind = entry.unit.kind
            yield attrs.asdict(entry.deeds, recurse=False) | {
                "seat": entry.seat,
                "kind": kind.code,
                "cell": entry.unit.cell,
                "round": entry.round,
                "fate": entry.fate.value,
                "kind_name": kind.name,
                "numbers": _numbers_of(kind),
            }

    def add(self, log: Log[PvzState], seats: Container[int]) -> None:
        for entry in ledger_of(log).entries:
            # A starting unit was free, and would flatter its kind's price.
            if entry.seat in seats and entry.deeds.cost:
                self._totals.setdefault(entry.unit.kind, KindTotal()).add(entry)

    def totals(self) -> list[Document]:
        """Of the kinds on which most was spent first."""
        kinds = sorted(self._totals, key=lambda kind: -self._totals[kind].deeds.cost)
        labels = _labels_of(kinds)
        return [
            {
                "kind": kind.code,
                "label": labels[kind],
                "side": kind.side,
                "numbers": _numbers_of(kind),
                "job": _job_of(kind).value,
                "bought": self._totals[kind].bought,
                **attrs.asdict(self._totals[kind].deeds),
                "lost": _share_lost(self._totals[kind].deeds),
            }
            for kind in kinds
        ]

    def lines(self) -> Lines:
        totals = self.totals()
        if not totals:
            return []
        tables = paragraphs(
            _KindsTable("Plants", "sun", "earned").lines(totals, "plant"),
            _KindsTable("Zombies", "coins", "house").lines(totals, "zombie"),
        )
        note = (
            "Bars are the HP really taken. Killed is the price of what they finished, and lost is "
            "the share of their damage that went to armour and overkill."
        )
        return [*tables, *map(Ink.FAINT, wrap(note, lead="  "))]


@attrs.frozen
class _KindsTable:
    MOST_KINDS: ClassVar[int] = 8  # which a side has in the full game
    BAR: ClassVar[int] = 11
    PRICE: ClassVar[int] = 100  # for which the figures are given

    title: str
    currency: str
    own_column: str  # which only this side has

    def lines(self, totals: list[Document], side: str) -> Lines:
        own = [each for each in totals if each["side"] == side]
        if not own:
            return []
        shown = sorted(own[: self.MOST_KINDS], key=self._order)
        best = max(map(self._damage, shown))
        rows = [("", "spent", "dealt", self.own_column, "killed", "took", "lost", "")]
        rows += [self._row(each, best) for each in shown]
        return [
            Ink.BOLD(f"{self.title}, for each {self.PRICE} {self.currency} spent"),
            *table(rows, "<>>>>>><"),
            *and_more(len(own) - len(shown), "kind"),
        ]

    def _row(self, total: Document, best: float) -> tuple[str, str, str, str, str, str, str, str]:
        dealt, own, killed, took = (
            self._for_the_price(total, key)
            for key in ("dealt", self.own_column, "killed_cost", "taken")
        )
        lost = "-" if total["lost"] is None else f"{total['lost']:.0%}"
        verdict = {
            Job.ATTACK: Ink.CYAN(bar(self._damage(total), best, self.BAR)),
            Job.EARN: Ink.FAINT("see earned"),
            Job.BLOCK: Ink.FAINT("see took"),
        }[total["job"]]
        return total["label"], f"{total['cost']:,}", dealt, own, killed, took, lost, verdict

    def _for_the_price(self, total: Document, key: str) -> str:
        return f"{self.PRICE * total[key] / total['cost']:,.1f}" if total[key] else "-"

    def _damage(self, total: Document) -> float:
        return float(total["dealt"] + total["house"]) / float(total["cost"])

    def _order(self, total: Document) -> tuple[int, float]:
        return list(Job).index(total["job"]), -self._damage(total)


def _job_of(kind: Kind) -> Job:
    if not isinstance(kind, PlantKind) or kind.shoots:
        return Job.ATTACK
    return Job.EARN if kind.sun else Job.BLOCK


def _share_lost(deeds: Deeds) -> float | None:
    return (deeds.blocked + deeds.overkill) / deeds.blows if deeds.blows else None


@lru_cache(maxsize=200)
def _numbers_of(kind: Kind) -> str:
    """The same text for two kinds only if they have the same numbers."""
    numbers = attrs.asdict(kind)
    del numbers["code"], numbers["name"]
    return " ".join(f"{key}={int(number)}" for key, number in numbers.items() if number)


def _labels_of(kinds: list[Kind]) -> dict[Kind, str]:
    """Kinds of one name are told apart by the rules that they come from."""
    namesakes = Counter(kind.name for kind in kinds)
    customs: Counter[str] = Counter()
    labels = {}
    for kind in kinds:
        if namesakes[kind.name] == 1:
            labels[kind] = shorten(kind.name, 20)
            continue
        if kind in default_rules().kinds:
            rules = "classic"
        elif kind in abilities_rules().kinds:
            rules = "full"
        else:
            customs[kind.name] += 1
            rules = f"custom {customs[kind.name]}"
        labels[kind] = f"{shorten(kind.name, 19 - len(rules))}, {rules}"
    return labels
