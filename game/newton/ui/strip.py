"""The row of icons under the screen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ..drawing.canvas import Canvas
from ..drawing.glass import INK, PAPER, STRIP
from .buttons import SpriteButton
from .language import Phrase
from .nodes import Group, Node
from .scene import Icon

_ICONS = {
    Icon.NAMES: (Phrase("Names"), Rect(0, 0, 38, 48), "n"),
    Icon.DATES: (Phrase("Dates"), Rect(38, 0, 34, 48), "d"),
    Icon.EXTRAS: (Phrase("Extras"), Rect(72, 0, 36, 48), "e"),
    Icon.UP: (Phrase("Up"), Rect(108, 0, 24, 17), "pageup"),
    Icon.OVERVIEW: (Phrase("Overview"), Rect(108, 17, 24, 14), "o"),
    Icon.DOWN: (Phrase("Down"), Rect(108, 31, 24, 17), "pagedown"),
    Icon.UNDO: (Phrase("Undo"), Rect(132, 0, 36, 48), "u"),
    Icon.FIND: (Phrase("Find"), Rect(168, 0, 34, 48), "f"),
    Icon.ASSIST: (Phrase("Assist"), Rect(202, 0, 38, 48), "a"),
}


def label_of(icon: Icon) -> str:
    return _ICONS[icon][0]()


def sprite_of(icon: Icon) -> str:
    return f"strip/{icon.name.lower()}"


class _StripIcon(SpriteButton):
    def paint_face(self, canvas: Canvas, face: Rect, is_pressed: bool) -> None:
        rect, centre = face.inflate(2, 2), face.center
        if is_pressed:
            canvas.fill(face, PAPER, radius=4)
        if rect.height == STRIP.height:
            centre, label = (rect.centerx, rect.y + 18), Rect(rect.x, rect.y + 32, rect.width, 12)
            canvas.text(self.label, label, align="centre", colour=INK if is_pressed else PAPER)
        canvas.sprite(self.sprite, centre, inverted=not is_pressed)


def strip(on_icon: Callable[[Icon], object]) -> Node:
    icons = [
        _StripIcon(label(), partial(on_icon, icon), key, sprite=sprite_of(icon), at=place.move(STRIP.topleft))
        for icon, (label, place, key) in _ICONS.items()
    ]
    return Group(icons, ground=Canvas.fill, at=STRIP)
