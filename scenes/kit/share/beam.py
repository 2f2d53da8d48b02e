"""A link as a QR code, for another phone's camera."""

import segno
from pygame import Rect

from game.newton.drawing import INK, PAPER, SCREEN, Canvas, Font, Point
from game.newton.ui import Drawing, Newton, Scene, Screen, _

from ..bars import note, status_bar

_ROOM = Rect(0, 0, SCREEN.width, 284)


class Beam(Scene):
    def __init__(self, newton: Newton, link: str) -> None:
        super().__init__(newton)
        self._rows = [[*row] for row in segno.make_qr(link, error="l").matrix_iter(border=4)]

    def view(self) -> Screen:
        line = note(_("Point a phone's camera at this."), 293, Font.BOLD)
        return Screen(None, [Drawing(self._paint, label=_("QR code"), at=_ROOM)], line, status_bar(self))

    def on_tap(self, point: Point) -> None:
        self.close()

    def _paint(self, canvas: Canvas, room: Rect) -> None:
        dark, light = (PAPER, INK) if canvas.is_dark else (INK, PAPER)  # many cameras read no negative
        module = _ROOM.width // len(self._rows)
        code = Rect(0, 0, module * len(self._rows), module * len(self._rows)).move_to(center=_ROOM.center)
        canvas.fill(_ROOM, light)
        for y, row in enumerate(self._rows):
            for x in (x for x, is_dark in enumerate(row) if is_dark):
                canvas.fill(Rect(code.x + module * x, code.y + module * y, module, module), dark)
