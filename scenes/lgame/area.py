"""What the pen's taps and strokes mean on an L board, in play and while one is set up."""

from collections import Counter

from pygame import Rect

from game.newton.drawing import PAPER, Canvas, Point
from game.newton.pen.gestures import filled_in
from game.newton.pen.press import Press
from game.newton.ui import PenArea
from game.rules.lgame.position import cells_in, l_shapes, mask_of

from .view import LView


class LArea(PenArea):
    def __init__(self, view: LView) -> None:
        self.view = view

    def squares(self) -> list[Rect]:
        return self.view.squares()

    def bit_at(self, point: Point) -> int:
        cell = self.view.cell_at(point)
        return mask_of([cell]) if cell else 0

    def l_drawn_by(self, press: Press) -> int | None:
        """A hand that cuts a corner brushes a fifth square, so the well-inked squares are tried first."""
        ink = Counter(filter(None, map(self.bit_at, filled_in(press.trail))))
        ends = self.bit_at(press.start) | self.bit_at(press.point)
        readings = [ends | sum(square for square in ink if ink[square] >= least) for least in (12, 6, 3, 1)]
        return next((reading for reading in readings if reading in l_shapes()), None)

    def slid_by(self, press: Press, piece: int) -> int | None:
        """Where a drag leaves `piece`. None if that is off the board."""
        start, end = self.view.cell_at(press.start), self.view.cell_at(press.point)
        if not (start and end):
            return None
        cells = [(row + end[0] - start[0], col + end[1] - start[1]) for row, col in cells_in(piece)]
        return mask_of(cells) if all(0 <= place < 4 for cell in cells for place in cell) else None

    def draw_cursor(self, canvas: Canvas, square: Rect) -> None:
        """A band of paper, since the cursor's own corners are lost beside the black L."""
        canvas.frame(square.inflate(-8, -8), width=6, colour=PAPER)
        canvas.frame(square.inflate(-12, -12), width=2)
