"""The row of icons under the screen."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from ..drawing.canvas import Canvas
from ..drawing.colours import INK, PAPER, Colour
from ..drawing.regions import STRIP
from .buttons import Button
from .language import Phrase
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


@dataclass(eq=False, repr=False)
class StripIcon(Button):
    sprite: str

    def paint(self, canvas: Canvas) -> None:
        self._paint(canvas, PAPER)

    def paint_pressed(self, canvas: Canvas) -> None:
        canvas.fill(self.face, PAPER, radius=4)
        self._paint(canvas, INK)

    def _paint(self, canvas: Canvas, colour: Colour) -> None:
        centre = self.rect.center
        if self.rect.height == STRIP.height:
            centre = (self.rect.centerx, self.rect.y + 18)
            label = Rect(self.rect.x, self.rect.y + 32, self.rect.width, 12)
            canvas.text(self.label, label, align="centre", colour=colour)
        canvas.sprite(self.sprite, centre, inverted=colour == PAPER)


def strip_icons(on_icon: Callable[[Icon], object]) -> list[Button]:
    return [
        StripIcon(place.move(STRIP.topleft), label_of(icon), partial(on_icon, icon), sprite_of(icon), key=key)
        for icon, (place, key) in _PLACES.items()
    ]
