"""Bands: the squares where a ray that would otherwise end wrongly needs a ball."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...rules.grid import Port
from ...rules.rays import Outcome
from .field import Field, Flight, Known, MarkedRay

MOST_MARKERS = 3


class Banded(NamedTuple):
    ray: MarkedRay
    squares: int
    looked_at: int


def band_of(field: Field, ray: MarkedRay, known: Known) -> Banded | None:
    flight: Outcome | Flight = ray.start
    band = looked_at = 0
    while not isinstance(flight, Outcome):
        front, one, other = field.ahead(flight, known.balls)
        looked_at |= front | one | other
        band |= one | other | (front if field.may_stop_head_on(ray) else 0)
        flight = field.decide(ray, flight, known.balls)
    return None if flight is ray.wanted else Banded(ray, band & ~known.squares, looked_at)


def sets_apart(
    bands: Sequence[Banded], count: int, markers: frozenset[Port] = frozenset(), taken: int = 0
) -> Iterator[tuple[Banded, ...]]:
    """Each way to choose `count` bands that don't overlap, within the limit on markers."""
    if not count:
        yield ()
        return
    for place, band in enumerate(bands):
        if not band.squares & taken and len(cited := markers | {band.ray.marker}) <= MOST_MARKERS:
            for rest in sets_apart(bands[place + 1 :], count - 1, cited, taken | band.squares):
                yield band, *rest
