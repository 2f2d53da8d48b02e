"""Strokes as a real hand makes them."""

from itertools import pairwise


def shaky(rng, corners, tremor=2.5, step=4):
    """Points along a path, as a finger gives them."""
    points = []
    for (x0, y0), (x1, y1) in pairwise(corners):
        steps = max(1, (abs(x1 - x0) + abs(y1 - y0)) // step)
        points += [(x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps) for n in range(steps + 1)]
    return [(round(x + rng.uniform(-tremor, tremor)), round(y + rng.uniform(-tremor, tremor))) for x, y in points]
