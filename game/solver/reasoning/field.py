"""A game's markers on a grid of bits, and a ray's flight among squares that are only partly known.

The grid has a ring around it, so a place is `(row + 1) * width + col + 1` and a heading is the step to the next.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ...rules.grid import Cell, Port, cells_of, inward, square_of
from ...rules.puzzle import Setup
from ...rules.rays import Clues, Outcome, marked_ports
from ..layouts.lanes import bits_of

# The end of a ray that got in, though its lamp says that it never did.
GOT_IN = Outcome("in")

Flight = tuple[int, int]  # a place and a heading


class Known(NamedTuple):
    balls: int = 0
    empty: int = 0

    @property
    def squares(self) -> int:
        return self.balls | self.empty

    def plus(self, balls: int = 0, empty: int = 0) -> Known:
        return Known(self.balls | balls, self.empty | empty)

    def minus(self, other: Known) -> Known:
        return Known(self.balls & ~other.squares, self.empty & ~other.squares)


class MarkedRay(NamedTuple):
    """A marker, read from one end."""

    port: Port
    marker: Port  # the same for both ends of a pair
    start: Flight
    wanted: Outcome


class Field:
    """A board and its markers, as bits. Its outcomes are made once each, so they are compared with `is`."""

    def __init__(self, setup: Setup, clues: Clues) -> None:
        self.setup, self._rules, self._width = setup, setup.rules, setup.cols + 2
        self.inside = self.mask(cells_of(setup.rows, setup.cols))
        places = {port: self._place(square_of(port, setup.rows, setup.cols)) for port in setup.ports}
        self._exits = {place: Outcome(port) for port, place in places.items()}
        ends = (self._rules.head_on, self._rules.two_corners, self._rules.corner_at_entry, *self._exits.values())
        outcomes = dict(zip(ends, ends, strict=True))
        self.rays = []
        for port, fired in marked_ports(clues).items():
            (down, right), wanted = inward(port), clues[port] if port == fired else Outcome(fired)
            marker = min(fired, clues[fired].exit or fired)
            self.rays.append(MarkedRay(port, marker, (places[port], down * self._width + right), outcomes[wanted]))
        order = {port: number for number, port in enumerate(places)}
        self.rays.sort(key=lambda ray: order[ray.port])

    def _place(self, cell: Cell) -> int:
        row, col = cell
        return (row + 1) * self._width + col + 1

    def cell_at(self, place: int) -> Cell:
        return place // self._width - 1, place % self._width - 1

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self._place(cell) for cell in cells)

    def cells(self, mask: int) -> frozenset[Cell]:
        return frozenset(self.cell_at(bit.bit_length() - 1) for bit in bits_of(mask))

    def may_stop_head_on(self, ray: MarkedRay) -> bool:
        return ray.wanted is self._rules.head_on

    def ahead(self, flight: Flight, balls: int) -> tuple[int, int, int]:
        """The squares that the ray decides on: the front, and the two beside it. 0 where one doesn't matter."""
        place, heading = flight
        front = 1 << place + heading & self.inside
        if front & balls:
            return front, 0, 0
        across = self._width if heading in (1, -1) else 1
        return front, front << across & self.inside, front >> across & self.inside

    def decide(self, ray: MarkedRay, flight: Flight, balls: int) -> Outcome | Flight:
        """One decision, as if all other squares were empty."""
        (place, heading), rules = flight, self._rules
        front, one, other = self.ahead(flight, balls)
        if not front:
            return self._exits[place + heading]
        if front & balls:
            return rules.head_on
        if one & balls and other & balls:
            return rules.two_corners
        if not (one | other) & balls:
            only_at_entry = ray.wanted is rules.corner_at_entry is not rules.two_corners
            return GOT_IN if only_at_entry else (place + heading, heading)
        if flight == ray.start:
            return rules.corner_at_entry
        across = self._width if heading in (1, -1) else 1
        return place, -across if one & balls else across

    def fillings(self, flight: Flight, known: Known) -> list[Known]:
        """The ways to fill the unknown squares ahead, each as what it adds. The last adds no ball."""
        front, one, other = (square & ~known.squares for square in self.ahead(flight, known.balls))
        sides = dict.fromkeys((one | other, one, other))
        ways = [Known(balls, front | (one | other) & ~balls) for balls in sides if balls]
        return [*([Known(front)] if front else []), *ways, Known(0, front | one | other)]
