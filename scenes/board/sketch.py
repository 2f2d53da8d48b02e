"""What a hint draws over the board. None of it looks like a player's own marks."""

from typing import NamedTuple

from pygame import Rect

from game.newton.drawing import PAPER, Font, Grey
from game.rules.grid import Cell, Port
from game.rules.rays import Ray

from .view import BoardView

BAND_LETTERS = "ABCD"


class Sketch(NamedTuple):
    trial_balls: frozenset[Cell] = frozenset()  # hollow
    dots: frozenset[Cell] = frozenset()  # shown or taken to be empty
    supposed: frozenset[Cell] = frozenset()  # on grey, with a trial ball or a dot
    bands: tuple[frozenset[Cell], ...] = ()  # each with its letter
    rays: tuple[Ray, ...] = ()
    wrong_exits: tuple[Port, ...] = ()


def draw_under_balls(view: BoardView, sketch: Sketch) -> None:
    canvas, geometry = view.canvas, view.geometry
    for cell in sketch.supposed:
        canvas.grey(view.face(cell), Grey.MIDDLE)
    for ray in sketch.rays:
        view.ray(ray)
    for letter, band in zip(BAND_LETTERS, sketch.bands, strict=False):
        for cell in band:
            tile = view.face(cell).inflate(-4, -4) if geometry.pitch > 16 else view.face(cell)
            canvas.fill(tile, PAPER, radius=3)
            canvas.frame(tile, radius=3)
            canvas.text(letter, Rect(0, 0, 9, 12).move_to(center=tile.center), Font.BOLD, "centre")
    for cell in sketch.dots:
        dot = max(2, geometry.pitch // 7)
        canvas.ring(geometry.centre(cell), dot + 2, width=0, colour=PAPER)
        canvas.ring(geometry.centre(cell), dot, width=0)
    for cell in sketch.trial_balls:
        view.pieces.draw(canvas, "trial", geometry.centre(cell))


def draw_over_markers(view: BoardView, sketch: Sketch) -> None:
    for port in sketch.wrong_exits:
        view.canvas.fill(view.face(port), PAPER)
        view.pieces.draw(view.canvas, "wrong-exit", view.geometry.centre(port))
