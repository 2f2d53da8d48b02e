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

_PLACES = {
    Icon.NAMES: (Rect(0, 0, 38, 48), "n"),
    Icon.DATES: (Rect(38, 0, 34, 48), "d"),
    Icon.EXTRAS: (Rect(72, 0, 36, 48), "e"),
    Icon.UP: (Rect(108, 0, 24, 17), "pageup"),
    Icon.OVERVIEW: (Rect(108, 17, 24, 14), "o"),
    Icon.DOWN: (Rect(108, 31, 24, 17), "pagedown"),
    Icon.UNDO: (Rect(132, 0, 36, 48), "u"),
    Icon.FIND: (Rect(168, 0, 34, 48), "f"),
    Icon.ASSIST: (Rect(202, 0, 38, 48), "a"),
}


_LABELS = {
    Icon.NAMES: Phrase("Names"),
    Icon.DATES: Phrase("Dates"),
    Icon.EXTRAS: Phrase("Extras"),
    Icon.UP: Phrase("Up"),
    Icon.OVERVIEW: Phrase("Overview"),
    Icon.DOWN: Phrase("Down"),
    Icon.UNDO: Phrase("Undo"),
    Icon.FIND: Phrase("Find"),
    Icon.ASSIST: Phrase("Assist"),
}


def label_of(icon: Icon) -> str:
    return _LABELS[icon]()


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
        _StripIcon(label_of(icon), partial(on_icon, icon), key, sprite=sprite_of(icon), at=place.move(STRIP.topleft))
        for icon, (place, key) in _PLACES.items()
    ]
    return Group(icons, ground=Canvas.fill, at=STRIP)
