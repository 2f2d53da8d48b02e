"""The rules of rays as tables over bit masks, for searching. The tests hold it to the real tracer.

A mask has bit `row * cols + col` set for each cell in it. A *lane* is a ray's straight run from some
square to the edge, three cells wide.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ...rules.grid import Cell, inward, port_at, ports_of, square_of
from ...rules.rays import Outcome, Rules

# Plain tuples, because they unpack faster than named ones.
# A step: the trio of cells looked at; for each set of balls there, the next lane and a mask of how far
# the ray looked; the cell ahead; the cells beside that one.
Stride = tuple[int, dict[int, tuple[int, int]], int, tuple[int, ...]]
# A lane: its sight, its steps, and its result if it meets no ball. A sight is the mask of the cells seen,
# and above it, shifted by the board's size, the mask of those seen at the ray's side.
Lane = tuple[int, tuple[Stride, ...], int]


class Lanes:
    """A board's lanes, numbered from 0 with the ports' first. A negative number stands for a result."""

    def __init__(self, rules: Rules, rows: int, cols: int) -> None:
        self.rules, self.rows, self.cols = rules, rows, cols
        self.size = rows * cols
        self.everywhere = (1 << self.size) - 1
        self.ports = ports_of(rows, cols)
        outcomes = (rules.head_on, rules.two_corners, rules.corner_at_entry, *map(Outcome, self.ports))
        self.results = {outcome: ~number for number, outcome in enumerate(dict.fromkeys(outcomes))}
        self.head_on = self.results[rules.head_on]

        starts = [(square_of(port, rows, cols), inward(port)) for port in self.ports]
        headings = ((1, 0), (-1, 0), (0, 1), (0, -1))
        starts += [(divmod(place, cols), heading) for place in range(self.size) for heading in headings]
        self._numbers = {start: number for number, start in enumerate(starts)}
        self._starts = starts
        self.table: list[Lane] = []
        self._made: dict[tuple[Cell, Cell], Lane] = {}

    def build(self) -> Iterator[None]:
        while len(self.table) < len(self._starts):
            self.table.append(self._lane(*self._starts[len(self.table)]))
            if len(self.table) % 16 == 0:
                yield

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << row * self.cols + col for row, col in cells if 0 <= row < self.rows and 0 <= col < self.cols)

    def cells(self, mask: int) -> frozenset[Cell]:
        return frozenset(divmod(bit.bit_length() - 1, self.cols) for bit in bits_of(mask))

    def _lane(self, square: Cell, heading: Cell) -> Lane:
        if (square, heading) not in self._made:
            ahead = (square[0] + heading[0], square[1] + heading[1])
            if way_out := port_at(ahead, self.rows, self.cols):
                self._made[square, heading] = 0, (), self.results[Outcome(way_out)]
            else:
                beyond, steps, result = self._lane(ahead, heading)
                trio, _, _, sides = step = self._step(square, heading, beyond)
                sight = beyond | trio | sum(sides) << self.size
                self._made[square, heading] = sight, (step, *steps), result
        return self._made[square, heading]

    def _step(self, square: Cell, heading: Cell, beyond: int) -> Stride:
        down, right = heading
        row, col = square[0] + down, square[1] + right
        ahead = self.mask([(row, col)])
        away = {self.mask([(row - dr, col - dc)]): (dr, dc) for dr, dc in ((right, down), (-right, -down))}
        sides = tuple(side for side in away if side)
        is_in_port = port_at(square, self.rows, self.cols) is not None
        glance = self.results[self.rules.corner_at_entry]
        events = {side: (glance if is_in_port else self._numbers[square, away[side]], ~beyond) for side in sides}
        if len(sides) == 2:
            events[sum(sides)] = self.results[self.rules.two_corners], ~beyond
        head_on = self.head_on, ~(beyond | sum(sides) | sum(sides) << self.size)
        events |= {ahead | beside: head_on for beside in (0, *events)}
        return ahead | sum(sides), events, ahead, sides


@lru_cache(maxsize=4)
def lanes_for(rules: Rules, rows: int, cols: int) -> Lanes:
    return Lanes(rules, rows, cols)


def bits_of(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return bits


def columns_of(masks: Iterable[int], size: int) -> list[int]:
    """Turn masks on their side: for each cell, a number with one bit for each mask."""
    digits = "".join(map(f"{{:0{size}b}}".format, masks))
    return [int(digits[size - 1 - place :: size] or "0", 2) for place in range(size)]
