"""Help sheets: a live picture, a heading and a few lines, page by page."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from pygame import Rect

from game.newton.drawing.assets import Font
from game.newton.drawing.canvas import Canvas
from game.newton.drawing.colours import Grey
from game.newton.drawing.regions import STATUS
from game.newton.pen.press import Press
from game.newton.ui.bars import Command, draw_title

from ..kit import Kit
from .paged import PagedScene
from .sample import Sample, SampleScene

PICTURE = Rect(4, 21, 231, 172)
_CAPTION = Rect(7, 196, 227, 101)
_FOOT = Rect(3, 301, 234, 13)


class IconGuide(Sample):
    """The strip's icons, each with a line of its own."""

    def __init__(self, sheet: dict[str, Any]) -> None:
        self._icons: dict[str, str] = sheet["icons"]
        self.line = sheet["try"]

    def draw(self, canvas: Canvas, press: Press | None) -> None:
        for row, (name, words) in enumerate(self._icons.items()):
            y = PICTURE.y + 3 + 28 * row
            canvas.sprite(f"strip/{name.lower()}", (PICTURE.x + 18, y + 12))
            canvas.text(name, Rect(PICTURE.x + 38, y, 190, 12), Font.BOLD)
            canvas.text(words, Rect(PICTURE.x + 38, y + 12, 190, 12))


class HelpSheets(SampleScene, PagedScene):
    def __init__(
        self, kit: Kit, name: str, make_sample: Callable[[dict[str, Any]], Sample], commands: Sequence[Command] = ()
    ) -> None:
        super().__init__(kit)
        read = kit.newton.canvas.assets.data
        self.sheets: list[dict[str, Any]] = read(f"sheets/{name}.json") + read("sheets/icons.json")
        self._make_sample, self._commands = make_sample, list(commands)
        self.sample = self._sample_for(self.sheets[0])

    def _sample_for(self, sheet: dict[str, Any]) -> Sample:
        return IconGuide(sheet) if "icons" in sheet else self._make_sample(sheet)

    def page_titles(self) -> list[str]:
        return [sheet["title"] for sheet in self.sheets]

    def commands(self) -> list[Command]:
        return self._commands

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        if self.page == page:
            self.sample = self._sample_for(self.sheets[page])

    def draw(self, canvas: Canvas) -> None:
        sheet = self.sheets[self.page]
        draw_title(canvas, sheet["title"], f"Help {self.page + 1} of {len(self.sheets)}")
        self.sample.draw(canvas, self.press)
        y = canvas.paragraph(sheet["heading"], _CAPTION, Font.BOLD)
        for part in sheet["text"].split("\n"):
            y = canvas.paragraph(part, Rect(_CAPTION.x, y + 3, _CAPTION.width, _CAPTION.bottom - y - 3))
        canvas.grey(Rect(_CAPTION.x, _FOOT.y - 3, _CAPTION.width, 1), Grey.MIDDLE)
        canvas.text(self.sample.line, _FOOT, align="centre")
        for page in range(len(self.sheets)):
            x = 120 + 3 * (2 * page + 1 - len(self.sheets))
            canvas.sprite("parts/dot" if page == self.page else "parts/dot-hollow", (x, STATUS.centery))
