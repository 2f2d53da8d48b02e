"""Turns a character's ink into a list of numbers, in which like shapes lie close together.

The ink is centred and scaled by its mean and spread, and blurred onto a small grid: one for each way that a line
can lie, one for each way that the pen can move, and one each for the strokes' starts and ends.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, dist, hypot, pi, sqrt

Ink = Sequence[Sequence[tuple[float, float]]]

_GRID = 6
_CELLS = _GRID * _GRID
_LIES, _HEADINGS = 4, 8
_SAMPLES = 40
_SPREADS_ACROSS = 3.9  # that the grid covers
_THINNEST = 0.3  # a narrow shape is widened, but a 1 must not fill the grid
_HEADING_WEIGHT, _END_WEIGHT = 0.6, 1.5


def length_of(ink: Ink) -> float:
    return sum(dist(*leg) for stroke in ink for leg in pairwise(stroke))


def _evened(ink: Ink) -> list[list[tuple[float, float]]]:
    """A stroke with its points equally far apart, however fast the pen went."""
    step, strokes = length_of(ink) / _SAMPLES, []
    for stroke in ink:
        points, ahead = [stroke[0]], step
        for (x0, y0), (x1, y1) in pairwise(stroke):
            length = hypot(x1 - x0, y1 - y0)
            while ahead <= length:
                points.append((x0 + (x1 - x0) * ahead / length, y0 + (y1 - y0) * ahead / length))
                ahead += step
            ahead -= length
        strokes.append(_smoothed([*points, stroke[-1]]))
    return strokes


def _smoothed(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """A stroke without the staircase that whole pixels make of every slope."""
    triples = zip(points, points[1:], points[2:], strict=False)
    inner = [((x0 + 2 * x1 + x2) / 4, (y0 + 2 * y1 + y2) / 4) for (x0, y0), (x1, y1), (x2, y2) in triples]
    return [points[0], *inner, points[-1]]


def features_of(ink: Ink) -> tuple[float, ...]:
    """The numbers that describe some ink, as a vector of length 1."""
    lies, headings, ends = [0.0] * _LIES * _CELLS, [0.0] * _HEADINGS * _CELLS, [0.0] * 2 * _CELLS
    for stroke in _on_the_grid(_evened(ink)):
        for (x0, y0), (x1, y1) in pairwise(stroke):
            length, (eighth, past) = hypot(x1 - x0, y1 - y0), divmod(atan2(y1 - y0, x1 - x0) * 4 / pi, 1)
            for cell, share in _blur((x0 + x1) / 2, (y0 + y1) / 2):
                for heading, part in ((int(eighth), 1 - past), (int(eighth) + 1, past)):
                    lies[heading % _LIES * _CELLS + cell] += length * share * part
                    headings[heading % _HEADINGS * _CELLS + cell] += _HEADING_WEIGHT * length * share * part
        for first, end in ((0, stroke[0]), (_CELLS, stroke[-1])):
            for cell, share in _blur(*end):
                ends[first + cell] += _END_WEIGHT * share
    amounts = lies + headings + ends
    total = sum(amounts)
    return tuple([sqrt(amount / total) for amount in amounts])


def _on_the_grid(ink: Ink) -> list[list[tuple[float, float]]]:
    xs, ys = zip(*(point for stroke in ink for point in stroke), strict=True)
    mid_x, mid_y = sum(xs) / len(xs), sum(ys) / len(ys)
    wide, tall = dist(xs, [mid_x] * len(xs)) / sqrt(len(xs)), dist(ys, [mid_y] * len(ys)) / sqrt(len(ys))
    across = _GRID / _SPREADS_ACROSS / hypot(wide, _THINNEST * tall)
    down, middle = _GRID / _SPREADS_ACROSS / hypot(tall, _THINNEST * wide), (_GRID - 1) / 2
    return [[(middle + (x - mid_x) * across, middle + (y - mid_y) * down) for x, y in stroke] for stroke in ink]


def _blur(x: float, y: float) -> list[tuple[int, float]]:
    """The nine cells around a point, each with its share."""
    return [(row * _GRID + col, down * across) for row, down in _spread(y) for col, across in _spread(x)]


def _spread(place: float) -> list[tuple[int, float]]:
    nearest = min(_GRID - 1, max(0, round(place)))
    off = min(0.5, max(-0.5, place - nearest))
    shares = ((nearest - 1, (0.5 - off) ** 2 / 2), (nearest, 0.75 - off**2), (nearest + 1, (0.5 + off) ** 2 / 2))
    return [(cell, share) for cell, share in shares if 0 <= cell < _GRID]
