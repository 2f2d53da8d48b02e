"""Hides the board, which stops its clock."""

from pygame import Rect

from game.newton.drawing import Canvas, Font, Point
from game.newton.ui import Button, Control, Newton, Scene, _

from ..parts.status_bar import status_bar
from ..words.figures import clock_time


class Paused(Scene):
    def __init__(self, newton: Newton, seconds: float | None) -> None:
        """`seconds` is None if the player has hidden the game's clock."""
        super().__init__(newton)
        self._seconds = seconds

    def draw(self, canvas: Canvas) -> None:
        canvas.text(_("Paused"), Rect(0, 104, 240, 24), Font.HEADLINE, "centre")
        line = _("The clock stands still.")
        if self._seconds is not None:
            line = _("The clock stands still at {time}.").format(time=clock_time(self._seconds))
        canvas.text(line, Rect(0, 134, 240, 12), align="centre")

    def controls(self) -> list[Control]:
        go_on = Button(Rect(70, 162, 100, 30), _("Go On"), self.close, key="return")
        return [go_on, *status_bar(self, [], [], self.close, on_clock=self.close)]

    def on_tap(self, point: Point) -> None:
        self.close()
