"""The sentence of a day: its ground, what to look out for, and the aim."""

from typing import ClassVar, NamedTuple

from pvzpig.lawnmaker.day_setups import Setup
from pvzpig.pvz.engine.abilities import Ability
from pvzpig.pvz.engine.state import Side


class _Tip(NamedTuple):
    """In the texts, {name} is the kind's and {n} is the amount of its ability."""

    using: str
    facing: str


class _Tips:
    BY_ABILITY: ClassVar[dict[str, _Tip]] = {
        "pierce": _Tip(
            "Your {name} hits several zombies in a line, so look out for a queue.",
            "Their {name} hits several zombies in a line, so look out for yours queuing.",
        ),
        "splash": _Tip(
            "Your {name} also hurts those around its target, so look out for a crowd.",
            "Their {name} also hurts those around its target, so look out for yours crowding.",
        ),
        "chill": _Tip(
            "Your {name} slows what it hits, so look out for a lane that needs more time.",
            "Their {name} slows what it hits, so look out for arriving too late.",
        ),
        "once": _Tip(
            "Your {name} strikes hard but only once, so look out for a zombie that is worth it.",
            "Their {name} strikes hard but only once, so look out for which zombie meets it.",
        ),
        "armour": _Tip(
            "Your {name} blocks {n} of each hit, so look out for plants with weak shots.",
            "Their {name} blocks {n} of each hit, so look out for weak shots being wasted.",
        ),
        "vault": _Tip(
            "Your {name} jumps a lone plant, so look out for one with an empty cell behind it.",
            "Their {name} jumps a lone plant, so look out for empty cells behind yours.",
        ),
        "charge": _Tip(
            "Your {name} bites on arrival with a step left, so look out for a plant in its reach.",
            "Their {name} bites on arrival with a step left, so look out for plants in its reach.",
        ),
    }


def sentence_for(setup: Setup, ability: Ability, side: int) -> str:
    kind, rounds = setup.featured, setup.changes["rounds"]
    if side == Side.HOMEOWNER:
        own_sort, aim = "plant", f"Keep the house standing until round {rounds}."
    else:
        own_sort, aim = "zombie", f"Bring the house down by round {rounds}."
    tips = _Tips.BY_ABILITY[ability.key]
    tip = tips.using if kind.side == own_sort else tips.facing
    return f"{setup.ground.words}. {tip.format(name=kind.name, n=kind.abilities[ability])} {aim}"
