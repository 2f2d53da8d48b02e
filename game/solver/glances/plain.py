"""Three plain glances that suggest where one more ball lies. None of them is a proof. `cruxes.py` has two more.

A marker is *explained* if the known balls send its ray where it says. A *way* for one that isn't is a square on
which one more ball would explain it.
"""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from ...rules.grid import Cell, Port, doorstep_of
from ...rules.puzzle import Setup
from ...rules.rays import Clues, Outcome
from ..layouts.lanes import Lanes, bits_of
from ..layouts.search import Search
from ..layouts.squares import Squares


class Glance(Enum):
    """From the plainest up."""

    SIMPLEST_WAY = "simplest way"  # a marker has just one way
    SERVES_BOTH = "serves both"  # two markers have just one way in common
    SPOILS_NOTHING = "spoils nothing"  # just one of a marker's ways leaves the explained markers as they are
    LAST_BALL = "last ball"  # just one square explains all that is left, for the one ball that is
    ROUTES = "routes"  # of the ways that one or two more balls could send a marker's ray, just one is not ruled out


PLAIN_GLANCES = (Glance.SIMPLEST_WAY, Glance.SERVES_BOTH, Glance.SPOILS_NOTHING)


class Route(NamedTuple):
    """One or two more balls, none of them spare, with which a ray would end as its marker says."""

    balls: frozenset[Cell]
    against: tuple[Port, ...] = ()  # the marker that rules it out, or two that the last ball can't both explain
    saved_by: int = 0  # a mask of the empty squares on which the last ball would have done


class Suggestion(NamedTuple):
    """A square that a glance points to."""

    glance: Glance
    cell: Cell
    ports: tuple[Port, ...]  # of its markers
    left_out: frozenset[Cell]  # squares that would do as well, but are empty
    spoilers: frozenset[Cell] = frozenset()  # the marker's other ways, each of which spoils another marker
    routes: tuple[Route, ...] = ()  # all of the marker's, with the one that stands last

    @property
    def balls(self) -> frozenset[Cell]:
        return self.routes[-1].balls if self.routes else frozenset({self.cell})


def cleared_by_pairs(setup: Setup, clues: Clues) -> dict[Cell, Port]:
    """The doorsteps of every pair, which are empty because its ray got in; each with the end that it lies at."""
    ends = (end for port, outcome in clues.items() if outcome.exit for end in (port, outcome.exit))
    return {cell: end for end in ends for cell in doorstep_of(end, setup.rows, setup.cols)}


def with_doorsteps(setup: Setup, clues: Clues, known: Squares) -> Squares:
    return known.plus(Squares(empty=frozenset(cleared_by_pairs(setup, clues))))


@lru_cache(maxsize=4096)  # composing asks of the same balls again and again
def _look(lanes: Lanes, port: Port, outcome: Outcome, balls: int) -> tuple[int, int]:
    """Where a marker's ray could meet a new ball, or 0 if it needs none; and where one more leaves it explained."""
    trace = partial(Search(lanes, {}).trace, lanes.ports.index(port), lanes.results[outcome])
    (seen, needs, _, _), free = trace(balls), lanes.everywhere & ~balls
    tried = sum(each for each in bits_of((needs or seen) & free) if not trace(balls | each)[1])
    return needs, tried if needs else tried | free & ~seen


class Sighting:
    """The markers as they stand among the known balls. Squares are masks here."""

    def __init__(self, lanes: Lanes, clues: Clues, known: Squares) -> None:
        self._lanes, self._clues = lanes, clues
        self.balls, self.empty = map(lanes.mask, known)
        self.ways: dict[Port, int] = {}  # of each marker that is not explained
        self._harmless = lanes.everywhere
        for port, outcome in clues.items():
            needs, squares = _look(lanes, port, outcome, self.balls)
            if needs:
                self.ways[port] = squares
            else:
                self._harmless &= squares

    def routes(self, port: Port, most: int) -> set[int]:
        """The balls of each, with those that lie on empty squares. None at all if more than `most` don't."""
        look = partial(_look, self._lanes, port, self._clues[port])
        needs, ways = look(self.balls)
        routes = {*bits_of(ways)}
        for first in bits_of(needs & self._lanes.everywhere & ~(ways | self.balls)):
            routes.update(first | second for second in bits_of(look(self.balls | first)[1] & ~ways))
            if sum(not balls & self.empty for balls in routes) > most:
                return set()
        return routes

    def spoilers(self, squares: int) -> int:
        return squares & ~self._harmless

    def suggest(self, glance: Glance, squares: int, ports: tuple[Port, ...], spoilers: int = 0) -> Iterator[Suggestion]:
        cells, empty = self._lanes.cells, self.empty
        if (squares & ~empty).bit_count() == 1:
            yield Suggestion(
                glance, min(cells(squares & ~empty)), ports, cells(squares & empty), cells(spoilers & ~empty)
            )


def glance_at(lanes: Lanes, clues: Clues, known: Squares) -> Iterator[Suggestion]:
    """All that the plain glances suggest, the plainest glance first. `known` should include `cleared_by_pairs`."""
    sighting = Sighting(lanes, clues, known)
    ways, suggest = sighting.ways, sighting.suggest
    for port, squares in ways.items():
        yield from suggest(Glance.SIMPLEST_WAY, squares, (port,))
    for one, other in combinations(ways, 2):
        yield from suggest(Glance.SERVES_BOTH, ways[one] & ways[other], (one, other))
    for port, squares in ways.items():
        spoilers = sighting.spoilers(squares)
        yield from suggest(Glance.SPOILS_NOTHING, squares & ~spoilers, (port,), spoilers)


def plainest_first(lanes: Lanes, clues: Clues, known: Squares) -> list[Suggestion]:
    """The same, from the easiest to see."""

    def subtlety(each: Suggestion) -> tuple[int, ...]:
        """A ray near the edge has fewer other routes, so its proof is shorter too."""
        (row, col), pairs = each.cell, sum(bool(clues[port].exit) for port in each.ports)
        depth = min(row, col, lanes.rows - 1 - row, lanes.cols - 1 - col)
        return PLAIN_GLANCES.index(each.glance), bool(each.left_out), -pairs, depth, len(each.spoilers), row, col

    return sorted(glance_at(lanes, clues, known), key=subtlety)
