"""Every note as a small picture, and those in the bin. Only those on the page are read."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas
from game.newton.ui import Command, Control, Frameless, Newton, _, draw_title, ngettext
from game.player.notebook import Notebook
from game.rules.errors import IllegalMove
from game.saves.notes import InkNote, points_of
from scenes.kit.dialogs import Question
from scenes.kit.pages import PagedScene
from scenes.kit.text.dates import short_date

from .paper import why_not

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


class _Thumbnails(PagedScene):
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

    def controls(self) -> list[Control]:
        thumbnails: list[Control] = []
        for place in range(self.page * _PER_PAGE, (self.page + 1) * _PER_PAGE):
            if place < self._count() and (note := self._note(place)):
                row, column = divmod(place % _PER_PAGE, _COLUMNS)
                rect, pick = _CELL.move(column * _CELL.width, row * _CELL.height), partial(self._on_pick, place)
                thumbnails.append(_Thumbnail(rect, short_date(note.date), self.closing(pick), note))
        return [*thumbnails, *super().controls()]


class Overview(_Thumbnails):
    def __init__(self, newton: Newton, book: Notebook, on_pick: Callable[[int], object]) -> None:
        super().__init__(newton, book, on_pick)
        self.page = max(0, min(book.top, len(book) - 1)) // _PER_PAGE

    def _count(self) -> int:
        return len(self._book)

    def _note(self, place: int) -> InkNote | None:
        note = self._book.note(place, self.newton.clock.now())
        return note if place < len(self._book) else None  # an unreadable one has just gone from the list

    def commands(self) -> list[Command]:
        return [Command(_("Bin"), self._open_bin, "b")] if self._book.binned else []

    def _open_bin(self) -> None:
        self.newton.navigator.cover(Bin(self.newton, self._book, self._bring_back))

    def _bring_back(self, place: int) -> None:
        try:
            place = self._book.bring_back(place)
        except IllegalMove as refusal:
            self.say(why_not(refusal))
        else:
            self.close()
            self._on_pick(place)

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, _("Notepad"), ngettext("{count} note", "{count} notes", len(self._book)))


class Bin(_Thumbnails):
    def _count(self) -> int:
        return self._book.binned

    def _note(self, place: int) -> InkNote | None:
        return self._book.binned_note(place)

    def commands(self) -> list[Command]:
        return [Command(_("Empty the Bin"), self._ask_to_empty)]

    def _ask_to_empty(self) -> None:
        empty = Command(_("Empty the Bin"), self.closing(self._book.empty_the_bin))
        self.newton.navigator.cover(
            Question(self.newton, _("These notes will be gone for good."), [empty], refusal=_("Keep"))
        )

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, _("Bin"), _("Tap a note to bring it back."))
