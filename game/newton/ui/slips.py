"""Dialogs, drawn over the scene below."""

from pygame import Rect

from ..drawing.assets import Font
from ..drawing.canvas import Canvas
from ..drawing.regions import SCREEN, Point
from .bars import BUTTON_HEIGHT, Command, button_row
from .buttons import close_box
from .controls import Control
from .scene import Newton, Scene

_WIDTH = 228
_MARGIN = 11
BODY_WIDTH = _WIDTH - 2 * _MARGIN
WHOLE_PAGE = Rect(0, 19, 240, 297)  # all between the title and the status bar
_MIDDLE = 148  # between a start screen's heading and the panel


class Slip(Scene):
    """A titled slip with buttons along its foot. A tap beside it puts it away."""

    def __init__(self, newton: Newton, rect: Rect, title: str = "") -> None:
        super().__init__(newton)
        self.rect, self.title = rect, title

    @property
    def body(self) -> Rect:
        """The room between the title and the buttons."""
        top = self.rect.y + (26 if self.title else 7)
        return Rect(self.rect.x + _MARGIN, top, self.rect.width - 2 * _MARGIN, self._foot - top)

    @property
    def _foot(self) -> int:
        return self.rect.bottom - 6 - BUTTON_HEIGHT

    def fields(self) -> list[Control]:
        """The controls in the body."""
        return []

    def commands(self) -> list[Command]:
        """The buttons at the foot. The chief one goes last, beside the close box."""
        return []

    def controls(self) -> list[Control]:
        close = close_box((self.rect.right - 6, self.rect.bottom - 6), self.close)
        buttons = button_row(self.newton.canvas, self.commands(), self._foot, right=close.rect.x)
        return [*self.fields(), *buttons, close]

    def draw(self, canvas: Canvas) -> None:
        canvas.slip(self.rect)
        if self.title:
            canvas.text(self.title, Rect(self.body.x, self.rect.y + 8, self.body.width, 14), Font.TITLE, "centre")

    def on_tap(self, point: Point) -> None:
        if not self.rect.collidepoint(point):
            self.close()


def centred(height: int) -> Rect:
    """A slip's place, over the board, so that it cuts through no line of the panel."""
    return Rect((SCREEN.width - _WIDTH) // 2, max(0, _MIDDLE - height // 2), _WIDTH, height)
