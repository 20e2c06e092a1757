"""The two small neural networks that were fitted to crawls of many apps. `benchmarks/fit.py` writes their weights."""

import functools
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

WEIGHTS = Path(__file__).with_name("weights")

_MAX_LOG_ODDS = 7  # Nothing is certain, so that a crawl's own evidence can always overrule an estimate.


class Layers(NamedTuple):
    """A network with one hidden layer."""

    hidden: NDArray[np.floating]
    hidden_bias: NDArray[np.floating]
    output: NDArray[np.floating]
    output_bias: NDArray[np.floating]

    def predict(self, rows: list[list[float]]) -> list[float]:
        """The chance for each row of signals. It is rounded, so that machines agree on the order of controls."""
        hidden = np.maximum(np.array(rows) @ self.hidden + self.hidden_bias, 0)
        odds = np.exp((hidden @ self.output + self.output_bias).clip(-_MAX_LOG_ODDS, _MAX_LOG_ODDS))
        chances: list[float] = (odds / (1 + odds)).round(4).tolist()
        return chances


class Network(StrEnum):
    NOVELTY = auto()
    """Whether a screen is a new kind of page."""
    VALUE = auto()
    """Whether a control leads to one."""

    def predict(self, rows: list[list[float]]) -> list[float]:
        return _load(self).predict(rows)

    def save(self, layers: Layers) -> None:
        np.savez(WEIGHTS / f"{self}.npz", *(array.astype(np.float16) for array in layers))
        _load.cache_clear()


@functools.cache
def _load(network: Network) -> Layers:
    with np.load(WEIGHTS / f"{network}.npz") as stored:
        return Layers(*(array.astype(np.float64) for array in stored.values()))
