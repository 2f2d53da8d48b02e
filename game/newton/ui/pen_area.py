"""A part of a scene, such as a board, that takes the pen and the keys' cursor."""

from pygame import Rect

from ..drawing.canvas import Canvas
from ..drawing.regions import Point
from ..pen.press import Press


class PenArea:
    def squares(self) -> list[Rect]:
        """Where the keys' cursor can stand."""
        return []

    def square_at(self, point: Point) -> Rect | None:
        """The room within which a press that starts at `point` is still a tap. Only such taps come here."""
        return next((square for square in self.squares() if square.collidepoint(point)), None)

    def takes_ink(self, point: Point) -> bool:
        """Whether a press that starts here is a stroke, however small it is."""
        return False

    def leaves_ink(self, press: Press) -> bool:
        return True

    def draw_cursor(self, canvas: Canvas, square: Rect) -> None:
        """Anything more that marks the square which the keys' cursor is on."""

    def on_tap(self, point: Point) -> None: ...

    def on_hold(self, point: Point) -> None:
        """The pen has lifted after a hold. Where holds mean nothing, this is just a slow tap."""
        self.on_tap(point)

    def on_stroke(self, press: Press) -> None:
        """Take a stroke. Every one on the screen comes here, wherever it starts."""

    def on_key(self, key: str, cursor: Point) -> bool:
        """Take a key, pressed with the cursor here. True if it has dealt with it."""
        return False
