"""A button in a corner of the board."""

from pygame import Rect

from game.newton.drawing import Canvas
from game.newton.ui import SpriteButton


class CornerButton(SpriteButton):
    def paint_face(self, canvas: Canvas, face: Rect, is_pressed: bool) -> None:
        has_room = min(face.size) >= 17
        if is_black := bool(self.state) != is_pressed:
            canvas.fill(face if has_room else face.inflate(2, 2), radius=5 if has_room else 2)
        elif has_room:
            canvas.frame(face, width=2, radius=5)
        canvas.sprite(self.sprite, face.center, inverted=is_black)
