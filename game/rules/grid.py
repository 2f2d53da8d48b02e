"""The board: its cells, the ports around them, and the balls inside."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from .errors import quoted

Cell = tuple[int, int]

MIN_SIDE, MAX_SIDE, MAX_BALLS = 4, 16, 20

_INWARD = {"T": (1, 0), "B": (-1, 0), "L": (0, 1), "R": (0, -1)}


@dataclass(frozen=True, order=True)
class Port:
    """A square at the edge of the grid: T, B, L or R, and its column or row.

    >>> Port.parse(" t1 ")
    Port(side='T', index=1)
    """

    side: str
    index: int

    def __post_init__(self) -> None:
        if self.side not in _INWARD or type(self.index) is not int or not 0 <= self.index < MAX_SIDE:
            raise ValueError(f"A port is T, B, L or R and a number from 0 to {MAX_SIDE - 1}, not {self}.")

    def __str__(self) -> str:
        return f"{self.side}{self.index}"

    @classmethod
    def parse(cls, text: str) -> Port:
        found = isinstance(text, str) and re.fullmatch(r"([TBLR])([0-9]{1,2})", text.strip().upper())
        if not found:
            raise ValueError(f"{quoted(text)} is not a port such as T0, B3, L7 or R2.")
        return cls(found[1], int(found[2]))


def inward(port: Port) -> Cell:
    """The step, in rows and columns, that leads from `port` into the grid."""
    return _INWARD[port.side]


def square_of(port: Port, rows: int, cols: int) -> Cell:
    """Where `port` stands, with -1, `rows` and `cols` for the ring around the grid."""
    side, index = port.side, port.index
    if index >= (cols if side in "TB" else rows):
        raise ValueError(f"A board of {rows} rows and {cols} columns has no port {port}.")
    return {"T": (-1, index), "B": (rows, index), "L": (index, -1), "R": (index, cols)}[side]


@lru_cache(maxsize=1024)
def port_at(square: Cell, rows: int, cols: int) -> Port | None:
    row, col = square
    if 0 <= col < cols and row in (-1, rows):
        return Port("T" if row < 0 else "B", col)
    if 0 <= row < rows and col in (-1, cols):
        return Port("L" if col < 0 else "R", row)
    return None


@cache
def ports_of(rows: int, cols: int) -> tuple[Port, ...]:
    """Every port, clockwise from the top left."""
    sides = {"T": range(cols), "R": range(rows), "B": range(cols)[::-1], "L": range(rows)[::-1]}
    return tuple(Port(side, index) for side, indexes in sides.items() for index in indexes)


def number_of(port: Port, rows: int, cols: int) -> int:
    """What people call a port: from 1, down the left side and on anticlockwise."""
    ports = ports_of(rows, cols)
    return len(ports) - ports.index(port)


def cells_of(rows: int, cols: int) -> list[Cell]:
    return [(row, col) for row in range(rows) for col in range(cols)]


def line_from(port: Port, rows: int, cols: int) -> list[Cell]:
    """The row or column that `port` faces."""
    if port.side in "TB":
        return [(row, port.index) for row in range(rows)]
    return [(port.index, col) for col in range(cols)]


def doorstep_of(port: Port, rows: int, cols: int) -> list[Cell]:
    """The square just inside `port`, and those on each side of that."""
    (row, col), (down, right) = square_of(port, rows, cols), inward(port)
    three = ((row + down + side * right, col + right + side * down) for side in (-1, 0, 1))
    return [(row, col) for row, col in three if 0 <= row < rows and 0 <= col < cols]


def most_balls(rows: int, cols: int) -> int:
    return min(MAX_BALLS, rows * cols // 4)


def check_size(rows: int, cols: int) -> None:
    if not all(type(side) is int and MIN_SIDE <= side <= MAX_SIDE for side in (rows, cols)):
        size = f"{quoted(rows)} by {quoted(cols)}"
        raise ValueError(f"A board has {MIN_SIDE} to {MAX_SIDE} squares a side, not {size}.")


def check_cell(cell: Cell, rows: int, cols: int) -> None:
    is_pair = isinstance(cell, tuple) and len(cell) == 2 and all(type(part) is int for part in cell)
    if not (is_pair and 0 <= cell[0] < rows and 0 <= cell[1] < cols):
        raise ValueError(f"{quoted(cell)} is off the board, which is {rows} by {cols}.")


@dataclass(frozen=True)
class Layout:
    """Any number of balls on a board."""

    rows: int
    cols: int
    balls: frozenset[Cell]

    def __post_init__(self) -> None:
        check_size(self.rows, self.cols)
        try:
            object.__setattr__(self, "balls", frozenset(self.balls))
        except TypeError:
            raise ValueError("The balls must be a set of (row, col) tuples.") from None
        for ball in self.balls:
            check_cell(ball, self.rows, self.cols)
