"""Drawing a board, layer by layer. It draws what it is handed, and knows no secrets."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from itertools import pairwise, product
from math import dist
from typing import NamedTuple

from pygame import Rect

from game.newton.drawing import INK, PAPER, Canvas, Grey, Point
from game.newton.drawing.glass import GLASS
from game.rules.grid import Cell, Port, inward, number_of, ports_of
from game.rules.moves import SquareNote
from game.rules.rays import Ray, Stop

from .geometry import Geometry, Place
from .pieces import Disc, Judged, Marker, Pieces
from .styles import LegendEntry, Style

_LEAST_PITCH_FOR_TYPE = 19
_SHADES = ((0.04, Grey.TRACE), (0.12, Grey.FAINT), (0.3, Grey.LIGHT), (0.6, Grey.MIDDLE), (2, Grey.DARK))


class Line(Enum):
    """How a ray is drawn."""

    SOLID = auto()
    GREY = auto()
    DASHED = auto()  # one that never happened


class Chances(NamedTuple):
    of_a_ball: Mapping[Cell, float]
    is_exact: bool


class BoardPainter:
    def __init__(self, canvas: Canvas, geometry: Geometry, style: Style) -> None:
        self.canvas, self.geometry, self.style = canvas, geometry, style
        self.pieces = Pieces(geometry.pitch)
        self._nib = Rect(-1, -1, 3, 3) if geometry.pitch > 16 else Rect(0, 0, 2, 2)  # that rays are drawn with

    def face(self, place: Place) -> Rect:
        """The square, less the lines around it, and even about its centre."""
        side = (self.geometry.pitch - 2) | 1
        x, y = self.geometry.centre(place)
        return Rect(x - side // 2, y - side // 2, side, side)

    def grid(self, has_lines: bool = True, has_arrows: bool = True) -> None:
        geometry = self.geometry
        area = geometry.grid.inflate(2 * geometry.pitch + 2, 2 * geometry.pitch + 2).clip(GLASS)
        key = "grid", *geometry.grid, geometry.pitch, has_lines, has_arrows
        self.canvas.paint_once(key, area, partial(self._paint_grid, has_lines, has_arrows))

    def _paint_grid(self, has_lines: bool, has_arrows: bool) -> None:
        canvas, grid, pitch = self.canvas, self.geometry.grid, self.geometry.pitch
        xs, ys = range(grid.left + pitch, grid.right, pitch), range(grid.top + pitch, grid.bottom, pitch)
        if has_lines or canvas.is_bold:
            for line in [
                *(Rect(x, grid.top, 1, grid.height) for x in xs),
                *(Rect(grid.left, y, grid.width, 1) for y in ys),
            ]:
                canvas.grid_line(line)
        else:
            for x, y in product(xs, ys):
                canvas.ring((x, y), 1, width=0)
        even = 1 - pitch % 2  # keeps the same gap to the ports on every side
        canvas.frame(Rect(grid.x, grid.y, grid.width + even, grid.height + even))
        for port in ports_of(self.geometry.rows, self.geometry.cols):
            canvas.frame(self.face(port), 1 + (canvas.is_bold and pitch > 16), pitch // 5)
            if canvas.is_numbered and pitch >= _LEAST_PITCH_FOR_TYPE:
                canvas.text(self._number(port), self.face(port), align="centre")
            elif canvas.is_numbered:
                self._small_number(port, self.face(port).center)
            elif has_arrows:
                self.pieces.draw(canvas, f"from-{port.side}", self.geometry.centre(port))

    def _number(self, port: Port) -> str:
        return str(number_of(port, self.geometry.rows, self.geometry.cols))

    def _small_number(self, port: Port, centre: Point, is_black: bool = False) -> None:
        digits = self._number(port)
        tag = Rect(0, 0, 4 * len(digits) + 1, 7).move_to(center=centre)
        self.canvas.fill(tag, INK if is_black else PAPER)
        for place, digit in enumerate(digits):
            self.canvas.sprite(f"digits/{digit}", (tag.x + 2 + 4 * place, tag.centery), inverted=is_black)

    def notes(self, notes: Mapping[Cell, SquareNote], pencilled: Collection[Cell] = ()) -> None:
        for cell, note in notes.items():
            if cell in pencilled:
                self._pencilled_note(cell, note)
            elif note is SquareNote.EMPTY:
                self.canvas.grey(self.face(cell).inflate(-2, -2), Grey.HATCH)
            else:
                self.pieces.draw(self.canvas, "maybe", self.geometry.centre(cell))

    def _pencilled_note(self, cell: Cell, note: SquareNote) -> None:
        """Draw a note in a dotted outline, with one stroke in place of the hatching."""
        outline = self.face(cell).inflate(-4, -4) if self.geometry.pitch > 16 else self.face(cell)
        self.canvas.grey(outline, Grey.MIDDLE)
        self.canvas.fill(outline.inflate(-2, -2), PAPER)
        if note is SquareNote.EMPTY:
            self.canvas.line([outline.topleft, (outline.right - 1, outline.bottom - 1)])
        else:
            self.pieces.draw(self.canvas, "maybe", outline.center)

    def chances(self, chances: Chances) -> None:
        """Shade each square by its chance. Blank and black are certainties, so an estimate never uses them."""
        for cell, chance in chances.of_a_ball.items():
            if chances.is_exact and chance == 1:
                self.canvas.fill(self.face(cell))
            elif chance or not chances.is_exact:
                self.canvas.grey(self.face(cell), next(grey for below, grey in _SHADES if chance < below))

    def balls(self, cells: Iterable[Cell], haloed: bool = False, pencilled: Collection[Cell] = ()) -> None:
        for cell in cells:
            if haloed:
                self.canvas.fill(self.face(cell).inflate(-2, -2), PAPER, self.geometry.pitch // 3)
            sprite = f"{self.style.ball_sprite}-pencilled" if cell in pencilled else self.style.ball_sprite
            self.pieces.draw(self.canvas, sprite, self.geometry.centre(cell))

    def ball_at(self, point: Point, judged: Judged | None = None) -> None:
        sprite = self.style.ball_sprite
        self.pieces.draw(self.canvas, f"{sprite}-{judged.value}" if judged else sprite, point)

    def markers(self, markers: Mapping[Port, Marker], picked: Collection[Place] = ()) -> None:
        for port, marker in markers.items():
            # On black, a solid lamp would be only an outline, as a hollow one is. It has the frame of `pick_out`.
            is_on_black = port in picked and marker.disc is not Disc.SOLID
            self.canvas.fill(self.face(port), INK if is_on_black else PAPER)
            self.pieces.draw_marker(self.canvas, marker, self.geometry.centre(port))
            if is_on_black:
                self.canvas.ring(self.geometry.centre(port), self.pieces.radius_of(marker), colour=PAPER)
            if self.canvas.is_numbered and self.geometry.pitch >= _LEAST_PITCH_FOR_TYPE:
                # On the grid's frame, since the marker has taken its square. The latest is black, and needs no arrow.
                (x, y), (down, right), reach = self.geometry.centre(port), inward(port), self.geometry.pitch // 2 + 2
                self._small_number(port, (x + right * (reach + 1), y + down * reach), marker.is_latest)
            elif marker.is_latest:
                self._point_at(port)

    def _point_at(self, port: Port) -> None:
        """Point at a port, from just inside the grid."""
        (x, y), (down, right), reach = self.geometry.centre(port), inward(port), self.geometry.pitch // 2 + 1
        for step in range(4 if self.geometry.pitch > 16 else 3):
            centre = (x + right * (reach + step), y + down * (reach + step))
            self.canvas.fill(Rect(0, 0, 1 + 2 * step * abs(down), 1 + 2 * step * abs(right)).move_to(center=centre))

    def ticks(self, ports: Iterable[Port]) -> None:
        for port in ports:
            self.pieces.draw_tick(self.canvas, self.geometry.centre(port), inward(port))

    def invert(self, place: Place) -> None:
        self.canvas.invert(self.face(place))

    def pick_out(self, place: Place, has_marker: bool = False) -> None:
        """Outline a square, or highlight an edge square."""
        if not isinstance(place, Port):
            self.canvas.frame(self.face(place).inflate(4, 4), width=2, radius=3)
            return
        # It grows only outward, so that neighbours stay apart.
        face, (down, right) = self.face(place), inward(place)
        self.canvas.frame(face, width=1 if has_marker else 3)
        for step in range(1, 4):
            self.canvas.fill(_far_edge(face, down, right).move(-step * right, -step * down))

    def suggest(self, port: Port) -> None:
        self.canvas.fill(self.face(port), INK, self.geometry.pitch // 5)
        self.pieces.draw(self.canvas, "maybe", self.geometry.centre(port), inverted=True)

    def ray(self, ray: Ray, line: Line = Line.SOLID, share: float = 1, aside: int = 0) -> None:
        """The first `share` of a ray's path, inside the grid, and `aside` pixels off the middle."""
        squares = [*ray.path, ray.next_square] if ray.end is Stop.HEAD_ON else ray.path
        points = [self.geometry.centre(square) for square in squares]
        if ray.end in (Stop.TWO_CORNERS, Stop.CORNER_AT_ENTRY):
            points += self._turning_bar(ray)
        inside = self.geometry.grid.inflate(2, 2).move(1, 1) if len(ray.path) > 1 else self.geometry.area
        for start, end in list(pairwise(points))[: round(share * len(points))]:
            leg = self._nib.move(start).union(self._nib.move(end)).move(aside, aside).clip(inside)
            if line is Line.GREY:
                self.canvas.grey(leg, Grey.MIDDLE)
            elif line is Line.DASHED and dist(start, end) >= self.geometry.pitch:  # the turning bar is too short
                self._dashes(leg)
            elif leg:
                self.canvas.fill(leg)

    def cross_out(self, ray: Ray) -> None:
        """An X where a wrong ray ends: short of the marker or the ball that it reaches, or past its turning bar."""
        place = self.geometry.rect(ray.next_square)
        if ray.end not in (Stop.TWO_CORNERS, Stop.CORNER_AT_ENTRY):
            place = place.union(self.geometry.rect(ray.path[-1 if ray.end is Stop.HEAD_ON else -2]))
        self.canvas.sprite("parts/wrong-end" if self.geometry.pitch > 16 else "parts/wrong-end-small", place.center)

    def _dashes(self, leg: Rect) -> None:
        """Draw a leg in dashes, which are fixed to the screen so that the legs of a ray join up."""
        period, is_level = 2 * self._nib.width + 1, leg.width > leg.height
        start, end = (leg.left, leg.right) if is_level else (leg.top, leg.bottom)
        for at in range(start - start % period, end, period):
            length = self._nib.width + 1
            dash = Rect(at, leg.y, length, leg.height) if is_level else Rect(leg.x, at, leg.width, length)
            if dash.clip(leg):
                self.canvas.fill(dash.clip(leg))

    def _turning_bar(self, ray: Ray) -> list[Point]:
        """A ray that is sent back runs into a short bar."""
        (x, y), (next_x, next_y) = self.geometry.centre(ray.path[-1]), self.geometry.centre(ray.next_square)
        reach = 0.68 if len(ray.path) == 1 else 0.3
        x, y = x + round(reach * (next_x - x)), y + round(reach * (next_y - y))
        across, down = (self.geometry.pitch // 5, 0) if next_x == x else (0, self.geometry.pitch // 5)
        return [(x, y), (x + across, y + down), (x - across, y - down)]

    def ray_ends(self, port: Port, ray: Ray, markers: Mapping[Port, Marker]) -> None:
        """A dot where a previewed ray starts, and a circle where it ends."""
        canvas, geometry = self.canvas, self.geometry
        end: Place = ray.end if isinstance(ray.end, Port) else port
        if ray.end is Stop.HEAD_ON and self.style.rules.head_on != self.style.rules.two_corners:
            end = ray.next_square  # it is absorbed, and doesn't come back
        for each in (port, end):
            if isinstance(each, Port) and each not in markers:
                (x, y), (down, right) = geometry.centre(each), inward(each)
                canvas.fill(self.face(each).inflate(-4, -4), PAPER)
                edge = (x + right * (geometry.pitch // 2 + 1), y + down * (geometry.pitch // 2 + 1))
                canvas.fill(self._nib.move(x, y).union(self._nib.move(edge)))
                canvas.ring((x, y), geometry.pitch // 6, width=0)
        if isinstance(end, Port) and end not in markers:
            canvas.ring(geometry.centre(end), geometry.pitch // 4 + 1, width=0, colour=PAPER)
            canvas.ring(geometry.centre(end), geometry.pitch // 4 + 1, width=2)
        else:
            canvas.ring(geometry.centre(end), self.pieces.radius + 2, width=2)


def paint_legend(rows: Sequence[Sequence[LegendEntry]], canvas: Canvas, box: Rect) -> None:
    pieces = Pieces(box.height // len(rows))
    step = 2 * pieces.radius + 3
    widths = [
        max(len(markers) * step + 2 + canvas.width_of(words()) for markers, words in column)
        for column in zip(*rows, strict=True)
    ]
    gap = (box.width - sum(widths)) // (len(widths) + 1)
    for number, row in enumerate(rows):
        x, y = box.x + gap, box.y + (2 * number + 1) * box.height // (2 * len(rows))
        for (markers, words), width in zip(row, widths, strict=True):
            for place, marker in enumerate(markers):
                pieces.draw_marker(canvas, marker, (x + place * step + pieces.radius, y))
            indent = len(markers) * step + 2
            canvas.text(words(), Rect(x + indent, y - 6, width - indent, 12))
            x += width + gap


def _far_edge(face: Rect, down: int, right: int) -> Rect:
    """The outer side of an edge square whose ray heads `down` and `right`."""
    if down:
        return Rect(face.x, face.top if down > 0 else face.bottom - 1, face.width, 1)
    return Rect(face.left if right > 0 else face.right - 1, face.y, 1, face.height)
