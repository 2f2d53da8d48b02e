"""A puzzle turned and mirrored."""

from collections.abc import Iterator
from itertools import product

from .grid import Cell, Layout, port_at, square_of
from .puzzle import Puzzle, puzzle_of


def images_of(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Itself first. An oblong board is never turned on its side."""
    is_square = puzzle.layout.rows == puzzle.layout.cols
    return (_image(puzzle, *ways) for ways in product((False, True), (False, True), {False, is_square}))


def _image(puzzle: Puzzle, flips_rows: bool, flips_cols: bool, swaps: bool) -> Puzzle:
    rows, cols = puzzle.layout.rows, puzzle.layout.cols

    def moved(cell: Cell) -> Cell:
        row, col = rows - 1 - cell[0] if flips_rows else cell[0], cols - 1 - cell[1] if flips_cols else cell[1]
        return (col, row) if swaps else (row, col)

    ports = (port_at(moved(square_of(port, rows, cols)), rows, cols) for port in puzzle.given)
    layout = Layout(rows, cols, frozenset(map(moved, puzzle.layout.balls)))
    return puzzle_of(puzzle.setup.rules, layout, puzzle.told, frozenset(filter(None, ports)), puzzle.grade)
