"""Choosing a board's size."""

from collections.abc import Callable

from pygame import Rect

from game.newton.ui import Control, Newton, _, picker
from game.rules.grid import MAX_SIDE, MIN_SIDE
from scenes.parts.switches import ROW

_SIDES = {side: str(side) for side in range(MIN_SIDE, MAX_SIDE + 1)}


def size_pickers(
    newton: Newton, body: Rect, rows: int, cols: int, on_pick: Callable[[int, int], object]
) -> list[Control]:
    top = Rect(body.topleft, (body.width, ROW))
    return [
        picker(newton, top, _("Rows"), _SIDES, rows, lambda rows: on_pick(rows, cols)),
        picker(newton, top.move(0, ROW), _("Columns"), _SIDES, cols, lambda cols: on_pick(rows, cols)),
    ]
