"""What a stroke's shape means."""

from cmath import phase
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from math import ceil, cos, dist, pi, sin

from pygame import Rect

from ..drawing.glass import Point

_SHORTEST_LEG = 9  # pixels; anything smaller is a tremor
_SHARP_TURN = 0.62 * pi
_DIRECTIONS = [(cos(eighth * pi / 8), sin(eighth * pi / 8)) for eighth in range(8)]


def box_around(points: Iterable[tuple[float, float]]) -> Rect:
    """Its right and its foot are on the furthest points, so a level line has no height."""
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def filled_in(trail: Sequence[Point]) -> list[Point]:
    """The trail with no gaps: a fast pen reports few points."""
    points = list(trail[:1])
    for (x0, y0), (x1, y1) in pairwise(trail):
        steps = ceil(dist((x0, y0), (x1, y1)) / 2)
        points += [(x0 + (x1 - x0) * n // steps, y0 + (y1 - y0) * n // steps) for n in range(1, steps + 1)]
    return points


def is_scrub(trail: Sequence[Point]) -> bool:
    """A zigzag: seen along some direction, the pen doubles back at least three times."""
    return any(_reversals([x * dx + y * dy for x, y in trail]) >= 3 for dx, dy in _DIRECTIONS)


def _reversals(places: Sequence[float]) -> int:
    legs, heading = 0, 0
    low = high = places[0]
    for place in places:
        low, high = min(low, place), max(high, place)
        if heading <= 0 and place - low >= _SHORTEST_LEG:
            legs, heading, high = legs + 1, 1, place
        elif heading >= 0 and high - place >= _SHORTEST_LEG:
            legs, heading, low = legs + 1, -1, place
    return legs - 1


def heading_of(trail: Sequence[Point]) -> Point | None:
    """(1, 0), (-1, 0), (0, 1) or (0, -1) for a stroke that runs along a row or a column."""
    width, height = box_around(trail).size
    if width >= 1.5 * height:
        return (1 if trail[-1][0] > trail[0][0] else -1), 0
    if height >= 1.5 * width:
        return 0, (1 if trail[-1][1] > trail[0][1] else -1)
    return None


def is_sharp_scrub(trail: Sequence[Point]) -> bool:
    """Whether a stroke is a scrub among handwriting, where a B or an 8 doubles back too, but not sharply.

    An M or a W has three sharp turns, so a scrub that goes up and down needs a fourth.
    """
    points = [complex(*point) for point in filled_in(trail)]
    legs = zip(points, points[4:], points[8:], strict=False)
    are_sharp = [
        before == corner or abs(phase((after - corner) / (corner - before))) > _SHARP_TURN
        for before, corner, after in legs
    ]
    is_sideways = sum(abs((b - a).real) - abs((b - a).imag) for a, b in pairwise(points)) > 0
    is_sharp_enough = sum(is_sharp for is_sharp, _run in groupby(are_sharp)) >= (3 if is_sideways else 4)
    return is_sharp_enough and is_scrub(trail) and not _is_joined_up(trail)


def travels_along(trail: Sequence[Point]) -> bool:
    """Whether a stroke goes up and down while it moves on sideways, as joined-up writing does."""
    xs, ys = zip(*trail, strict=True)
    across, down = (sum(abs(after - before) for before, after in pairwise(places)) for places in (xs, ys))
    return down > across and abs(xs[-1] - xs[0]) > 0.75 * (max(ys) - min(ys))


def _is_joined_up(trail: Sequence[Point]) -> bool:
    """A zigzag moves on evenly at every height. Writing does so in its arches, or along its foot."""
    if not travels_along(trail):
        return False
    points = filled_in(trail)
    top, foot = (pick(y for _x, y in points) for pick in (min, max))
    steps = [(x1 - x0, ((y0 + y1) / 2 - top) / (foot - top)) for (x0, y0), (x1, y1) in pairwise(points)]

    def share_of_travel(low: float, high: float) -> float:
        return sum(step for step, depth in steps if low <= depth < high) / (points[-1][0] - points[0][0])

    return share_of_travel(0.25, 0.75) < 0.25 or not 0.2 < share_of_travel(0, 0.5) < 0.8
