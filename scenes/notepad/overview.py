"""Every note as a small picture. Only those on the page are read."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas
from game.newton.ui import Control, Frameless, Newton, _, draw_title, ngettext
from game.player.notebook import Notebook
from game.saves.notes import InkNote, points_of

from ..pages.paged import PagedScene
from ..words.dates import short_date

_COLUMNS, _PER_PAGE = 4, 12
_CELL = Rect(2, 21, 59, 97)
_SHRINK = 0.22


@dataclass(eq=False, repr=False)
class _Thumbnail(Frameless):
    note: InkNote

    def paint(self, canvas: Canvas) -> None:
        sheet = Rect(self.rect.x + 2, self.rect.y + 3, self.rect.width - 4, 74)
        canvas.frame(sheet)
        for stroke in self.note.strokes:
            points = [
                (sheet.x + 1 + round(x * _SHRINK), sheet.y + 2 + round(y * _SHRINK)) for x, y in points_of(stroke)
            ]
            canvas.line([points[0], *points])
        if self.note.is_welcome:
            canvas.sprite("strip/extras", sheet.center)
        canvas.text(self.label, Rect(self.rect.x, sheet.bottom + 2, self.rect.width, 12), align="centre")


class Overview(PagedScene):
    def __init__(self, newton: Newton, book: Notebook, on_pick: Callable[[int], object]) -> None:
        super().__init__(newton)
        self._book, self._on_pick = book, on_pick
        self.page = max(0, min(book.top, len(book) - 1)) // _PER_PAGE

    def page_titles(self) -> list[str]:
        title = _("From note {number:,}")
        return [title.format(number=first + 1) for first in range(0, max(1, len(self._book)), _PER_PAGE)]

    def controls(self) -> list[Control]:
        thumbnails: list[Control] = []
        for place in range(self.page * _PER_PAGE, (self.page + 1) * _PER_PAGE):
            note, (row, column) = self._book.note(place, self.newton.clock.now()), divmod(place % _PER_PAGE, _COLUMNS)
            if place < len(self._book):
                rect, pick = _CELL.move(column * _CELL.width, row * _CELL.height), partial(self._on_pick, place)
                thumbnails.append(_Thumbnail(rect, short_date(note.date), self.closing(pick), note))
        return [*thumbnails, *super().controls()]

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, _("Notepad"), ngettext("{count} note", "{count} notes", len(self._book)))
