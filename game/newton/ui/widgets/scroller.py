"""Rows that scroll by the pen, the wheel and the keys: a list to pick from, or the lines of a long text."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect
from pygame_gui.elements import UISelectionList

from ...drawing.assets import Assets, Font
from ...drawing.canvas import Canvas
from ...drawing.colours import PAPER
from ...drawing.lettering import has_all_letters
from ...drawing.regions import Point
from ...pen.press import SLOP
from ..controls import Action, Control
from .manager import shared_manager

BAR_WIDTH = 14


class Scroller(Control):
    def __init__(
        self,
        assets: Assets,
        rect: Rect,
        rows: Sequence[str],
        current: int = 0,
        on_pick: Callable[[int], object] | None = None,
    ) -> None:
        """With `on_pick` the rows are choices, and `current` has a tick."""
        super().__init__(rect)
        self.rows, self._current, self._on_pick = rows, current, on_pick
        self._manager, style = shared_manager(assets.folder), "#choice" if on_pick else "#line"
        self._list = UISelectionList(rect, [], self._manager, object_id=f"{style}s")
        self._list.scroll_bar_width = BAR_WIDTH
        self._font, self._indent = (Font.BOLD, 16) if on_pick else (Font.PLAIN, 0)  # as in the theme
        self._list.set_item_list([(row, style) for row in rows])
        self._bar, self._pitch = self._list.scroll_bar, self._list.list_item_height
        self._room = min(len(rows), rect.height // self._pitch)
        self.top = 0
        self._grip: tuple[int, int] | None = None  # the y and the top row when the pen came down on the rows
        self._has_dragged = False
        self._show_from(current - self._room // 2)

    def stops(self) -> list[Rect]:
        """The rows in view."""
        width = self.rect.width - self._list.current_scroll_bar_width
        return [Rect(self.rect.x, self.rect.y + place * self._pitch, width, self._pitch) for place in range(self._room)]

    @property
    def words(self) -> str:
        return ("\n" if self._on_pick else " ").join(self.rows)

    def row_rect(self, row: int) -> Rect | None:
        return self.stops()[row - self.top] if 0 <= row - self.top < self._room else None

    def _row_at(self, point: Point) -> int | None:
        return next((self.top + place for place, row in enumerate(self.stops()) if row.collidepoint(point)), None)

    @property
    def home(self) -> Rect | None:
        return self.row_rect(self._current) if self._on_pick else None

    def _show_from(self, row: int) -> None:
        self.top = max(0, min(row, len(self.rows) - self._room))
        if self._bar:
            self._bar.set_scroll_from_start_percentage(self.top / len(self.rows))
            # Its own figure is rounded, and falls short of the end of a long list.
            self._bar._start_percentage = (self.top + 1e-6) / len(self.rows)
            self._list.update(0)

    def scroll(self, steps: int, by_page: bool = False) -> bool:
        self._show_from(self.top + steps * (self._room - 1 if by_page else 1))
        return self._bar is not None

    def on_key(self, key: str, cursor: Point | None) -> bool:
        row = self._row_at(cursor) if cursor else None
        if key == "return" and self._on_pick and not cursor:
            self._on_pick(self._current)
            return True
        if key in ("home", "end"):
            return self.scroll(len(self.rows) if key == "end" else -len(self.rows))
        step = {"up": -1, "down": 1}.get(key)
        if step and (not self._on_pick or (row is not None and not self.row_rect(row + step))):
            before = self.top
            self.scroll(step)
            return self.top != before
        return False

    def pen_down(self, point: Point) -> None:
        self._has_dragged = False
        if self._row_at(point) is not None:
            self._grip = point[1], self.top
        elif self._bar and (thumb := self._bar.sliding_button):
            if thumb.rect.top <= point[1] < thumb.rect.bottom:
                self._manager.send_pen(thumb, pygame.MOUSEBUTTONDOWN, (int(thumb.rect.centerx), point[1]))
                self._bar.update(0)
            else:
                self.scroll(1 if point[1] > thumb.rect.centery else -1, by_page=True)

    def pen_move(self, point: Point) -> None:
        if self._grip and self._bar:
            y, top = self._grip
            self._has_dragged |= abs(y - point[1]) > SLOP
            if self._has_dragged:
                self._show_from(top + round((y - point[1]) / self._pitch))
        elif self._bar and self._bar.grabbed_slider:
            self._manager.mouse_position = point
            self._bar.update(0)
            travel = self._bar.scrollable_height - max(
                5, int(self._bar.scrollable_height * self._bar.visible_percentage)
            )
            self._show_from(round(self._bar.scroll_position / travel * (len(self.rows) - self._room)))

    def pen_up(self, point: Point) -> Action | None:
        row, self._grip = self._pressed_row(point), None
        if self._bar and self._bar.sliding_button:
            self._manager.send_pen(self._bar.sliding_button, pygame.MOUSEBUTTONUP, point)
            self._bar.update(0)
        return partial(self._on_pick, row) if self._on_pick and row is not None else None

    def _pressed_row(self, pen: Point | None) -> int | None:
        return self._row_at(pen) if pen and self._on_pick and self._grip and not self._has_dragged else None

    def draw(self, canvas: Canvas, pen: Point | None) -> None:
        rows = [item["button_element"] for item in self._list.item_list[self.top : self.top + self._room]]
        for element in filter(None, [*rows, self._bar, self._bar and self._bar.sliding_button]):
            if element is not self._bar:
                element.update(0)
            canvas.surface.blit(element.image, element.rect)
        for text, place in zip(self.rows[self.top :], self.stops(), strict=False):
            if not has_all_letters(canvas.assets, text, self._font):
                canvas.fill(place, PAPER)
                canvas.text(text, place.move_to(width=place.width - self._indent).move(self._indent, 0), self._font)
        if self.home:
            canvas.sprite("parts/tick", (self.home.x + 8, self.home.centery))
        if (row := self._pressed_row(pen)) is not None:
            canvas.invert(self.stops()[row - self.top].inflate(-2, -2))

    def close(self) -> None:
        self._manager.end(self._list)
