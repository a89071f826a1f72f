"""The net's weights, a memory of recent positions, and gradient steps with Adam."""

from typing import ClassVar, cast

import numpy as np

from pvzpig.pvz.ai.ladder.inputs import Scale, Width, layer_shapes
from pvzpig.trainer.rules import At, Ints
from pvzpig.trainer.valuing import Floats, Layers, spread


class Learner:
    MEMORY: ClassVar[int] = 300_000  # positions, which is the last 12,000 games or so
    BATCH: ClassVar[int] = 256

    def __init__(self, numbers: Ints, chance: np.random.Generator) -> None:
        self._numbers = numbers
        self._chance = chance
        first = (chance.normal(0, 0.1, shape).astype(np.float32) for shape in layer_shapes())
        self.layers = cast(Layers, tuple(first))
        self._means = [np.zeros_like(layer) for layer in self.layers]
        self._squares = [np.zeros_like(layer) for layer in self.layers]
        self._positions = np.zeros((self.MEMORY, At.SIZE), np.int32)
        self._targets = np.zeros((self.MEMORY, Width.OUTPUTS), np.float32)
        self._remembered = self._steps = 0

    def remember(self, positions: Ints, targets: Floats) -> None:
        places = (self._remembered + np.arange(len(positions))) % self.MEMORY
        self._positions[places], self._targets[places] = positions, targets
        self._remembered += len(positions)

    def step(self, rate: float) -> None:
        batch = self._chance.integers(min(self._remembered, self.MEMORY), size=self.BATCH)
        slopes = self._slopes(self._positions[batch], self._targets[batch])
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for layer, slope, mean, square in zip(
            self.layers, slopes, self._means, self._squares, strict=True
        ):
            # The speck keeps the averages of unused weights out of slow subnormal floats.
            mean += 0.1 * (slope + 1e-15 - mean)
            square += 0.001 * (slope * slope + 1e-20 - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.005 * layer)

    def _slopes(self, positions: Ints, targets: Floats) -> list[Floats]:
        """The cross-entropy's gradient for each layer."""
        lane_in, lane_mid, pooling, head_in, last = self.layers
        lanes, heads = spread(positions, self._numbers)
        first = np.maximum(lanes @ lane_in, 0)
        second = np.maximum(first @ lane_mid, 0)
        pooled = second.reshape(len(positions), 6, -1).sum(axis=1)
        head = pooled @ pooling + heads @ head_in
        hidden = np.maximum(head[:, : Width.HEAD], 0)
        logit = np.clip(hidden @ last + head[:, Width.HEAD :], -30, 30)
        error = (1 / (1 + np.exp(-logit)) - targets) / len(positions)
        error[:, 1] *= 0.5  # play comes first
        to_head = np.hstack([error @ last.T * (hidden > 0), error])
        to_second = np.repeat(to_head @ pooling.T, 6, axis=0) * (second > 0)
        to_first = to_second @ lane_mid.T * (first > 0)
        pairs = (lanes, to_first), (first, to_second), (pooled, to_head), (heads, to_head)
        return [inputs.T @ blame for inputs, blame in (*pairs, (hidden, error))]

    def weights_file(self) -> bytes:
        """Every layer row by row, as little-endian 16-bit integers."""
        weights = np.concatenate([layer.ravel() for layer in self.layers]) * Scale.WEIGHT
        return bytes(np.clip(np.rint(weights), -32767, 32767).astype("<i2").tobytes())
