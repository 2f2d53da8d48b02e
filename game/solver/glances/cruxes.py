"""Two more glances, for where the three plain ones give out."""

from collections.abc import Collection, Iterator
from functools import reduce
from itertools import chain, combinations
from operator import and_

from ...rules.grid import Port
from ...rules.rays import Clues
from ...work import Work
from ..layouts.lanes import Lanes, bits_of
from ..layouts.squares import Squares
from .plain import Glance, Sighting, Suggestion

_MOST_MARKERS = 3


def glance_at_crux(lanes: Lanes, clues: Clues, known: Squares, balls_left: int) -> Work[list[Suggestion]]:
    """Those that take the fewest markers come first. `known` should include `cleared_by_pairs`."""
    sighting = Sighting(lanes, clues, known)
    if balls_left == 1:
        return [*_last_ball(sighting)]
    free = lanes.everywhere & ~(sighting.balls | sighting.empty)
    seconds: dict[int, dict[Port, int]] = {}  # with each ball, where a second leaves each marker right
    partners: dict[int, dict[Port, int]] = {}  # those of them that spoil none
    for ball in bits_of(free):
        seconds[ball] = fits = {port: sighting.fits(port, ball) & (free ^ ball) for port in clues}
        harmless = reduce(and_, (fits[port] for port in sighting.explained), free)
        partners[ball] = {port: fits[port] & harmless for port in sighting.ways}
        yield
    alone = reduce(and_, map(sighting.fits, sighting.explained), free)
    needing_two = (ports for ports in _groups(sighting, _MOST_MARKERS) if not _shared(sighting.ways, ports) & alone)
    found = (each for ports in needing_two for each in _two_together(lanes, partners, ports))
    return [each._replace(guards=_guards(seconds, each.ports, sighting.explained)) for each in found]


def _guards(
    seconds: dict[int, dict[Port, int]], ports: tuple[Port, ...], explained: Collection[Port]
) -> tuple[Port, ...]:
    """A few of the explained markers, which rule out all the rival pairs of balls that any of them does."""
    rivals = {ball: squares for ball, each in seconds.items() if (squares := _shared(each, ports))}
    guards = list[Port]()

    def spoiling(port: Port) -> int:
        return sum((squares & ~seconds[ball][port]).bit_count() for ball, squares in rivals.items())

    while (best := max(explained, key=spoiling, default=None)) and spoiling(best):
        guards.append(best)
        rivals = {ball: squares & seconds[ball][best] for ball, squares in rivals.items()}
    return tuple(guards)


def _groups(sighting: Sighting, most: int) -> Iterator[tuple[Port, ...]]:
    return chain.from_iterable(combinations(sighting.ways, size) for size in range(1, most + 1))


def _shared(squares: dict[Port, int], ports: tuple[Port, ...]) -> int:
    return reduce(and_, (squares[port] for port in ports))


def _last_ball(sighting: Sighting) -> Iterator[Suggestion]:
    """It shows the fewest markers that narrow it down as far as all of them do."""
    if sighting.ways:
        squares = _shared(sighting.ways, (*sighting.ways,))
        spoilers = sighting.spoilers(squares)
        groups = _groups(sighting, _MOST_MARKERS)
        ports = next((each for each in groups if _shared(sighting.ways, each) == squares), (*sighting.ways,))
        yield from sighting.suggest(Glance.LAST_BALL, squares & ~spoilers, ports, spoilers)


def _two_together(lanes: Lanes, partners: dict[int, dict[Port, int]], ports: tuple[Port, ...]) -> Iterator[Suggestion]:
    pairs = {ball: seconds for ball, each in partners.items() if (seconds := _shared(each, ports))}
    for ball, seconds in pairs.items():
        if seconds.bit_count() == len(pairs) - 1:  # so every pair has it
            (cell,) = lanes.cells(ball)
            yield Suggestion(Glance.TWO_TOGETHER, cell, ports, frozenset(), partners=lanes.cells(seconds))
