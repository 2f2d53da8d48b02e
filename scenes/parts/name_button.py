"""A player's name, as a row to tap."""

from dataclasses import dataclass

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Action, Control, Frameless

from . import charts


@dataclass(eq=False, repr=False)
class _Name(Frameless):
    is_current: bool

    def paint(self, canvas: Canvas) -> None:
        if self.is_current:
            canvas.sprite("parts/tick", (self.rect.x + 9, self.rect.centery))
        room = Rect(self.rect.x + 19, self.rect.y, self.rect.width - 19, self.rect.height)
        canvas.text(canvas.cut_to_fit(self.label, room.width, Font.HAND), room, Font.HAND)
        charts.draw_rule(canvas, self.rect.bottom - 1, self.rect)


def name_button(rect: Rect, name: str, action: Action, is_current: bool) -> Control:
    return _Name(rect, name, action, is_current)
