"""What the net is told about one lane: what its units do, and never which kind they are."""

from typing import NamedTuple

from pvzpig.pvz.ai.master.board import Board, Measure, Numbers, Status
from pvzpig.pvz.ai.master.lane_alone import hold_with_late_plants, play_on
from pvzpig.pvz.ai.master.lists import Ints
from pvzpig.pvz.ai.master.shape import LaneInput, Scale, scaled


class Surroundings(NamedTuple):
    """All that matters to a lane from outside it. Damage is in sixths, so that it can be shared."""

    cover: int  # a round's damage from the three-lane plants beside it
    full_cover: int  # the same, if they had no other targets
    distraction: int  # lanes beside it that have zombies, if it has three-lane plants itself
    splash: int  # from plants beside it whose targets are next to its first zombie
    bombs: int  # the damage of the three-lane plants beside it that strike once
    spare_hp: int
    ground: int


def describe_lane(
    board: Board, numbers: Numbers, door: int, around: Surroundings, scratch: Board, inputs: Ints
) -> None:
    """Fills in the inputs that master reads, which start at 0, for the lane from cell `door`."""
    one, shot = Scale.ONE.value, numbers.measures[Measure.ZOMBIE_HP] // 4
    if door == 0 or door == 50:
        inputs[LaneInput.EDGE] = one
    inputs[LaneInput.COVER] = scaled(around.cover, 6 * shot)
    inputs[LaneInput.FULL_COVER] = scaled(around.full_cover, 6 * shot)
    inputs[LaneInput.DISTRACTION] = one * around.distraction
    has_zombies = _describe_cells(board, numbers, door, inputs)
    if board.kinds[door] > numbers.plants:
        return  # only one zombie fits in column A, so nothing more can happen here
    if has_zombies:
        _describe_future(board, numbers, door, around, scratch, inputs)
    if not numbers.closed[door + 9]:
        for probe in range(3):
            _describe_probe(board, numbers, door, probe, around.cover, inputs)


def describe_abilities_and_holding(
    board: Board, numbers: Numbers, door: int, around: Surroundings, scratch: Board, inputs: Ints
) -> None:
    """Fills in the inputs that only grandmaster reads, after `describe_lane` has done the rest."""
    zombie_hp = numbers.measures[Measure.ZOMBIE_HP]
    inputs[LaneInput.SPLASHED] = scaled(4 * around.splash, zombie_hp)
    inputs[LaneInput.BOMBS_BESIDE] = scaled(around.bombs, zombie_hp)
    for col in range(10):
        if board.kinds[door + col]:
            _describe_abilities(numbers, board.kinds[door + col], col, zombie_hp, inputs)
    if inputs[LaneInput.ROUNDS_INSIDE]:
        _describe_holding(board, numbers, door, around, scratch, inputs)


def _describe_abilities(
    numbers: Numbers, kind: int, col: int, zombie_hp: int, inputs: Ints
) -> None:
    if kind > numbers.plants:
        if numbers.armour[kind]:
            inputs[LaneInput.ARMOUR + col] = scaled(6 * numbers.armour[kind], zombie_hp)
        if numbers.vault[kind]:
            inputs[LaneInput.VAULT + col] = Scale.ONE
        if numbers.charge[kind]:
            inputs[LaneInput.CHARGE + col] = Scale.ONE
        return
    if numbers.pierce[kind]:
        behind = numbers.damage[kind] * min(numbers.pierce[kind], 2)
        inputs[LaneInput.PIERCE + col] = scaled(2 * behind, zombie_hp)
    if numbers.splash[kind]:
        inputs[LaneInput.SPLASH + col] = scaled(4 * numbers.splash[kind], zombie_hp)
    if numbers.chill[kind]:
        inputs[LaneInput.CHILL + col] = Scale.ONE * min(numbers.chill[kind], 4) // 2
    if numbers.once[kind]:
        inputs[LaneInput.ONCE + col] = scaled(numbers.damage[kind], zombie_hp)


