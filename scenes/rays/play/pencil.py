"""The pencil's buttons: one in the board's corner to take it up, and a row in the panel while it is up."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from pygame import Rect

from game.newton.drawing import PANEL, Canvas
from game.newton.ui import Action, Command, Control, Frameless, _, button_row
from game.rules.marks import Marks
from game.rules.moves import Erase, Move, Pencil

from ..board.geometry import Geometry

_LARGEST = 24


@dataclass(eq=False, repr=False)
class _PencilButton(Frameless):
    is_up: bool
    is_in_large_type = False

    @property
    def face(self) -> Rect:
        return self.rect.inflate(-2, -2) if self._has_room else self.rect

    @property
    def _has_room(self) -> bool:
        return min(self.rect.size) >= 19

    def paint(self, canvas: Canvas) -> None:
        if self.is_up:
            canvas.fill(self.face, radius=5 if self._has_room else 2)
        elif self._has_room:
            canvas.frame(self.face, width=2, radius=5)
        canvas.sprite("parts/pencil", self.face.center, inverted=self.is_up)


def free_corner(geometry: Geometry, side: Literal["left", "right"]) -> Rect:
    """A lower corner that the edge squares leave free."""
    left, top = max(geometry.grid.right + 2, PANEL.right - _LARGEST), max(geometry.grid.bottom + 2, PANEL.y - _LARGEST)
    if side == "left":
        return Rect(0, top, min(geometry.grid.left - 1, _LARGEST), PANEL.y - top)
    return Rect(left, top, PANEL.right - left, PANEL.y - top)


def pencil_button(geometry: Geometry, is_up: bool, action: Action) -> Control:
    return _PencilButton(free_corner(geometry, "right"), "Pencil", action, is_up, key="t")


def clear_all(marks: Marks, play: Callable[[Move], object]) -> list[Command]:
    return [Command(_("Clear All"), partial(play, Erase(marks.cells)), "c")] if marks.cells else []


def pencil_row(canvas: Canvas, marks: Marks, play: Callable[[Move], object]) -> list[Control]:
    ends = [
        Command(_("Discard"), partial(play, Pencil.DISCARD), "b"),
        Command(_("Keep"), partial(play, Pencil.KEEP), "k"),
    ]
    y = PANEL.bottom - 27
    return [*button_row(canvas, clear_all(marks, play), y, left=3), *button_row(canvas, ends, y, right=PANEL.right - 1)]
