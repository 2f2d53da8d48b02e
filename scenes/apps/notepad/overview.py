"""Every note as a small picture, and those in the bin. Only those on the page are read."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas
from game.newton.ui import (
    Button,
    Column,
    Drawing,
    Grid,
    Newton,
    Screen,
    Text,
    Tile,
    TitleLine,
    _,
    ngettext,
)
from game.player.notebook import Notebook
from game.rules.errors import IllegalMove
from game.saves.notes import InkNote, points_of
from game.store.records import NOTE
from scenes.kit.dialogs import Question
from scenes.kit.pages import PagedScene
from scenes.kit.text.figures import short_date

from .paper import why_not

_COLUMNS, _PER_PAGE = 4, 12
_SHEETS = Rect(2, 21, 236, 291)
_SHRINK = 0.22


def _paint_small(note: InkNote, canvas: Canvas, rect: Rect) -> None:
    sheet = Rect(rect.x + 2, rect.y + 3, rect.width - 4, 74)
    canvas.frame(sheet)
    for stroke in note.strokes:
        points = [(sheet.x + 1 + round(x * _SHRINK), sheet.y + 2 + round(y * _SHRINK)) for x, y in points_of(stroke)]
        canvas.line([points[0], *points])
    if note.is_welcome:
        canvas.sprite("strip/extras", sheet.center)


class _Thumbnails(PagedScene):
    holds = (NOTE,)

    def __init__(self, newton: Newton, book: Notebook, on_pick: Callable[[int], object]) -> None:
        super().__init__(newton)
        self._book, self._on_pick = book, on_pick

    def _count(self) -> int:
        raise NotImplementedError

    def _note(self, place: int) -> InkNote | None:
        raise NotImplementedError

    def page_titles(self) -> list[str]:
        title = _("From note {number:,}")
        return [title.format(number=first + 1) for first in range(0, max(1, self._count()), _PER_PAGE)]

    def _page(self, title: str, fact: str, button: Button | None) -> Screen:
        thumbnails = []
        for place in range(self.page * _PER_PAGE, (self.page + 1) * _PER_PAGE):
            if place < self._count() and (note := self._note(place)):
                day = short_date(note.date)
                face = Column([Drawing(partial(_paint_small, note), key=note, height=79), Text(day, align="centre")])
                thumbnails.append(Tile(day, self.closing(partial(self._on_pick, place)), face=face))
        return Screen(
            TitleLine(title, [fact]), [Grid(thumbnails, _COLUMNS, (59, 97), at=_SHEETS)], bar=self.bar(button)
        )


class Overview(_Thumbnails):
    def __init__(self, newton: Newton, book: Notebook, on_pick: Callable[[int], object]) -> None:
        super().__init__(newton, book, on_pick)
        self.page = max(0, min(book.top, len(book) - 1)) // _PER_PAGE

    def _count(self) -> int:
        return len(self._book)

    def _note(self, place: int) -> InkNote | None:
        note = self._book.note(place, self.newton.clock.now())
        return note if place < len(self._book) else None  # an unreadable one has just gone from the list

    def _open_bin(self) -> None:
        Bin(self.newton, self._book, self._bring_back).show()

    def _bring_back(self, place: int) -> None:
        try:
            place = self._book.bring_back(place)
        except IllegalMove as refusal:
            self.say(why_not(refusal))
        else:
            self.close()
            self._on_pick(place)

    def view(self) -> Screen:
        bin_ = Button(_("Bin"), self._open_bin, "b") if self._book.binned else None
        return self._page(_("Notepad"), ngettext("{count} note", "{count} notes", len(self._book)), bin_)


class Bin(_Thumbnails):
    def _count(self) -> int:
        return self._book.binned

    def _note(self, place: int) -> InkNote | None:
        return self._book.binned_note(place)

    def _ask_to_empty(self) -> None:
        empty = Button(_("Empty the Bin"), self.closing(self._book.empty_the_bin))
        Question(self.newton, _("These notes will be gone for good."), [empty]).show()

    def view(self) -> Screen:
        return self._page(_("Bin"), _("Tap a note to bring it back."), Button(_("Empty the Bin"), self._ask_to_empty))
