"""The net's weights, a memory of recent positions, and gradient steps with Adam."""

from typing import Any, ClassVar

import numpy as np

from pvzpig.compiled.arrays import Floats, Tables
from pvzpig.pvz.ai.master.shape import Scale
from pvzpig.trainer.selfplay import Examples


class Learner:
    MEMORY: ClassVar[int] = 400_000  # positions, which is the last 20,000 games or so
    BATCH: ClassVar[int] = 256

    def __init__(self, seed: int, start: Tables) -> None:
        self._chance = np.random.default_rng(seed)
        self._layers = list(map(self._enlivened, start))
        self._means = [np.zeros_like(layer) for layer in self._layers]
        self._squares = [np.zeros_like(layer) for layer in self._layers]
        self._memory: list[Floats] = []
        self._remembered = self._steps = 0

    def _enlivened(self, table: Any) -> Floats:
        """A unit that has no weights would never learn, so it gets some at random."""
        fresh = self._chance.normal(0, 0.7 / len(table) ** 0.5, table.shape)
        return np.array(
            np.where(table.any(axis=0), table / 2**Scale.WEIGHT_BITS, fresh), np.float32
        )

    def remember(self, examples: Examples) -> None:
        if not self._memory:
            self._memory = [np.zeros((self.MEMORY, *e.shape[1:]), e.dtype) for e in examples]
        places = (self._remembered + np.arange(len(examples.targets))) % self.MEMORY
        for kept, new in zip(self._memory, examples, strict=True):
            kept[places] = new
        self._remembered += len(places)

    def step(self, rate: float) -> None:
        batch = self._chance.integers(min(self._remembered, self.MEMORY), size=self.BATCH)
        slopes = self._slopes(Examples(*(kept[batch] for kept in self._memory)))
        self._steps += 1
        rate *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for layer, slope, mean, square in zip(
            self._layers, slopes, self._means, self._squares, strict=True
        ):
            # The speck keeps the averages of unused weights out of slow subnormal floats.
            mean += 0.1 * (slope + 1e-15 - mean)
            square += 0.001 * (slope * slope + 1e-20 - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.01 * layer)

    def _slopes(self, examples: Examples) -> list[Floats]:
        """The cross-entropy's gradient for each layer."""
        context_to_lane, lane_first, lane_second, context_to_head, head, deep, last = self._layers
        contexts, lanes, own = (each * np.float32(1 / Scale.ONE) for each in examples[:3])
        size, width = len(contexts), lane_second.shape[1]
        lanes = lanes.reshape(6 * size, -1)
        first = (lanes @ lane_first).reshape(size, 6, -1) + (contexts @ context_to_lane)[:, None]
        first = np.maximum(first, 0).reshape(6 * size, -1)
        second = np.maximum(first @ lane_second, 0).reshape(size, 6, width)
        most = second.max(axis=1)
        heads = np.hstack([second.sum(axis=1), most, own])
        hidden = np.maximum(heads @ head + contexts @ context_to_head, 0)
        deeper = np.maximum(hidden @ deep, 0)
        logits = np.clip(deeper @ last, -30, 30)

        error = (1 / (1 + np.exp(-logits)) - examples.targets) / size
        error[:, 1] *= 0.5  # play comes first
        to_deeper = np.where(deeper > 0, error @ last.T, 0)
        to_hidden = np.where(hidden > 0, to_deeper @ deep.T, 0)
        to_pool = (to_hidden @ head[: 2 * width].T)[:, None]
        share = (second == most[:, None]).astype(np.float32)
        share /= share.sum(axis=1, keepdims=True)  # lanes that tie for the most share the blame
        to_second = np.where(second > 0, to_pool[..., :width] + to_pool[..., width:] * share, 0)
        to_second = to_second.reshape(6 * size, width)
        to_first = np.where(first > 0, to_second @ lane_second.T, 0)
        pairs = (
            (contexts, to_first.reshape(size, 6, -1).sum(axis=1)),
            (lanes, to_first),
            (first, to_second),
            (contexts, to_hidden),
            (heads, to_hidden),
            (hidden, to_deeper),
            (deeper, error),
        )
        return [inputs.T @ blame for inputs, blame in pairs]

    def tables(self) -> Tables:
        whole = (np.rint(layer * 2**Scale.WEIGHT_BITS) for layer in self._layers)
        return [np.clip(layer, -32767, 32767).astype(np.int16) for layer in whole]
