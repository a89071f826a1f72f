"""Which games to learn from. Only a game that either side could win teaches much."""

from random import Random

from pvzpig.pvz.ai.master.search import Luck
from pvzpig.pvz.engine.rules import PvzRules, default_rules
from pvzpig.trainer.draws import draw_numbers, with_layout, with_lump_sums
from pvzpig.trainer.selfplay import Lesson


def draw_lesson(
    chance: Random, done: float, *, looks_ahead: bool = False
) -> tuple[PvzRules, Lesson]:
    """For when the share `done` of the training is over. Luck dies down with it."""
    if chance.random() < 0.12:
        rules = default_rules()
    else:
        rules = draw_numbers(chance, chance.choice((0, 0.15, 0.3, 0.3, 0.45)))
        rules = with_layout(rules, chance) if chance.random() < 0.5 else rules
        rules = with_lump_sums(rules, chance) if chance.random() < 0.15 else rules
    is_careless = chance.random() < 0.5
    return rules, Lesson(
        seed=chance.randrange(2**31),
        games=4,
        careless_turns=chance.randrange(1, 3 * rules.rounds // 2) * is_careless,
        evened=chance.random() < 0.92,
        army_part=chance.choice((1.0, 0.5, chance.random())),
        spread=chance.choice((0.06, 0.06, 0.12, 0.12, 0.5)),
        luck=round(Luck.MASTER * (1 + chance.random() * (5 - 4 * done))),
        looks_ahead=looks_ahead,
    )
