"""A quick estimate of whether a lane will hold. It guides rules of thumb; it is not a rule."""

from collections.abc import Sequence

from pvzpig.pvz.engine.field import Field
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import PlantKind
from pvzpig.pvz.engine.plant import Plant
from pvzpig.pvz.engine.zombie import Zombie


def threat(
    plants: Sequence[Plant], zombies: Sequence[Zombie], cover: float, rounds_left: int
) -> tuple[float, int]:
    """The zombie HP that the lane's plants will fail to shoot down, and the rounds until it is in.

    `cover` is the damage a round that comes from neighbouring lanes. A lane with HP to spare
    gives a negative figure.
    """
    worst, soonest, crowd = -1e9, rounds_left + 1, 0
    for zombie in zombies:
        speed, bite, col = zombie.kind.speed, zombie.kind.damage, zombie.col
        if col == Grid.DOOR:
            break  # only one fits there, so the lane can do no more harm
        crowd += zombie.hp
        if not speed or not bite:
            continue
        rounds = chewed = dealt = 0
        for plant in reversed(plants):
            if plant.col < col:
                rounds -= (plant.col + 1 - col) // speed
                chewing = -(-plant.hp // bite)
                kind, col = plant.kind, plant.col + 1
                if kind.damage:
                    # A short arm works only on the last steps, and through what stands just ahead.
                    within = (kind.range - 1) // speed + (chewed if kind.range > 1 else 0)
                    firing = rounds if reaches_far(kind) else min(rounds, within)
                    dealt += kind.damage * (firing + chewing)
                rounds += chewing
                chewed = chewing
        rounds -= (Grid.DOOR - col) // speed
        if rounds <= rounds_left:
            left = crowd - dealt - cover * rounds
            worst = max(worst, left)
            if left > 0:
                soonest = min(soonest, rounds)
    return worst, soonest


def reaches_far(kind: PlantKind) -> bool:
    """Whether it covers half the lawn, and so belongs at the back."""
    return kind.range > 4


def cover_by_lane(field: Field) -> list[float]:
    """The damage a round that three-lane plants add to each lane, or take from their own.

    Such a plant has one shot a round, so it is shared among the lanes that have zombies.
    """
    cover = [0.0] * len(Grid.ROWS)
    for lane in field.plants:
        for plant in lane:
            if plant.kind.lanes > 1:
                add_cover(cover, plant, field)
    return cover


def add_cover(cover: list[float], plant: Plant, field: Field) -> None:
    rows = Plant.rows_watched(plant.kind, plant.row)
    busy = sum(bool(field.zombies[row - 1]) for row in rows)
    for row in rows:
        share = plant.kind.damage / (busy if field.zombies[row - 1] else busy + 1)
        if row == plant.row:
            cover[row - 1] += share - plant.kind.damage
        elif reaches_far(plant.kind):
            cover[row - 1] += share