def _describe_holding(
    board: Board, numbers: Numbers, door: int, around: Surroundings, scratch: Board, inputs: Ints
) -> None:
    one, share = Scale.ONE.value, 6 // (1 + around.distraction)
    is_held = hold_with_late_plants(board, numbers, door, around.cover, share, scratch, inputs)
    if inputs[LaneInput.FATAL]:
        inputs[LaneInput.HOLDING_IF_FATAL] = inputs[LaneInput.HOLDING + 4]
    inputs[LaneInput.NOT_HELD] = 0 if is_held else one
    hp_left, room = 0, 6
    for col in range(10):
        if scratch.kinds[col] > numbers.plants:
            hp_left, room = hp_left + scratch.hps[col], min(room, col)
    inputs[LaneInput.HP_AFTER_HOLDING] = scaled(hp_left, 6 * numbers.measures[Measure.ZOMBIE_HP])
    inputs[LaneInput.ROOM_AFTER_HOLDING] = one * room // 4


def _describe_cells(board: Board, numbers: Numbers, door: int, inputs: Ints) -> bool:
    """Gives whether there is a zombie among them."""
    one, room, has_zombies = Scale.ONE.value, 0, False
    zombie_hp, bite = numbers.measures[Measure.ZOMBIE_HP], numbers.measures[Measure.BITE]
    for col in range(10):
        kind, hp = board.kinds[door + col], board.hps[door + col]
        if numbers.closed[door + col]:
            inputs[LaneInput.CLOSED + col] = one
        elif not kind and not has_zombies:
            room += 1
        if kind > numbers.plants:
            has_zombies = True
            inputs[LaneInput.ZOMBIE + col] = one
            inputs[LaneInput.ZOMBIE_HP + col] = scaled(hp, zombie_hp)
            inputs[LaneInput.BITE + col] = scaled(numbers.damage[kind], bite)
            inputs[LaneInput.SPEED + col] = one * min(numbers.reach[kind], 9) // 3
        elif kind:
            inputs[LaneInput.PLANT + col] = one
            inputs[LaneInput.PLANT_HP + col] = scaled(hp, bite)
            if numbers.sun[kind]:
                price = numbers.measures[Measure.PLANT_COST]
                inputs[LaneInput.SUN + col] = scaled(6 * numbers.sun[kind], price)
            if numbers.damage[kind] and numbers.reach[kind] and not numbers.once[kind]:
                damage = scaled(4 * numbers.damage[kind], zombie_hp)
                far = damage * min(numbers.reach[kind] - 1, 6) // 6
                inputs[LaneInput.SHORT_DAMAGE + col] = damage - far
                inputs[LaneInput.LONG_DAMAGE + col] = far
                if numbers.lanes[kind] > 1:
                    inputs[LaneInput.WIDE_DAMAGE + col] = damage
    for cells in range(min(room, 3)):
        inputs[LaneInput.ROOM + cells] = one
    return has_zombies


def _describe_future(
    board: Board, numbers: Numbers, door: int, around: Surroundings, scratch: Board, inputs: Ints
) -> None:
    """Plays the lane on with nothing more placed, which hands the net its sharp thresholds."""
    one, zombie_hp = Scale.ONE.value, 6 * numbers.measures[Measure.ZOMBIE_HP]
    share = 6 // (1 + around.distraction)
    rounds, nearest = play_on(board, numbers, door, around.cover, share, scratch)
    hp_left = cost_lost = sun_lost = 0
    for col in range(10):
        kind = board.kinds[door + col]
        if scratch.kinds[col] > numbers.plants:
            hp_left += scratch.hps[col]
        if 0 < kind <= numbers.plants and scratch.kinds[col] != kind:
            cost_lost += numbers.cost[kind]
            sun_lost += numbers.sun[kind]
    inputs[LaneInput.PLANTS_LOST] = scaled(cost_lost, numbers.measures[Measure.PLANT_COST])
    inputs[LaneInput.SUN_LOST] = scaled(6 * sun_lost, numbers.measures[Measure.PLANT_COST])
    inputs[LaneInput.NEAREST] = one * (9 - nearest) // 4
    inputs[LaneInput.ROUNDS_BUSY] = one * rounds // 4
    if nearest:
        inputs[LaneInput.HP_UNFINISHED] = scaled(hp_left, zombie_hp)
        return
    _describe_breach(board, numbers, around.spare_hp, scratch, rounds, hp_left, inputs)
    if around.full_cover > around.cover or around.distraction:
        nearest = play_on(board, numbers, door, around.full_cover, 6, scratch)[1]
    if not nearest:
        inputs[LaneInput.BREAKS_WITH_FULL_COVER] = one
        inputs[LaneInput.HP_THROUGH_FULL_COVER] = scaled(2 * scratch.hps[0], zombie_hp)


