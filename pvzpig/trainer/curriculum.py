"""Which games to learn from. Only a game that either side could win teaches much."""

from random import Random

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


def draw_rules(chance: Random) -> PvzRules:
    sort, spread = chance.random(), chance.choice((0, 0.15, 0.3, 0.3, 0.3, 0.45))
    if sort < 0.04:
        return default_rules()
    if sort < 0.15:
        return with_kinds_varied(abilities_rules(), chance, chance.choice((0, 0.1, 0.15)))
    rules = draw_numbers(chance, spread, abilities_rules() if sort < 0.42 else None)
    rules = with_abilities(rules, chance) if 0.37 < sort < 0.52 else rules
    if chance.random() < (0.7 if sort < 0.42 else 0.25):
        rules = as_short_lawn(rules, chance)
    rules = with_layout(rules, chance) if chance.random() < 0.5 else rules
    return with_lump_sums(rules, chance) if chance.random() < 0.12 else rules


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
