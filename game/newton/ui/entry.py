"""A line to type on. pygame-gui runs it, and takes as long to load as the rest of the launch, so import this late."""

from collections.abc import Callable
from itertools import count
from unicodedata import category

import pygame
from pygame import Event, Rect
from pygame_gui.elements import UITextEntryLine

from ..drawing.assets import Font
from ..drawing.canvas import Canvas
from ..drawing.glass import Point
from ..drawing.lettering import has_all_letters
from .nodes import Control, Node, Role, node_class
from .scene import Newton
from .theme import shared_manager

_EDITING_KEYS = {
    "backspace": pygame.K_BACKSPACE,
    "delete": pygame.K_DELETE,
    "left": pygame.K_LEFT,
    "right": pygame.K_RIGHT,
    "home": pygame.K_HOME,
    "end": pygame.K_END,
    "ctrl+a": pygame.K_a,
}


class Entry:
    """The line's text and its caret. Keep it from frame to frame, and close it when done."""

    longest = 120

    def __init__(self, newton: Newton, rect: Rect, on_edit: Callable[[], object]) -> None:
        self.rect = rect
        self._clock, self._on_edit, self._last_pen = newton.clock, on_edit, newton.clock.seconds()
        self._stand_ins: dict[str, str] = {}
        self._manager = shared_manager(newton.canvas.assets.folder)
        self._line = UITextEntryLine(rect, self._manager)
        self._line.set_text_length_limit(self.longest)
        repeat = pygame.key.get_repeat()
        self._line.focus()
        pygame.key.set_repeat(*repeat)  # focus() sets its own, for the whole program

    @property
    def text(self) -> str:
        return self._line.get_text().translate({ord(stand_in): mark for mark, stand_in in self._stand_ins.items()})

    def _with_width(self, text: str) -> str:
        """The text with a private character for each mark that has no width, on which pygame-gui would raise."""
        for mark in (letter for letter in text if category(letter) in ("Mn", "Me", "Cf")):
            self._stand_ins.setdefault(mark, chr(0xE000 + len(self._stand_ins)))
        return "".join(self._stand_ins.get(letter, letter) for letter in text)

    def set_text(self, text: str) -> None:
        self._line.set_text(self._with_width(text))
        self.on_key("end", None)
        self._on_edit()

    def type(self, text: str) -> None:
        self._edit(Event(pygame.TEXTINPUT, text=self._with_width(text)))

    def on_key(self, key: str, cursor: Point | None) -> bool:
        if key not in _EDITING_KEYS or (cursor and key in ("left", "right")):
            return False
        modifiers = pygame.KMOD_CTRL if key.startswith("ctrl+") else pygame.KMOD_NONE
        self._edit(Event(pygame.KEYDOWN, key=_EDITING_KEYS[key], mod=modifiers, unicode=""))
        return True

    def _edit(self, event: Event) -> None:
        before = self.text
        self._line.process_event(event)
        self._line.update(0)
        if self.text != before:
            self._on_edit()

    @property
    def selection(self) -> tuple[int, int]:
        start, end = sorted(self._line.select_range)
        return (start, end) if start < end else (self._line.edit_position, self._line.edit_position)

    def select(self, start: int, end: int) -> None:
        start, end = min(start, len(self.text)), min(end, len(self.text))
        self._line.select_range = [start, end] if start < end else [0, 0]
        self._line.edit_position, self._line.cursor_has_moved_recently = end, True
        if (shape := self._line.drawable_shape) and shape.text_box_layout:
            shape.text_box_layout.set_cursor_position(end)
            shape.apply_active_text_changes()
        self._line.update(0)

    def on_pen(self, kind: int, point: Point) -> None:
        if kind == pygame.MOUSEBUTTONDOWN:
            now = self._clock.seconds()
            self._line.update(now - self._last_pen)  # which is how it tells a double click from two clicks
            self._last_pen = now
        self._manager.send_pen(self._line, kind, point)
        self._line.update(0)

    def view(self, label: str) -> Node:
        return _EntryLine(self, label=label, state=self.text, at=self.rect)

    def draw(self, canvas: Canvas) -> None:
        self._line.update(0)
        if not has_all_letters(canvas.assets, self.text, Font.HAND):
            self._draw_plainly(canvas)
            return
        shape = self._line.drawable_shape
        if shape and shape.text_box_layout:  # a steady caret, since a blinking one would need frames
            shape.text_box_layout.turn_off_cursor()
            shape.toggle_text_cursor()
            self._line.update(0)
        if self._line.image:
            canvas.surface.blit(self._line.image, self.rect)

    def _draw_plainly(self, canvas: Canvas) -> None:
        room, before_caret = self.rect.inflate(-6, 0), self.text[: self._line.edit_position]
        start = next(n for n in count() if canvas.width_of(before_caret[n:], Font.HAND) <= room.width - 20)
        canvas.text(canvas.cut_to_fit(self.text[start:], room.width, Font.HAND), room, Font.HAND)
        canvas.fill(Rect(room.x + canvas.width_of(before_caret[start:], Font.HAND), room.y + 3, 1, room.height - 6))

    def close(self) -> None:
        self._manager.end(self._line)


@node_class
class _EntryLine(Control):
    role, takes_text = Role.ENTRY, True
    entry: Entry

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        self.entry.draw(canvas)

    def pen_down(self, rect: Rect, point: Point) -> None:
        self.entry.on_pen(pygame.MOUSEBUTTONDOWN, point)

    def pen_move(self, rect: Rect, point: Point) -> None:
        self.entry.on_pen(pygame.MOUSEMOTION, point)

    def pen_up(self, rect: Rect, point: Point) -> None:
        self.entry.on_pen(pygame.MOUSEBUTTONUP, point)

    def on_key(self, rect: Rect, key: str, cursor: Point | None) -> bool:
        return self.entry.on_key(key.removeprefix("shift+"), cursor)

    @property
    def selection(self) -> tuple[int, int]:
        return self.entry.selection

    def select(self, start: int, end: int) -> None:
        self.entry.select(start, end)
