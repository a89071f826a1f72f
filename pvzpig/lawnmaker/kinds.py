"""Giving a drawn set-up some of the full game's kinds, as changes to the default rules."""

from collections.abc import Iterable

import attrs

from pvzpig.core.limits import Limit
from pvzpig.core.values import Document
from pvzpig.pvz.engine.kinds import Kind
from pvzpig.pvz.engine.rules import PvzRules, default_rules


def only_these_kinds(kinds: Iterable[Kind]) -> Document:
    changes: Document = {f"{kind.side}s.{kind.code}": False for kind in default_rules().kinds}
    for kind in kinds:
        changes[f"{kind.side}s.{kind.code}"] = _change_for(kind)
    return changes


def selling_only(rules: PvzRules, chosen: Kind) -> PvzRules:
    """Without its side's other kinds. Those that are on the lawn stay, at a price out of reach."""
    on_the_lawn = {unit.kind for unit in rules.starting_units}
    kinds = [chosen]
    for kind in rules.kinds:
        if kind.side == chosen.side and kind != chosen and kind in on_the_lawn:
            kinds.append(attrs.evolve(kind, cost=Limit.NUMBER))
    changes: Document = {f"{chosen.side}s": kinds}
    return attrs.evolve(rules, **changes)


def _change_for(kind: Kind) -> object:
    """`true` brings in a kind of the full game, unless the default rules have its code."""
    usual = next((each for each in default_rules().kinds if each.code == kind.code), None)
    if usual is None:
        return True
    return {key: value for key, value in attrs.asdict(kind).items() if value != getattr(usual, key)}
