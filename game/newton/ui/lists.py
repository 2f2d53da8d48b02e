"""Rows that scroll by the pen, the wheel and the keys: lists, tables and long texts."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from pygame import Rect

from ..drawing.assets import Font
from ..drawing.canvas import Canvas
from ..drawing.glass import Grey, Point
from ..pen.press import SLOP
from .nodes import Arrangement, Column, Control, Group, Node, Role, Row, Space, node_class
from .texts import Paragraph, Rule, Text

BAR_WIDTH = 12


class Scroll:
    """How far a list has been scrolled. Its scene keeps this from frame to frame."""

    def __init__(self, middle: int | None = None) -> None:
        self.top, self.middle = 0, middle  # a row that is to be in the middle, until the list is next moved
        self.grip = (0, 0), 0  # where the pen came down, and the top row then
        self.has_dragged = False

    def show(self, row: int) -> None:
        self.middle = row


@node_class
class List(Control):
    """A drag scrolls it even if it starts on a row's button, and then presses nothing."""

    role, is_a_stop, is_read_when_held = Role.LIST, False, True
    scroll: Scroll
    count: int
    pitch: int
    row: Callable[[int], Node]
    has_buttons: bool = True  # if not, the arrow keys scroll it wherever the cursor is

    def _room(self, rect: Rect) -> int:
        return min(self.count, rect.height // self.pitch)

    def _top(self, rect: Rect) -> int:
        top = self.scroll.top if self.scroll.middle is None else self.scroll.middle - self._room(rect) // 2
        return max(0, min(top, self.count - self._room(rect)))

    def bar(self, rect: Rect) -> Rect:
        width = BAR_WIDTH if self.count > self._room(rect) else 0
        return Rect(rect.right - width, rect.y, width, self._room(rect) * self.pitch)

    def _places(self, rect: Rect, rows: range) -> Arrangement:
        first = Rect(rect.x, rect.y - self._top(rect) * self.pitch, self.bar(rect).x - rect.x, self.pitch)
        return [(self.row(row), first.move(0, row * self.pitch)) for row in rows]

    def arrange(self, canvas: Canvas, rect: Rect) -> Arrangement:
        return self._places(rect, range(self._top(rect), self._top(rect) + self._room(rect)))

    def describe(self, canvas: Canvas, rect: Rect) -> Arrangement:
        return self._places(rect, range(self.count))

    def move(self, rect: Rect, steps: int, by_page: bool = False) -> bool:
        """False if it is at that end already."""
        before = self._top(rect)
        self.scroll.top, self.scroll.middle = before + steps * (self._room(rect) - 1 if by_page else 1), None
        return self._top(rect) != before

    def on_key(self, rect: Rect, key: str, cursor: Point | None) -> bool:
        if key in ("home", "end"):
            return self.move(rect, self.count if key == "end" else -self.count)
        step, rows = {"up": -1, "down": 1}.get(key, 0), rect.move_to(height=self.bar(rect).height)
        is_leaving = cursor and rows.collidepoint(cursor) and not rows.move(0, -step * self.pitch).collidepoint(cursor)
        return bool(step and (is_leaving or not self.has_buttons)) and self.move(rect, step)

    def pen_down(self, rect: Rect, point: Point) -> None:
        self.scroll.grip, self.scroll.has_dragged = (point, self._top(rect)), False
        self.pen_move(rect, point)

    def pen_move(self, rect: Rect, point: Point) -> None:
        scroll, bar, (start, top) = self.scroll, self.bar(rect), self.scroll.grip
        if bar.collidepoint(start):
            scroll.middle, scroll.has_dragged = (point[1] - bar.y) * self.count // (bar.height - 2), True
        elif bar and (scroll.has_dragged or abs(point[1] - start[1]) > SLOP):
            scroll.top, scroll.middle, scroll.has_dragged = top + round((start[1] - point[1]) / self.pitch), None, True

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        if bar := self.bar(rect):
            track, hidden = bar.inflate(-4, 0).move(1, 0), self.count - self._room(rect)
            thumb = track.move_to(height=max(8, track.height * self._room(rect) // self.count))
            thumb.y += (track.height - thumb.height) * self._top(rect) // hidden
            canvas.grey(track, Grey.LIGHT)
            canvas.plate(thumb, width=2, radius=3)


@node_class
class LongText(Node):
    """A text that scrolls if it must."""

    text: str
    scroll: Scroll

    def arrange(self, canvas: Canvas, rect: Rect) -> Arrangement:
        if canvas.height_of(self.text, rect.width) <= rect.height:
            return self.describe(canvas, rect)
        lines, pitch = canvas.wrap(self.text, rect.width - BAR_WIDTH - 3), canvas.line_height(Font.PLAIN)
        return [(List(self.scroll, len(lines), pitch, lambda row: Text(lines[row]), has_buttons=False), rect)]

    def describe(self, canvas: Canvas, rect: Rect) -> Arrangement:
        return [(Paragraph(self.text), rect)]


@node_class
class Table(Node):
    """A name on the left of each row, and figures ranged right. With a `scroll`, its rows are ruled, and scroll."""

    role = Role.TABLE
    headings: Sequence[str]
    rows: Sequence[tuple[str | Node, Sequence[str]]]  # each name, with its figures
    widths: Sequence[int]  # of the figures' columns
    pitch: int
    scroll: Scroll | None = None
    marked: Collection[int] = ()  # rows that are white on black

    def _row(self, canvas: Canvas, name: str | Node, figures: Sequence[str], font: Font = Font.PLAIN) -> Row:
        widths = [min(self.widths[0], canvas.width_of(figures[0], font) + 4), *self.widths[1:]]  # a name may run on
        cells = [Text(figure, font, "right", width=width) for figure, width in zip(figures, widths, strict=True)]
        names = [Text(name, font), Space()] if isinstance(name, str) else [name]
        return Row([*names, *cells], pad=(2, 0), height=self.pitch)

    def arrange(self, canvas: Canvas, rect: Rect) -> Arrangement:
        def row(number: int) -> Node:
            cells = replace(self._row(canvas, *self.rows[number]), is_inverted=number in self.marked)
            return Group([Rule(), cells]) if self.scroll else cells

        head, below = rect.move_to(height=self.pitch), Rect(rect.x, rect.y + self.pitch, rect.w, rect.h - self.pitch)
        rows = List(self.scroll, len(self.rows), self.pitch, row, has_buttons=False) if self.scroll else None
        head.width -= rows.bar(below).width if rows else 0
        yield self._row(canvas, self.headings[0], self.headings[1:], Font.BOLD), head
        yield rows or Column([*map(row, range(len(self.rows)))]), below
