"""Any screen's words, in large type."""

from collections.abc import Sequence

from pygame import Rect

from game.newton.drawing import Canvas, Font, Point
from game.newton.ui import Newton

from .paged import PagedScene

_PAGE = Rect(6, 4, 228, 310)
_LINE, _GAP = 21, 8


class LargeType(PagedScene):
    def __init__(self, newton: Newton, texts: Sequence[str]) -> None:
        super().__init__(newton)
        self._pages: list[dict[int, str]] = [{}]  # lines, by their y
        y = _PAGE.y
        for text in texts:
            for line in newton.canvas.wrap(text, _PAGE.width, Font.HEADLINE):
                if y + _LINE > _PAGE.bottom:
                    self._pages.append({})
                    y = _PAGE.y
                self._pages[-1][y] = line
                y += _LINE
            y += _GAP

    def page_titles(self) -> list[str]:
        return [str(page + 1) for page in range(len(self._pages))]

    def on_tap(self, point: Point) -> None:
        if self.page + 1 < len(self._pages):
            self.turn_to(self.page + 1)
        else:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        for y, line in self._pages[self.page].items():
            canvas.text(line, Rect(_PAGE.x, y, _PAGE.width, _LINE), Font.HEADLINE)