def _describe_breach(
    board: Board,
    numbers: Numbers,
    spare_hp: int,
    scratch: Board,
    rounds: int,
    hp_left: int,
    inputs: Ints,
) -> None:
    """`scratch` has the lane as it is after so many `rounds`, when a zombie has just got in."""
    one, zombie_hp = Scale.ONE.value, 6 * numbers.measures[Measure.ZOMBIE_HP]
    hits = board.status[Status.ROUNDS_LEFT] - rounds + 1
    harm = hits * numbers.damage[scratch.kinds[0]]
    inputs[LaneInput.BREAKS_IN + rounds - 1] = one
    for place in range(5):
        if hits >= (1, 2, 3, 4, 6)[place]:
            inputs[LaneInput.ROUNDS_INSIDE + place] = one
    inputs[LaneInput.HP_THROUGH] = scaled(hp_left, zombie_hp)
    inputs[LaneInput.FIRST_HP_THROUGH] = scaled(2 * scratch.hps[0], zombie_hp)
    inputs[LaneInput.HARM] = one * min(harm, spare_hp) // spare_hp
    if harm >= spare_hp:
        inputs[LaneInput.FATAL] = one
    repair = _repair(numbers, scratch.kinds[0], (hp_left + 5) // 6, rounds, hits)
    repair = min(8 * one * repair // numbers.measures[Measure.PLANT_COST], 4 * one)
    for place in range(4):
        inputs[LaneInput.REPAIR + place] = repair if rounds <= (1, 2, 3, 8)[place] else 0


def _repair(numbers: Numbers, zombie: int, hp: int, rounds: int, hits: int) -> int:
    """Roughly the least sun that would stall a zombie for `hits` more rounds, or deal `hp`."""
    least, bite = 10**9, max(numbers.damage[zombie], 1)
    for kind in range(1, numbers.plants + 1):
        if numbers.for_sale[kind]:
            meal = (numbers.hp[kind] + bite - 1) // bite
            needed = (2 * hits + 2 * meal) // (2 * meal + 1)  # a block also wastes part of a walk
            if numbers.damage[kind] and numbers.reach[kind]:
                dealt = numbers.damage[kind] * (meal + min(rounds, numbers.reach[kind] // 2))
                needed = min(needed, (hp + dealt - 1) // dealt)
            least = min(least, needed * numbers.cost[kind])
    return least


def _describe_probe(
    board: Board, numbers: Numbers, door: int, probe: int, cover: int, inputs: Ints
) -> None:
    """Roughly how a new zombie would fare, if nothing could kill it."""
    zombie = numbers.measures[Measure.PROBES + probe]
    speed, bite = numbers.reach[zombie], numbers.damage[zombie]
    if not speed or not bite:
        return
    rounds, dealt, at, last_meal = 0, 0, 9, 0
    for col in range(8, -1, -1):
        kind = board.kinds[door + col]
        if 0 < kind <= numbers.plants:
            rounds += (at - col + speed - 2) // speed
            meal, reach = (board.hps[door + col] + bite - 1) // bite, numbers.reach[kind]
            if numbers.once[kind]:
                dealt, meal = dealt + numbers.damage[kind], 0
            elif reach:
                within = (reach - 1) // speed + (last_meal if reach > 1 else 0)
                dealt += numbers.damage[kind] * (
                    meal + (rounds if reach > 4 else min(rounds, within))
                )
            rounds, at, last_meal = rounds + meal, col + 1, meal
    rounds += (at + speed - 1) // speed
    rounds_left = board.status[Status.ROUNDS_LEFT] + board.status[Status.MOVER] - 1
    first = LaneInput.PROBES + 3 * probe
    inputs[first] = scaled(min(dealt + cover * rounds // 6, 10**9), 16 * numbers.hp[zombie])
    inputs[first + 1] = scaled(rounds, 16 * 6)
    inputs[first + 2] = Scale.ONE * min(max(rounds_left - rounds + 1, 0), 4) // 2
