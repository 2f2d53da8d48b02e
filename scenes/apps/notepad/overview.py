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
    Node,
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


class Overview(PagedScene):
    holds = (NOTE,)

    def __init__(self, newton: Newton, book: Notebook, on_pick: Callable[[int], object], is_bin: bool = False) -> None:
        super().__init__(newton)
        self._book, self._on_pick, self._is_bin = book, on_pick, is_bin
        self.page = 0 if is_bin else max(0, min(book.top, len(book) - 1)) // _PER_PAGE

    @property
    def _count(self) -> int:
        return self._book.binned if self._is_bin else len(self._book)

    def page_titles(self) -> list[str]:
        return [_("From note {number:,}", number=first + 1) for first in range(0, max(1, self._count), _PER_PAGE)]

    def _thumbnail(self, place: int) -> Node | None:
        note = self._book.binned_note(place) if self._is_bin else self._book.note(place, self.newton.clock.now())
        if not note or place >= self._count:  # an unreadable one has just gone from the list
            return None
        day = short_date(note.date)
        face = Column([Drawing(partial(_paint_small, note), key=note, height=79), Text(day, align="centre")])
        return Tile(day, self.closing(partial(self._on_pick, place)), face=face)

    def view(self) -> Screen:
        places = range(self.page * _PER_PAGE, (self.page + 1) * _PER_PAGE)
        sheets = Grid([self._thumbnail(at) for at in places if at < self._count], _COLUMNS, (59, 97), at=_SHEETS)
        if self._is_bin:
            title = TitleLine(_("Bin"), [_("Tap a note to bring it back.")])
            return Screen(title, [sheets], bar=self.bar(Button(_("Empty the Bin"), self._ask_to_empty)))
        title = TitleLine(_("Notepad"), [ngettext("{count} note", "{count} notes", self._count)])
        bin_ = Button(_("Bin"), self._open_bin, "b") if self._book.binned else None
        return Screen(title, [sheets], bar=self.bar(bin_))

    def _open_bin(self) -> None:
        Overview(self.newton, self._book, self._bring_back, is_bin=True).show()

    def _bring_back(self, place: int) -> None:
        try:
            place = self._book.bring_back(place)
        except IllegalMove as refusal:
            self.say(why_not(refusal))
        else:
            self.close()
            self._on_pick(place)

    def _ask_to_empty(self) -> None:
        empty = Button(_("Empty the Bin"), self.closing(self._book.empty_the_bin))
        Question(self.newton, _("These notes will be gone for good."), empty).show()
