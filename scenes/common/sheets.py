"""Help sheets: a live picture, a heading and a few lines, page by page."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from pygame import Rect

from game.newton.bars import Command, draw_title
from game.newton.canvas import Canvas
from game.newton.look import STATUS, Font, Grey, Point
from game.newton.pen import Press
from game.newton.scene import Icon

from ..kit import Kit
from .paged import PagedScene

PICTURE = Rect(4, 21, 231, 172)
_CAPTION = Rect(7, 197, 227, 98)
_FOOT = Rect(3, 301, 234, 13)


class Sample(Protocol):
    """A picture that answers the pen."""

    line: str  # what to try, or what just happened

    def draw(self, canvas: Canvas, press: Press | None) -> None: ...
    def squares(self) -> list[Rect]: ...
    def leaves_ink(self, press: Press) -> bool: ...
    def tap(self, point: Point) -> None: ...
    def hold(self, point: Point) -> None: ...
    def stroke(self, press: Press) -> None: ...
    def undo(self) -> None: ...


class HelpSheets(PagedScene):
    def __init__(
        self, kit: Kit, name: str, make_sample: Callable[[dict[str, Any]], Sample], commands: Sequence[Command] = ()
    ) -> None:
        super().__init__(kit)
        self.sheets: list[dict[str, Any]] = kit.newton.canvas.assets.data(f"sheets/{name}.json")
        self._make_sample, self._commands = make_sample, list(commands)
        self.sample = make_sample(self.sheets[0])

    def page_titles(self) -> list[str]:
        return [sheet["title"] for sheet in self.sheets]

    def commands(self) -> list[Command]:
        return self._commands

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        if self.page == page:
            self.sample = self._make_sample(self.sheets[page])

    def draw(self, canvas: Canvas) -> None:
        sheet = self.sheets[self.page]
        draw_title(canvas, sheet["title"], f"Help {self.page + 1} of {len(self.sheets)}")
        self.sample.draw(canvas, self.press)
        below = canvas.paragraph(sheet["heading"], _CAPTION, Font.BOLD) + 2
        canvas.paragraph(sheet["text"], Rect(_CAPTION.x, below, _CAPTION.width, _CAPTION.bottom - below))
        canvas.grey(Rect(_CAPTION.x, _FOOT.y - 3, _CAPTION.width, 1), Grey.MIDDLE)
        canvas.text(self.sample.line, _FOOT, align="centre")
        for page in range(len(self.sheets)):
            x = 120 + 3 * (2 * page + 1 - len(self.sheets))
            canvas.sprite("parts/dot" if page == self.page else "parts/dot-hollow", (x, STATUS.centery))

    def squares(self) -> list[Rect]:
        return self.sample.squares()

    def leaves_ink(self, press: Press) -> bool:
        return self.sample.leaves_ink(press)

    def on_tap(self, point: Point) -> None:
        self.sample.tap(point)

    def on_hold(self, point: Point) -> None:
        self.sample.hold(point)

    def on_stroke(self, press: Press) -> None:
        self.sample.stroke(press)

    def on_icon(self, icon: Icon) -> bool:
        if icon is Icon.UNDO:
            self.sample.undo()
        return icon is Icon.UNDO or super().on_icon(icon)
