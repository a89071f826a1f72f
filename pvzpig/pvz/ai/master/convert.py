"""From the real rules and positions to the flat lists that the search thinks with."""

from collections.abc import Callable, Iterable, Sequence
from math import prod
from operator import attrgetter
from struct import unpack_from
from typing import TypeAlias, TypeVar

from pvzpig.pvz.ai.master.board import Board, Numbers, Status
from pvzpig.pvz.ai.master.habits import Habits
from pvzpig.pvz.ai.master.lists import Ints, Memo
from pvzpig.pvz.ai.master.net import Net, Workspace
from pvzpig.pvz.ai.master.search import Search, Shortlist
from pvzpig.pvz.ai.master.shape import Context, LaneInput, Scale, scaled
from pvzpig.pvz.engine.abilities import Abilities
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import Kind, PlantKind, ZombieKind
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import PvzState, Side

K = TypeVar("K", bound=Kind)
Shape: TypeAlias = list[tuple[int, int]]  # each layer's inputs and outputs, in the order of `Net`


def board_of(state: PvzState) -> Board:
    rules, kinds, hps = state.rules, [0] * 60, [0] * 60
    places = {kind.code: place for place, kind in enumerate(rules.kinds, 1)}
    for unit in state.field:
        cell = 10 * (unit.row - 1) + unit.col - 1
        kinds[cell], hps[cell] = places[unit.kind.code], unit.hp
    status = [0] * len(Status)
    status[Status.SUN] = state.sun
    status[Status.COINS] = state.coins
    status[Status.MOVER] = 0 if state.to_move == Side.HOMEOWNER else 1
    status[Status.ROUNDS_LEFT] = state.rounds_left
    status[Status.HP] = state.hp
    status[Status.SUN_INCOME] = rules.sun_per_round
    status[Status.COIN_INCOME] = rules.coins_in(state.round + 1)
    status[Status.COIN_GROWTH] = rules.coins_growth
    return Board(kinds, hps, status, [0] * 60)


def numbers_of(rules: PvzRules) -> Numbers:
    def column(*keys: str) -> Ints:
        return [0, *(sum(getattr(kind, key, 0) for key in keys) for kind in rules.kinds)]

    plants, zombies = rules.plants, rules.zombies
    typical = [
        _typical(plants, "cost"),
        *(_typical(zombies, key) for key in ("cost", "hp", "damage")),
    ]
    cheapest = [side[0].cost if side else 10**12 for side in (plants, zombies)]
    probes = [
        1 + rules.kinds.index(max(zombies, key=attrgetter(key, "hp"))) if zombies else 0
        for key in ("hp", "speed", "damage")
    ]
    closed = [tuple(int((r, c) in rules.closed_cells) for c in Grid.COLUMNS) for r in Grid.ROWS]
    grounds = [(cells, row in (0, 5)) for row, cells in enumerate(closed)]
    shop = _plant_shop(plants, typical) + _zombie_shop(zombies, typical)
    return Numbers(
        **{ability.key: column(ability.key) for ability in Abilities.ALL},
        cost=column("cost"),
        hp=column("hp"),
        damage=column("damage"),
        reach=column("range", "speed"),
        lanes=column("lanes"),
        sun=column("sun"),
        for_sale=[0, *(1 for _ in rules.kinds)],
        kinds=1 + len(rules.kinds),
        plants=len(rules.plants),
        closed=[cell for row in closed for cell in row],
        grounds=list(map(grounds.index, grounds)),
        measures=[*typical, *cheapest, *probes],
        shop=shop + _abilities_shop(rules.kinds, typical),
    )


def read_shape(weights: bytes) -> tuple[Shape, bytes]:
    """Also gives the rest of a weights file."""
    sizes = unpack_from(f"<{2 * len(Net._fields)}h", weights)
    return list(zip(sizes[::2], sizes[1::2], strict=True)), weights[2 * len(sizes) :]


