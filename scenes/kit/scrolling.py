"""A list that scrolls, whose rows the scene draws for itself."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pygame import Rect

from game.newton.drawing import PAPER, Canvas, Grey, Point
from game.newton.pen.press import SLOP
from game.newton.ui import Action, Control, Frameless, Link

_BAR_WIDTH = 12


class Scroll(Control):
    """Keep it from frame to frame, and list it after the rows' own buttons, which lie over it."""

    def __init__(self, rect: Rect, pitch: int, count: Callable[[], int]) -> None:
        super().__init__(rect)
        self._pitch, self._count, self._room = pitch, count, rect.height // pitch
        self._top = 0
        self._grip = (0, 0), 0  # where the pen came down, and the top row then
        self.has_dragged = False

    @property
    def _hidden_rows(self) -> int:
        return max(0, self._count() - self._room)

    @property
    def top(self) -> int:
        return max(0, min(self._top, self._hidden_rows))

    @property
    def _bar(self) -> Rect:
        width = _BAR_WIDTH if self._hidden_rows else 0
        return Rect(self.rect.right - width, self.rect.y, width, self._room * self._pitch)

    def rows(self) -> Iterator[tuple[int, Rect]]:
        """The rows in view, each with its number."""
        for place in range(min(self._room, self._count())):
            yield (
                self.top + place,
                Rect(self.rect.x, self.rect.y + place * self._pitch, self._bar.x - self.rect.x, self._pitch),
            )

    def show(self, row: int) -> None:
        self._top = row - self._room // 2

    def scroll(self, steps: int, by_page: bool = False) -> bool:
        before = self.top
        self._top = before + steps * (self._room - 1 if by_page else 1)
        return self.top != before

    def stops(self) -> list[Rect]:
        return []

    def pen_down(self, point: Point) -> None:
        self._grip, self.has_dragged = (point, self.top), False
        self.pen_move(point)

    def pen_move(self, point: Point) -> None:
        start, top = self._grip
        if self._bar.collidepoint(start):
            self.show((point[1] - self._bar.y) * self._count() // self._bar.height)
        elif self._hidden_rows and (self.has_dragged or abs(point[1] - start[1]) > SLOP):
            self._top, self.has_dragged = top + round((start[1] - point[1]) / self._pitch), True

    def draw(self, canvas: Canvas, pen: Point | None) -> None:
        if self._hidden_rows:
            track = self._bar.inflate(-4, 0).move(1, 0)
            top, foot = (track.height * row // self._count() for row in (self.top, self.top + self._room))
            thumb = Rect(track.x, track.y + top, track.width, foot - top)
            canvas.grey(track, Grey.LIGHT)
            canvas.fill(thumb, PAPER)
            canvas.frame(thumb, width=2, radius=3)


@dataclass(eq=False, repr=False)
class RowButton(Frameless):
    """A button in a row. A drag that starts on it scrolls the list, and presses nothing."""

    list_: Scroll

    def pen_down(self, point: Point) -> None:
        self.list_.pen_down(point)

    def pen_move(self, point: Point) -> None:
        self.list_.pen_move(point)

    def pen_up(self, point: Point) -> Action | None:
        return None if self.list_.has_dragged else super().pen_up(point)

    def draw(self, canvas: Canvas, pen: Point | None) -> None:
        super().draw(canvas, None if self.list_.has_dragged else pen)


class RowLink(RowButton, Link):
    pass
