"""Draws one frame: the scenes, the strip, the cursor, and what passes over them."""

from collections.abc import Sequence

from pygame import Rect

from ..drawing.assets import Font
from ..drawing.canvas import Canvas
from ..drawing.glass import GLASS, INK, PAPER, SCREEN, STRIP
from ..ui.lists import List
from ..ui.nodes import Control, Placed
from .state import NewtonState, Reachable

_BANNER = Rect(0, 0, SCREEN.width, 19)  # in place of the title
_CORNERS = {"tl": "topleft", "tr": "topright", "bl": "bottomleft", "br": "bottomright"}


def draw_frame(newton: NewtonState, strip: Placed, cursor: Rect | None) -> None:
    canvas, press, area = newton.canvas, newton.navigator.top.press, newton.board.area
    canvas.fill(SCREEN, PAPER)
    scenes, banner = newton.navigator.visible(), [_BANNER] if newton.banner else []
    for place, scene in enumerate(scenes):
        slips = [slip.rect for slip in scenes[place + 1 :]]
        canvas.covers = [*slips, *banner]
        _paint(newton, newton.layout(scene), slips)
    canvas.covers = ()
    if newton.pressed and STRIP.contains(newton.pressed.rect):
        _paint(newton, strip, ())
    else:
        canvas.paint_once(strip.node, STRIP, lambda: _paint(newton, strip, ()))
    if cursor:
        if cursor in area.stops():
            area.draw_cursor(canvas, cursor)
        _draw_cursor(canvas, cursor)
    canvas.surface.set_clip(SCREEN)
    if press and (press.strayed or area.takes_ink(press.start)) and area.leaves_ink(press):
        canvas.ink(press.trail)
    for began, effect in newton.effects:
        effect.draw(canvas, min(0.999, (newton.clock.seconds() - began) / effect.seconds))
    if newton.is_asleep:
        canvas.fill(SCREEN, PAPER)
    canvas.surface.set_clip(GLASS)
    if newton.banner:
        canvas.fill(_BANNER, INK)
        canvas.text(newton.banner, _BANNER.inflate(-4, 0), Font.BOLD, "centre", PAPER)


def _paint(newton: NewtonState, placed: Placed, slips: Sequence[Rect]) -> None:
    (node, rect, children), pen = placed, newton.press.point if newton.press else None
    is_pressed = False
    if isinstance(node, Control) and not isinstance(node, List):
        if rect.inflate(-4, -4).collidelistall(slips):
            node.paint_covered(newton.canvas, rect)
            return
        if pen and newton.pressed and rect.collidepoint(pen):
            is_pressed = Reachable(node, rect).identity == newton.pressed.identity
    node.paint(newton.canvas, rect, is_pressed)
    for child in children:
        _paint(newton, child, slips)
    node.paint_over(newton.canvas, rect, is_pressed)


def _draw_cursor(canvas: Canvas, cursor: Rect) -> None:
    """Draw four corners, which leave a box around the same square in view."""
    ring = cursor.inflate(4, 4).clip(GLASS)
    for name, corner in _CORNERS.items():
        place = Rect(0, 0, 9, 9).move_to(**{corner: getattr(ring, corner)})
        canvas.sprite(f"parts/cursor-{name}", place.center, inverted=STRIP.contains(cursor))
