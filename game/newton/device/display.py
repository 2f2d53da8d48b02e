"""Draws one frame: the scenes, the strip, the cursor, and what passes over them."""

from collections.abc import Sequence

from pygame import Rect

from ..drawing.assets import Font
from ..drawing.canvas import Canvas, Writing
from ..drawing.colours import INK, PAPER
from ..drawing.regions import GLASS, SCREEN, STRIP
from ..ui.controls import Control
from .state import NewtonState

_BANNER = Rect(0, 0, SCREEN.width, 19)  # in place of the title
_CORNERS = {"tl": "topleft", "tr": "topright", "bl": "bottomleft", "br": "bottomright"}


def draw_frame(newton: NewtonState, strip: Sequence[Control], cursor: Rect | None) -> list[Writing]:
    """Draw everything, and return what the top scene wrote."""
    canvas, top = newton.canvas, newton.navigator.top
    canvas.fill(SCREEN, PAPER)
    scenes, banner = newton.navigator.visible(), [_BANNER] if newton.banner else []
    for place, scene in enumerate(scenes):
        slips = [slip.rect for slip in scenes[place + 1 :]]
        canvas.covers, canvas.written = [*slips, *banner], []
        scene.draw(canvas)
        _draw_controls(newton, scene.controls(), slips)
    canvas.covers, writing, canvas.written = (), canvas.written, []
    canvas.fill(STRIP, INK)
    _draw_controls(newton, strip)
    if cursor:
        if cursor in top.area.squares():
            top.area.draw_cursor(canvas, cursor)
        _draw_cursor(canvas, cursor)
    canvas.surface.set_clip(SCREEN)
    if top.press and (top.press.strayed or top.area.takes_ink(top.press.start)) and top.area.leaves_ink(top.press):
        canvas.ink(top.press.trail)
    for began, effect in newton.effects:
        effect.draw(canvas, min(0.999, (newton.clock.seconds() - began) / effect.seconds))
    if newton.is_asleep:
        canvas.fill(SCREEN, PAPER)
    canvas.surface.set_clip(GLASS)
    if newton.banner:
        canvas.fill(_BANNER, INK)
        canvas.text(newton.banner, _BANNER.inflate(-4, 0), Font.BOLD, "centre", PAPER)
    return writing


def _draw_controls(newton: NewtonState, controls: Sequence[Control], slips: Sequence[Rect] = ()) -> None:
    for control in controls:
        if control.rect.inflate(-4, -4).collidelist(slips) >= 0:
            control.draw_covered(newton.canvas)
            continue
        is_pressed = newton.pressed_control and newton.pressed_control.identity == control.identity
        control.draw(newton.canvas, newton.press.point if newton.press and is_pressed else None)


def _draw_cursor(canvas: Canvas, cursor: Rect) -> None:
    """Draw four corners, which leave a box around the same square in view."""
    ring = cursor.inflate(4, 4).clip(GLASS)
    for name, corner in _CORNERS.items():
        place = Rect(0, 0, 9, 9).move_to(**{corner: getattr(ring, corner)})
        canvas.sprite(f"parts/cursor-{name}", place.center, inverted=STRIP.contains(cursor))
