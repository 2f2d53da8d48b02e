"""Strokes as a real hand makes them."""

from itertools import pairwise

from shapes import SHAPES, strokes_of


def shaky(rng, corners, tremor=2.5, step=4):
    """Points along a path, as a finger gives them."""
    points = []
    for (x0, y0), (x1, y1) in pairwise(corners):
        steps = max(1, (abs(x1 - x0) + abs(y1 - y0)) // step)
        points += [(x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps) for n in range(steps + 1)]
    return [(round(x + rng.uniform(-tremor, tremor)), round(y + rng.uniform(-tremor, tremor))) for x, y in points]


class _Steady:
    def gauss(self, mean, spread):
        return mean


def neatly(character, box, style=0):
    """One of the shapes that the network was trained on, to fit `box`."""
    strokes, scale = strokes_of(SHAPES[character][style], _Steady()), (box.height - 8) / 100
    middle = sum(pick(x for stroke in strokes for x, _ in stroke) for pick in (min, max)) / 2
    return [
        [(round(box.centerx + scale * (x - middle)), round(box.y + 4 + scale * y)) for x, y in each] for each in strokes
    ]


def zigzag(box, legs=6):
    return [(box.right if leg % 2 else box.left, box.top + box.height * leg // legs) for leg in range(legs + 1)]
