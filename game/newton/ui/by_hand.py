"""Copying and pasting where a browser withholds its clipboard: in a box that is the browser's own."""

from collections.abc import Callable

from pygame import Rect

from ..drawing.assets import Font
from ..drawing.canvas import Canvas
from ..drawing.glass import Point
from .language import _
from .nodes import Node, Nodes, Role, Space
from .scene import Newton
from .slips import Slip
from .texts import Paragraph

_PLACE = Rect(6, 24, 228, 164)  # above a phone's keyboard


class _Clipping(Node):
    role = Role.CLIPPING

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        canvas.frame(rect.inflate(4, 4))


class CopyByHand(Slip):
    def __init__(self, newton: Newton, text: str) -> None:
        super().__init__(newton, _PLACE, _("Copy"))
        self._text = text

    def fields(self) -> Nodes:
        how = Paragraph(_("The browser won't copy it for you. Hold or right-click it, and choose Copy."), Font.BOLD)
        return [how, Space(6), _Clipping(label=self.title, state=self._text), Space(6)]


class PasteByHand(Slip):
    def __init__(self, newton: Newton, on_text: Callable[[str], object]) -> None:
        super().__init__(newton, _PLACE, _("Paste"))
        self._on_text = on_text

    def fields(self) -> Nodes:
        how = Paragraph(_("The browser won't paste for you. Hold or right-click the box, and choose Paste."), Font.BOLD)
        return [how, Space(6), _Clipping(label=self.title), Space(6)]

    def on_key(self, key: str, cursor: Point | None) -> bool:
        if key == "ctrl+v":
            self.newton.paste_into(self, self._take)
        return key == "ctrl+v"

    def _take(self, text: str) -> None:
        self.close()
        self._on_text(text)
