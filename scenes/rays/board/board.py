"""The one board of rays. It turns the pen into a move, and changes nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect

from game.newton.drawing import Canvas, Point, effects
from game.newton.pen.press import Press
from game.newton.ui import Board, Newton, Node, PenArea, Sound, Tool, _
from game.rules.grid import Cell, Port
from game.rules.marks import Marks
from game.rules.moves import Erase, Fire, Mark, ToggleBall

from . import marking
from .facts import facts_of
from .geometry import Geometry
from .painter import BoardPainter
from .picture import Picture, draw_picture
from .squares import name_places, squares_of
from .styles import Style

_MOST_CLOUDS = 6


class Preview(NamedTuple):
    """A hold on a port has lifted. It is no move of the game's."""

    port: Port


BoardMove = Fire | Mark | Preview


@dataclass(frozen=True, eq=False, repr=False)
class RayPen(PenArea):
    newton: Newton
    geometry: Geometry
    marks: Marks
    has_edges = True

    def stops(self) -> list[Rect]:
        return [*map(self.geometry.rect, self.geometry.places())]

    def square_at(self, point: Point) -> Rect | None:
        return self.geometry.target_at(point)

    def leaves_ink(self, press: Press) -> bool:
        return marking.leaves_ink(self.geometry, self.marks, press)

    def tools(self) -> Sequence[Tool]:
        return [
            Tool(_("Fire or pin, place or lift"), self.on_tap),
            Tool(_("Test a ray, or note a square"), self.on_hold),
            Tool(_("Hatch a square, or an edge's line"), partial(self.on_key, "x")),
            Tool(_("Rub out"), partial(self.on_key, "delete")),
        ]

    def on_tap(self, point: Point) -> BoardMove | None:
        place = self.geometry.place_at(point)
        return Fire(place) if isinstance(place, Port) else ToggleBall(place) if place else None

    def on_hold(self, point: Point) -> BoardMove | None:
        place = self.geometry.place_at(point)
        return Preview(place) if isinstance(place, Port) else marking.next_note(self.marks, place) if place else None

    def on_stroke(self, press: Press) -> BoardMove | None:
        if marking.previewed_port(self.geometry, press):
            return self.on_hold(press.start)
        return marking.mark_of_stroke(self.geometry, self.marks, press)

    def on_eraser(self, press: Press) -> BoardMove | None:
        return marking.erasing(self.geometry, self.marks, press)

    def on_key(self, key: str, cursor: Point) -> BoardMove | None:
        return marking.mark_of_key(self.geometry, key, cursor)

    def acknowledge(self, move: BoardMove, press: Press) -> None:
        if isinstance(move, ToggleBall) and not press.strayed:
            self.newton.play(Sound.CLICK)
        elif (press.strayed or press.erases) and isinstance(
            move, Erase | ToggleBall
        ):  # the second is a ball dragged off the board
            poof(self.newton, self.geometry, move.cells if isinstance(move, Erase) else [move.cell])


def poof(newton: Newton, geometry: Geometry, erased: Sequence[Cell]) -> None:
    newton.play(Sound.POOF)
    for cell in erased[:: 1 + (len(erased) - 1) // _MOST_CLOUDS]:
        newton.animate(effects.clouds(geometry.centre(cell)))


def ray_board(
    style: Style,
    geometry: Geometry,
    picture: Picture,
    area: PenArea,
    on_move: Callable[[Any], object] = lambda move: None,
    press: Press | None = None,
) -> Node:
    """Its paint and its words both come from `picture`, so they say the same."""

    def paint(canvas: Canvas) -> None:
        draw_picture(BoardPainter(canvas, geometry, style), picture, press)

    squares, facts = partial(squares_of, geometry), partial(facts_of, style, picture)
    size = _("{rows} by {columns}", rows=geometry.rows, columns=geometry.cols)
    return Board(paint, squares, area, on_move, facts, name_places, label=_("Board"), state=size, at=geometry.area)
