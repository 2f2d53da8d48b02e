"""What a hint or a lesson draws over the board. Its signs for empty and for supposed are the player's own."""

from typing import NamedTuple

from pygame import Rect

from game.newton.drawing import Font, Grey
from game.rules.grid import Cell, Port
from game.rules.marks import Marks
from game.rules.rays import Ray

from .geometry import Place
from .painter import BoardPainter, Chances, Line

BAND_LETTERS = "ABCD"


class Overlay(NamedTuple):
    """The signs over a board. Each has one meaning, wherever it is used."""

    picked: tuple[Place, ...] = ()  # a marker is highlighted, and a square outlined
    suggested: Port | None = None  # a ? to fire from
    rings: frozenset[Cell] = frozenset()  # a ball is certain here
    tried: frozenset[Cell] = frozenset()  # balls that are only supposed, drawn as in pencil
    cleared: frozenset[Cell] = frozenset()  # squares that are shown to be empty: hatched, in a frame
    bands: tuple[frozenset[Cell], ...] = ()  # each with its letter
    rays: tuple[Ray, ...] = ()
    grey_rays: tuple[Ray, ...] = ()
    wrong_rays: tuple[Ray, ...] = ()  # dashed, with an X where they end
    chances: Chances | None = None
    marks: Marks | None = None  # in place of the player's


def draw_under_balls(painter: BoardPainter, overlay: Overlay) -> None:
    canvas, geometry = painter.canvas, painter.geometry
    for cell in overlay.cleared:
        canvas.grey(painter.face(cell).inflate(-2, -2), Grey.HATCH)
        canvas.frame(painter.face(cell).inflate(-2, -2), width=1 + (geometry.pitch > 16))
    for ray in overlay.grey_rays:
        painter.ray(ray, Line.GREY)
    solid = {square for ray in overlay.rays for square in ray.path}
    for ray in overlay.wrong_rays:  # one steps aside where a solid ray would hide it
        painter.ray(ray, Line.DASHED, aside=-(geometry.pitch // 4) if len(solid.intersection(ray.path)) > 1 else 0)
    for ray in overlay.rays:
        painter.ray(ray)
    for letter, band in zip(BAND_LETTERS, overlay.bands, strict=False):
        for cell in band:
            tile = painter.face(cell).inflate(-4, -4) if geometry.pitch > 16 else painter.face(cell)
            canvas.plate(tile, radius=3)
            canvas.text(letter, Rect(0, 0, 9, 12).move_to(center=tile.center), Font.BOLD, "centre")
    for cell in overlay.tried:
        painter.pieces.draw(canvas, f"{painter.style.ball_sprite}-pencilled", geometry.centre(cell))
    for cell in overlay.rings:
        painter.pieces.draw(canvas, "ring", geometry.centre(cell))
