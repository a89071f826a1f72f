"""From the real rules and positions to the flat lists that `master` thinks with."""

from collections.abc import Callable, Iterable, Sequence
from math import prod
from operator import attrgetter
from typing import TypeVar

from pvzpig.pvz.ai.master.board import Board, Ints, Numbers
from pvzpig.pvz.ai.master.net import Net, Workspace
from pvzpig.pvz.ai.master.search import Search
from pvzpig.pvz.ai.master.shape import Context, HeadInput, LaneInput, Scale, Width, scaled
from pvzpig.pvz.engine.grid import Grid
from pvzpig.pvz.engine.kinds import Kind, PlantKind, ZombieKind
from pvzpig.pvz.engine.rules import PvzRules
from pvzpig.pvz.engine.state import PvzState, Side

K = TypeVar("K", bound=Kind)


def board_of(state: PvzState) -> Board:
    rules, kinds, hps = state.rules, [0] * 60, [0] * 60
    places = {kind.code: place for place, kind in enumerate(rules.kinds, 1)}
    for unit in state.field:
        cell = 10 * (unit.row - 1) + unit.col - 1
        kinds[cell], hps[cell] = places[unit.kind.code], unit.hp
    status = [  # in the order of `Status`
        *(state.sun, state.coins, int(state.to_move != Side.HOMEOWNER)),
        *(state.rounds_left, state.hp),
        *(rules.sun_per_round, rules.coins_in(state.round + 1), rules.coins_growth),
    ]
    return Board(kinds, hps, status)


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
    return Numbers(
        cost=column("cost"),
        hp=column("hp"),
        damage=column("damage"),
        reach=column("range", "speed"),
        lanes=column("lanes"),
        sun=column("sun"),
        for_sale=[0, *(1 for _ in rules.kinds)],
        plants=len(rules.plants),
        closed=[int((r, c) in rules.closed_cells) for r in Grid.ROWS for c in Grid.COLUMNS],
        measures=[*typical, *cheapest, *probes],
        shop=[*_plant_shop(plants, typical), *_zombie_shop(zombies, typical)],
    )


def new_search(numbers: Numbers, net: Net) -> Search:
    def board() -> Board:
        return Board([0] * 60, [0] * 60, [0] * 8)

    space = Workspace(
        zeros=[0] * Width.LANE_FIRST,
        context=[0] * Context.COUNT,
        lane_start=[0] * Width.LANE_FIRST,
        head_start=[0] * Width.HEAD_FIRST,
        lane_inputs=[[0] * LaneInput.COUNT for _ in Grid.ROWS],
        lane_units=[0] * Width.LANE_FIRST,
        lane_outputs=[[0] * Width.LANE_SECOND for _ in Grid.ROWS],
        head_inputs=[0] * HeadInput.COUNT,
        head_units=[0] * Width.HEAD_FIRST,
        last_units=[0] * Width.HEAD_SECOND,
        outputs=[0] * Width.OUTPUTS,
        seen=board(),
        seen_around=[[0] * 4 for _ in Grid.ROWS],
        first_zombies=[0] * 10,
        scratch=board(),
    )
    cells = [0] * 6 * len(numbers.cost)
    boards, shortlist = (board(), board(), board()), [[0] * 122 for _ in range(3)]
    return Search(numbers, net, space, *boards, cells, [0] * 120, [0] * 120, shortlist)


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
    shooters = [kind for kind in plants if kind.shoots]
    groups = (
        [kind for kind in shooters if kind.range <= 4],
        [kind for kind in shooters if kind.range > 4],
        [kind for kind in shooters if kind.lanes > 1],
    )
    inputs = []
    for group in groups:
        best = max(group, key=lambda kind: 10**6 * kind.damage // kind.cost, default=None)
        inputs += (
            [
                scaled(best.damage * price, 4 * zombie_hp * best.cost),
                scaled(best.cost, price),
                scaled(best.hp, bite),
            ]
            if best
            else [0, 0, 0]
        )
    return [
        *inputs,
        _most(plants, lambda kind: scaled(kind.hp * price, 16 * bite * kind.cost)),
        _most(plants, lambda kind: scaled(6 * kind.sun, 16 * kind.cost)),
        _most(plants[:1], lambda kind: scaled(kind.cost, price)),
        _most(plants[:1], lambda kind: scaled(kind.hp, bite)),
    ]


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
