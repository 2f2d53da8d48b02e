"""Three plain glances that suggest where one more ball lies. None of them is a proof. `cruxes.py` has two more.

A marker is *explained* if the known balls send its ray where it says. A *way* for one that isn't is a square on
which one more ball would explain it.
"""

from collections.abc import Iterator
from enum import Enum
from itertools import combinations
from typing import NamedTuple

from ...rules.grid import Cell, Port, doorstep_of
from ...rules.puzzle import Setup
from ...rules.rays import Clues
from ..layouts.lanes import Lanes, bits_of
from ..layouts.search import Search
from ..layouts.squares import Squares


class Glance(Enum):
    """From the plainest up."""

    SIMPLEST_WAY = "simplest way"  # a marker has just one way
    SERVES_BOTH = "serves both"  # two markers have just one way in common
    SPOILS_NOTHING = "spoils nothing"  # just one of a marker's ways leaves the explained markers as they are
    LAST_BALL = "last ball"  # just one square explains all that is left, for the one ball that is
    TWO_TOGETHER = "two together"  # some markers need two balls, and every two that will do have this one


PLAIN_GLANCES = (Glance.SIMPLEST_WAY, Glance.SERVES_BOTH, Glance.SPOILS_NOTHING)


class Suggestion(NamedTuple):
    """A square that a glance points to."""

    glance: Glance
    cell: Cell
    ports: tuple[Port, ...]  # of its markers
    left_out: frozenset[Cell]  # squares that would do as well, but are empty
    spoilers: frozenset[Cell] = frozenset()  # the marker's other ways, each of which spoils another marker
    partners: frozenset[Cell] = frozenset()  # where the other of two balls could be
    guards: tuple[Port, ...] = ()  # explained markers that some other two balls would spoil


def cleared_by_pairs(setup: Setup, clues: Clues) -> dict[Cell, Port]:
    """The doorsteps of every pair, which are empty because its ray got in; each with the end that it lies at."""
    ends = (end for port, outcome in clues.items() if outcome.exit for end in (port, outcome.exit))
    return {cell: end for end in ends for cell in doorstep_of(end, setup.rows, setup.cols)}


def with_doorsteps(setup: Setup, clues: Clues, known: Squares) -> Squares:
    return known.plus(Squares(empty=frozenset(cleared_by_pairs(setup, clues))))


class Sighting:
    """The markers as they stand among the known balls. Squares are masks here."""

    def __init__(self, lanes: Lanes, clues: Clues, known: Squares) -> None:
        self._lanes, self._trace = lanes, Search(lanes, {}).trace
        self._goals = {port: (lanes.ports.index(port), lanes.results[outcome]) for port, outcome in clues.items()}
        self.balls, self.empty = map(lanes.mask, known)
        self.explained = [port for port in clues if self._is_right(port)]
        self.ways = {port: self.fits(port) for port in clues if port not in self.explained}

    def _is_right(self, port: Port, more: int = 0) -> bool:
        return not self._trace(*self._goals[port], self.balls | more)[1]

    def fits(self, port: Port, ball: int = 0) -> int:
        """Where one more ball would leave this marker explained, beside the known ones and `ball`."""
        trace, (lane, wanted), balls = self._trace, self._goals[port], self.balls | ball
        (seen, needs, _, _), free = trace(lane, wanted, balls), self._lanes.everywhere & ~balls
        tried = sum(each for each in bits_of((needs or seen) & free) if not trace(lane, wanted, balls | each)[1])
        return tried if needs else tried | free & ~seen

    def spoilers(self, squares: int) -> int:
        return sum(ball for ball in bits_of(squares) if not all(self._is_right(port, ball) for port in self.explained))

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
