"""Where each square of a board is on the screen."""

from collections.abc import Iterator
from itertools import product

from pygame import Rect

from game.newton.drawing import BOARD, SCREEN, Point
from game.rules.grid import MAX_SIDE, Cell, Port, port_at, square_of

Place = Cell | Port

_WIDEST = Rect(3, 19, 234, 234)  # up to the title and the panel: one more pixel for each of the smallest squares


class Geometry:
    def __init__(self, rows: int, cols: int, area: Rect = BOARD) -> None:
        if area == BOARD and max(rows, cols) == MAX_SIDE:
            area = _WIDEST
        self.rows, self.cols, self.area = rows, cols, area
        self.pitch = min(area.width // (cols + 2), area.height // (rows + 2))
        width, height = cols * self.pitch, rows * self.pitch
        left, top = (area.width - width) // 2, (area.height - height) // 2
        self.grid = Rect(area.x + left, area.y + top, width, height)  # the cells, without the ports

    def rect(self, place: Place) -> Rect:
        row, col = square_of(place, self.rows, self.cols) if isinstance(place, Port) else place
        return Rect(self.grid.x + col * self.pitch, self.grid.y + row * self.pitch, self.pitch, self.pitch)

    def centre(self, place: Place) -> Point:
        return self.rect(place).center

    def square_under(self, point: Point) -> Cell:
        """The row and column, on the board or off it."""
        return (point[1] - self.grid.y) // self.pitch, (point[0] - self.grid.x) // self.pitch

    def is_cell(self, square: Cell) -> bool:
        return 0 <= square[0] < self.rows and 0 <= square[1] < self.cols

    def place_at(self, point: Point) -> Place | None:
        """The side ports take presses out to the screen's edge."""
        row, col = self.square_under(point)
        square = (row, max(-1, min(self.cols, col)))
        return square if self.is_cell(square) else port_at(square, self.rows, self.cols)

    def target_at(self, point: Point) -> Rect | None:
        """All of the screen that counts as the same square as `point`."""
        place = self.place_at(point)
        if isinstance(place, Port) and place.side in "LR":
            rect = self.rect(place)
            return rect.union(Rect(0 if place.side == "L" else SCREEN.right - 1, rect.y, 1, rect.height))
        return self.rect(place) if place else None

    def places(self) -> Iterator[Place]:
        """The ports and the cells, row by row."""
        squares = product(range(-1, self.rows + 1), range(-1, self.cols + 1))
        return filter(None, (each if self.is_cell(each) else port_at(each, self.rows, self.cols) for each in squares))
