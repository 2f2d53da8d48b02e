"""Trains the handwriting network on made-up hands, and writes its weights among the assets.
Run it with `pipx run`, which keeps numpy out of .venv, where pygame would load it at every launch.
"""

# /// script
# dependencies = ["numpy"]
# ///

from __future__ import annotations

import json
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TypeAlias

import numpy as np
from hands import scribble, write
from numpy.typing import NDArray

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from game.newton.pen.features import features_of
from game.newton.pen.handwriting import CHARACTERS, WEIGHTS

Matrix: TypeAlias = NDArray[np.float32]

_SAMPLES = 5000  # of each character, and of scribbles
_HIDDEN, _EPOCHS, _BATCH = 200, 25, 256
_DROPOUT, _DECAY, _RATE = 0.15, 0.05, 0.004


def _samples(kind: int) -> Matrix:
    rng = random.Random(kind)
    inks = (write(CHARACTERS[kind], rng) if kind < len(CHARACTERS) else scribble(rng) for _ in range(_SAMPLES))
    return np.array([[*features_of(ink), 1] for ink in inks], dtype=np.float32)


def train(features: Matrix, kinds: NDArray[np.int64]) -> list[Matrix]:
    """One hidden layer, by Adam with weight decay. Each layer's last input is a constant 1."""
    rng, outputs = np.random.default_rng(1993), len(CHARACTERS) + 1
    layers = [
        rng.normal(0, 0.1, shape).astype(np.float32) for shape in ((features.shape[1], _HIDDEN), (_HIDDEN + 1, outputs))
    ]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    targets, steps = np.eye(outputs, dtype=np.float32) * 0.97 + 0.03 / outputs, _EPOCHS * len(kinds) // _BATCH
    for step in range(steps):
        batch = rng.integers(len(kinds), size=_BATCH)
        inputs = features[batch] * (rng.random((_BATCH, features.shape[1]), np.float32) > _DROPOUT) / (1 - _DROPOUT)
        hidden = np.hstack([np.maximum(inputs @ layers[0], 0), np.ones((_BATCH, 1), np.float32)])
        scores = hidden @ layers[1]
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        error = odds / odds.sum(axis=1, keepdims=True) - targets[kinds[batch]]
        slopes = [inputs.T @ ((error @ layers[1].T) * (hidden > 0))[:, :-1], hidden.T @ error]
        for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer -= _RATE * (1 - step / steps) * (mean / (np.sqrt(square) + 1e-6) + _DECAY * layer)
    return layers


if __name__ == "__main__":
    kinds = range(len(CHARACTERS) + 1)
    with ProcessPoolExecutor() as pool:
        layers = train(np.vstack(list(pool.map(_samples, kinds))), np.repeat(kinds, _SAMPLES))
    WEIGHTS.write_text(
        json.dumps([np.rint(100 * layer.T).astype(int).tolist() for layer in layers], separators=(",", ":"))
    )
