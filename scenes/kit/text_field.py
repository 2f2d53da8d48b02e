"""A line of text that can be written, tapped out on the screen's keys, or typed."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.newton.drawing import Canvas, Font, Grey, Point
from game.newton.ui import Action, Command, Control, PenArea, Slip, _
from game.newton.ui.buttons import Key, SpriteKey
from game.newton.ui.widgets.entry import Entry
from game.newton.ui.writing import WritingBoxes

from .app import Context

_HEIGHT = 112  # of the boxes, or the keys
_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm")
_KEY = Rect(0, 0, 22, 25)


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

    @property
    def has_writing(self) -> bool:
        """Whether closing it would drop something."""
        return bool(self.field.entry.text or self.field.boxes.is_waiting)

    def on_tap(self, point: Point) -> None:
        if not self.has_writing:
            super().on_tap(point)

    def tick(self, is_in_view: bool) -> None:
        self.area = self.field.area
        self.field.boxes.tick(self.press)

    def pulse(self) -> Hashable:
        return self.field.boxes.is_waiting

    def on_closed(self) -> None:
        self.field.entry.close()


class ScreenKeyboard:
    def __init__(self, midtop: Point, on_letter: Callable[[str], object], on_erase: Action, last_key: str) -> None:
        self._rows = (*_ROWS[:-1], _ROWS[-1] + last_key)
        self._corner = (midtop[0] - 5 * _KEY.width, midtop[1])
        self._on_letter, self._on_erase = on_letter, on_erase
        self._is_shifted = False

    def controls(self) -> list[Control]:
        keys: list[Control] = []
        for row, letters in enumerate(self._rows):
            indent = _KEY.width if len(letters) < 10 else 0
            for place, letter in enumerate(letters.upper() if self._is_shifted else letters):
                rect = _KEY.move(self._corner).move(indent + place * _KEY.width, row * _KEY.height)
                keys.append(Key(rect, letter.replace(" ", "__"), partial(self._type, letter)))
        first = _KEY.move(self._corner).move(0, 3 * _KEY.height)
        shift = SpriteKey(first, "Shift", self._shift, "parts/up")
        return [*keys, shift, SpriteKey(first.move(9 * _KEY.width, 0), "Del", self._on_erase, "parts/left")]

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _type(self, letter: str) -> None:
        self._is_shifted = False
        self._on_letter(letter)
