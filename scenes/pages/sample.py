"""A picture that answers the pen, and a scene that shows one."""

from __future__ import annotations

from pygame import Rect

from game.newton.drawing.canvas import Canvas
from game.newton.drawing.regions import Point
from game.newton.pen.press import Press
from game.newton.ui.scene import Icon

from ..kit import KitScene


class Sample:
    line = ""  # what to try, or what just happened

    def draw(self, canvas: Canvas, press: Press | None) -> None:
        raise NotImplementedError

    def squares(self) -> list[Rect]:
        return []

    def square_at(self, point: Point) -> Rect | None:
        return next((square for square in self.squares() if square.collidepoint(point)), None)

    def leaves_ink(self, press: Press) -> bool:
        return True

    def tap(self, point: Point) -> None: ...

    def hold(self, point: Point) -> None:
        self.tap(point)

    def stroke(self, press: Press) -> None: ...

    def key(self, key: str, cursor: Point | None) -> bool:
        return False

    def undo(self) -> bool:
        """False if there was nothing to take back."""
        return False


class SampleScene(KitScene):
    """Hands the pen to its sample."""

    sample: Sample

    def squares(self) -> list[Rect]:
        return self.sample.squares()

    def square_at(self, point: Point) -> Rect | None:
        return self.sample.square_at(point)

    def leaves_ink(self, press: Press) -> bool:
        return self.sample.leaves_ink(press)

    def on_tap(self, point: Point) -> None:
        self.sample.tap(point)

    def on_hold(self, point: Point) -> None:
        self.sample.hold(point)

    def on_stroke(self, press: Press) -> None:
        self.sample.stroke(press)

    def on_key(self, key: str, cursor: Point | None) -> bool:
        return self.sample.key(key, cursor) or super().on_key(key, cursor)

    def on_icon(self, icon: Icon) -> bool:
        return self.sample.undo() if icon is Icon.UNDO else super().on_icon(icon)