def new_search(
    numbers: Numbers, net: Net, shape: Shape, habits: Habits, memos: tuple[Memo, Memo]
) -> Search:
    """The memos are for these numbers and this net alone."""

    def board() -> Board:
        return Board([0] * 60, [0] * 60, [0] * 8, [0] * 60)

    _, (lane_inputs, first), (_, second), _, (head_inputs, third), (_, fourth), (_, last) = shape
    repairs = min(lane_inputs, LaneInput.NOT_HELD) - LaneInput.REPAIR
    space = Workspace(
        context=[0] * Context.COUNT,
        stamp=[0],
        lane_start=[0] * first,
        head_start=[0] * third,
        lane_inputs=[0] * lane_inputs,
        lane_units=[0] * first,
        lane_outputs=[0] * second,
        lanes=[[0] * (second + repairs) for _ in Grid.ROWS],
        repairs=[0] * repairs,
        head_inputs=[0] * head_inputs,
        head_units=[0] * third,
        last_units=[0] * fourth,
        outputs=[0] * last,
        first_zombies=[0] * 10,
        wide_plants=[0] * 60,
        scratch=board(),
        known_lanes=memos[0],
        known_boards=memos[1],
    )
    plan_length = 2 * 60  # a kind and a cell for each placement
    places = range(6)  # on the shortlist, which is more than any level uses
    shortlist = Shortlist(
        scores=[0 for _ in places],
        lengths=[0 for _ in places],
        plans=[[0] * plan_length for _ in places],
        kinds=[board().kinds for _ in places],
        hps=[board().hps for _ in places],
        statuses=[board().status for _ in places],
    )
    return Search(
        numbers=numbers,
        net=net,
        habits=habits,
        space=space,
        turn=board(),
        trial=board(),
        ahead=board(),
        best_cells=[0] * (len(Grid.ROWS) * (PvzRules.MOST_KINDS + 1)),
        path=[0] * plan_length,
        plan=[0] * plan_length,
        shortlist=shortlist,
        weighed=[0],
    )


def _typical(kinds: Sequence[Kind], key: str) -> int:
    """The geometric mean in sixteenths. Floating point might round otherwise on another machine."""
    amounts = [16 * getattr(kind, key) for kind in kinds if getattr(kind, key)] or [16]
    product = prod(amounts)
    root = int(prod(amount ** (1 / len(amounts)) for amount in amounts)) + 2
    while root ** len(amounts) > product:
        root -= 1
    return root


def _most(kinds: Iterable[K], amount: Callable[[K], int]) -> int:
    return max(map(amount, kinds), default=0)


def _plant_shop(plants: Sequence[PlantKind], typical: Ints) -> Ints:
    price, _, zombie_hp, bite = typical
    shooters = [kind for kind in plants if kind.shoots and not kind.once]
    groups = (
        [kind for kind in shooters if kind.range <= 4],
        [kind for kind in shooters if kind.range > 4],
        [kind for kind in shooters if kind.lanes > 1],
    )
    inputs = []
    for group in groups:
        best = max(group, key=lambda kind: 10**6 * kind.damage // kind.cost, default=None)
        if best is None:
            inputs += [0, 0, 0]
            continue
        damage_for_its_price = scaled(best.damage * price, 4 * zombie_hp * best.cost)
        inputs += [damage_for_its_price, scaled(best.cost, price), scaled(best.hp, bite)]
    return [
        *inputs,
        _most(plants, lambda kind: scaled(kind.hp * price, 16 * bite * kind.cost)),
        _most(plants, lambda kind: scaled(6 * kind.sun, 16 * kind.cost)),
        _most(plants[:1], lambda kind: scaled(kind.cost, price)),
        _most(plants[:1], lambda kind: scaled(kind.hp, bite)),
    ]


def _abilities_shop(kinds: Sequence[Kind], typical: Ints) -> Ints:
    """Of the cheapest kind with each ability: its amount, its price, and two of its numbers."""
    plant_price, zombie_price, zombie_hp, _ = typical
    inputs = []
    for ability in Abilities.ALL[: (Context.COUNT - Context.SHOP_ABILITIES) // 4]:
        kind = next((each for each in kinds if ability in each.abilities), None)
        if kind is None:
            inputs += [0, 0, 0, 0]
            continue
        amount = kind.abilities[ability]
        is_damage = ability.key in ("splash", "armour")
        inputs.append(scaled(6 * amount, zombie_hp) if is_damage else scaled(amount, 24))
        if isinstance(kind, PlantKind):
            numbers = (
                (kind.cost, plant_price),
                (2 * kind.damage, zombie_hp),
                (min(kind.range, 9), 80),
            )
        else:
            assert isinstance(kind, ZombieKind)
            numbers = (kind.cost, zombie_price), (kind.hp, zombie_hp), (min(kind.speed, 9), 48)
        inputs += [scaled(*each) for each in numbers]
    return inputs


def _zombie_shop(zombies: Sequence[ZombieKind], typical: Ints) -> Ints:
    _, price, zombie_hp, bite = typical
    inputs = []
    for slowest, fastest in ((1, 2), (3, 4), (5, 10**9)):
        group = [kind for kind in zombies if slowest <= kind.speed <= fastest]
        inputs += [
            _most(group, lambda kind: scaled(kind.hp, zombie_hp)),
            _most(group, lambda kind: scaled(kind.hp * price, 16 * zombie_hp * kind.cost)),
            _most(group, lambda kind: scaled(kind.damage, bite)),
            _most(group, lambda kind: Scale.ONE * min(kind.speed, 9) // 3),
        ]
    return [
        *inputs,
        _most(zombies[:1], lambda kind: scaled(kind.cost, price)),
        _most(zombies[:1], lambda kind: Scale.ONE * min(kind.speed, 9) // 3),
        _most(zombies[-1:], lambda kind: scaled(kind.cost, price)),
    ]
