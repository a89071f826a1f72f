"""The ladder's net. It knows the default numbers only, and its weights never change."""

from functools import cache
from operator import mul
from pkgutil import get_data
from typing import TypeAlias

from pvzpig.pvz.ai.ladder.handicap import Handicaps
from pvzpig.pvz.ai.ladder.inputs import (
    Context,
    HeadInput,
    LaneInput,
    Scale,
    Width,
    layer_shapes,
    ramp,
)
from pvzpig.pvz.ai.packed import Inputs, Layer, Packed, read_tables
from pvzpig.pvz.engine.state import PvzState, Side

Lane: TypeAlias = tuple[tuple[str, int, int], ...]  # each unit's code, column and HP


class Net:
    """One small net values each lane. A head turns their sum into two logits."""

    def __init__(self, data: bytes) -> None:
        *tables, last = read_tables(data, layer_shapes())
        self._lane_in, self._lane_mid, self._pooling, self._head_in = (
            Layer(table, len(table[0])) for table in tables
        )
        self._outputs = list(zip(*last, strict=True))

    def lane(self, inputs: Inputs) -> Packed:
        """What one lane adds to the head."""
        first = self._lane_in.unpack(self._lane_in.weigh(inputs))
        second = self._lane_mid.pass_on(first, Scale.INPUT * Scale.WEIGHT // Scale.UNIT)
        return self._pooling.pass_on(self._lane_mid.unpack(second), Scale.WEIGHT.value)

    def head(self, inputs: Inputs) -> Packed:
        """What the head's own inputs add to it."""
        return self._head_in.weigh(inputs) * (Scale.UNIT // Scale.INPUT)

    def logit(self, head: Packed, output: int) -> int:
        """In units of 1 / (`Scale.UNIT` x `Scale.WEIGHT`)."""
        units = self._head_in.unpack(head)
        hidden: int = sum(
            map(mul, [unit if unit > 0 else 0 for unit in units], self._outputs[output])
        )
        return hidden // Scale.WEIGHT + units[Width.HEAD + output]


@cache
def shipped_net() -> Net:
    return Net(get_data(__package__, "weights.bin") or b"")


class NetEvaluator:
    """Values positions of the default rules. It remembers lanes, since most turns change few."""

    def __init__(self, handicaps: Handicaps) -> None:
        self.handicaps = handicaps
        self._net = shipped_net()
        self._known: dict[tuple[object, ...], Packed] = {}

    def worth(self, state: PvzState) -> int:
        """How good the start of a turn is for the homeowner. Only the order has a meaning."""
        certain = 2**40  # beyond any logit
        if state.spare_hp <= 0:
            # A lighter siege counts, so that mending one of two lanes is seen as a step forward.
            return -certain * (1 + state.field.siege)
        return certain * state.hp if state.over else self._net.logit(self._head(state), 0)

    def _head(self, state: PvzState) -> Packed:
        field, known, when = state.field, self._known, (state.round, state.to_move)
        # By row, with two empty rows on each side.
        wide = [0, 0, *[sum([p.kind.lanes > 1 for p in lane]) for lane in field.plants], 0, 0]
        crowd = [0, 0, *[sum([zombie.hp for zombie in lane]) for lane in field.zombies], 0, 0]
        key: tuple[object, ...] = (when, state.sun, state.coins, state.spare_hp, field.sun)
        if key not in known:
            known[key] = self._net.head(self._head_inputs(state))
        head = known[key]
        for at, (plants, zombies) in enumerate(zip(field.plants, field.zombies, strict=True), 2):
            units = tuple([(unit.kind.code, unit.col, unit.hp) for unit in (*plants, *zombies)])
            distracted = 0  # the wide plants beside it that have other zombies to shoot at
            if crowd[at - 1] or crowd[at - 2]:
                distracted += wide[at - 1]
            if crowd[at + 1] or crowd[at + 2]:
                distracted += wide[at + 1]
            around = (  # in the order of `LaneInput`
                at in (2, 7),
                wide[at - 1] + wide[at + 1],
                distracted,
                crowd[at - 1] + crowd[at + 1] if wide[at] else 0,
            )
            if (key := (when, units, around)) not in known:
                known[key] = self._net.lane(self._lane_inputs(state, units, around))
            head += known[key]
        return head

    def _context(self, state: PvzState) -> Inputs:
        one = Scale.INPUT.value
        yield Context.ROUND + state.round - 1, one
        yield Context.HOMEOWNER_TO_MOVE, one if state.to_move == Side.HOMEOWNER else 0
        for side, handicap in enumerate(self.handicaps):
            yield Context.SHARES + side, 100 - handicap.share
            yield Context.UNHANDICAPPED + side, one if handicap.share == 100 else 0

    def _head_inputs(self, state: PvzState) -> Inputs:
        yield from self._context(state)
        yield HeadInput.SPARE_HP, state.spare_hp
        yield HeadInput.SUN_INCOME, state.field.sun
        for side, first in ((Side.HOMEOWNER, HeadInput.SUN), (Side.ARMY, HeadInput.COINS)):
            money = self.handicaps[side - 1].spendable(state, side)
            for step in range(HeadInput.COINS - HeadInput.SUN):
                yield first + step, ramp(money, step)

    def _lane_inputs(self, state: PvzState, units: Lane, around: tuple[int, ...]) -> Inputs:
        one = Scale.INPUT.value
        edge, cover, busy_cover, distraction = around
        yield from self._context(state)
        yield LaneInput.EDGE, one * edge
        yield LaneInput.COVER, one * cover
        yield LaneInput.BUSY_COVER, one * busy_cover
        yield LaneInput.DISTRACTION, min(distraction, 4 * one)
        kinds = {kind.code: (10 * index, kind.hp) for index, kind in enumerate(state.rules.kinds)}
        for code, col, hp in units:
            first, full_hp = kinds[code]
            yield LaneInput.PRESENT + first + col - 1, one
            yield LaneInput.HEALTH + first + col - 1, one * hp // full_hp
