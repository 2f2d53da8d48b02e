"""The L game's board: where its squares are, how its pieces look, and what a stroke makes on it."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from pygame import Rect

from game.newton.drawing import INK, PAPER, Canvas, Grey, Point
from game.newton.pen.gestures import filled_in
from game.newton.pen.press import Press
from game.newton.ui import Board, Fact, Node, PenArea, Phrase, Square, _
from game.rules.grid import Cell, cells_of
from game.rules.lgame.position import LMove, LPosition, cells_in, l_shapes, mask_of
from game.rules.lgame.round import BLACK, STRIPED
from scenes.kit.text.figures import cell_label, cells_label

MOVE_SECONDS = 1.1  # that a move takes to be shown
_SMALLEST_FULL_PITCH = 24  # under this, pieces are drawn more simply


_ON_A_SQUARE = Phrase("black L"), Phrase("striped L"), Phrase("disc")

Pieces = tuple[int, ...]  # black, striped and the discs
DISCS = 2  # their place among those


def pieces_of(position: LPosition, side: int) -> Pieces:
    """`side` is the one to move."""
    black, striped = (position.mover, position.other) if side == BLACK else (position.other, position.mover)
    return black, striped, position.discs


@dataclass(frozen=True)
class LBoard:
    canvas: Canvas
    area: Rect

    @cached_property
    def pitch(self) -> int:
        return min(52, (min(self.area.size) - 8) // 4)

    @property
    def _is_small(self) -> bool:
        return self.pitch < _SMALLEST_FULL_PITCH

    @cached_property
    def grid(self) -> Rect:
        return Rect(0, 0, 4 * self.pitch, 4 * self.pitch).move_to(center=self.area.center)

    def rect(self, cell: Cell) -> Rect:
        row, col = cell
        return Rect(self.grid.x + col * self.pitch, self.grid.y + row * self.pitch, self.pitch, self.pitch)

    def cell_at(self, point: Point) -> Cell | None:
        if not self.grid.collidepoint(point):
            return None
        return (point[1] - self.grid.y) // self.pitch, (point[0] - self.grid.x) // self.pitch

    def view(
        self,
        pieces: Pieces,
        paint: Callable[[], object],
        area: PenArea | None = None,
        on_move: Callable[[LMove], object] = lambda move: None,
    ) -> Node:
        def squares() -> Iterator[Square]:
            return (Square(label=cell_label(cell), name=cell, at=self.rect(cell)) for cell in cells_of(4, 4))

        def facts() -> Iterator[Fact]:
            """An L that has moved is told whole, and one that is half laid only by its squares."""
            for name, cells in zip(_ON_A_SQUARE, map(cells_in, pieces), strict=True):
                yield from (Fact(name(), cell, is_news=len(cells) < 4) for cell in cells)
                if len(cells) == 4:
                    yield Fact(f"{name()}: {cells_label(cells)}")

        return Board(
            lambda canvas: paint(),
            squares,
            area or PenArea(),
            on_move,
            facts,
            cells_label,
            label=_("Board"),
            at=self.area,
        )

    def still(self, position: LPosition, side: int, before: LPosition | None = None) -> Node:
        pieces = pieces_of(position, side)
        return self.view(pieces, partial(self.paint, pieces, before))

    def lines(self) -> None:
        grid = self.grid
        if self.canvas.is_dark:  # the paper is black, so the black L needs a lighter ground
            self.canvas.grey(grid, Grey.LIGHT)
        for step in range(self.pitch, grid.width, self.pitch):
            self.canvas.grid_line(Rect(grid.x + step, grid.y, 1, grid.height))
            self.canvas.grid_line(Rect(grid.x, grid.y + step, grid.width, 1))
        if self._is_small:
            self.canvas.frame(grid.inflate(5, 5), radius=3)
        else:
            self.canvas.frame(grid.inflate(5, 5), width=2, radius=5)

    def _slabs(self, mask: int, deeper: int = 0) -> list[Rect]:
        """Rectangles that together make the piece, joined where its squares touch."""
        inset = 2 * (max(1, self.pitch // 12) + deeper)
        cells = cells_in(mask)
        joined = [(a, b) for a in cells for b in cells if b in (a, (a[0] + 1, a[1]), (a[0], a[1] + 1))]
        return [self.rect(a).union(self.rect(b)).inflate(1 - inset, 1 - inset) for a, b in joined]

    def paint(self, pieces: Pieces, before: LPosition | None = None) -> None:
        """Given the position `before`, dotted ghosts show what its mover has changed."""
        canvas, discs = self.canvas, pieces[DISCS]
        self.lines()
        if before:
            for slab in self._slabs(before.mover & ~discs, deeper=3):
                canvas.grey(slab, Grey.MIDDLE)
            for slab in self._slabs(before.mover & ~discs, deeper=4):
                canvas.fill(slab, PAPER)
                canvas.grey(slab, Grey.LIGHT if canvas.is_dark else Grey.TRACE)
            for cell in cells_in(before.discs & ~discs):
                canvas.ring(self.rect(cell).center, self.pitch // 5)
        for side in (BLACK, STRIPED):
            self._piece(pieces[side], side)
        for cell in cells_in(discs):
            self.disc_at(self.rect(cell).center)

    def _piece(self, mask: int, side: int) -> None:
        for slab in self._slabs(mask):
            self.canvas.fill(slab, PAPER if side == BLACK and self.canvas.is_dark else INK)
        for slab in self._slabs(mask, deeper=1 if self._is_small else 2) if side != BLACK else ():
            self.canvas.fill(slab, PAPER)
            self.canvas.grey(slab, Grey.HATCH)

    def disc_at(self, centre: Point, is_lifted: bool = False) -> None:
        radius = self.pitch * 3 // 8
        colours = (INK, PAPER) if is_lifted else (PAPER, INK)
        self.canvas.ring(centre, radius, width=0, colour=colours[0])
        if self._is_small:
            self.canvas.ring(centre, radius)
            self.canvas.ring(centre, radius // 3, width=0)
            return
        self.canvas.ring(centre, radius, width=2)
        self.canvas.ring(centre, radius * 3 // 5, width=2, colour=colours[1])
        self.canvas.ring(centre, radius // 4, width=0, colour=colours[1])

    def paint_move(self, before: LPosition, after: LPosition, side: int, progress: float) -> None:
        """`side` draws its L square by square, as a hand would, and then slides the disc."""
        squares = mask_of(_end_to_end(after.other)[: int(progress / 0.6 * 5)])
        self.paint(pieces_of(LPosition(squares, before.other, before.discs & after.discs), side), before)
        for origin, target in zip(
            cells_in(before.discs & ~after.discs), cells_in(after.discs & ~before.discs), strict=True
        ):
            slid = max(0.0, (progress - 0.6) / 0.4)
            (x0, y0), (x1, y1) = self.rect(origin).center, self.rect(target).center
            self.disc_at((round(x0 + (x1 - x0) * slid), round(y0 + (y1 - y0) * slid)))


def _end_to_end(mask: int) -> list[Cell]:
    cells = cells_in(mask)

    def apart(a: Cell, b: Cell) -> int:
        return abs(a[0] - b[0]) + abs(a[1] - b[1])

    end = max(cells, key=lambda cell: max(apart(cell, other) for other in cells))
    return sorted(cells, key=lambda cell: apart(cell, end))


class LArea(PenArea):
    def __init__(self, board: LBoard) -> None:
        self.board = board

    def stops(self) -> list[Rect]:
        return [self.board.rect(cell) for cell in cells_of(4, 4)]

    def bit_at(self, point: Point) -> int:
        cell = self.board.cell_at(point)
        return mask_of([cell]) if cell else 0

    def l_drawn_by(self, press: Press) -> int | None:
        """A hand that cuts a corner brushes a fifth square, so the well-inked squares are tried first."""
        ink = Counter(filter(None, map(self.bit_at, filled_in(press.trail))))
        ends = self.bit_at(press.start) | self.bit_at(press.point)
        readings = [ends | sum(square for square in ink if ink[square] >= least) for least in (12, 6, 3, 1)]
        return next((reading for reading in readings if reading in l_shapes()), None)

    def slid_by(self, press: Press, piece: int) -> int | None:
        """Where a drag leaves `piece`. None if that is off the board."""
        start, end = self.board.cell_at(press.start), self.board.cell_at(press.point)
        if not (start and end):
            return None
        cells = [(row + end[0] - start[0], col + end[1] - start[1]) for row, col in cells_in(piece)]
        return mask_of(cells) if all(0 <= place < 4 for cell in cells for place in cell) else None

    def draw_cursor(self, canvas: Canvas, square: Rect) -> None:
        """A band of paper, since the cursor's own corners are lost beside the black L."""
        canvas.frame(square.inflate(-8, -8), width=6, colour=PAPER)
        canvas.frame(square.inflate(-12, -12), width=2)
