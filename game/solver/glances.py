"""Three glances that suggest where one more ball lies. None of them is a proof.

A marker is *explained* if the known balls send its ray where it says. A *way* for one that isn't is a square on
which one more ball would explain it.
"""

from collections.abc import Iterator
from enum import Enum
from itertools import combinations
from typing import NamedTuple

from ..rules.grid import Cell, Port, doorstep_of
from ..rules.puzzle import Setup
from ..rules.rays import Clues
from .lanes import Lanes, bits_of
from .reasoning.steps import Squares
from .search import Search


class Glance(Enum):
    """The three glances, from the plainest up."""

    SIMPLEST_WAY = "simplest way"  # a marker has just one way
    SERVES_BOTH = "serves both"  # two markers have just one way in common
    SPOILS_NOTHING = "spoils nothing"  # just one of a marker's ways leaves the explained markers as they are


class Suggestion(NamedTuple):
    """A square that a glance points to."""

    glance: Glance
    cell: Cell
    ports: tuple[Port, ...]  # of the marker, or the two
    left_out: frozenset[Cell]  # squares that would do as well, but are empty
    spoilers: frozenset[Cell] = frozenset()  # the marker's other ways, each of which spoils another marker


def cleared_by_pairs(setup: Setup, clues: Clues) -> dict[Cell, Port]:
    """The doorsteps of every pair, which are empty because its ray got in; each with the end that it lies at."""
    ends = (end for port, outcome in clues.items() if outcome.exit for end in (port, outcome.exit))
    return {cell: end for end in ends for cell in doorstep_of(end, setup.rows, setup.cols)}


def glance_at(lanes: Lanes, clues: Clues, known: Squares) -> Iterator[Suggestion]:
    """All that the glances suggest, the plainest glance first. `known` should include `cleared_by_pairs`."""
    trace, balls, empty = Search(lanes, {}).trace, lanes.mask(known.balls), lanes.mask(known.empty)
    goals = {port: (lanes.ports.index(port), lanes.results[outcome]) for port, outcome in clues.items()}

    def needs(port: Port, ball: int = 0) -> int:
        """Where a ball could mend this marker's ray; 0 if it is explained."""
        return trace(*goals[port], balls | ball)[1]

    def suggest(glance: Glance, squares: int, ports: tuple[Port, ...], spoilers: int = 0) -> Iterator[Suggestion]:
        if (squares & ~empty).bit_count() == 1:
            (cell,) = lanes.cells(squares & ~empty)
            yield Suggestion(glance, cell, ports, lanes.cells(squares & empty), lanes.cells(spoilers & ~empty))

    explained = [port for port in clues if not needs(port)]
    ways = {
        port: sum(ball for ball in bits_of(needs(port) & lanes.everywhere & ~balls) if not needs(port, ball))
        for port in clues
        if port not in explained
    }
    for port, squares in ways.items():
        yield from suggest(Glance.SIMPLEST_WAY, squares, (port,))
    for one, other in combinations(ways, 2):
        yield from suggest(Glance.SERVES_BOTH, ways[one] & ways[other], (one, other))
    for port, squares in ways.items():
        spoilers = sum(ball for ball in bits_of(squares) if any(needs(other, ball) for other in explained))
        yield from suggest(Glance.SPOILS_NOTHING, squares & ~spoilers, (port,), spoilers)
