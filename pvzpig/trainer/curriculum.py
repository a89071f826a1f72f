"""Which games to learn from. Only a game that either side could win teaches much."""

from random import Random
from typing import ClassVar

from pvzpig.pvz.ai.master.search import Luck
from pvzpig.pvz.engine.rules import PvzRules, abilities_rules, default_rules
from pvzpig.trainer.draws import (
    as_short_lawn,
    draw_numbers,
    with_abilities,
    with_kinds_varied,
    with_layout,
    with_lump_sums,
)
from pvzpig.trainer.selfplay import Lesson


class _Sort:
    """Where one draw from 0 to 1 gives each sort of rules. Above them all, the kinds are plain."""

    DEFAULT_BELOW: ClassVar[float] = 0.04
    FULL_GAME_BELOW: ClassVar[float] = 0.15
    FULL_GAMES_KINDS_BELOW: ClassVar[float] = 0.42
    EXTRA_ABILITIES_FROM: ClassVar[float] = 0.37  # so that both sets of kinds get some
    EXTRA_ABILITIES_BELOW: ClassVar[float] = 0.52


class _Share:
    """Of the drawn rules, those that are changed further."""

    SHORT_WITH_FULL_GAMES_KINDS: ClassVar[float] = 0.7  # as most lawns and days are
    SHORT_WITH_OTHER_KINDS: ClassVar[float] = 0.25
    LAID_OUT: ClassVar[float] = 0.5
    LUMP_SUMS: ClassVar[float] = 0.12


def draw_rules(chance: Random) -> PvzRules:
    sort, spread = chance.random(), chance.choice((0, 0.15, 0.3, 0.3, 0.3, 0.45))
    if sort < _Sort.DEFAULT_BELOW:
        return default_rules()
    if sort < _Sort.FULL_GAME_BELOW:
        return with_kinds_varied(abilities_rules(), chance, chance.choice((0, 0.1, 0.15)))
    if sort < _Sort.FULL_GAMES_KINDS_BELOW:
        base, short = abilities_rules(), _Share.SHORT_WITH_FULL_GAMES_KINDS
    else:
        base, short = default_rules(), _Share.SHORT_WITH_OTHER_KINDS
    rules = draw_numbers(chance, spread, base)
    if _Sort.EXTRA_ABILITIES_FROM < sort < _Sort.EXTRA_ABILITIES_BELOW:
        rules = with_abilities(rules, chance)
    if chance.random() < short:
        rules = as_short_lawn(rules, chance)
    if chance.random() < _Share.LAID_OUT:
        rules = with_layout(rules, chance)
    if chance.random() < _Share.LUMP_SUMS:
        rules = with_lump_sums(rules, chance)
    return rules


def draw_lesson(chance: Random, done: float) -> tuple[PvzRules, Lesson]:
    """For when the share `done` of the training is over. Play grows more like the real thing."""
    rules, is_careless = draw_rules(chance), chance.random() < 0.45
    seed, careless_turns = chance.randrange(2**31), chance.randrange(1, 3 * rules.rounds // 2)
    return rules, Lesson(
        seed=seed,
        games=4,
        careless_turns=careless_turns if is_careless else 0,
        evened=chance.random() < 0.94,
        army_part=chance.choice((1.0, 0.5, chance.random())),
        spread=chance.choice((0.03, 0.06, 0.06, 0.12, 0.12, 0.4)),
        luck=round(Luck.MASTER * (1 + chance.random() * (2.5 - 2 * done))),
        depth=1 if chance.random() < done**2 else 0,
        trace=0.85 + 0.1 * done,
    )
