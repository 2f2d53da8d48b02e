"""A line of text that can be written, tapped out on the screen's keys, or typed."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.newton.drawing import Canvas, Font, Grey
from game.newton.ui import Action, Command, Control, PenArea, Slip, _
from game.newton.ui.screen_keyboard import ScreenKeyboard
from game.newton.ui.widgets.entry import Entry
from game.newton.ui.writing import WritingBoxes

from ..context import Context

_HEIGHT = 112  # of the boxes, or the keys


class FieldForm(NamedTuple):
    """What a field can hold."""

    alphabet: str  # that is read from handwriting
    columns: int
    rows: int
    last_key: str  # of the on-screen keyboard
    from_boxes: Callable[[str], str] = str
    to_boxes: Callable[[str], str] = str


class TextField:
    """The entry line and the boxes show the same text. Between the two there is room for a message."""

    def __init__(self, context: Context, line: Rect, form: FieldForm, on_change: Action = lambda: None) -> None:
        newton, self._form, self._on_change = context.newton, form, on_change
        self.entry, self.message = Entry(newton, line, self._on_typed), ""
        self.message_box = Rect(line.x, line.bottom + 3, line.width, 36)
        top, width, height = self.message_box.bottom, line.width // form.columns, min(44, _HEIGHT // form.rows)
        first = Rect(line.centerx - width * form.columns // 2, top, width, height)
        boxes = [first.move(column * width, row * height) for row in range(form.rows) for column in range(form.columns)]
        self.boxes = WritingBoxes(newton, boxes, form.alphabet, lambda: context.player.hand, self._on_written, self.say)
        erase = partial(self.entry.on_key, "backspace", None)
        self._keys = ScreenKeyboard((line.centerx, top + 4), self.entry.type, erase, form.last_key)
        self.shows_keys = self._is_copying = False

    @property
    def area(self) -> PenArea:
        return PenArea() if self.shows_keys else self.boxes

    def say(self, message: str) -> None:
        self.message = message

    def _on_typed(self) -> None:
        self.message = ""
        if not self._is_copying:
            self.boxes.show(self._form.to_boxes(self.entry.text))

    def _on_written(self) -> None:
        self.set_line(self._form.from_boxes(self.boxes.text))
        self._on_change()

    def set_line(self, text: str) -> None:
        """Set the entry line, and leave the boxes as they are."""
        self._is_copying = True
        self.entry.set_text(text)
        self._is_copying = False

    def switch(self) -> Command:
        return Command(_("Write") if self.shows_keys else _("Keys"), self._switch)

    def _switch(self) -> None:
        self.boxes.read()
        self.shows_keys = not self.shows_keys

    def controls(self) -> list[Control]:
        return [self.entry, *(self._keys.controls() if self.shows_keys else [])]

    def draw(self, canvas: Canvas, prompt: str) -> None:
        line = self.entry.rect
        canvas.grey(Rect(line.x, line.bottom, line.width, 1), Grey.MIDDLE)
        canvas.paragraph(self.message or prompt, self.message_box, Font.BOLD if self.message else Font.PLAIN)
        if not self.shows_keys:
            self.boxes.draw(canvas)


class FieldSlip(Slip):
    """A slip around one text field."""

    field: TextField

    def tick(self, is_in_view: bool) -> None:
        self.area = self.field.area
        self.field.boxes.tick(self.press)

    def pulse(self) -> Hashable:
        return self.field.boxes.is_waiting

    def on_closed(self) -> None:
        self.field.entry.close()
